// Actors, their components, and the world that ticks them.
#pragma once

#include <stand_in/collision.h>

class APawn;
class AController;
class USceneComponent;
struct FStandInLevel;
struct FStandInBody;

enum ELevelTick { LEVELTICK_All };
enum ETickingGroup { TG_PrePhysics, TG_PostUpdateWork };
enum class ETeleportType { None, TeleportPhysics };
enum class ESpawnActorCollisionHandlingMethod { Undefined, AlwaysSpawn };
namespace EEndPlayReason {
enum Type { Destroyed };
}

struct FActorComponentTickFunction {
    bool bCanEverTick = false;
    bool bStartWithTickEnabled = true;
    bool bTickEvenWhenPaused = false;
    ETickingGroup TickGroup = TG_PrePhysics;
};

class UActorComponent : public UObject {
public:
    AActor* GetOwner() const;
    bool IsRegistered() const { return bIsRegistered; }
    void RegisterComponent();
    void DestroyComponent();
    void Activate() { SetComponentTickEnabled(true); }
    void SetComponentTickEnabled(bool bEnabled) {
        bIsTicking = bEnabled && PrimaryComponentTick.bCanEverTick;
    }
    bool IsComponentTickEnabled() const { return bIsTicking; }
    void SetCanEverAffectNavigation(bool bCan) { bCanEverAffectNavigation = bCan; }

    virtual void BeginPlay() {}
    virtual void EndPlay(EEndPlayReason::Type) {}
    virtual void TickComponent(float, ELevelTick, FActorComponentTickFunction*) {}
    virtual void InitializeComponent() {}

    FActorComponentTickFunction PrimaryComponentTick;

protected:
    bool bCanEverAffectNavigation = true;

private:
    bool bIsRegistered = false;
    bool bIsTicking = false;
};

class USceneComponent : public UActorComponent {
public:
    void SetupAttachment(USceneComponent* InParent) { Parent = InParent; }
    FVector GetComponentLocation() const {
        return Parent ? Parent->GetComponentLocation() +
                            Parent->GetComponentQuat().RotateVector(Relative.GetLocation())
                      : Relative.GetLocation();
    }
    FQuat GetComponentQuat() const {
        return Parent ? Parent->GetComponentQuat() * Relative.GetRotation()
                      : Relative.GetRotation();
    }
    const FTransform& GetRelativeTransform() const { return Relative; }
    void SetRelativeTransform(const FTransform& Transform) { Relative = Transform; }
    // Only of a root.
    void SetWorldLocation(const FVector& Location) {
        Relative = {Relative.GetRotation(), Location};
    }
    void SetWorldRotation(const FQuat& Rotation) { Relative = {Rotation, Relative.GetLocation()}; }
    void UpdateBounds() { Bounds = CalcBounds({GetComponentQuat(), GetComponentLocation()}); }
    virtual FBoxSphereBounds CalcBounds(const FTransform&) const { return Bounds; }

    FVector ComponentVelocity = FVector::ZeroVector;
    FBoxSphereBounds Bounds{FVector::ZeroVector, FVector::ZeroVector, 0};

private:
    USceneComponent* Parent = nullptr;
    FTransform Relative = FTransform::Identity;
};

class UPrimitiveComponent : public USceneComponent {
public:
    virtual UBodySetup* GetBodySetup() { return StandInSetup; }
    void RecreatePhysicsState();
    void SetCollisionEnabled(ECollisionEnabled::Type Type) {
        BodyInstance.SetCollisionEnabled(Type);
    }
    void SetMaskFilterOnBodyInstance(FMaskFilter InMask) { Mask = InMask; }
    void SetMoveIgnoreMask(FMaskFilter InMask) { IgnoreMask = InMask; }
    void IgnoreActorWhenMoving(AActor* Actor, bool bShouldIgnore);
    // Sweeps it, turned as it is, and leaves it at the first blocking hit.
    FHitResult StandInSweep(const FVector& Delta);

