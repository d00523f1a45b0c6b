#pragma once

#include "CoreMinimal.h"
#include "ArcwrightRack.h"
#include "Flight/ArcwrightLevel.h"
#include "air/aircraft_flight.h"

/** All that belongs to one launch of an aircraft. */
struct FArcwrightSortie
{
	FArcwrightSortie(AActor& Actor, const FArcwrightAircraftRow& Row, const FArcwrightLaunch& How);

	void Retune(const FArcwrightAircraftRow& Row);
	/** The index in the rack of the next missile on the trigger, or INDEX_NONE. */
	int32 FindNextMissile() const;

	FArcwrightLevel Level;
	arcwright::AircraftFlight Flight;
	FArcwrightRack Rack;
	FString TargetName;
	double NextMissileTime = 0.0;

	/**
	 * What its pilot knows of each weapon, by its index in the rack. A pilot keeps pointers to them for its reaction
	 * time, so they never move.
	 */
	std::vector<arcwright::Body> Guns;
	std::vector<arcwright::Missile> Missiles;

private:
	void Arm(const FArcwrightAircraftRow& Row);
};
