#include "ArcwrightWeaponComponent.h"

#include "ArcwrightRack.h"
#include "shot/launching.h"

UArcwrightWeaponComponent::UArcwrightWeaponComponent()
{
	PrimaryComponentTick.bCanEverTick = true;
	PrimaryComponentTick.bStartWithTickEnabled = false;
}

void UArcwrightWeaponComponent::Fire()
{
	FireCharged(UE_BIG_NUMBER);
}

void UArcwrightWeaponComponent::FireCharged(double HoldSeconds)
{
	const double Now = GetWorld()->GetTimeSeconds();
	ReadyTime = FMath::Max(ReadyTime, Now);
	Volleys.Add({Now, HoldSeconds});
	FireFromOwnMuzzle();
}

void UArcwrightWeaponComponent::SetTriggerHeld(bool bHeld)
{
	const bool bIsPulled = bHeld && !bIsTriggerHeld;
	bIsTriggerHeld = bHeld;
	if (bIsPulled)
	{
		Fire();
	}
}

int32 UArcwrightWeaponComponent::GetAmmunition() const
{
	FArcwrightShotRow Row;
	return ArcwrightDesigns::Read(*this, Design, Row) ? FMath::Max(Row.BurstCount - RoundsFired, 0) : 0;
}

void UArcwrightWeaponComponent::TickComponent(
	float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* ThisTickFunction)
{
	Super::TickComponent(DeltaTime, TickType, ThisTickFunction);
	FireFromOwnMuzzle();
}

void UArcwrightWeaponComponent::FireFromOwnMuzzle()
{
	if (bIsMounted)
	{
		return;
	}
	FireWhatIsDue(
		{GetWorld()->GetTimeSeconds(), GetComponentLocation(), GetComponentQuat(), GetOwner()->GetVelocity()}, false);
	SetComponentTickEnabled(bIsTriggerHeld || !Volleys.IsEmpty());
}

TArray<FArcwrightLaunch> UArcwrightWeaponComponent::FireWhatIsDue(const FArcwrightMuzzle& Muzzle, bool bIsPulled)
{
	TArray<FArcwrightLaunch> Launches;
	if (!bIsPulled && !bIsTriggerHeld && Volleys.IsEmpty())
	{
		return Launches;
	}
	FArcwrightShotRow Row;
	if (!ArcwrightDesigns::Read(*this, Design, Row))
	{
		Volleys.Reset();
		bIsTriggerHeld = false;
		return Launches;
	}

	const double Horizon = Muzzle.Time + arcwright::stepTolerance * Row.Timestep;
	if (Row.IsOnTrigger())
	{
		// It keeps its rate of fire whatever the timestep, but saves up no rounds while it is released.
		const int32 Most = bIsPulled || bIsTriggerHeld ? Row.BurstCount : 1;
		while (RoundsFired < Row.BurstCount && Launches.Num() < Most && ReadyTime <= Horizon)
		{
			Launches.Add(PrepareLaunch(Row, Muzzle, ReadyTime));
			if (!Volleys.IsEmpty())
			{
				Launches.Last().HoldSeconds = Volleys.Last().HoldSeconds;
			}
			ReadyTime += Row.BurstInterval;
			++RoundsFired;
		}
		Volleys.Reset();
	}
	for (FVolley& Volley : Volleys)
	{
		for (; Volley.Fired < Row.BurstCount; ++Volley.Fired)
		{
			const int64 Steps = arcwright::stepsUntil(Row.LaunchDelay + Volley.Fired * Row.BurstInterval, Row.Timestep);
			const double DueTime = Volley.CueTime + static_cast<double>(Steps) * Row.Timestep;
			if (DueTime > Horizon)
			{
				break;
			}
			Launches.Add(PrepareLaunch(Row, Muzzle, DueTime));
			Launches.Last().HoldSeconds = Volley.HoldSeconds;
			if (!bIsMounted)
			{
				Launches.Last().ChainTime = Volley.CueTime;
			}
		}
	}
	Volleys.RemoveAll([&Row](const FVolley& Volley) { return Volley.Fired >= Row.BurstCount; });

	// Only now, since the game's handlers may fire this weapon again.
	for (FArcwrightLaunch& Launch : Launches)
	{
		FArcwrightKind::Launch(Launch, *GetOwner(), ShotClass, TakeShot.IsBound() ? TakeShot.Execute() : nullptr);
		if (Launch.Shot.IsValid())
		{
			OnFired.Broadcast(Launch.Shot.Get());
		}
	}
	return Launches;
}

FArcwrightLaunch UArcwrightWeaponComponent::PrepareLaunch(
	const FArcwrightShotRow& Row, const FArcwrightMuzzle& Muzzle, double DueTime)
{
	FArcwrightLaunch Launch;
	Launch.Design = Design;
	Launch.Arsenal = Arsenal;
	Launch.Location = Muzzle.Location;
	Launch.Orientation = Muzzle.Orientation;
	Launch.Time = Launch.ChainTime = DueTime;
	if (bIsMounted)
	{
		Launch.Location += Muzzle.Orientation.RotateVector(Row.GetLocation());
		Launch.Orientation = Muzzle.Orientation * Row.Orientation.GetNormalized();
		Launch.Time = Muzzle.Time;
		Launch.ChainTime = Muzzle.ChainTime;
	}
	if (Row.HasLauncher() || bInheritsOwnerVelocity)
	{
		Launch.InheritedVelocity = Muzzle.Velocity * Row.InheritVelocity;
	}
	Launch.Draw = NextDraw++;
	Launch.Target = Target.Get();
	return Launch;
}
