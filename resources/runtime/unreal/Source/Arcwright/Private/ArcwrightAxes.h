// The maths is in Arcwright's metres and axes: x right, y up and z forward. Unreal's are those in another order, so
// rotations and cross products carry over.
#pragma once

#include "CoreMinimal.h"

#include <glm/gtc/quaternion.hpp>

using FSceneVector = arcwright::glm::dvec3;
using FSceneQuat = arcwright::glm::dquat;

namespace ArcwrightAxes
{
	inline constexpr double Metre = 100.0;

	inline FSceneVector ToScene(const FVector& Vector, double Unit = Metre)
	{
		return FSceneVector(Vector.Y, Vector.Z, Vector.X) / Unit;
	}
	inline FVector ToUnreal(const FSceneVector& Vector, double Unit = Metre)
	{
		return FVector(Vector.z, Vector.x, Vector.y) * Unit;
	}
	inline FSceneQuat ToScene(const FQuat& Quat)
	{
		return {Quat.W, Quat.Y, Quat.Z, Quat.X};
	}
	inline FQuat ToUnreal(const FSceneQuat& Quat)
	{
		return FQuat(Quat.z, Quat.x, Quat.y, Quat.w);
	}
}

/** The same for the game's world, which is turned from the tables' axes by the level's yaw. */
struct FArcwrightLevelAxes
{
	explicit FArcwrightLevelAxes(double LevelYaw) : Turn(FVector::UpVector, FMath::DegreesToRadians(LevelYaw)) {}

	FSceneVector ToScene(const FVector& Vector, double Unit = ArcwrightAxes::Metre) const
	{
		return ArcwrightAxes::ToScene(Turn.UnrotateVector(Vector), Unit);
	}
	FVector ToWorld(const FSceneVector& Vector, double Unit = ArcwrightAxes::Metre) const
	{
		return Turn.RotateVector(ArcwrightAxes::ToUnreal(Vector, Unit));
	}
	FSceneQuat ToScene(const FQuat& Quat) const { return ArcwrightAxes::ToScene(Turn.Inverse() * Quat); }
	FQuat ToWorld(const FSceneQuat& Quat) const { return Turn * ArcwrightAxes::ToUnreal(Quat); }

	FQuat Turn;
};
