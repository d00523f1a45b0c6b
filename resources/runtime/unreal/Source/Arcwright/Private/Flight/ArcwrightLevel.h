#pragma once

#include "CoreMinimal.h"
#include "ArcwrightAxes.h"
#include "collision/collision_world.h"

class AActor;

/** The game's static obstacles, as the flight model and the pilots ask about them. */
class FArcwrightLevel final : public arcwright::CollisionWorld
{
public:
	/** It doesn't see that actor, and refers to it. */
	explicit FArcwrightLevel(const AActor& InFlyer);

	/** Call it before each step. */
	void ForgetObstacles() { Obstacles.Reset(); }

	virtual std::optional<arcwright::Surface> castRay(const arcwright::Ray& Ray, double Length) const override;
	virtual std::optional<double> groundUnder(const FSceneVector& Point) const override;
	virtual void findOverlaps(const arcwright::Aabb& Box, std::vector<uint32>& OutIndices) const override;
	virtual const arcwright::Collider& collider(uint32 Index) const override
	{
		return *Obstacles[static_cast<int32>(Index)];
	}
	virtual bool hasMesh() const override { return bHasSeenMesh; }

	const FArcwrightLevelAxes Axes;
	/** Metres. The ground's height wherever the level has none. */
	std::optional<double> FallbackGround;

private:
	const AActor& Flyer;
	mutable TArray<TUniquePtr<arcwright::Collider>> Obstacles;
	mutable bool bHasSeenMesh = false;
};
