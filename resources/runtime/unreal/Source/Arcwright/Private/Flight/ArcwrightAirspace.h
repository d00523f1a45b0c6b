#pragma once

#include "CoreMinimal.h"
#include "Flight/ArcwrightFlyerComponent.h"
#include "Subsystems/WorldSubsystem.h"
#include "ArcwrightAirspace.generated.h"

/** Steps a world's aircraft and missiles together, after the actors have ticked, so that no order of ticks counts. */
UCLASS()
class UArcwrightAirspace : public UTickableWorldSubsystem
{
	GENERATED_BODY()

public:
	void Add(UArcwrightFlyerComponent& Flyer) { Flyers.AddUnique(&Flyer); }

	/** Those of that class that fly, in the order in which they came. */
	template <typename ComponentType>
	TArray<ComponentType*> GetFlying() const
	{
		TArray<ComponentType*> Found;
		for (const TWeakObjectPtr<UArcwrightFlyerComponent>& Flyer : Flyers)
		{
			if (Flyer.IsValid() && Flyer->bIsFlying && Flyer->IsA<ComponentType>())
			{
				Found.Add(Cast<ComponentType>(Flyer.Get()));
			}
		}
		return Found;
	}

	/** The nearest time at which those with that timestep take their steps. */
	double AlignTime(double Time, double Timestep) const;

	/** The flying aircraft or missile of that design, or else an actor with that tag. */
	AActor* FindNamed(const FString& Name, const AActor* Except) const;
	/** Where any actor is at that time, as far as its velocity tells. */
	FVector GetLocationAt(const AActor& Actor, double Time) const;
	FVector GetVelocityOf(const AActor& Actor) const;
	int64 GetFlightIdOf(const AActor* Actor) const;

	virtual void Tick(float DeltaTime) override;
	virtual TStatId GetStatId() const override
	{
		RETURN_QUICK_DECLARE_CYCLE_STAT(UArcwrightAirspace, STATGROUP_Tickables);
	}

private:
	static const UArcwrightFlyerComponent* FindFlyer(const AActor* Actor);
	/** Says whether any was due. */
	bool StepEarliest(double Now);

	TArray<TWeakObjectPtr<UArcwrightFlyerComponent>> Flyers;
};
