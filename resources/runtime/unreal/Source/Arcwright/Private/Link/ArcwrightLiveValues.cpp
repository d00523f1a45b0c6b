#include "Link/ArcwrightLiveValues.h"

#if WITH_ARCWRIGHT_LINK

#include "Link/ArcwrightJsonValues.h"

namespace ArcwrightKeys
{
	using ArcwrightAxes::Metre;

	void SetParts(const FVector& Vector, float& OutX, float& OutY, float& OutZ)
	{
		OutX = static_cast<float>(Vector.X);
		OutY = static_cast<float>(Vector.Y);
		OutZ = static_cast<float>(Vector.Z);
	}

	void ReadBasics(const FArcwrightJsonValues& World, const FArcwrightJsonValues& Design, FArcwrightRow& Row)
	{
		World.Read(TEXT("timestep"), Row.Timestep);
		SetParts(World.GetVector(TEXT("gravity"), Metre), Row.GravityX, Row.GravityY, Row.GravityZ);
		SetParts(Design.GetVector(TEXT("position"), Metre), Row.LocationX, Row.LocationY, Row.LocationZ);
	}

	void ReadFlight(const FArcwrightJsonValues& World, const FArcwrightJsonValues& Design, FArcwrightProjectileRow& Row)
	{
		World.Read(TEXT("engine"), Row.TunedFor);
		World.Read(TEXT("wind"), Row.Wind, Metre);
		World.Read(TEXT("air.velocity"), Row.AirVelocity, Metre);
		World.Read(TEXT("air.density"), Row.AirDensity);
		World.Read(TEXT("air.speedOfSound"), Row.SpeedOfSound, Metre);
		Row.MaxSpin = -1.0;
		World.Read(TEXT("maxAngularSpeed"), Row.MaxSpin);
		Design.ReadChoice(TEXT("type"), Row.BodyType, {TEXT("dynamic"), TEXT("kinematic"), TEXT("static")});
		Design.ReadChoice(TEXT("motion"), Row.Motion, {TEXT("physics"), TEXT("velocityFirst"), TEXT("moveFirst")});
		Design.Read(TEXT("mass"), Row.Mass);
		Design.Read(TEXT("radius"), Row.Radius, Metre);
		Design.Read(TEXT("gravityScale"), Row.ProjectileGravityScale);
		if (Row.BodyType != EArcwrightBodyType::Dynamic)
		{
			Row.ProjectileGravityScale = 0.0f;
		}
		Design.Read(TEXT("linearDamping"), Row.LinearDamping);
		Design.Read(TEXT("angularDamping"), Row.SpinDamping);
		Design.Read(TEXT("windResponse"), Row.WindResponse);
		Design.Read(TEXT("constantForce"), Row.ConstantForce, Metre);
		Design.Read(TEXT("maxSpeed"), Row.MaxSpeed, Metre);
		Design.Read(TEXT("faceVelocity"), Row.bFacesVelocity);
		Design.ReadChoice(TEXT("air.model"), Row.AirModel, {TEXT("none"), TEXT("constant"), TEXT("g1"), TEXT("g7")});
		Design.Read(TEXT("air.dragCoefficient"), Row.DragCoefficient);
		Design.Read(TEXT("air.area"), Row.FrontalArea, Metre * Metre);
		Design.Read(TEXT("air.ballisticCoefficient"), Row.BallisticCoefficient);
		Design.Read(TEXT("air.magnus"), Row.Magnus);
		Design.Read(TEXT("motor.thrust"), Row.Thrust, Metre);
		Design.Read(TEXT("motor.delay"), Row.MotorDelay);
		Design.Read(TEXT("motor.burnTime"), Row.BurnTime);
	}

