#pragma once

#include "CoreMinimal.h"
#include "ArcwrightArsenal.h"
#include "GameFramework/DamageType.h"
#include "GameFramework/ProjectileMovementComponent.h"
#include "ArcwrightProjectileMovement.generated.h"

struct FArcwrightLaunch;
struct FArcwrightShot;

DECLARE_DYNAMIC_MULTICAST_DELEGATE(FArcwrightLaunchedSignature);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(FArcwrightEndedSignature, FVector, Location, const FHitResult&, Hit);

/**
 * Projectile movement with a design's damping, wind, air, spin lift, motor, speed cap, fuse and damage. It flies the
 * editor's arc at any frame rate. Sweeps, bounces, their events, Velocity and AddForce are Unreal's own.
 */
UCLASS(ClassGroup = Arcwright, meta = (BlueprintSpawnableComponent))
class ARCWRIGHT_API UArcwrightProjectileMovement : public UProjectileMovementComponent
{
	GENERATED_BODY()

public:
	UArcwrightProjectileMovement();

	/** Each launch reads it, and sets the bounce settings and the gravity scale from it. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Arcwright",
		meta = (RowType = "/Script/Arcwright.ArcwrightProjectileRow"))
	FDataTableRowHandle Design;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Arcwright")
	FArcwrightArsenal Arsenal;

	/** It launches in its first tick, so the actor can still be placed and aimed after it is spawned. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Arcwright")
	bool bAutoLaunch = true;

	/** Launch first moves the actor to where the design starts. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Arcwright")
	bool bStartsAtDesign = false;

	/**
	 * Where Unreal's bounces and slides end depends on the frame rate, by metres. With this, it sweeps only whole steps
	 * after its first bounce, and glides between them. An overlap may then begin twice.
	 */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, AdvancedDisplay, Category = "Arcwright")
	bool bBouncesInWholeSteps = true;

	/** Turn it off for an actor that goes back to a pool. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Arcwright")
	bool bDestroysOwnerAtEnd = true;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Arcwright")
	TSubclassOf<UDamageType> DamageType;

	UPROPERTY(BlueprintAssignable, Category = "Arcwright")
	FArcwrightLaunchedSignature OnLaunched;

	/** After its blast. The hit is no blocking one if its fuse ran out. */
	UPROPERTY(BlueprintAssignable, Category = "Arcwright")
	FArcwrightEndedSignature OnEnded;

	/**
	 * One shot along the actor's X, at full charge and with no spread. It also works after a stop or an end, and so it
	 * shows the actor and turns its collision on.
	 */
	UFUNCTION(BlueprintCallable, Category = "Arcwright")
	void Launch();

	/** The same, with this in place of the design's launch. It is in world space. */
	UFUNCTION(BlueprintCallable, Category = "Arcwright")
	void LaunchWithVelocity(FVector LaunchVelocity);

	/** Ends it now, as its fuse would. */
	UFUNCTION(BlueprintCallable, Category = "Arcwright")
	void Detonate();

	/** Whether it has ended, and has launched all that it carries. Only then is it free for a pool. */
	UFUNCTION(BlueprintPure, Category = "Arcwright")
	bool IsSpent() const;

	/** As a weapon launches it. */
	void Start(const FArcwrightLaunch& How);

	virtual void BeginPlay() override;
	virtual void EndPlay(const EEndPlayReason::Type EndPlayReason) override;
	virtual void TickComponent(
		float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* ThisTickFunction) override;
	virtual FVector ComputeAcceleration(const FVector& InVelocity, float DeltaTime) const override;

protected:
	virtual EHandleBlockingHitResult HandleBlockingHit(
		const FHitResult& Hit, float TimeTick, const FVector& MoveDelta, float& SubTickTimeRemaining) override;
	virtual void HandleImpact(
		const FHitResult& Hit, float TimeSlice = 0.0f, const FVector& MoveDelta = FVector::ZeroVector) override;
	virtual FVector ComputeBounceResult(const FHitResult& Hit, float TimeSlice, const FVector& MoveDelta) override;

private:
	FArcwrightLaunch GetPlainLaunch(double Time) const;
	void PrepareBody(const FArcwrightLaunch& How);
	void Turn(double Seconds);
	void FinishStep();
	void End(const FHitResult& Hit, const FVector& LastVelocity, double SecondsEarly = 0.0);

	/** What it moves. UpdatedComponent is cleared when it stops. */
	TWeakObjectPtr<USceneComponent> Body;
	TSharedPtr<FArcwrightShot> Shot;
	TArray<TWeakObjectPtr<AActor>> IgnoredLaunchers;
	TOptional<double> AutoLaunchTime;
};