    // These three are for the level's obstacles.
    float GetClosestPointOnCollision(const FVector& Point, FVector& OutPoint) const;
    bool OverlapComponent(const FVector& Location, const FQuat& Rotation,
                          const FCollisionShape& Sphere) const;
    bool LineTraceComponent(FHitResult& OutHit, FVector Start, FVector End,
                            const FCollisionQueryParams& Params);

    FBodyInstance BodyInstance;
    ECanBeCharacterBase CanCharacterStepUpOn = ECB_Yes;
    UBodySetup* StandInSetup = nullptr;
    std::shared_ptr<const FStandInBody> StandInBody;

private:
    FMaskFilter Mask = 0;
    FMaskFilter IgnoreMask = 0;
    TArray<AActor*> IgnoredActors;
};

class UStaticMesh : public UObject {};

class UStaticMeshComponent : public UPrimitiveComponent {
public:
    void SetStaticMesh(UStaticMesh*) {}
};

class UDamageType : public UObject {
    STAND_IN_CLASS(UDamageType, UObject)
};

struct FDamageEvent {
    virtual ~FDamageEvent() = default;
    TSubclassOf<UDamageType> DamageTypeClass;
};

struct FRadialDamageParams {
    FRadialDamageParams() = default;
    FRadialDamageParams(float /*BaseDamage*/, float InMinimum, float InInner, float InOuter,
                        float InFalloff)
        : MinimumDamage(InMinimum),
          InnerRadius(InInner),
          OuterRadius(InOuter),
          DamageFalloff(InFalloff) {}

    float MinimumDamage = 0, InnerRadius = 0, OuterRadius = 0, DamageFalloff = 1;
};

struct FRadialDamageEvent : FDamageEvent {
    FRadialDamageParams Params;
    FVector Origin;
    TArray<FHitResult> ComponentHits;
};

class AActor : public UObject {
    STAND_IN_CLASS(AActor, UObject)

public:
    template <typename T>
    T* CreateDefaultSubobject(FName) {
        T* Component = NewObject<T>(this);
        StandInComponents.Add(Component);
        return Component;
    }
    template <typename T>
    T* FindComponentByClass() const {
        const auto* Found = StandInComponents.FindByPredicate(
            [](const UActorComponent* Each) { return Each->IsA<T>(); });
        return Found ? Cast<T>(*Found) : nullptr;
    }

    USceneComponent* GetRootComponent() const { return RootComponent; }
    void SetRootComponent(USceneComponent* Root) { RootComponent = Root; }
    FVector GetActorLocation() const {
        return RootComponent ? RootComponent->GetComponentLocation() : FVector::ZeroVector;
    }
    FQuat GetActorQuat() const {
        return RootComponent ? RootComponent->GetComponentQuat() : FQuat::Identity;
    }
    void SetActorLocationAndRotation(FVector Location, const FQuat& Rotation,
                                     bool /*bSweep*/ = false, FHitResult* = nullptr,
                                     ETeleportType = ETeleportType::None) {
        if (RootComponent) RootComponent->SetRelativeTransform({Rotation, Location});
    }
    virtual FVector GetVelocity() const {
        return RootComponent ? RootComponent->ComponentVelocity : FVector::ZeroVector;
    }
    float GetSimpleCollisionRadius() const {
        return RootComponent ? static_cast<float>(RootComponent->Bounds.BoxExtent.X) : 0;
    }

    AActor* GetOwner() const { return Owner; }
    void SetOwner(AActor* NewOwner) { Owner = NewOwner; }
    APawn* GetInstigator() const { return Instigator; }
    void SetInstigator(APawn* NewInstigator) { Instigator = NewInstigator; }
    AController* GetInstigatorController() const { return nullptr; }
    bool IsHidden() const { return bHidden; }
    void SetActorHiddenInGame(bool bNewHidden) { bHidden = bNewHidden; }
    bool GetActorEnableCollision() const { return bCollides; }
    void SetActorEnableCollision(bool bNewCollides) { bCollides = bNewCollides; }
    bool ActorHasTag(FName Tag) const { return Tags.Contains(Tag); }
    bool CanBeDamaged() const { return true; }
    float TakeDamage(float Damage, const FDamageEvent& Event, AController* EventInstigator,
                     AActor* Causer);
    virtual void PostInitializeComponents() {}
    void Destroy();

