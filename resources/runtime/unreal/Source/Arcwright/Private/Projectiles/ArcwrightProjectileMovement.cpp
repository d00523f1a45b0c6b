#include "Projectiles/ArcwrightProjectileMovement.h"

#include "GameFramework/Pawn.h"
#include "Projectiles/ArcwrightShapeComponent.h"
#include "Projectiles/ArcwrightShot.h"

UArcwrightProjectileMovement::UArcwrightProjectileMovement()
{
	Velocity = FVector::ZeroVector;
	// Its fuse burns on after it has stopped.
	bAutoUpdateTickRegistration = false;
}

void UArcwrightProjectileMovement::BeginPlay()
{
	Super::BeginPlay();
	if (!Shot)
	{
		AutoLaunchTime = GetWorld()->GetTimeSeconds();
	}
}

void UArcwrightProjectileMovement::EndPlay(const EEndPlayReason::Type EndPlayReason)
{
	if (Shot)
	{
		ArcwrightDesigns::GetLink(*this).EndFlight(Shot->FlightId, TEXT("removed"));
	}
	Super::EndPlay(EndPlayReason);
}

FArcwrightLaunch UArcwrightProjectileMovement::GetPlainLaunch(double Time) const
{
	FArcwrightLaunch How;
	How.Design = Design;
	How.Arsenal = Arsenal;
	How.Location = GetOwner()->GetActorLocation();
	How.Orientation = GetOwner()->GetActorQuat();
	How.Time = How.ChainTime = Time;
	if (bStartsAtDesign)
	{
		ArcwrightDesigns::PlaceAtDesign(*this, How);
	}
	return How;
}

void UArcwrightProjectileMovement::Launch()
{
	Start(GetPlainLaunch(GetWorld()->GetTimeSeconds()));
}

void UArcwrightProjectileMovement::LaunchWithVelocity(FVector LaunchVelocity)
{
	FArcwrightLaunch How = GetPlainLaunch(GetWorld()->GetTimeSeconds());
	How.Velocity = LaunchVelocity;
	Start(How);
}

void UArcwrightProjectileMovement::Start(const FArcwrightLaunch& How)
{
	AutoLaunchTime.Reset();
	FArcwrightProjectileRow Row;
	if (!ArcwrightDesigns::Read(*this, How.Design, Row) || !GetOwner()->GetRootComponent())
	{
		return;
	}
	if (Shot)
	{
		ArcwrightDesigns::GetLink(*this).EndFlight(Shot->FlightId, TEXT("removed"));
		Shot->Rack.Unload();
	}
	Design = How.Design;
	const TSharedPtr<FArcwrightShot> Current = MakeShared<FArcwrightShot>(*GetOwner(), Row, How, DamageType);
	Shot = Current;
	PrepareBody(How);
	Row.ApplyTo(*this);
	Velocity = Current->Axes.ToWorld(Current->State.velocity);
	MaxSpeed = 0.0f; // The design's cap acts once in a step.
	if (Current->Ballistics.isScripted)
	{
		BounceVelocityStopSimulatingThreshold = 1.0f;
	}
	bRotationFollowsVelocity = Row.bFacesVelocity;
	bSweepCollision = Row.BodyType == EArcwrightBodyType::Dynamic;
	PreviousHitTime = 1.0f;
	ClearPendingForce(true);
	UpdateComponentVelocity();
	Activate();
	SetComponentTickEnabled(true);

	// A missile finds a target by this.
	GetOwner()->Tags.AddUnique(FName(*Row.DisplayName.Left(NAME_SIZE - 1)));
	Current->Rack.Load(*GetOwner(), Row.DisplayName, How);
	OnLaunched.Broadcast();
	Current->Rack.FireAll({How.Time, How.Location, Current->Axes.Turn, Velocity});
}