	void ReadConstraints(const FArcwrightJsonValues& Design, FArcwrightProjectileRow& Row)
	{
		const bool bIsDynamic = Row.BodyType == EArcwrightBodyType::Dynamic;
		TArray<FString> Frozen;
		for (const TSharedPtr<FJsonValue>& Item : Design.GetList(TEXT("constraints")))
		{
			if (FString Id; bIsDynamic && Item->TryGetString(Id))
			{
				Frozen.Add(Id);
			}
		}
		const auto Free = [&Frozen](const TCHAR* Id) { return Frozen.Contains(Id) ? 0.0 : 1.0; };
		Row.FreeAxes = FVector(Row.bPlanar ? 1.0 : Free(TEXT("z")), Free(TEXT("x")), Free(TEXT("y")));
		Row.FreeSpinAxes = FVector(Free(TEXT("rotationZ")), Free(TEXT("rotationX")), Free(TEXT("rotationY")));
		bool bIsFrozen = false;
		Design.Read(TEXT("freezeRotation"), bIsFrozen);
		if ((bIsFrozen && bIsDynamic) || Row.BodyType == EArcwrightBodyType::Static)
		{
			Row.FreeSpinAxes = FVector::ZeroVector;
		}
	}

	void ReadWeapon(const FArcwrightJsonValues& World, const FArcwrightJsonValues& Design, FArcwrightProjectileRow& Row)
	{
		bool bEndsAtFirstHit = !Row.bShouldBounce;
		Design.Read(TEXT("end.atFirstHit"), bEndsAtFirstHit);
		Row.bShouldBounce = !bEndsAtFirstHit;
		Row.BounceVelocityStopSimulatingThreshold = 5.0f;
		if (Row.TunedFor == TEXT("unreal"))
		{
			World.Read(TEXT("bounceThreshold"), Row.BounceVelocityStopSimulatingThreshold, Metre);
		}
		Design.Read(TEXT("restitution"), Row.Bounciness);
		Design.Read(TEXT("friction"), Row.Friction);
		Design.Read(TEXT("end.fuse"), Row.LifeSpan);
		Design.Read(TEXT("end.blastRadius"), Row.BlastRadius, Metre);
		Design.Read(TEXT("damage.amount"), Row.Damage);
		Design.Read(TEXT("damage.innerRadius"), Row.DamageInnerRadius, Metre);
		Design.Read(TEXT("damage.falloff"), Row.DamageFalloff);
		Design.Read(TEXT("spread.angle"), Row.SpreadAngle);
		Design.Read(TEXT("spread.speed"), Row.SpreadSpeed);
		Design.Read(TEXT("burst.seed"), Row.BurstSeed);
		Design.Read(TEXT("charge.time"), Row.ChargeTime);
		Row.ChargeCurve = FArcwrightJsonValues::ToNumbers(Design.GetList(TEXT("charge.curve")));
	}

	/** `Turn` leads from the protocol's own axes of the object to the row's. Its origin becomes the centre of mass. */
	void ReadLaunch(const FArcwrightJsonValues& Design, const FQuat& Turn, FArcwrightProjectileRow& Row)
	{
		const auto Own = [&](const TCHAR* Key, double Unit) {
			return Turn.UnrotateVector(Design.GetVector(Key, Unit));
		};
		const FVector Centre = Own(TEXT("centreOfMass"), Metre);
		Row.Spin = Own(TEXT("angularVelocity"), 1.0);

		FVector Velocity = Row.BodyType == EArcwrightBodyType::Static
			? FVector::ZeroVector
			: Own(TEXT("velocity"), Metre) + Own(TEXT("launch.velocityChange"), Metre);
		Row.LaunchForce = FVector::ZeroVector;
		if (Row.BodyType == EArcwrightBodyType::Dynamic)
		{
			Row.LaunchForce = Own(TEXT("launch.force"), Metre);
			Velocity +=
				(Own(TEXT("launch.impulse"), Metre) + Row.LaunchForce * Row.Timestep) / FMath::Max(Row.Mass, 1e-30);
		}
		SetParts(Row.Orientation.RotateVector(Velocity) * Row.FreeAxes, Row.VelocityX, Row.VelocityY, Row.VelocityZ);
		Row.InitialSpeed = static_cast<float>(Row.GetVelocity().Size());

		Row.Colliders.Reset();
		Design.ForEachObject(TEXT("colliders"), [&](const FArcwrightJsonValues& Shape) {
			FArcwrightCollider& Collider = Row.Colliders.AddDefaulted_GetRef();
			Shape.ReadChoice(
				TEXT("shape"), Collider.Shape, {TEXT("sphere"), TEXT("capsule"), TEXT("box"), TEXT("hull")});
			Shape.Read(TEXT("orientation"), Collider.Orientation);
			Shape.Read(TEXT("radius"), Collider.Radius, Metre);
			Shape.Read(TEXT("height"), Collider.Height, Metre);
			Shape.Read(TEXT("size"), Collider.Size, Metre);
			Collider.Points = Shape.GetPoints(TEXT("points"));
			Collider.Location = Turn.UnrotateVector(Shape.GetVector(TEXT("position"), Metre)) - Centre;
			Collider.Orientation = Turn.Inverse() * Collider.Orientation;
		});
	}

