#include "Projectiles/ArcwrightShot.h"

FArcwrightShot::FArcwrightShot(AActor& Actor, const FArcwrightProjectileRow& InRow, const FArcwrightLaunch& How,
	TSubclassOf<UDamageType> DamageType)
	: Row(InRow), Axes(ArcwrightDesigns::GetAxes(Actor)), Ballistics(ArcwrightBallistics::Make(Row)),
	  Warhead(Actor, Row, DamageType), LaunchFrame(Actor.GetWorld()->GetTimeSeconds()), Owed(LaunchFrame - How.Time),
	  StepStart(How.Location), TakeOffHeight(How.Location.Z)
{
	// The spread is drawn as the design points, and then turned with the rest of the launch.
	const double Charge = arcwright::chargeAfter(
		How.HoldSeconds, Row.ChargeTime, {Row.ChargeCurve.GetData(), static_cast<size_t>(Row.ChargeCurve.Num())});
	FSceneVector Whole = ArcwrightAxes::ToScene(Row.GetVelocity()) * Charge;
	if (How.Draw.IsSet())
	{
		const arcwright::Scatter Scatter{
			arcwright::glm::radians(Row.SpreadAngle), Row.SpreadSpeed, static_cast<uint64>(Row.BurstSeed), Row.bPlanar};
		Whole = Scatter.draw(Whole, static_cast<uint64>(How.Draw.GetValue()));
	}
	const FSceneQuat Orientation = Axes.ToScene(How.Orientation);
	FSceneVector Force = Orientation * ArcwrightAxes::ToScene(Row.LaunchForce) * Charge;
	FSceneVector Velocity = Orientation * (Whole * ArcwrightAxes::ToScene(Row.Orientation.GetNormalized())) -
		Force * (Row.Timestep / Ballistics.mass);
	if (How.Velocity.IsSet())
	{
		Velocity = Axes.ToScene(How.Velocity.GetValue());
		Force = {};
	}
	Velocity += Axes.ToScene(How.InheritedVelocity);
	State = Ballistics.launch(Velocity, ArcwrightBallistics::GetSpin(Row, Orientation), Force);

	const FSceneVector Spin = State.spin * (180.0 / UE_DOUBLE_PI);
	FlightId = ArcwrightDesigns::GetLink(Actor).StartFlight(
		{Row.DisplayName, How.Time, {Axes.ToScene(How.Location), Velocity, Orientation}, Spin, Force});
}

FVector FArcwrightShot::BeginStep(const FVector& Location, const FVector& Velocity, float GravityScale)
{
	LeftInStep = Row.Timestep;
	StepStart = Location;
	bTouchedInStep = false;
	Glide.Reset();
	Ballistics.gravity = ArcwrightAxes::ToScene(Row.GetGravity()) * GravityScale;
	State.velocity = Axes.ToScene(GetDesignVelocity(Velocity));
	const arcwright::StepArc Arc = Ballistics.advanceOnArc(State);
	Acceleration = Axes.ToWorld(Arc.acceleration);
	Excess = Axes.ToWorld(Arc.excess);
	return Axes.ToWorld(Arc.velocity);
}

bool FArcwrightShot::IsAtApex(const FVector& Location, const FVector& Velocity)
{
	constexpr double LeastHop = 1.0;
	if (bTouchedInStep || Location.Z <= StepStart.Z)
	{
		TakeOffHeight = FMath::Min(Location.Z, StepStart.Z);
		return false;
	}
	arcwright::Ballistics::State Next = State;
	Next.velocity = Axes.ToScene(GetDesignVelocity(Velocity));
	return Location.Z - TakeOffHeight >= LeastHop && Ballistics.advance(Next).y < 0.0;
}