void UArcwrightProjectileMovement::PrepareBody(const FArcwrightLaunch& How)
{
	AActor& Actor = *GetOwner();
	if (UpdatedComponent)
	{
		Body = UpdatedComponent.Get();
	}
	if (!Body.IsValid())
	{
		Body = Actor.GetRootComponent();
	}
	SetUpdatedComponent(Body.Get());
	if (UpdatedPrimitive)
	{
		// Shots pass through each other, by a mask, so that a thousand pellets need no lists of each other.
		constexpr FMaskFilter ShotMask = 1 << 5;
		UpdatedPrimitive->SetMaskFilterOnBodyInstance(Shot->Row.BodyType == EArcwrightBodyType::Dynamic ? ShotMask : 0);
		UpdatedPrimitive->SetMoveIgnoreMask(ShotMask);
		if (Shot->Row.BodyType == EArcwrightBodyType::Dynamic)
		{
			for (const TWeakObjectPtr<AActor>& Ignored : IgnoredLaunchers)
			{
				UpdatedPrimitive->IgnoreActorWhenMoving(Ignored.Get(), false);
			}
			IgnoredLaunchers = {Actor.GetOwner(), Actor.GetInstigator()};
			for (const TWeakObjectPtr<AActor>& Ignored : IgnoredLaunchers)
			{
				UpdatedPrimitive->IgnoreActorWhenMoving(Ignored.Get(), true);
			}
		}
	}
	if (UArcwrightShapeComponent* Shape = Cast<UArcwrightShapeComponent>(Body.Get()))
	{
		Shape->SetColliders(Shot->Row.Colliders);
	}
	Actor.SetActorLocationAndRotation(How.Location, How.Orientation, false, nullptr, ETeleportType::TeleportPhysics);
	Actor.SetActorHiddenInGame(false);
	Actor.SetActorEnableCollision(true);
}

// Frames are cut at the ends of the design's steps, and Unreal's own tick flies each piece.
void UArcwrightProjectileMovement::TickComponent(
	float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* ThisTickFunction)
{
	if (AutoLaunchTime.IsSet() && bAutoLaunch)
	{
		Start(GetPlainLaunch(AutoLaunchTime.GetValue()));
	}
	AutoLaunchTime.Reset();
	// Held here, since a handler of the game's may launch it again.
	const TSharedPtr<FArcwrightShot> Current = Shot;
	if (!Current)
	{
		SetComponentTickEnabled(false);
	}
	if (!Current || !bSimulationEnabled)
	{
		return;
	}

	if (GetWorld()->GetTimeSeconds() > Current->LaunchFrame)
	{
		Current->Owed += DeltaTime;
	}
	// Without this, rounding would cut slivers off frames that are as long as a step.
	const double Slack = 0.01 * Current->Row.Timestep;
	const FVector AddedForce = GetPendingForce();
	ClearPendingForce();
	const auto Fly = [&](double Seconds) {
		Current->Spend(Seconds);
		AddForce(AddedForce);
		Super::TickComponent(static_cast<float>(Seconds), TickType, ThisTickFunction);
	};
	while (Shot == Current && Current->Owed > Slack && IsValid(GetOwner()) && Body.IsValid())
	{
		if (Current->LeftInStep <= 0.0)
		{
			const FVector StartVelocity =
				Current->BeginStep(Body->GetComponentLocation(), Velocity, ProjectileGravityScale);
			if (!HasStoppedSimulation())
			{
				Velocity = StartVelocity;
			}
		}
		const double Piece = Current->Owed + Slack >= Current->LeftInStep ? Current->LeftInStep : Current->Owed;
		const double Timestep = Current->Row.Timestep;
		if (bBouncesInWholeSteps && Current->bHasBounced && Current->LeftInStep == Timestep && Piece < Timestep)
		{
			// It takes the whole step now, goes back, and is then carried along it.
			Fly(Timestep);
			if (Shot != Current || !IsValid(GetOwner()))
			{
				return;
			}
			Current->Spend(-Timestep);
			Current->Glide = HasStoppedSimulation() ? FVector::ZeroVector
													: (Body->GetComponentLocation() - Current->StepStart) / Timestep;
			Body->SetWorldLocation(Body->GetComponentLocation() + Current->Glide.GetValue() * (Piece - Timestep));
			Current->Spend(Piece);
		}
		else if (Current->Glide.IsSet() || (Current->Ballistics.isScripted && Current->bTouchedInStep))
		{
			// With script motion, a bounce takes the rest of its step.
			Current->Spend(Piece);
			if (Current->Glide.IsSet() && !HasStoppedSimulation())
			{
				Body->SetWorldLocation(Body->GetComponentLocation() + Current->Glide.GetValue() * Piece);
			}
		}
		else
		{
			Fly(Piece);
		}
		if (Shot != Current || !IsValid(GetOwner()))
		{
			return;
		}
		Turn(Piece);
		if (Current->LeftInStep <= 0.0)
		{
			FinishStep();
		}
	}
}

