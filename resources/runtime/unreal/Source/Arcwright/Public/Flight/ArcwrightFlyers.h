// Ready actors. Derive a Blueprint from one, add a model, and clear the placeholder's mesh.
#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Pawn.h"
#include "ArcwrightFlyers.generated.h"

class UArcwrightAircraftComponent;
class UArcwrightMissileComponent;
class UStaticMeshComponent;

UCLASS()
class ARCWRIGHT_API AArcwrightAircraft : public APawn
{
	GENERATED_BODY()

public:
	AArcwrightAircraft();

	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Arcwright")
	TObjectPtr<UArcwrightAircraftComponent> Flight;

	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Arcwright")
	TObjectPtr<UStaticMeshComponent> Placeholder;

	virtual FVector GetVelocity() const override;
};

UCLASS()
class ARCWRIGHT_API AArcwrightMissile : public AActor
{
	GENERATED_BODY()

public:
	AArcwrightMissile();

	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Arcwright")
	TObjectPtr<UArcwrightMissileComponent> Flight;

	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Arcwright")
	TObjectPtr<UStaticMeshComponent> Placeholder;
};
