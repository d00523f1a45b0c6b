#pragma once

#include "CoreMinimal.h"
#include "ArcwrightBallistics.h"
#include "ArcwrightRack.h"
#include "Projectiles/ArcwrightWarhead.h"

/** All that belongs to one launch of a projectile, so that the next starts clean. */
struct FArcwrightShot
{
	FArcwrightShot(AActor& Actor, const FArcwrightProjectileRow& InRow, const FArcwrightLaunch& How,
		TSubclassOf<UDamageType> DamageType);

	/** Works out the next step from the component's velocity, and returns the one with which it starts. */
	FVector BeginStep(const FVector& Location, const FVector& Velocity, float GravityScale);
	/** Whether the step that has just ended there was the top of a hop. */
	bool IsAtApex(const FVector& Location, const FVector& Velocity);
	/** In free flight a component's velocity is a little ahead of the one that the design has. */
	FVector GetDesignVelocity(const FVector& Velocity) const
	{
		return Velocity.IsZero() ? Velocity : Velocity - Excess;
	}
	double GetAge() const { return static_cast<double>(State.steps) * Row.Timestep; }
	double GetStepEndTime(const UWorld& World) const { return World.GetTimeSeconds() - Owed + LeftInStep; }
	void Spend(double Seconds)
	{
		Owed -= Seconds;
		LeftInStep -= Seconds;
	}

	FArcwrightProjectileRow Row;
	FArcwrightLevelAxes Axes;
	arcwright::Ballistics Ballistics;
	arcwright::Ballistics::State State;
	FArcwrightWarhead Warhead;
	FArcwrightRack Rack;
	int64 FlightId = 0;

	/** The world's time in the frame of the launch. */
	double LaunchFrame;
	/** The time that it has still to fly in this frame, and in the present step. */
	double Owed;
	double LeftInStep = 0.0;

	FVector StepStart;
	FVector Acceleration = FVector::ZeroVector;
	FVector Excess = FVector::ZeroVector;
	/** The velocity that carries it along a step that it has already taken. */
	TOptional<FVector> Glide;
	double TakeOffHeight;
	double TimeAtRest = 0.0;
	bool bTouchedInStep = false;
	bool bHasBounced = false;
	bool bHasEnded = false;
};