void UArcwrightProjectileMovement::Turn(double Seconds)
{
	const FVector Spin = Shot->Axes.ToWorld(Shot->State.spin, 1.0);
	if (Spin.IsNearlyZero() || HasStoppedSimulation() || bIsSliding || bRotationFollowsVelocity)
	{
		return;
	}
	Body->SetWorldRotation(FQuat(Spin.GetSafeNormal(), Spin.Size() * Seconds) * Body->GetComponentQuat());
}

void UArcwrightProjectileMovement::FinishStep()
{
	const TSharedPtr<FArcwrightShot> Current = Shot;
	const double Time = Current->GetStepEndTime(*GetWorld());
	const FArcwrightProjectileRow& Row = Current->Row;
	const FVector Location = Body->GetComponentLocation();
	const FVector DesignVelocity = Current->GetDesignVelocity(Velocity);
	const bool bHasFuse = Row.LifeSpan > 0.0f && Row.BodyType != EArcwrightBodyType::Static && !Current->bHasEnded;
	if (!Current->bHasEnded)
	{
		if (Current->IsAtApex(Location, Velocity))
		{
			Current->Rack.Cue(EArcwrightCue::Apex, Time);
		}
		if (Current->bTouchedInStep)
		{
			Current->Rack.Cue(EArcwrightCue::Contact, Time);
		}
		const bool bIsLast = bHasFuse && Current->State.steps >= arcwright::stepsUntil(Row.LifeSpan, Row.Timestep);
		const TOptional<FHitResult> Strike =
			Current->Warhead.FindAircraft(Current->StepStart, Location, Time - Row.Timestep, Time, bIsLast);
		if (Strike.IsSet())
		{
			Current->Warhead.Strike(Strike.GetValue(), Velocity);
		}
		if (Shot == Current && (Strike.IsSet() || bIsLast))
		{
			End(Strike.Get(FHitResult()), DesignVelocity);
		}
	}
	Current->Rack.FireAll(
		{Time, Location, Current->Axes.Turn, Current->bHasEnded ? FVector::ZeroVector : DesignVelocity});
	if (Shot != Current)
	{
		return;
	}

	FArcwrightLink& Link = ArcwrightDesigns::GetLink(*this);
	Link.AddSample(Current->FlightId, Current->GetAge(),
		{Current->Axes.ToScene(Location), Current->Axes.ToScene(DesignVelocity),
			Current->Axes.ToScene(Body->GetComponentQuat())});
	Current->TimeAtRest = Velocity.IsZero() ? Current->TimeAtRest + Row.Timestep : 0.0;
	if (Current->TimeAtRest >= 1.0)
	{
		Link.EndFlight(Current->FlightId, TEXT("rest"));
		Current->FlightId = 0;
	}
	const bool bIsIdle = Current->bHasEnded || (HasStoppedSimulation() && !bHasFuse && Current->TimeAtRest >= 1.0);
	if (!bIsIdle || Current->Rack.IsFiring())
	{
		return;
	}
	SetComponentTickEnabled(false);
	if (Current->bHasEnded && bDestroysOwnerAtEnd)
	{
		GetOwner()->Destroy();
	}
}

FVector UArcwrightProjectileMovement::ComputeAcceleration(const FVector& InVelocity, float DeltaTime) const
{
	// The step has the design's gravity, in place of the level's.
	const FVector Added = Super::ComputeAcceleration(InVelocity, DeltaTime) - FVector(0.0, 0.0, GetGravityZ());
	return Shot ? Added + Shot->Acceleration : Added;
}

UProjectileMovementComponent::EHandleBlockingHitResult UArcwrightProjectileMovement::HandleBlockingHit(
	const FHitResult& Hit, float TimeTick, const FVector& MoveDelta, float& SubTickTimeRemaining)
{
	const TSharedPtr<FArcwrightShot> Current = Shot;
	const EHandleBlockingHitResult Result = Super::HandleBlockingHit(Hit, TimeTick, MoveDelta, SubTickTimeRemaining);
	return Shot != Current || (Current && Current->Ballistics.isScripted) ? EHandleBlockingHitResult::Abort : Result;
}

