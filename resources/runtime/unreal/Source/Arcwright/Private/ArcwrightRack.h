#pragma once

#include "CoreMinimal.h"
#include "ArcwrightDesigns.h"

class UArcwrightWeaponComponent;

/** What a weapon fires from, in the game's world: its own pose, or its launcher's after a step. */
struct FArcwrightMuzzle
{
	double Time = 0.0;
	FVector Location = FVector::ZeroVector;
	FQuat Orientation = FQuat::Identity;
	FVector Velocity = FVector::ZeroVector;
	double ChainTime = 0.0;
};

/** The weapons on a projectile or an aircraft: one for each design that names it as its launcher. */
class FArcwrightRack
{
public:
	struct FMount
	{
		TWeakObjectPtr<UArcwrightWeaponComponent> Weapon;
		FArcwrightShotRow Row;
		bool bIsMissile = false;
		bool bIsCued = false;
		bool bWasPulled = false;
	};

	/** Adds them to the actor, and gives the cue of time. */
	void Load(AActor& Carrier, const FString& CarrierName, const FArcwrightLaunch& How);
	/** Removes them from it. */
	void Unload();
	/** Reads their rows again. */
	void Retune();

	/** Only the first of each cue counts. */
	void Cue(EArcwrightCue Event, double Time);
	/** Fires what is due, of the weapon at that index. */
	TArray<FArcwrightLaunch> Fire(int32 Index, FArcwrightMuzzle Muzzle, bool bIsPulled);
	void FireAll(const FArcwrightMuzzle& Muzzle);

	/** Whether a cue has been given whose shots have not all left. */
	bool IsFiring() const;
	const TArray<FMount>& GetMounts() const { return Mounts; }

private:
	TArray<FMount> Mounts;
	double ChainTime = 0.0;
};
