// Projectile movement, without homing, interpolation or plane constraints.
#pragma once

#include <stand_in/actors.h>

class UProjectileMovementComponent : public UActorComponent {
public:
    UProjectileMovementComponent() { PrimaryComponentTick.bCanEverTick = true; }

    void InitializeComponent() override { SetUpdatedComponent(GetOwner()->GetRootComponent()); }
    void TickComponent(float DeltaTime, ELevelTick, FActorComponentTickFunction*) override;
    virtual FVector ComputeAcceleration(const FVector& /*InVelocity*/, float /*DeltaTime*/) const {
        return ForceInTick + FVector::UpVector * GetGravityZ();
    }
    virtual float GetGravityZ() const { return -980.0F * ProjectileGravityScale; }
    void SetUpdatedComponent(USceneComponent* Component);
    void UpdateComponentVelocity() {
        if (UpdatedComponent) UpdatedComponent->ComponentVelocity = Velocity;
    }
    bool HasStoppedSimulation() { return !UpdatedComponent; }
    virtual void StopSimulating(const FHitResult& Hit);
    void AddForce(FVector Force) { PendingForce += Force; }
    FVector GetPendingForce() const { return PendingForce; }
    void ClearPendingForce(bool bClearImmediateForce = false) {
        PendingForce = FVector::ZeroVector;
        if (bClearImmediateForce) ForceInTick = PendingForce;
    }

    TObjectPtr<USceneComponent> UpdatedComponent;
    TObjectPtr<UPrimitiveComponent> UpdatedPrimitive;
    FVector Velocity{1, 0, 0};
    float InitialSpeed = 0, MaxSpeed = 0, ProjectileGravityScale = 1, Bounciness = 0.6F,
          Friction = 0.2F;
    float BounceVelocityStopSimulatingThreshold = 5, PreviousHitTime = 1;
    bool bShouldBounce = false, bIsSliding = false, bRotationFollowsVelocity = false;
    bool bInitialVelocityInLocalSpace = true, bSimulationEnabled = true, bSweepCollision = true,
         bAutoUpdateTickRegistration = true;
    TMulticastDelegate<const FHitResult&, const FVector&> OnProjectileBounce;
    TMulticastDelegate<const FHitResult&> OnProjectileStop;

protected:
    enum class EHandleBlockingHitResult { Deflect, AdvanceNextSubstep, Abort };

    virtual EHandleBlockingHitResult HandleBlockingHit(const FHitResult& Hit, float TimeTick,
                                                       const FVector& MoveDelta,
                                                       float& SubTickTimeRemaining);
    virtual void HandleImpact(const FHitResult& Hit, float TimeSlice = 0,
                              const FVector& MoveDelta = FVector::ZeroVector);
    virtual FVector ComputeBounceResult(const FHitResult& Hit, float TimeSlice,
                                        const FVector& MoveDelta);

private:
    FVector VelocityAfter(const FVector& From, float Seconds) const;
    FHitResult Move(const FVector& Delta);
    bool StopIfSlow(const FHitResult& Hit);
    float SlideIfLow(FHitResult& Hit, const FVector& Arrival, float Seconds);

    FVector PendingForce = FVector::ZeroVector, ForceInTick = PendingForce,
            PreviousHitNormal = FVector::UpVector;
};