	void ReadAirframe(const FArcwrightJsonValues& Design, FArcwrightAircraftRow& Row)
	{
		Design.Read(TEXT("heading"), Row.Yaw);
		Design.Read(TEXT("speed"), Row.Speed, Metre);
		Design.Read(TEXT("takeoffSpeed"), Row.TakeoffSpeed, Metre);
		Design.Read(TEXT("cruiseSpeed"), Row.CruiseSpeed, Metre);
		Design.Read(TEXT("maxSpeed"), Row.MaxSpeed, Metre);
		Design.Read(TEXT("acceleration"), Row.Acceleration, Metre);
		Design.Read(TEXT("strafeSpeed"), Row.StrafeSpeed, Metre);
		Design.Read(TEXT("turnRate"), Row.TurnRate);
		Design.Read(TEXT("pitchRate"), Row.PitchRate);
		Design.Read(TEXT("maxBank"), Row.MaxBank);
		Design.Read(TEXT("maxPitch"), Row.MaxPitch);
		Design.Read(TEXT("gearHeight"), Row.GearHeight, Metre);
		Design.Read(TEXT("energy.gravity"), Row.EnergyGravity);
		Design.Read(TEXT("energy.turnLoss"), Row.TurnLoss, Metre);
		Design.Read(TEXT("energy.cornerSpeed"), Row.CornerSpeed, Metre);
		Design.Read(TEXT("rollRate"), Row.RollRate);
		Design.Read(TEXT("brake"), Row.Brake, Metre);
		Design.Read(TEXT("health"), Row.Health);
		Design.Read(TEXT("radius"), Row.Radius, Metre);
	}

	void ReadPilot(const FArcwrightJsonValues& Design, FArcwrightAircraftRow& Row)
	{
		Design.ReadChoice(TEXT("pilot.kind"), Row.Pilot,
			{TEXT("none"), TEXT("navigator"), TEXT("classic"), TEXT("chase"), TEXT("evade")});
		Design.Read(TEXT("pilot.stopDistance"), Row.StopDistance, Metre);
		Design.Read(TEXT("pilot.land"), Row.bLands);
		Design.Read(TEXT("pilot.precision"), Row.Precision);
		Design.Read(TEXT("pilot.runFactor"), Row.RunFactor);
		Design.Read(TEXT("pilot.freeFactor"), Row.FreeFactor);
		Design.Read(TEXT("pilot.slowFactor"), Row.SlowFactor);
		Design.Read(TEXT("pilot.target"), Row.TargetName);
		Design.Read(TEXT("pilot.reactionTime"), Row.ReactionTime);
		Design.Read(TEXT("pilot.aimError"), Row.AimError);
		Design.Read(TEXT("randomState"), Row.RandomState);
		Row.Waypoints = Design.GetPoints(TEXT("pilot.waypoints"));
	}

