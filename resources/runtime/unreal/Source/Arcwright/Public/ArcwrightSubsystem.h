#pragma once

#include "CoreMinimal.h"
#include "Subsystems/WorldSubsystem.h"
#include "ArcwrightSubsystem.generated.h"

class AActor;
class FArcwrightLink;

/** An aircraft as rounds and blasts see it: a ball, which is hit between steps too. */
struct FArcwrightHitSphere
{
	TWeakObjectPtr<AActor> Actor;
	double Radius = 0.0;
	double Time = 0.0;
	FVector Location = FVector::ZeroVector;
	FVector Velocity = FVector::ZeroVector;

	FVector GetLocationAt(double When) const { return Location + Velocity * (When - Time); }
};

/** What the plugin's objects in one world share. */
UCLASS(Config = Game)
class ARCWRIGHT_API UArcwrightSubsystem : public UWorldSubsystem
{
	GENERATED_BODY()

public:
	/**
	 * Turns the designs' locations, waypoints and wind about Z. At 0, Arcwright's +z is X. At -90, its +x is X: that
	 * suits a side view in the X-Z plane, and a level that Unreal exported and that was not turned in Arcwright.
	 */
	UPROPERTY(Config, BlueprintReadWrite, Category = "Arcwright")
	double LevelYaw = 0.0;

	/** Of the aircraft that are not down. */
	TArray<FArcwrightHitSphere> HitSpheres;

	/** Null until a link component has been in this world. */
	TSharedPtr<FArcwrightLink> Link;
};
