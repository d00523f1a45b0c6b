#pragma once

#include "CoreMinimal.h"
#include "ArcwrightRows.h"
#include "Engine/HitResult.h"
#include "GameFramework/DamageType.h"

/** One projectile's damage, dealt through Unreal's own events. It hurts each actor once. */
class FArcwrightWarhead
{
public:
	FArcwrightWarhead(AActor& InShot, const FArcwrightProjectileRow& Row, TSubclassOf<UDamageType> InDamageType);

	/**
	 * The aircraft that it hits on that move, if any. A round strikes where it is nearest, so on any move but its last
	 * one that is still closing doesn't count.
	 */
	TOptional<FHitResult> FindAircraft(
		const FVector& From, const FVector& To, double FromTime, double ToTime, bool bIsLast) const;

	/** The whole damage, as point damage. */
	void Strike(const FHitResult& Hit, const FVector& Velocity);

	/** Radial damage, by the distance to each actor's location, unless something static lies between. */
	void Explode(const FVector& Origin, double Time);

	bool HasBlast() const { return BlastRadius > 0.0f; }

private:
	void Blast(AActor& Victim, UPrimitiveComponent* Component, const FVector& Centre, const FVector& Origin);

	AActor& Shot;
	TSubclassOf<UDamageType> DamageType;
	float Damage;
	float InnerRadius;
	float BlastRadius;
	float Falloff;
	TArray<TWeakObjectPtr<AActor>> Victims;
};