void UArcwrightProjectileMovement::HandleImpact(const FHitResult& Hit, float TimeSlice, const FVector& MoveDelta)
{
	const TSharedPtr<FArcwrightShot> Current = Shot;
	if (!Current)
	{
		return;
	}
	Current->bTouchedInStep = true;
	const double StepEndTime = Current->GetStepEndTime(*GetWorld());
	// Unreal pulls a hit's time back a little, but not its location.
	const double PullBack =
		FVector::Dist(Hit.Location, Body->GetComponentLocation()) / FMath::Max(MoveDelta.Size(), 1e-9);
	const double Early = Current->LeftInStep + TimeSlice * FMath::Max(1.0 - Hit.Time - PullBack, 0.0);
	const TOptional<FHitResult> Strike = Current->Warhead.FindAircraft(
		Current->StepStart, Hit.Location, StepEndTime - Current->Row.Timestep, StepEndTime - Early, true);
	if (Strike.IsSet() || !Current->Warhead.HasBlast())
	{
		Current->Warhead.Strike(Strike.Get(Hit), Velocity);
	}
	if (Shot != Current || HasStoppedSimulation())
	{
		return;
	}

	if (Strike.IsSet())
	{
		End(Strike.GetValue(), Current->GetDesignVelocity(Velocity));
	}
	else if (!bShouldBounce)
	{
		Current->Rack.Cue(EArcwrightCue::Contact, StepEndTime);
		// The editor has a shot that sweeps at its hit when the step ends, and any other as it gets there.
		const bool bSweeps =
			Current->Ballistics.isScripted || Current->Ballistics.rule.order == arcwright::StepRule::Order::parabola;
		End(Hit, ComputeBounceResult(Hit, TimeSlice, MoveDelta), bSweeps ? 0.0 : Early);
	}
	else
	{
		// A sweep stops up to a centimetre short. One that waits out its step there would lose that for good.
		if (Current->Ballistics.isScripted && !Hit.bStartPenetrating)
		{
			Body->SetWorldLocation(Hit.Location + Hit.Normal * 0.01);
		}
		Current->bHasBounced = !Current->Ballistics.isScripted;
		Super::HandleImpact(Hit, TimeSlice, MoveDelta);
	}
}

FVector UArcwrightProjectileMovement::ComputeBounceResult(
	const FHitResult& Hit, float TimeSlice, const FVector& MoveDelta)
{
	if (!Shot || !Shot->Ballistics.isScripted)
	{
		return Super::ComputeBounceResult(Hit, TimeSlice, MoveDelta);
	}
	const FSceneVector Arrival = Shot->Axes.ToScene(Shot->GetDesignVelocity(Velocity));
	Shot->Excess = FVector::ZeroVector;
	return Shot->Axes.ToWorld(
		arcwright::scriptedBounce(Arrival, Shot->Axes.ToScene(Hit.Normal, 1.0), Bounciness, Friction));
}

void UArcwrightProjectileMovement::Detonate()
{
	if (Shot && Body.IsValid())
	{
		End(FHitResult(), Shot->GetDesignVelocity(Velocity));
	}
}

bool UArcwrightProjectileMovement::IsSpent() const
{
	return Shot && Shot->bHasEnded && !Shot->Rack.IsFiring();
}

void UArcwrightProjectileMovement::End(const FHitResult& Hit, const FVector& LastVelocity, double SecondsEarly)
{
	const TSharedPtr<FArcwrightShot> Current = Shot;
	if (Current->bHasEnded)
	{
		return;
	}
	Current->bHasEnded = true;
	if (Hit.bBlockingHit)
	{
		Body->SetWorldLocation(Hit.Location);
	}
	const FVector Location = Body->GetComponentLocation();
	FArcwrightLink& Link = ArcwrightDesigns::GetLink(*this);
	Link.AddSample(Current->FlightId, Current->GetAge() - SecondsEarly,
		{Current->Axes.ToScene(Location), Current->Axes.ToScene(Current->GetDesignVelocity(Velocity)),
			Current->Axes.ToScene(Body->GetComponentQuat())});
	Link.EndFlight(Current->FlightId, Hit.bBlockingHit ? TEXT("hit") : TEXT("fuse"));
	Current->FlightId = 0;

	// It stays, unseen, until it has launched all that it carries.
	GetOwner()->SetActorEnableCollision(false);
	if (bDestroysOwnerAtEnd)
	{
		GetOwner()->SetActorHiddenInGame(true);
	}
	SetComponentTickEnabled(true);
	const double StepEndTime = Current->GetStepEndTime(*GetWorld());
	Current->Warhead.Explode(Location, StepEndTime);
	Current->Rack.Cue(EArcwrightCue::End, StepEndTime);
	Current->Rack.FireAll({StepEndTime, Location, Current->Axes.Turn, LastVelocity});
	if (Shot == Current && !HasStoppedSimulation())
	{
		StopSimulating(Hit);
	}
	OnEnded.Broadcast(Location, Hit);
}
