#include "Flight/ArcwrightMissileComponent.h"

#include "ArcwrightDesigns.h"
#include "Components/PrimitiveComponent.h"
#include "Flight/ArcwrightAircraftComponent.h"
#include "Flight/ArcwrightAirspace.h"
#include "Flight/ArcwrightFlightDesigns.h"
#include "Flight/ArcwrightLevel.h"
#include "Kismet/GameplayStatics.h"
#include "air/missile_flight.h"

/** All that belongs to one launch of a missile. */
struct FArcwrightChase
{
	using ELock = arcwright::MissileFlight::Lock;
	using EFate = arcwright::MissileFlight::Fate;

	FArcwrightChase(const AActor& Actor, const FArcwrightMissileRow& InRow, const FArcwrightLaunch& How)
		: Row(InRow), Level(Actor),
		  Flight(ArcwrightFlightDesigns::MakeMissile(Row),
			  {Level.Axes.ToScene(How.Location),
				  Level.Axes.ToScene(
					  How.Orientation.RotateVector(Row.Orientation.GetNormalized().UnrotateVector(Row.GetVelocity())) +
					  How.InheritedVelocity)},
			  Level.Axes.ToScene(How.Orientation), Row.Timestep)
	{
	}

	FArcwrightMissileRow Row;
	FArcwrightLevel Level;
	arcwright::MissileFlight Flight;
	TWeakObjectPtr<AActor> LockedTarget;
	TWeakObjectPtr<AActor> Flare;
	/** Where those two were before the present step. */
	std::optional<arcwright::Moving> TargetBefore;
	std::optional<arcwright::Moving> FlareBefore;
	ELock AnnouncedLock = ELock::target;
	bool bSearches = true;
};

bool UArcwrightMissileComponent::BeginFlight(const FArcwrightLaunch& How)
{
	FArcwrightMissileRow Row;
	if (!ArcwrightDesigns::Read(*this, Design, Row))
	{
		return false;
	}
	DesignName = Row.DisplayName;
	Timestep = Row.Timestep;
	StateTime = GetAirspace().AlignTime(How.Time, Timestep);
	Chase = MakeShared<FArcwrightChase>(*GetOwner(), Row, How);
	if (How.Target.IsValid() || FoundTarget == Target.Get())
	{
		Target = How.Target.Get();
	}
	FoundTarget = How.Target;
	SearchIfNoTarget();
	Publish();
	return true;
}

void UArcwrightMissileComponent::Retune()
{
	if (!ArcwrightDesigns::Read(*this, Design, Chase->Row))
	{
		return;
	}
	Timestep = Chase->Row.Timestep;
	Chase->Flight.retune(ArcwrightFlightDesigns::MakeMissile(Chase->Row), Timestep);
}

void UArcwrightMissileComponent::SearchIfNoTarget()
{
	if (IsValid(Target))
	{
		return;
	}
	const AActor* Launcher = GetOwner()->GetOwner();
	const UArcwrightAircraftComponent* Aircraft =
		Launcher ? Launcher->FindComponentByClass<UArcwrightAircraftComponent>() : nullptr;
	const FString& Name = Chase->Row.TargetName;
	Target = Aircraft && Name.IsEmpty() ? Aircraft->GetTargetInSight() : GetAirspace().FindNamed(Name, Launcher);
	FoundTarget = Target.Get();
}

bool UArcwrightMissileComponent::IsHoming() const
{
	return bIsFlying && Chase->Flight.lock() == FArcwrightChase::ELock::target;
}

bool UArcwrightMissileComponent::OfferFlare(AActor* Flare, const FString& FlareName)
{
	if (!bIsFlying || !IsValid(Flare) ||
		!Chase->Flight.isDecoyedBy(TCHAR_TO_UTF8(*FlareName), Chase->Level.Axes.ToScene(Flare->GetActorLocation())))
	{
		return false;
	}
	Chase->Flare = Flare;
	return true;
}

int64 UArcwrightMissileComponent::GetTargetFlightId() const
{
	return GetAirspace().GetFlightIdOf(Target);
}

