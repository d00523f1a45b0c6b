#include "Flight/ArcwrightAircraftComponent.h"

#include "Flight/ArcwrightAirspace.h"
#include "Flight/ArcwrightFlightDesigns.h"
#include "Flight/ArcwrightMissileComponent.h"
#include "Flight/ArcwrightSortie.h"
#include "shot/launching.h"

bool UArcwrightAircraftComponent::ReadDesign(FArcwrightAircraftRow& OutRow) const
{
	if (!ArcwrightDesigns::Read(*this, Design, OutRow))
	{
		return false;
	}
	if (!Route.IsSet())
	{
		return true;
	}
	OutRow.Waypoints = Route.GetValue();
	for (FVector& Waypoint : OutRow.Waypoints)
	{
		Waypoint = ArcwrightDesigns::GetAxes(*this).Turn.UnrotateVector(Waypoint);
	}
	OutRow.bLands = bLandsOnRoute;
	if (OutRow.Pilot != EArcwrightPilot::Classic)
	{
		OutRow.Pilot = EArcwrightPilot::Navigator;
	}
	return true;
}

bool UArcwrightAircraftComponent::BeginFlight(const FArcwrightLaunch& How)
{
	FArcwrightAircraftRow Row;
	if (!ReadDesign(Row))
	{
		return false;
	}
	DesignName = Row.DisplayName;
	Timestep = Row.Timestep;
	StateTime = GetAirspace().AlignTime(How.Time, Timestep);
	FArcwrightLaunch Armed = How;
	Armed.ChainTime = StateTime;
	if (How.Arsenal.Tables.IsEmpty())
	{
		Armed.Arsenal = Arsenal;
	}
	if (Sortie)
	{
		Sortie->Rack.Unload();
	}
	Sortie = MakeShared<FArcwrightSortie>(*GetOwner(), Row, Armed);
	Enemy.Reset();
	GetOwner()->OnTakeAnyDamage.AddUniqueDynamic(this, &UArcwrightAircraftComponent::HandleDamage);
	Publish();
	FireWeapons();
	return true;
}

void UArcwrightAircraftComponent::EndPlay(const EEndPlayReason::Type EndPlayReason)
{
	if (UArcwrightSubsystem* Subsystem = ArcwrightDesigns::GetSubsystem(*this))
	{
		Subsystem->HitSpheres.RemoveAll([this](const FArcwrightHitSphere& Sphere) {
			return !Sphere.Actor.IsValid() || Sphere.Actor == GetOwner();
		});
	}
	Super::EndPlay(EndPlayReason);
}

void UArcwrightAircraftComponent::Retune()
{
	FArcwrightAircraftRow Row;
	if (!ReadDesign(Row))
	{
		return;
	}
	if (!Row.TargetName.Equals(Sortie->TargetName))
	{
		Enemy.Reset();
	}
	Timestep = Row.Timestep;
	Sortie->Retune(Row);
}

void UArcwrightAircraftComponent::SetRoute(const TArray<FVector>& Waypoints, bool bLandsAtEnd)
{
	Route = Waypoints;
	bLandsOnRoute = bLandsAtEnd;
	if (!Sortie)
	{
		return;
	}
	Retune();
	Sortie->Flight.restartRoute();
}

int32 UArcwrightAircraftComponent::GetWaypointsPassed() const
{
	return Sortie ? static_cast<int32>(Sortie->Flight.waypointsPassed()) : 0;
}

double UArcwrightAircraftComponent::GetHealth() const
{
	return Sortie ? Sortie->Flight.health() : 0.0;
}

bool UArcwrightAircraftComponent::IsDown() const
{
	return Sortie && Sortie->Flight.isDown();
}

void UArcwrightAircraftComponent::HandleDamage(
	AActor* DamagedActor, float Damage, const UDamageType* DamageType, AController* InstigatedBy, AActor* DamageCauser)
{
	Sortie->Flight.takeDamage(Damage);
}

