#include "Flight/ArcwrightSortie.h"

#include "ArcwrightWeaponComponent.h"
#include "Flight/ArcwrightFlightDesigns.h"

namespace
{
	arcwright::Aircraft PlaceAircraft(
		const FArcwrightAircraftRow& Row, const FArcwrightLaunch& How, FArcwrightLevel& Level)
	{
		if (Row.bHasGround)
		{
			Level.FallbackGround = Row.GroundZ / ArcwrightAxes::Metre;
		}
		const FSceneVector Nose = Level.Axes.ToScene(How.Orientation.GetForwardVector());
		arcwright::Aircraft Aircraft = ArcwrightFlightDesigns::MakeAircraft(Row);
		Aircraft.position = Level.Axes.ToScene(How.Location);
		Aircraft.heading = arcwright::slopeDegrees(Nose.x, Nose.z);
		// Its pilot plans otherwise in hills, so the level is looked over once for a mesh.
		Level.visitNear(Aircraft.position, 5000.0, [](uint32 Index) {});
		return Aircraft;
	}
}

FArcwrightSortie::FArcwrightSortie(AActor& Actor, const FArcwrightAircraftRow& Row, const FArcwrightLaunch& How)
	: Level(Actor),
	  Flight(PlaceAircraft(Row, How, Level), ArcwrightAxes::ToScene(Row.GetGravity()), Row.Timestep, Level)
{
	Rack.Load(Actor, Row.DisplayName, How);
	Guns.resize(static_cast<size_t>(Rack.GetMounts().Num()));
	Missiles.resize(Guns.size());
	Arm(Row);
}

void FArcwrightSortie::Retune(const FArcwrightAircraftRow& Row)
{
	Level.FallbackGround = Row.bHasGround ? std::optional(Row.GroundZ / ArcwrightAxes::Metre) : std::nullopt;
	Flight.retune(ArcwrightFlightDesigns::MakeAircraft(Row), ArcwrightAxes::ToScene(Row.GetGravity()), Row.Timestep);
	Rack.Retune();
	Arm(Row);
}

void FArcwrightSortie::Arm(const FArcwrightAircraftRow& Row)
{
	TargetName = Row.TargetName;
	std::vector<arcwright::SightedWeapon> Sighted;
	for (size_t Index = 0; Index < Guns.size(); ++Index)
	{
		const FArcwrightRack::FMount& Mount = Rack.GetMounts()[static_cast<int32>(Index)];
		const UArcwrightWeaponComponent* Weapon = Mount.Weapon.Get();
		if (!Weapon || !Mount.Row.IsOnTrigger())
		{
			continue;
		}
		if (Mount.bIsMissile)
		{
			if (FArcwrightMissileRow Missile; ArcwrightDesigns::Read(*Weapon, Weapon->Design, Missile))
			{
				Missiles[Index] = ArcwrightFlightDesigns::MakeMissile(Missile);
			}
		}
		else if (FArcwrightProjectileRow Gun;
				 ArcwrightDesigns::Read(*Weapon, Weapon->Design, Gun) && Gun.Role != EArcwrightRole::Flare)
		{
			Guns[Index] = ArcwrightFlightDesigns::MakeWeapon(Gun);
			Sighted.push_back(
				{&Guns[Index], ArcwrightFlightDesigns::MakeSight(Gun, Flight.design().airframe.cruiseSpeed)});
		}
	}
	Flight.arm(std::move(Sighted));
}

int32 FArcwrightSortie::FindNextMissile() const
{
	return Rack.GetMounts().IndexOfByPredicate([](const FArcwrightRack::FMount& Mount) {
		return Mount.bIsMissile && Mount.Row.IsOnTrigger() && Mount.Weapon.IsValid() &&
			Mount.Weapon->GetAmmunition() > 0;
	});
}
