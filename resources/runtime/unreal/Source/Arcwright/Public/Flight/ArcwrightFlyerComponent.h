#pragma once

#include "CoreMinimal.h"
#include "ArcwrightArsenal.h"
#include "Components/ActorComponent.h"
#include "ArcwrightFlyerComponent.generated.h"

class UArcwrightAirspace;
struct FArcwrightLaunch;

/**
 * What aircraft and missiles share. The airspace steps them together, at their designs' timestep, and each moves its
 * actor to where it is between two steps. They sense static obstacles by traces, and don't sweep.
 */
UCLASS(Abstract, ClassGroup = Arcwright)
class ARCWRIGHT_API UArcwrightFlyerComponent : public UActorComponent
{
	GENERATED_BODY()

public:
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Arcwright")
	FDataTableRowHandle Design;

	/** It launches at the end of its first frame, so the actor can still be placed after it is spawned. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Arcwright")
	bool bAutoLaunch = true;

	/** Launch first moves the actor to where the design starts. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Arcwright")
	bool bStartsAtDesign = false;

	/** What it chases or evades, in place of the design's target. It may be any actor, and may change in flight. */
	UPROPERTY(EditInstanceOnly, BlueprintReadWrite, Category = "Arcwright")
	TObjectPtr<AActor> Target;

	/** Starts afresh from where the actor is, along its X. Call it after moving the actor, or to reuse it. */
	UFUNCTION(BlueprintCallable, Category = "Arcwright")
	void Launch();

	UFUNCTION(BlueprintPure, Category = "Arcwright")
	FVector GetVelocity() const { return Velocity; }

	/** As a weapon launches it. */
	void Start(const FArcwrightLaunch& How);

	virtual void BeginPlay() override;
	virtual void EndPlay(const EEndPlayReason::Type EndPlayReason) override;

protected:
	/** Reads the design, and sets the timestep and the state. Says whether there is a design. */
	virtual bool BeginFlight(const FArcwrightLaunch& How) { return false; }
	/** Reads the design again, since the live link has changed it. */
	virtual void Retune() {}

	// The phases of a step. All that are due take each phase before any takes the next.
	virtual void Look() {}
	virtual void Fly() {}
	virtual void Meet() {}
	virtual void Act() {}

	void SetState(const FVector& NewLocation, const FQuat& NewOrientation, const FVector& NewVelocity);
	void ShowAt(double Time);
	/** To the live link. With a reason, the flight ends there. */
	void Report(const TCHAR* EndReason);
	virtual int64 GetTargetFlightId() const { return 0; }
	UArcwrightAirspace& GetAirspace() const;

	FString DesignName;
	double Timestep = 1.0 / 60.0;
	/** The world's time at its last step, which is up to a step ahead of the frame. */
	double StateTime = 0.0;
	bool bIsFlying = false;

private:
	friend class UArcwrightAirspace;

	void LaunchAt(double Time);
	void BeginReport();

	FVector Location = FVector::ZeroVector;
	FVector LastLocation = FVector::ZeroVector;
	FVector Velocity = FVector::ZeroVector;
	FQuat Orientation = FQuat::Identity;
	FQuat LastOrientation = FQuat::Identity;
	TOptional<double> AutoLaunchTime;
	int32 ValuesVersion = 0;
	int64 FlightId = 0;
	double FlightStartTime = 0.0;
	bool bHasReportedEnd = false;
};
