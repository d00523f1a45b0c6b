#pragma once

#include "CoreMinimal.h"
#include "ArcwrightRows.h"
#include "Flight/ArcwrightFlyerComponent.h"
#include "ArcwrightAircraftComponent.generated.h"

class AController;
class UDamageType;
struct FArcwrightSortie;

UENUM(BlueprintType)
enum class EArcwrightFlightEvent : uint8
{
	Takeoff,
	Touchdown,
	Stall,
	Waypoint,
	WaypointSkipped,
	Landed,
	Crash,
	Destroyed
};

DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FArcwrightFlightEventSignature, EArcwrightFlightEvent, Event);

/** Flies its actor by Arcwright's own model and pilots, and fires its weapons. Any damage to the actor costs health. */
UCLASS(ClassGroup = Arcwright, meta = (BlueprintSpawnableComponent))
class ARCWRIGHT_API UArcwrightAircraftComponent : public UArcwrightFlyerComponent
{
	GENERATED_BODY()

public:
	/** Give it the scene's projectile and missile tables, and it carries what the design does. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Arcwright")
	FArcwrightArsenal Arsenal;

	/** With it, the design's pilot or recorded inputs fly. Without it, Controls do. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Arcwright")
	bool bAutopilot = true;

	UPROPERTY(BlueprintReadWrite, Category = "Arcwright")
	FArcwrightControls Controls;

	UPROPERTY(BlueprintAssignable, Category = "Arcwright")
	FArcwrightFlightEventSignature OnFlightEvent;

	/** In world space, in place of the design's route. The navigator flies it, unless the pilot is the classic one. */
	UFUNCTION(BlueprintCallable, Category = "Arcwright")
	void SetRoute(const TArray<FVector>& Waypoints, bool bLandsAtEnd);

	/** Those that it has reached or skipped. */
	UFUNCTION(BlueprintPure, Category = "Arcwright")
	int32 GetWaypointsPassed() const;

	UFUNCTION(BlueprintPure, Category = "Arcwright")
	double GetHealth() const;

	/** Whether it has crashed or been destroyed. */
	UFUNCTION(BlueprintPure, Category = "Arcwright")
	bool IsDown() const;

	/** What its next missile would chase, unless that has a target of its own. */
	UFUNCTION(BlueprintPure, Category = "Arcwright")
	AActor* GetTargetInSight() const;

	virtual void EndPlay(const EEndPlayReason::Type EndPlayReason) override;

protected:
	virtual bool BeginFlight(const FArcwrightLaunch& How) override;
	virtual void Retune() override;
	virtual void Look() override;
	virtual void Fly() override;
	virtual void Meet() override;
	virtual void Act() override;

private:
	UFUNCTION()
	void HandleDamage(AActor* DamagedActor, float Damage, const UDamageType* DamageType, AController* InstigatedBy,
		AActor* DamageCauser);

	bool ReadDesign(FArcwrightAircraftRow& OutRow) const;
	AActor* FindEnemy();
	void Publish();
	void FireWeapons();

	TSharedPtr<FArcwrightSortie> Sortie;
	TWeakObjectPtr<AActor> Enemy;
	TOptional<TArray<FVector>> Route;
	bool bLandsOnRoute = false;
};