	/** An entry names only the controls that change. */
	void ReadInputs(const FArcwrightJsonValues& Design, FArcwrightAircraftRow& Row)
	{
		FArcwrightInput Input;
		FArcwrightControls& Held = Input.Controls;
		Row.Inputs.Reset();
		Design.ForEachObject(TEXT("inputs"), [&](const FArcwrightJsonValues& Entry) {
			const auto ReadTrigger = [&Entry](const TCHAR* Key, bool& bIsHeld) {
				double Value = bIsHeld ? 1.0 : 0.0;
				Entry.Read(Key, Value);
				bIsHeld = Value > 0.0;
			};
			Entry.Read(TEXT("step"), Input.Step);
			Entry.Read(TEXT("throttle"), Held.Throttle);
			Entry.Read(TEXT("strafe"), Held.Strafe);
			Entry.Read(TEXT("turn"), Held.Turn);
			Entry.Read(TEXT("pitch"), Held.Pitch);
			Entry.Read(TEXT("roll"), Held.Roll);
			ReadTrigger(TEXT("gun"), Held.bGun);
			ReadTrigger(TEXT("missile"), Held.bMissile);
			ReadTrigger(TEXT("bomb"), Held.bBomb);
			ReadTrigger(TEXT("flare"), Held.bFlare);
			Held.Stunt = EArcwrightStunt::NoStunt;
			Entry.ReadChoice(TEXT("stunt"), Held.Stunt,
				{TEXT("none"), TEXT("breakRight"), TEXT("breakLeft"), TEXT("halfLoopUp"), TEXT("halfLoopDown")});
			Row.Inputs.Add(Input);
		});
	}
}

void FArcwrightLiveValues::SetDesign(const FString& Name, const FString& Kind, const TSharedPtr<FJsonObject>& Values)
{
	Designs.RemoveAll([&Name](const FDesign& Design) { return Design.Name.Equals(Name); });
	Designs.Add({Name, Kind, Values});
}

const FJsonObject* FArcwrightLiveValues::Find(const FString& Name, const TCHAR* Kind) const
{
	const FDesign* Design = Designs.FindByPredicate([&Name](const FDesign& Each) { return Each.Name.Equals(Name); });
	return World && Design && (!Kind || Design->Kind == Kind) ? Design->Values.Get() : nullptr;
}

bool FArcwrightLiveValues::IsPlanar() const
{
	int32 Dimensions = 3;
	if (World)
	{
		FArcwrightJsonValues{*World}.Read(TEXT("dimensions"), Dimensions);
	}
	return Dimensions == 2;
}

FSceneQuat FArcwrightLiveValues::GetTurnToForward(const FString& Name) const
{
	const FJsonObject* Values = Find(Name, nullptr);
	if (!Values || !IsPlanar() || Find(Name, TEXT("aircraft")))
	{
		return {};
	}
	FQuat Pose = FQuat::Identity;
	FArcwrightJsonValues{*Values}.Read(TEXT("orientation"), Pose);
	const double Roll = Pose.RotateVector(FVector::UpVector).Z < 0.0 ? UE_DOUBLE_PI : 0.0;
	return arcwright::glm::angleAxis(UE_DOUBLE_PI / 2.0, {0.0, 1.0, 0.0}) *
		arcwright::glm::angleAxis(Roll, {0.0, 0.0, 1.0});
}