    TArray<FName> Tags;
    TMulticastDelegate<AActor*, float, const UDamageType*, AController*, AActor*> OnTakeAnyDamage;
    TArray<UActorComponent*> StandInComponents;

protected:
    TObjectPtr<USceneComponent> RootComponent;

private:
    AActor* Owner = nullptr;
    APawn* Instigator = nullptr;
    bool bHidden = false;
    bool bCollides = true;
};

class APawn : public AActor {};

template <typename T>
TArray<T*> TActorRange(const UWorld*) {
    return TObjectRange<T>();
}

struct UGameplayStatics {
    static float ApplyPointDamage(AActor* Victim, float Damage, const FVector& /*Direction*/,
                                  const FHitResult&, AController* EventInstigator, AActor* Causer,
                                  TSubclassOf<UDamageType>) {
        return Victim->TakeDamage(Damage, {}, EventInstigator, Causer);
    }
};

struct FActorSpawnParameters {
    AActor* Owner = nullptr;
    APawn* Instigator = nullptr;
    ESpawnActorCollisionHandlingMethod SpawnCollisionHandlingOverride{};
};

struct TStatId {};
#define RETURN_QUICK_DECLARE_CYCLE_STAT(Name, Group) \
    return {}

class UWorldSubsystem : public UObject {};

class UTickableWorldSubsystem : public UWorldSubsystem {
public:
    virtual void Tick(float) {}
    virtual TStatId GetStatId() const = 0;
};

// There is one at a time, and it owns every object that is made while it lives.
class UWorld {
public:
    UWorld();
    UWorld(const UWorld&) = delete;
    ~UWorld();

    double GetTimeSeconds() const { return Time; }
    AActor* SpawnActor(UClass* Class, const FTransform* Transform,
                       const FActorSpawnParameters& Parameters = {});
    template <typename T>
    T* GetSubsystem() const {
        for (UWorldSubsystem* Each : Subsystems) {
            if (Each->IsA<T>()) return Cast<T>(Each);
        }
        return Cast<T>(Subsystems.Emplace_GetRef(new T));
    }

    bool LineTraceSingleByChannel(FHitResult& OutHit, const FVector& Start, const FVector& End,
                                  ECollisionChannel, const FCollisionQueryParams&,
                                  const FCollisionResponseParams&) const;
    bool LineTraceTestByChannel(const FVector& Start, const FVector& End, ECollisionChannel Channel,
                                const FCollisionQueryParams& Params,
                                const FCollisionResponseParams& Responses) const {
        FHitResult Hit;
        return LineTraceSingleByChannel(Hit, Start, End, Channel, Params, Responses);
    }
    bool OverlapMultiByChannel(TArray<FOverlapResult>& OutOverlaps, const FVector& Location,
                               const FQuat&, ECollisionChannel, const FCollisionShape& Box,
                               const FCollisionQueryParams&, const FCollisionResponseParams&) const;
    bool OverlapMultiByObjectType(TArray<FOverlapResult>& OutOverlaps, const FVector& Location,
                                  const FQuat&, const FCollisionObjectQueryParams&,
                                  const FCollisionShape& Sphere,
                                  const FCollisionQueryParams&) const;

    // Components, with any that are spawned on the way; then subsystems; then the late components.
    void StandInTick(float DeltaTime);

    std::vector<std::unique_ptr<UObject>> StandInOwned;
    std::shared_ptr<const FStandInLevel> StandInLevel;
    TArray<UActorComponent*> StandInRegistered;
    TArray<UPrimitiveComponent*> StandInBodies;  // all but the level's
    // Unreal stops a sweep short of its hit, by a tenth of the move but 1 to 10 mm.
    bool bStandInPullsBackHits = true;

private:
    double Time = 0.0;
    mutable TArray<UWorldSubsystem*> Subsystems;
};
