#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "ArcwrightProjectile.generated.h"

class UArcwrightProjectileMovement;
class UArcwrightShapeComponent;
class UStaticMeshComponent;

/** A projectile with its design's shape. Derive a Blueprint from it to give it a look and effects. */
UCLASS()
class ARCWRIGHT_API AArcwrightProjectile : public AActor
{
	GENERATED_BODY()

public:
	AArcwrightProjectile();

	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Arcwright")
	TObjectPtr<UArcwrightShapeComponent> Shape;

	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Arcwright")
	TObjectPtr<UArcwrightProjectileMovement> Movement;

	/** A ball that is stretched to the shape at each launch. Clear its mesh once there is a model. */
	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Arcwright")
	TObjectPtr<UStaticMeshComponent> Placeholder;

	virtual void PostInitializeComponents() override;

private:
	UFUNCTION()
	void FitPlaceholder();
};
