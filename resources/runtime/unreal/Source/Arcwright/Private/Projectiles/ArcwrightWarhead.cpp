#include "Projectiles/ArcwrightWarhead.h"

#include "ArcwrightDesigns.h"
#include "Components/PrimitiveComponent.h"
#include "Engine/DamageEvents.h"
#include "Engine/OverlapResult.h"
#include "Kismet/GameplayStatics.h"

FArcwrightWarhead::FArcwrightWarhead(
	AActor& InShot, const FArcwrightProjectileRow& Row, TSubclassOf<UDamageType> InDamageType)
	: Shot(InShot), DamageType(InDamageType ? InDamageType.Get() : UDamageType::StaticClass()),
	  Damage(static_cast<float>(Row.Damage)), InnerRadius(static_cast<float>(Row.DamageInnerRadius)),
	  BlastRadius(Row.bShouldBounce && Row.LifeSpan <= 0.0f ? 0.0f : Row.BlastRadius),
	  Falloff(static_cast<float>(Row.DamageFalloff))
{
}

TOptional<FHitResult> FArcwrightWarhead::FindAircraft(
	const FVector& From, const FVector& To, double FromTime, double ToTime, bool bIsLast) const
{
	if (Damage <= 0.0f)
	{
		return {};
	}
	for (const FArcwrightHitSphere& Sphere : ArcwrightDesigns::GetSubsystem(Shot)->HitSpheres)
	{
		const FVector Offset = From - Sphere.GetLocationAt(FromTime);
		const FVector Move = To - Sphere.GetLocationAt(ToTime) - Offset;
		const double Fraction = FMath::Clamp(-(Offset | Move) / FMath::Max(Move.SizeSquared(), 1e-12), 0.0, 1.0);
		const FVector Nearest = Offset + Move * Fraction;
		AActor* Aircraft = Sphere.Actor.Get();
		if (!Aircraft || Aircraft == Shot.GetOwner() || Nearest.Size() > Sphere.Radius || (Fraction == 1.0 && !bIsLast))
		{
			continue;
		}
		FHitResult Hit(Aircraft, Cast<UPrimitiveComponent>(Aircraft->GetRootComponent()), From + (To - From) * Fraction,
			Nearest.GetSafeNormal());
		Hit.bBlockingHit = true;
		return Hit;
	}
	return {};
}

void FArcwrightWarhead::Strike(const FHitResult& Hit, const FVector& Velocity)
{
	AActor* Victim = Hit.GetActor();
	if (Damage <= 0.0f || !IsValid(Victim) || Victims.Contains(Victim))
	{
		return;
	}
	Victims.Add(Victim);
	UGameplayStatics::ApplyPointDamage(
		Victim, Damage, Velocity.GetSafeNormal(), Hit, Shot.GetInstigatorController(), &Shot, DamageType);
}

void FArcwrightWarhead::Explode(const FVector& Origin, double Time)
{
	if (Damage <= 0.0f || !HasBlast())
	{
		return;
	}
	// A copy, since an aircraft that is destroyed leaves the list.
	const TArray<FArcwrightHitSphere> Spheres = ArcwrightDesigns::GetSubsystem(Shot)->HitSpheres;
	for (const FArcwrightHitSphere& Sphere : Spheres)
	{
		if (AActor* Aircraft = Sphere.Actor.Get())
		{
			Blast(
				*Aircraft, Cast<UPrimitiveComponent>(Aircraft->GetRootComponent()), Sphere.GetLocationAt(Time), Origin);
		}
	}
	TArray<FOverlapResult> Overlaps;
	Shot.GetWorld()->OverlapMultiByObjectType(Overlaps, Origin, FQuat::Identity,
		FCollisionObjectQueryParams(FCollisionObjectQueryParams::AllDynamicObjects),
		FCollisionShape::MakeSphere(BlastRadius),
		FCollisionQueryParams(SCENE_QUERY_STAT(ArcwrightBlast), false, &Shot));
	for (const FOverlapResult& Overlap : Overlaps)
	{
		if (AActor* Victim = Overlap.GetActor())
		{
			Blast(*Victim, Overlap.GetComponent(), Victim->GetActorLocation(), Origin);
		}
	}
}

// ApplyRadialDamageWithFalloff has the same curve, but measures to the victim's surface. The editor measures to its
// centre, so that is the point that the event is given.
void FArcwrightWarhead::Blast(
	AActor& Victim, UPrimitiveComponent* Component, const FVector& Centre, const FVector& Origin)
{
	if (FVector::Dist(Centre, Origin) > BlastRadius || !Victim.CanBeDamaged() || Victims.Contains(&Victim))
	{
		return;
	}
	Victims.Add(&Victim);
	// It stops a centimetre short, so that what the victim lies on doesn't shield it.
	const FVector Direction = (Centre - Origin).GetSafeNormal();
	const FCollisionQueryParams Query(SCENE_QUERY_STAT(ArcwrightBlast), false, &Victim);
	if (Shot.GetWorld()->LineTraceTestByChannel(
			Origin, Centre - Direction, ECC_WorldDynamic, Query, ArcwrightDesigns::GetObstacleResponses()))
	{
		return;
	}

	FRadialDamageEvent Event;
	Event.DamageTypeClass = DamageType;
	Event.Origin = Origin;
	Event.Params = FRadialDamageParams(Damage, 0.0f, InnerRadius, BlastRadius, Falloff);
	Event.ComponentHits.Emplace(&Victim, Component, Centre, -Direction);
	Victim.TakeDamage(Damage, Event, Shot.GetInstigatorController(), &Shot);
}