void UArcwrightMissileComponent::Look()
{
	// Its target may have started after it, in the same frame. It never looks again, and so takes no other.
	if (Chase->bSearches)
	{
		SearchIfNoTarget();
	}
	Chase->bSearches = false;
	if (IsValid(Target) && Chase->LockedTarget != Target.Get())
	{
		Chase->LockedTarget = Target.Get();
		Chase->Flight.lockOn();
	}
	const auto See = [this](const AActor* Actor) -> std::optional<arcwright::Moving> {
		if (!IsValid(Actor))
		{
			return std::nullopt;
		}
		const FArcwrightLevelAxes& Axes = Chase->Level.Axes;
		return arcwright::Moving{Axes.ToScene(GetAirspace().GetLocationAt(*Actor, StateTime)),
			Axes.ToScene(GetAirspace().GetVelocityOf(*Actor))};
	};
	Chase->TargetBefore = See(Target);
	Chase->FlareBefore = Chase->Flare.IsValid() && !Chase->Flare->IsHidden() ? See(Chase->Flare.Get()) : std::nullopt;
}

void UArcwrightMissileComponent::Meet()
{
	std::optional<arcwright::MissileFlight::TargetMove> Move;
	if (Chase->TargetBefore && IsValid(Target))
	{
		Move = {*Chase->TargetBefore, Chase->Level.Axes.ToScene(GetAirspace().GetLocationAt(*Target, StateTime))};
	}
	Chase->Flight.advance(Chase->Level, Move, Chase->FlareBefore);
	Publish();
	if (Chase->Flight.fate() == FArcwrightChase::EFate::hit)
	{
		HurtTarget();
	}
}

void UArcwrightMissileComponent::Publish()
{
	const FArcwrightLevelAxes& Axes = Chase->Level.Axes;
	SetState(Axes.ToWorld(Chase->Flight.moving().position), Axes.ToWorld(Chase->Flight.orientation()),
		Axes.ToWorld(Chase->Flight.moving().velocity));
}

void UArcwrightMissileComponent::HurtTarget()
{
	double Damage = Chase->Row.Damage;
	if (Damage < 0.0 && Chase->Row.HasLauncher())
	{
		// Lethal, yet a number that a game's own health can hold.
		const UArcwrightAircraftComponent* Aircraft = Target->FindComponentByClass<UArcwrightAircraftComponent>();
		Damage = FMath::Max(1e6, Aircraft ? 2.0 * Aircraft->GetHealth() : 0.0);
	}
	if (Damage <= 0.0)
	{
		return;
	}
	const FVector Direction = GetVelocity().GetSafeNormal();
	const FHitResult Hit(Target, Cast<UPrimitiveComponent>(Target->GetRootComponent()),
		Chase->Level.Axes.ToWorld(Chase->Flight.moving().position), -Direction);
	UGameplayStatics::ApplyPointDamage(Target, static_cast<float>(Damage), Direction, Hit,
		GetOwner()->GetInstigatorController(), GetOwner(), DamageType);
}

void UArcwrightMissileComponent::Act()
{
	using ELock = FArcwrightChase::ELock;
	using EFate = FArcwrightChase::EFate;
	// Held here, since a handler of the game's may launch it again.
	const TSharedPtr<FArcwrightChase> Current = Chase;
	const EFate Fate = Current->Flight.fate();
	Report(Fate == EFate::flying     ? nullptr
			: Fate == EFate::hit     ? TEXT("hit")
			: Fate == EFate::crashed ? TEXT("crash")
									 : TEXT("expired"));

	const ELock Lock = Current->Flight.lock();
	const bool bHasNews = Lock != Current->AnnouncedLock && Lock != ELock::target;
	Current->AnnouncedLock = Lock;
	if (bHasNews)
	{
		OnMissileEvent.Broadcast(
			Lock == ELock::flare ? EArcwrightMissileEvent::Decoyed : EArcwrightMissileEvent::LockLost);
	}
	if (Fate == EFate::flying || Chase != Current)
	{
		return;
	}

	bIsFlying = false;
	ShowAt(StateTime);
	OnMissileEvent.Broadcast(Fate == EFate::hit ? EArcwrightMissileEvent::Hit
			: Fate == EFate::crashed            ? EArcwrightMissileEvent::Crashed
												: EArcwrightMissileEvent::Expired);
	if (Chase == Current && bDestroysOwnerAtEnd)
	{
		GetOwner()->Destroy();
	}
}