AActor* UArcwrightAircraftComponent::GetTargetInSight() const
{
	if (IsValid(Target) || !Sortie)
	{
		return Target;
	}
	if (!Sortie->TargetName.IsEmpty())
	{
		return GetAirspace().FindNamed(Sortie->TargetName, GetOwner());
	}
	const arcwright::FlightState& Self = Sortie->Flight.state();
	const FSceneVector Nose = arcwright::attitudeOf(Self) * FSceneVector(0.0, 0.0, 1.0);
	AActor* Best = nullptr;
	double BestCosine = -2.0;
	for (const UArcwrightAircraftComponent* Other : GetAirspace().GetFlying<UArcwrightAircraftComponent>())
	{
		const FSceneVector Offset = Other->Sortie->Flight.state().position - Self.position;
		if (Other->IsDown() || Offset == FSceneVector())
		{
			continue;
		}
		if (const double Cosine = arcwright::glm::dot(Nose, arcwright::glm::normalize(Offset)); Cosine > BestCosine)
		{
			Best = Other->GetOwner();
			BestCosine = Cosine;
		}
	}
	return Best;
}

// The design's target, or else the nearest aircraft, which it keeps for as long as that flies.
AActor* UArcwrightAircraftComponent::FindEnemy()
{
	if (IsValid(Target))
	{
		return Target;
	}
	if (!Sortie->TargetName.IsEmpty())
	{
		if (!Enemy.IsValid())
		{
			Enemy = GetAirspace().FindNamed(Sortie->TargetName, GetOwner());
		}
		return Enemy.Get();
	}
	double Nearest = UE_BIG_NUMBER;
	AActor* Best = nullptr;
	for (const UArcwrightAircraftComponent* Other : GetAirspace().GetFlying<UArcwrightAircraftComponent>())
	{
		if (Other == this || Other->IsDown())
		{
			continue;
		}
		if (Enemy == Other->GetOwner())
		{
			return Enemy.Get();
		}
		if (const double Distance =
				arcwright::glm::distance(Other->Sortie->Flight.state().position, Sortie->Flight.state().position);
			Distance < Nearest)
		{
			Best = Other->GetOwner();
			Nearest = Distance;
		}
	}
	Enemy = Best;
	return Best;
}

void UArcwrightAircraftComponent::Look()
{
	arcwright::AircraftFlight& Flight = Sortie->Flight;
	if (!bAutopilot || !Flight.looksNow() || Flight.isDown() ||
		Flight.design().pilot.kind < arcwright::PilotKind::chase)
	{
		return;
	}
	const UArcwrightAirspace& Airspace = GetAirspace();
	const auto See = [&](const AActor& Actor) {
		return arcwright::Moving{Sortie->Level.Axes.ToScene(Airspace.GetLocationAt(Actor, StateTime)),
			Sortie->Level.Axes.ToScene(Airspace.GetVelocityOf(Actor))};
	};

	std::vector<const arcwright::AircraftFlight*> Traffic;
	for (const UArcwrightAircraftComponent* Each : Airspace.GetFlying<UArcwrightAircraftComponent>())
	{
		Traffic.push_back(&Each->Sortie->Flight);
	}
	arcwright::Situation Situation = Flight.trafficAmong(Traffic);

	if (const int32 Rail = Sortie->FindNextMissile(); Rail != INDEX_NONE)
	{
		Situation.nextMissile = &Sortie->Missiles[static_cast<size_t>(Rail)];
	}
	for (const UArcwrightMissileComponent* Missile : Airspace.GetFlying<UArcwrightMissileComponent>())
	{
		if (!Missile->IsHoming())
		{
			continue;
		}
		if (Missile->GetOwner()->GetOwner() == GetOwner())
		{
			Situation.nextMissile = nullptr;
		}
		if (Missile->Target != GetOwner())
		{
			continue;
		}
		const arcwright::Moving Threat = See(*Missile->GetOwner());
		if (!Situation.missile ||
			arcwright::timeToGo(Threat, Flight.sighting()) < arcwright::timeToGo(*Situation.missile, Flight.sighting()))
		{
			Situation.missile = Threat;
		}
	}

	const AActor* Foe = FindEnemy();
	const UArcwrightAircraftComponent* Other = Foe ? Foe->FindComponentByClass<UArcwrightAircraftComponent>() : nullptr;
	if (Other && Other->Sortie && !Other->IsDown())
	{
		Situation.target = Other->Sortie->Flight.sighting();
		Situation.targetRadius = Other->Sortie->Flight.design().radius;
	}
	else if (Foe && !Other)
	{
		Situation.target = arcwright::Sighting{See(*Foe)};
		Situation.targetRadius = Foe->GetSimpleCollisionRadius() / ArcwrightAxes::Metre;
	}
	Flight.observe(Situation);
}