void FArcwrightLiveValues::Update(FArcwrightShotRow& Row) const
{
	const FJsonObject* Values = Find(Row.DisplayName, nullptr);
	if (!Values)
	{
		return;
	}
	const FArcwrightJsonValues Design{*Values};
	const FQuat Turn = ArcwrightAxes::ToUnreal(GetTurnToForward(Row.DisplayName));
	ArcwrightKeys::ReadBasics({*World}, Design, Row);
	Design.Read(TEXT("orientation"), Row.Orientation);
	const FVector Centre =
		Row.GetLocation() + Row.Orientation.RotateVector(Design.GetVector(TEXT("centreOfMass"), ArcwrightAxes::Metre));
	ArcwrightKeys::SetParts(Centre, Row.LocationX, Row.LocationY, Row.LocationZ);
	ArcwrightKeys::SetParts(Row.Orientation.RotateVector(Design.GetVector(TEXT("velocity"), ArcwrightAxes::Metre)),
		Row.VelocityX, Row.VelocityY, Row.VelocityZ);
	Row.Orientation = Row.Orientation * Turn;
	Design.Read(TEXT("launcher.object"), Row.LauncherName);
	Design.ReadChoice(TEXT("launcher.on"), Row.LaunchCue,
		{TEXT("time"), TEXT("apex"), TEXT("contact"), TEXT("end"), TEXT("trigger")});
	Design.Read(TEXT("launcher.inheritVelocity"), Row.InheritVelocity);
	Design.Read(TEXT("launchDelay"), Row.LaunchDelay);
	Design.ReadChoice(TEXT("role"), Row.Role, {TEXT("gun"), TEXT("bomb"), TEXT("flare")});
	Design.Read(TEXT("burst.count"), Row.BurstCount);
	Design.Read(TEXT("burst.interval"), Row.BurstInterval);
	Row.BurstCount = FMath::Clamp(Row.BurstCount, 1, 1000);
}

void FArcwrightLiveValues::Update(FArcwrightProjectileRow& Row) const
{
	const FJsonObject* Values = Find(Row.DisplayName, TEXT("body"));
	if (!Values)
	{
		return;
	}
	Update(static_cast<FArcwrightShotRow&>(Row));
	Row.bPlanar = IsPlanar();
	ArcwrightKeys::ReadFlight({*World}, {*Values}, Row);
	ArcwrightKeys::ReadConstraints({*Values}, Row);
	ArcwrightKeys::ReadWeapon({*World}, {*Values}, Row);
	ArcwrightKeys::ReadLaunch({*Values}, ArcwrightAxes::ToUnreal(GetTurnToForward(Row.DisplayName)), Row);
}

void FArcwrightLiveValues::Update(FArcwrightAircraftRow& Row) const
{
	const FJsonObject* Values = Find(Row.DisplayName, TEXT("aircraft"));
	if (!Values)
	{
		return;
	}
	ArcwrightKeys::ReadBasics({*World}, {*Values}, Row);
	ArcwrightKeys::ReadAirframe({*Values}, Row);
	ArcwrightKeys::ReadPilot({*Values}, Row);
	ArcwrightKeys::ReadInputs({*Values}, Row);
	double Ground = 0.0;
	Row.bHasGround = World->TryGetNumberField(TEXT("groundLevel"), Ground);
	Row.GroundZ = Ground * ArcwrightAxes::Metre;
}

void FArcwrightLiveValues::Update(FArcwrightMissileRow& Row) const
{
	using ArcwrightAxes::Metre;
	const FJsonObject* Values = Find(Row.DisplayName, TEXT("missile"));
	if (!Values)
	{
		return;
	}
	Update(static_cast<FArcwrightShotRow&>(Row));
	const FArcwrightJsonValues Design{*Values};
	Design.ReadChoice(TEXT("guidance"), Row.bLeadsTarget, {TEXT("pursuit"), TEXT("lead")});
	Design.Read(TEXT("target"), Row.TargetName);
	Design.Read(TEXT("turnRate"), Row.TurnRate);
	Design.Read(TEXT("hitRadius"), Row.HitRadius, Metre);
	Design.Read(TEXT("lifetime"), Row.LifeSpan);
	Row.Damage = -1.0;
	Design.Read(TEXT("damage"), Row.Damage);
	Design.Read(TEXT("motor.acceleration"), Row.MotorAcceleration, Metre);
	Design.Read(TEXT("motor.burnTime"), Row.BurnTime);
	Design.Read(TEXT("motor.drag"), Row.MotorDrag, 1.0 / Metre);
	Design.Read(TEXT("seeker.cone"), Row.SeekerCone);
	Design.Read(TEXT("seeker.range"), Row.SeekerRange, Metre);
	Design.Read(TEXT("seeker.flareChance"), Row.FlareChance);
	Design.Read(TEXT("seeker.seed"), Row.SeekerSeed);
}

#endif
