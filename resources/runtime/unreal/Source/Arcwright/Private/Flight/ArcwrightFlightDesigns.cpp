#include "Flight/ArcwrightFlightDesigns.h"

#include "ArcwrightBallistics.h"
#include "air/sight_table.h"

namespace ArcwrightFlightDesigns
{
	using ArcwrightAxes::Metre;
	using ArcwrightAxes::ToScene;

	arcwright::Controls MakeControls(const FArcwrightControls& Controls)
	{
		const auto Axis = [](double Value) { return FMath::Clamp(Value, -1.0, 1.0); };
		const auto Trigger = [](bool bIsHeld) { return bIsHeld ? 1.0 : 0.0; };
		return {.throttle = Axis(Controls.Throttle),
			.strafe = Axis(Controls.Strafe),
			.turn = Axis(Controls.Turn),
			.pitch = Axis(Controls.Pitch),
			.stunt = static_cast<arcwright::Stunt>(Controls.Stunt),
			.roll = Axis(Controls.Roll),
			.gun = Trigger(Controls.bGun),
			.missile = Trigger(Controls.bMissile),
			.bomb = Trigger(Controls.bBomb),
			.flare = Trigger(Controls.bFlare)};
	}

	arcwright::Aircraft MakeAircraft(const FArcwrightAircraftRow& Row)
	{
		arcwright::Aircraft Aircraft;
		Aircraft.name = TCHAR_TO_UTF8(*Row.DisplayName);
		Aircraft.speed = Row.Speed / Metre;
		Aircraft.health = Row.Health;
		Aircraft.radius = Row.Radius / Metre;
		Aircraft.randomState = static_cast<uint32>(Row.RandomState);
		// The model divides by both of these speeds.
		const double TakeoffSpeed = FMath::Max(Row.TakeoffSpeed / Metre, 1e-3);
		const double CruiseSpeed = FMath::Max(Row.CruiseSpeed / Metre, TakeoffSpeed);
		Aircraft.airframe = {.takeoffSpeed = TakeoffSpeed,
			.cruiseSpeed = CruiseSpeed,
			.maxSpeed = FMath::Max(Row.MaxSpeed / Metre, CruiseSpeed),
			.acceleration = Row.Acceleration / Metre,
			.strafeSpeed = Row.StrafeSpeed / Metre,
			.turnRate = Row.TurnRate,
			.pitchRate = Row.PitchRate,
			.maxBank = Row.MaxBank,
			.maxPitch = Row.MaxPitch,
			.gearHeight = Row.GearHeight / Metre,
			.energy = {Row.EnergyGravity, Row.TurnLoss / Metre, Row.CornerSpeed / Metre},
			.rollRate = Row.RollRate,
			.brake = Row.Brake / Metre};
		Aircraft.pilot = {.kind = static_cast<arcwright::PilotKind>(Row.Pilot),
			.waypoints = {},
			.stopDistance = Row.StopDistance / Metre,
			.land = Row.bLands,
			.precision = Row.Precision,
			.runFactor = Row.RunFactor,
			.freeFactor = Row.FreeFactor,
			.slowFactor = Row.SlowFactor,
			.reactionTime = Row.ReactionTime,
			.aimError = Row.AimError};
		for (const FVector& Waypoint : Row.Waypoints)
		{
			Aircraft.pilot.waypoints.push_back(ToScene(Waypoint));
		}
		for (const FArcwrightInput& Input : Row.Inputs)
		{
			const arcwright::Controls Held = MakeControls(Input.Controls);
			Aircraft.inputs.push_back({Input.Step, Held.throttle, Held.strafe, Held.turn, Held.pitch, Held.stunt, {},
				Held.roll, Held.gun, Held.missile, Held.bomb, Held.flare});
		}
		return Aircraft;
	}

	arcwright::Missile MakeMissile(const FArcwrightMissileRow& Row)
	{
		arcwright::Missile Missile;
		Missile.name = TCHAR_TO_UTF8(*Row.DisplayName);
		Missile.velocity = ToScene(Row.GetVelocity());
		Missile.launcher.inheritVelocity = Row.InheritVelocity;
		Missile.guidance = Row.bLeadsTarget ? arcwright::Guidance::lead : arcwright::Guidance::pursuit;
		Missile.turnRate = Row.TurnRate;
		Missile.hitRadius = Row.HitRadius / Metre;
		Missile.lifetime = Row.LifeSpan;
		Missile.motor = {Row.MotorAcceleration / Metre, Row.BurnTime, Row.MotorDrag * Metre};
		Missile.seeker = {Row.SeekerCone, Row.SeekerRange / Metre, Row.FlareChance,
			static_cast<double>(static_cast<uint32>(Row.SeekerSeed))};
		return Missile;
	}

	arcwright::Body MakeWeapon(const FArcwrightProjectileRow& Row)
	{
		arcwright::Body Weapon;
		Weapon.role = static_cast<arcwright::WeaponRole>(Row.Role);
		Weapon.burst = {static_cast<double>(Row.BurstCount), Row.BurstInterval};
		Weapon.ending.blastRadius = Row.BlastRadius / Metre;
		if (Row.bHasTargetPoint)
		{
			Weapon.target = {arcwright::TargetKind::point, ToScene(Row.TargetLocation), ToScene(Row.TargetVelocity), {},
				Row.TargetRadius / Metre};
		}
		return Weapon;
	}

	arcwright::GunSight MakeSight(const FArcwrightProjectileRow& Row, double CruiseSpeed)
	{
		const double Longest = Row.Role == EArcwrightRole::Bomb ? 30.0 : 2.0;
		arcwright::GunSight Sight;
		Sight.offset = ToScene(Row.GetLocation());
		Sight.muzzleVelocity = ToScene(Row.GetVelocity());
		Sight.inheritVelocity = Row.InheritVelocity;
		arcwright::tabulate(Sight, ArcwrightBallistics::Make(Row),
			ArcwrightBallistics::GetSpin(Row, ToScene(Row.Orientation)), CruiseSpeed,
			Row.LifeSpan > 0.0f ? FMath::Min<double>(Row.LifeSpan, Longest) : Longest);
		return Sight;
	}
}
