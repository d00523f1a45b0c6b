#pragma once

#include "CoreMinimal.h"
#include "ArcwrightRows.h"
#include "Components/PrimitiveComponent.h"
#include "ArcwrightShapeComponent.generated.h"

class UBodySetup;

/**
 * A design's spheres, capsules, boxes and hulls as one body. A movement component sweeps only the root, and Unreal's
 * shape components can't be offset or turned there.
 */
UCLASS(ClassGroup = Arcwright, meta = (BlueprintSpawnableComponent))
class ARCWRIGHT_API UArcwrightShapeComponent : public UPrimitiveComponent
{
	GENERATED_BODY()

public:
	UArcwrightShapeComponent();

	/** The movement component calls it at each launch. It does nothing if they are the same as before. */
	void SetColliders(const TArray<FArcwrightCollider>& NewColliders);

	virtual UBodySetup* GetBodySetup() override { return Setup; }
	virtual FBoxSphereBounds CalcBounds(const FTransform& LocalToWorld) const override;

private:
	UPROPERTY(Transient)
	TObjectPtr<UBodySetup> Setup;

	TArray<FArcwrightCollider> Colliders;
};
