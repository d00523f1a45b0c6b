#pragma once

#include "CoreMinimal.h"
#include "ArcwrightArsenal.h"
#include "Components/SceneComponent.h"
#include "ArcwrightWeaponComponent.generated.h"

struct FArcwrightLaunch;
struct FArcwrightMuzzle;
struct FArcwrightShotRow;

DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FArcwrightFiredSignature, AActor*, Shot);
DECLARE_DYNAMIC_DELEGATE_RetVal(AActor*, FArcwrightTakeShotSignature);

/**
 * A muzzle, which fires a projectile's or a missile's row along its own X, with the design's delay, burst, spread and
 * charge. An object whose design launches others is given one of these for each.
 */
UCLASS(ClassGroup = Arcwright, meta = (BlueprintSpawnableComponent))
class ARCWRIGHT_API UArcwrightWeaponComponent : public USceneComponent
{
	GENERATED_BODY()

public:
	UArcwrightWeaponComponent();

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Arcwright")
	FDataTableRowHandle Design;

	/** It needs the plugin's movement or missile component. Without one, the arsenal decides. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Arcwright")
	TSubclassOf<AActor> ShotClass;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Arcwright")
	FArcwrightArsenal Arsenal;

	/** A design that has a launcher always takes its share of the owner's velocity. With this, any design does. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Arcwright")
	bool bInheritsOwnerVelocity = false;

	/** What its missiles chase, in place of the design's target. */
	UPROPERTY(EditInstanceOnly, BlueprintReadWrite, Category = "Arcwright")
	TObjectPtr<AActor> Target;

	/** For a pool. The actor that this returns is launched, and one is spawned only if it returns none. */
	UPROPERTY(BlueprintReadWrite, Category = "Arcwright")
	FArcwrightTakeShotSignature TakeShot;

	UPROPERTY(BlueprintAssignable, Category = "Arcwright")
	FArcwrightFiredSignature OnFired;

	/** Fires the whole burst, at full charge. A design whose cue is the trigger fires one round, if one is ready. */
	UFUNCTION(BlueprintCallable, Category = "Arcwright")
	void Fire();

	/** The same, at the speed that the charge curve gives for so long a hold. */
	UFUNCTION(BlueprintCallable, Category = "Arcwright")
	void FireCharged(double HoldSeconds);

	/** A design whose cue is the trigger keeps firing while it is held. Any other fires once, when it is pulled. */
	UFUNCTION(BlueprintCallable, Category = "Arcwright")
	void SetTriggerHeld(bool bHeld);

	/** The rounds that are left, for a design whose cue is the trigger. */
	UFUNCTION(BlueprintPure, Category = "Arcwright")
	int32 GetAmmunition() const;

	UFUNCTION(BlueprintCallable, Category = "Arcwright")
	void Reload() { RoundsFired = 0; }

	virtual void TickComponent(
		float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* ThisTickFunction) override;

private:
	friend class FArcwrightRack;

	struct FVolley
	{
		double CueTime = 0.0;
		double HoldSeconds = 0.0;
		int32 Fired = 0;
	};

	void FireFromOwnMuzzle();
	TArray<FArcwrightLaunch> FireWhatIsDue(const FArcwrightMuzzle& Muzzle, bool bIsPulled);
	FArcwrightLaunch PrepareLaunch(const FArcwrightShotRow& Row, const FArcwrightMuzzle& Muzzle, double DueTime);

	TArray<FVolley> Volleys;
	double ReadyTime = 0.0;
	int64 NextDraw = 0;
	int32 RoundsFired = 0;
	bool bIsTriggerHeld = false;
	/** Its launcher steps it, and its shots start at their design's offset. */
	bool bIsMounted = false;
};
