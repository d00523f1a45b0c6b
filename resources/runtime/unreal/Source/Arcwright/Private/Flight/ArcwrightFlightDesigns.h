// The rows of aircraft, missiles and their weapons, as the flight model takes them.
#pragma once

#include "CoreMinimal.h"
#include "ArcwrightRows.h"
#include "flight/gunner.h"

namespace ArcwrightFlightDesigns
{
	arcwright::Controls MakeControls(const FArcwrightControls& Controls);
	arcwright::Aircraft MakeAircraft(const FArcwrightAircraftRow& Row);
	arcwright::Missile MakeMissile(const FArcwrightMissileRow& Row);

	/** What a pilot needs to know of a gun or a bomb. */
	arcwright::Body MakeWeapon(const FArcwrightProjectileRow& Row);
	arcwright::GunSight MakeSight(const FArcwrightProjectileRow& Row, double CruiseSpeed);
}
