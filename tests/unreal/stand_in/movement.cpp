#include <stand_in/movement.h>

namespace {

FVector flattened(const FVector& vector, const FVector& normal) {
    return vector - normal * (vector | normal);
}

}  // namespace

void UProjectileMovementComponent::SetUpdatedComponent(USceneComponent* Component) {
    UpdatedComponent = Component;
    UpdatedPrimitive = Cast<UPrimitiveComponent>(Component);
    if (bAutoUpdateTickRegistration) SetComponentTickEnabled(Component != nullptr);
}

void UProjectileMovementComponent::StopSimulating(const FHitResult& Hit) {
    Velocity = FVector::ZeroVector;
    ClearPendingForce(true);
    UpdateComponentVelocity();
    SetUpdatedComponent(nullptr);
    OnProjectileStop.Broadcast(Hit);
}

void UProjectileMovementComponent::TickComponent(float DeltaTime, ELevelTick /*type*/,
                                                 FActorComponentTickFunction* /*function*/) {
    ForceInTick = std::exchange(PendingForce, FVector::ZeroVector);
    int spareMoves = 1;
    for (int movesLeft = 4; movesLeft > 0 && DeltaTime >= 1e-6F && UpdatedComponent; --movesLeft) {
        const bool splits = DeltaTime > 0.05F && movesLeft > 1 && GetGravityZ() != 0;
        const float seconds = splits ? std::min(0.05F, DeltaTime / 2) : DeltaTime;
        DeltaTime -= seconds;
        const FVector arrival = Velocity;
        const FVector delta = (arrival + VelocityAfter(arrival, seconds)) * (seconds / 2.0);
        FHitResult hit = Move(delta);
        if (bRotationFollowsVelocity && !arrival.IsNearlyZero()) {
            UpdatedComponent->SetWorldRotation(
                FQuat(FVector::UpVector, std::atan2(arrival.Y, arrival.X)) *
                FQuat(FVector::RightVector, -std::asin(arrival.GetSafeNormal().Z)));
        }
        if (hit.Time > 1e-4F) Velocity = VelocityAfter(arrival, seconds * hit.Time);
        if (hit.bBlockingHit) {
            float unused = seconds * (1 - hit.Time);
            if (HandleBlockingHit(hit, seconds, delta, unused) == EHandleBlockingHitResult::Abort)
                break;
            DeltaTime += SlideIfLow(hit, arrival, unused);
            movesLeft += std::exchange(spareMoves, 0);
        } else {
            bIsSliding = false;
        }
        PreviousHitTime = hit.Time;
        PreviousHitNormal = hit.Normal;
    }
    UpdateComponentVelocity();
}

// Returns the time that is left. A slide replaces the hit by its own.
float UProjectileMovementComponent::SlideIfLow(FHitResult& Hit, const FVector& Arrival,
                                               float Seconds) {
    const FVector normal = Hit.Normal;
    const double likeness = PreviousHitNormal | normal;
    const bool isAgain = PreviousHitTime < 1 && Hit.Time <= 1e-4F;
    bIsSliding = (isAgain && likeness >= 0.999845) || (Velocity.GetSafeNormal() | normal) <= 0.01;
    if (!bIsSliding) return Seconds;
    const FVector crease = (normal ^ PreviousHitNormal).GetSafeNormal();
    Velocity = isAgain && likeness <= 0
                   ? crease * std::copysign(Velocity | crease, Arrival | crease)
                   : flattened(Velocity, normal);
    if (StopIfSlow(Hit) || Seconds <= 1e-4F) return Seconds;

    const FHitResult surface = std::exchange(Hit, Move(Velocity * Seconds));
    float unused = Seconds * (1 - Hit.Time);
    if (Hit.bBlockingHit) {
        HandleBlockingHit(Hit, Seconds, Velocity * Seconds, unused);
        return unused;
    }
    const FVector free = VelocityAfter(Velocity, Seconds);
    const double pressing = std::max(0.0, (Velocity - free) | normal);
    Velocity = free + normal * pressing;
    Velocity = Velocity.GetSafeNormal() * std::max(0.0, Velocity.Size() - Friction * pressing);
    StopIfSlow(surface);
    return 0;
}

auto UProjectileMovementComponent::HandleBlockingHit(const FHitResult& Hit, float TimeTick,
                                                     const FVector& MoveDelta,
                                                     float& /*SubTickTimeRemaining*/)
    -> EHandleBlockingHitResult {
    HandleImpact(Hit, TimeTick, MoveDelta);
    return IsValid(GetOwner()) && UpdatedComponent ? EHandleBlockingHitResult::Deflect
                                                   : EHandleBlockingHitResult::Abort;
}

void UProjectileMovementComponent::HandleImpact(const FHitResult& Hit, float TimeSlice,
                                                const FVector& MoveDelta) {
    if (!bShouldBounce) return StopSimulating(Hit);
    const FVector arrival = std::exchange(Velocity, ComputeBounceResult(Hit, TimeSlice, MoveDelta));
    OnProjectileBounce.Broadcast(Hit, arrival);
    StopIfSlow(Hit);
}

FVector UProjectileMovementComponent::ComputeBounceResult(const FHitResult& Hit,
                                                          float /*TimeSlice*/,
                                                          const FVector& /*MoveDelta*/) {
    const double approach = -(Velocity | Hit.Normal);
    if (approach < 0) return Velocity;
    const FVector along = flattened(Velocity, Hit.Normal);
    const double share = bIsSliding && approach < along.Size() ? approach / along.Size() : 1.0;
    return along * std::max(0.0, 1 - share * Friction) + Hit.Normal * (approach * Bounciness);
}

FVector UProjectileMovementComponent::VelocityAfter(const FVector& From, float Seconds) const {
    const FVector velocity = From + ComputeAcceleration(From, Seconds) * Seconds;
    return MaxSpeed > 0 && velocity.Size() > MaxSpeed ? velocity.GetSafeNormal() * MaxSpeed
                                                      : velocity;
}

FHitResult UProjectileMovementComponent::Move(const FVector& Delta) {
    if (UpdatedPrimitive && bSweepCollision) return UpdatedPrimitive->StandInSweep(Delta);
    UpdatedComponent->SetWorldLocation(UpdatedComponent->GetComponentLocation() + Delta);
    return {};
}

bool UProjectileMovementComponent::StopIfSlow(const FHitResult& Hit) {
    if (Velocity.Size() < BounceVelocityStopSimulatingThreshold) StopSimulating(Hit);
    return HasStoppedSimulation();
}
