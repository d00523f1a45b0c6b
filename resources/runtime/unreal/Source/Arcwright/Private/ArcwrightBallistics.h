// A projectile's row as the maths takes it.
#pragma once

#include "CoreMinimal.h"
#include "ArcwrightAxes.h"
#include "ArcwrightRows.h"
#include "shot/ballistics.h"

namespace ArcwrightBallistics
{
	inline arcwright::StepRule GetRule(const FArcwrightProjectileRow& Row)
	{
		using EOrder = arcwright::StepRule::Order;
		if (Row.BodyType == EArcwrightBodyType::Dynamic && Row.Motion != EArcwrightMotion::Physics)
		{
			return {.order = Row.Motion == EArcwrightMotion::MoveFirst ? EOrder::moveFirst : EOrder::forcesFirst};
		}
		arcwright::StepRule Rule = arcwright::stepRuleOf(TCHAR_TO_UTF8(*Row.TunedFor));
		if (Rule.hasSpinSetting && Row.MaxSpin >= 0.0)
		{
			Rule.maxSpin = Row.MaxSpin;
		}
		return Rule;
	}

	inline void AddAir(arcwright::Ballistics& Shot, const FArcwrightProjectileRow& Row)
	{
		using ArcwrightAxes::Metre;
		const double Radius = Row.Radius / Metre;
		const double Area = Row.FrontalArea > 0.0 ? Row.FrontalArea / (Metre * Metre) : UE_DOUBLE_PI * Radius * Radius;
		Shot.airVelocity = ArcwrightAxes::ToScene(Row.AirVelocity);
		Shot.speedOfSound = FMath::Max(Row.SpeedOfSound / Metre, 1e-9);
		Shot.liftScale = 0.5 * Row.AirDensity * Area * Radius * Row.Magnus;
		if (Row.AirModel == EArcwrightAirModel::Constant)
		{
			Shot.dragScale = 0.5 * Row.AirDensity * Row.DragCoefficient * Area;
		}
		else if (Row.AirModel != EArcwrightAirModel::NoDrag)
		{
			Shot.dragCurve = arcwright::g1Curve;
			if (Row.AirModel == EArcwrightAirModel::G7)
			{
				Shot.dragCurve = arcwright::g7Curve;
			}
			Shot.dragScale =
				arcwright::dragScaleOfBullet(Shot.mass, Row.AirDensity, FMath::Max(Row.BallisticCoefficient, 1e-9));
		}
	}

	inline arcwright::Ballistics Make(const FArcwrightProjectileRow& Row)
	{
		using namespace ArcwrightAxes;
		using EOrder = arcwright::StepRule::Order;
		arcwright::Ballistics Shot{.rule = GetRule(Row), .timestep = Row.Timestep};
		if (Row.BodyType != EArcwrightBodyType::Dynamic)
		{
			// Only Box2D v3 and Rapier damp a kinematic body.
			if (Shot.rule.order == EOrder::dampedSubSteps || Shot.rule.order == EOrder::subSteps)
			{
				Shot.damping = Row.LinearDamping;
			}
			return Shot;
		}
		Shot.isScripted = Row.Motion != EArcwrightMotion::Physics;
		Shot.mass = FMath::Max(Row.Mass, 1e-30);
		Shot.gravity = ToScene(Row.GetGravity()) * Row.ProjectileGravityScale;
		Shot.wind = ToScene(Row.Wind * Row.WindResponse + Row.ConstantForce / Shot.mass);
		Shot.freeAxes = ToScene(Row.FreeAxes, 1.0);
		Shot.damping = Row.LinearDamping;
		Shot.spinDamping = Row.SpinDamping;
		if (Row.MaxSpeed > 0.0f)
		{
			Shot.maxSpeed = Row.MaxSpeed / Metre;
		}
		Shot.thrust = Row.Thrust / Metre;
		Shot.motorDelay = Row.MotorDelay;
		Shot.burnTime = Row.BurnTime;
		AddAir(Shot, Row);
		return Shot;
	}

	/** In radians a second, when it is turned like this in the scene. */
	inline FSceneVector GetSpin(const FArcwrightProjectileRow& Row, const FSceneQuat& Orientation)
	{
		return (Orientation * ArcwrightAxes::ToScene(Row.Spin, 180.0 / UE_DOUBLE_PI)) *
			ArcwrightAxes::ToScene(Row.FreeSpinAxes, 1.0);
	}
}
