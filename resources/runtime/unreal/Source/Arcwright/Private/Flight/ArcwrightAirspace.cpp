#include "Flight/ArcwrightAirspace.h"

#include "ArcwrightDesigns.h"
#include "EngineUtils.h"

void UArcwrightAirspace::Tick(float DeltaTime)
{
	Super::Tick(DeltaTime);
	Flyers.RemoveAll([](const TWeakObjectPtr<UArcwrightFlyerComponent>& Flyer) { return !Flyer.IsValid(); });
	const int32 ValuesVersion = ArcwrightDesigns::GetLink(*this).GetValuesVersion();
	// By index, since a launch may add others.
	for (int32 Index = 0; Index < Flyers.Num(); ++Index)
	{
		UArcwrightFlyerComponent* Flyer = Flyers[Index].Get();
		if (!Flyer)
		{
			continue;
		}
		if (Flyer->AutoLaunchTime.IsSet() && Flyer->bAutoLaunch)
		{
			Flyer->LaunchAt(Flyer->AutoLaunchTime.GetValue());
		}
		Flyer->AutoLaunchTime.Reset();
		if (Flyer->bIsFlying && Flyer->ValuesVersion != ValuesVersion)
		{
			Flyer->Retune();
		}
		Flyer->ValuesVersion = ValuesVersion;
	}

	const double Now = GetWorld()->GetTimeSeconds();
	while (StepEarliest(Now))
	{
	}
	for (UArcwrightFlyerComponent* Flyer : GetFlying<UArcwrightFlyerComponent>())
	{
		Flyer->ShowAt(Now);
	}
}

bool UArcwrightAirspace::StepEarliest(double Now)
{
	TArray<UArcwrightFlyerComponent*> Due = GetFlying<UArcwrightFlyerComponent>();
	Due.RemoveAll(
		[Now](const UArcwrightFlyerComponent* Flyer) { return Flyer->StateTime + 0.01 * Flyer->Timestep >= Now; });
	double Earliest = Now;
	for (const UArcwrightFlyerComponent* Flyer : Due)
	{
		Earliest = FMath::Min(Earliest, Flyer->StateTime);
	}
	Due.RemoveAll([Earliest](const UArcwrightFlyerComponent* Flyer) {
		return Flyer->StateTime > Earliest + 0.01 * Flyer->Timestep;
	});

	// A handler of the game's may end any of them on the way.
	const auto RunPhase = [&Due](void (UArcwrightFlyerComponent::*Phase)()) {
		for (UArcwrightFlyerComponent* Flyer : Due)
		{
			if (Flyer->bIsFlying)
			{
				(Flyer->*Phase)();
			}
		}
	};
	RunPhase(&UArcwrightFlyerComponent::Look);
	RunPhase(&UArcwrightFlyerComponent::BeginReport);
	for (UArcwrightFlyerComponent* Flyer : Due)
	{
		Flyer->StateTime += Flyer->Timestep;
	}
	RunPhase(&UArcwrightFlyerComponent::Fly);
	RunPhase(&UArcwrightFlyerComponent::Meet);
	RunPhase(&UArcwrightFlyerComponent::Act);
	return !Due.IsEmpty();
}

double UArcwrightAirspace::AlignTime(double Time, double Timestep) const
{
	for (const UArcwrightFlyerComponent* Flyer : GetFlying<UArcwrightFlyerComponent>())
	{
		if (Flyer->Timestep == Timestep)
		{
			return Flyer->StateTime + FMath::RoundToDouble((Time - Flyer->StateTime) / Timestep) * Timestep;
		}
	}
	return Time;
}

AActor* UArcwrightAirspace::FindNamed(const FString& Name, const AActor* Except) const
{
	if (Name.IsEmpty())
	{
		return nullptr;
	}
	for (const UArcwrightFlyerComponent* Flyer : GetFlying<UArcwrightFlyerComponent>())
	{
		if (Flyer->DesignName.Equals(Name) && Flyer->GetOwner() != Except)
		{
			return Flyer->GetOwner();
		}
	}
	const FName Tag(*Name.Left(NAME_SIZE - 1));
	for (AActor* Actor : TActorRange<AActor>(GetWorld()))
	{
		if (Actor != Except && Actor->ActorHasTag(Tag))
		{
			return Actor;
		}
	}
	return nullptr;
}

const UArcwrightFlyerComponent* UArcwrightAirspace::FindFlyer(const AActor* Actor)
{
	const UArcwrightFlyerComponent* Flyer = Actor ? Actor->FindComponentByClass<UArcwrightFlyerComponent>() : nullptr;
	return Flyer && Flyer->bIsFlying ? Flyer : nullptr;
}

FVector UArcwrightAirspace::GetLocationAt(const AActor& Actor, double Time) const
{
	if (const UArcwrightFlyerComponent* Flyer = FindFlyer(&Actor))
	{
		return Flyer->Location + Flyer->Velocity * (Time - Flyer->StateTime);
	}
	return Actor.GetActorLocation() + Actor.GetVelocity() * (Time - GetWorld()->GetTimeSeconds());
}

FVector UArcwrightAirspace::GetVelocityOf(const AActor& Actor) const
{
	const UArcwrightFlyerComponent* Flyer = FindFlyer(&Actor);
	return Flyer ? Flyer->Velocity : Actor.GetVelocity();
}

int64 UArcwrightAirspace::GetFlightIdOf(const AActor* Actor) const
{
	const UArcwrightFlyerComponent* Flyer = FindFlyer(Actor);
	return Flyer ? Flyer->FlightId : 0;
}