void UArcwrightAircraftComponent::Fly()
{
	Sortie->Level.ForgetObstacles();
	Sortie->Flight.advance(bAutopilot ? std::nullopt : std::optional(ArcwrightFlightDesigns::MakeControls(Controls)));
	Controls.Stunt = EArcwrightStunt::NoStunt;
	Publish();
}

void UArcwrightAircraftComponent::Publish()
{
	const arcwright::AircraftFlight& Flight = Sortie->Flight;
	const FArcwrightLevelAxes& Axes = Sortie->Level.Axes;
	const FVector Centre = Axes.ToWorld(Flight.state().position);
	SetState(Centre, Axes.ToWorld(arcwright::attitudeOf(Flight.state())), Axes.ToWorld(Flight.sighting().velocity));

	TArray<FArcwrightHitSphere>& Spheres = ArcwrightDesigns::GetSubsystem(*this)->HitSpheres;
	Spheres.RemoveAll([this](const FArcwrightHitSphere& Sphere) { return Sphere.Actor == GetOwner(); });
	if (!Flight.isDown())
	{
		Spheres.Add({GetOwner(), Flight.design().radius * ArcwrightAxes::Metre, StateTime, Centre, GetVelocity()});
	}
}

void UArcwrightAircraftComponent::Meet()
{
	for (const UArcwrightAircraftComponent* Other : GetAirspace().GetFlying<UArcwrightAircraftComponent>())
	{
		Sortie->Flight.collideWith(Other->Sortie->Flight);
	}
}

void UArcwrightAircraftComponent::Act()
{
	Report(Sortie->Flight.isWrecked() ? TEXT("crash") : nullptr);
	const std::vector<arcwright::FlightEvent> Events = Sortie->Flight.takeEvents();
	if (!IsDown())
	{
		FireWeapons();
	}
	for (const arcwright::FlightEvent Event : Events)
	{
		OnFlightEvent.Broadcast(static_cast<EArcwrightFlightEvent>(Event));
	}
}

void UArcwrightAircraftComponent::FireWeapons()
{
	constexpr double MissileInterval = 1.0;
	// Held here, since a handler of the game's may launch it again.
	const TSharedPtr<FArcwrightSortie> Current = Sortie;
	const arcwright::Controls Held = Current->Flight.controls();
	const FArcwrightLevelAxes& Axes = Current->Level.Axes;
	const FArcwrightMuzzle Muzzle{StateTime, Axes.ToWorld(Current->Flight.state().position),
		Axes.ToWorld(arcwright::attitudeOf(Current->Flight.state())), GetVelocity()};
	for (int32 Index = 0; Index < Current->Rack.GetMounts().Num(); ++Index)
	{
		const FArcwrightRack::FMount& Mount = Current->Rack.GetMounts()[Index];
		const bool bIsMissile = Mount.bIsMissile;
		const bool bIsFlare = !bIsMissile && Mount.Row.Role == EArcwrightRole::Flare;
		double Trigger = Mount.Row.Role == EArcwrightRole::Gun ? Held.gun : bIsFlare ? Held.flare : Held.bomb;
		if (bIsMissile)
		{
			Trigger = StateTime + arcwright::stepTolerance * Timestep >= Current->NextMissileTime ? Held.missile : 0.0;
		}
		const FString Name = bIsFlare ? Mount.Row.DisplayName : FString();
		const bool bIsNumbered = Mount.Row.BurstCount > 1;

		for (const FArcwrightLaunch& Shot : Current->Rack.Fire(Index, Muzzle, Trigger > 0.0 && Mount.Row.IsOnTrigger()))
		{
			if (bIsMissile)
			{
				Current->NextMissileTime = StateTime + MissileInterval;
			}
			if (!bIsFlare)
			{
				continue;
			}
			const FString FlareName =
				bIsNumbered ? FString::Printf(TEXT("%s#%d"), *Name, static_cast<int32>(Shot.Draw.Get(0)) + 1) : Name;
			for (UArcwrightMissileComponent* Missile : GetAirspace().GetFlying<UArcwrightMissileComponent>())
			{
				if (Missile->Target == GetOwner())
				{
					Missile->OfferFlare(Shot.Shot.Get(), FlareName);
				}
			}
		}
	}
}
