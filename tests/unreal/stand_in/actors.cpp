#include <stand_in/actors.h>

namespace {

UWorld* currentWorld = nullptr;

}  // namespace

const std::vector<std::unique_ptr<UObject>>& StandInObjects() { return currentWorld->StandInOwned; }

UObject::UObject() { currentWorld->StandInOwned.emplace_back(this); }
UWorld* UObject::GetWorld() const { return currentWorld; }

AActor* FOverlapResult::GetActor() const { return StandInComponent->GetOwner(); }
AActor* UActorComponent::GetOwner() const { return static_cast<AActor*>(StandInOuter); }

void UActorComponent::RegisterComponent() {
    bIsRegistered = true;
    GetOwner()->StandInComponents.AddUnique(this);
    if (PrimaryComponentTick.bCanEverTick) GetWorld()->StandInRegistered.Add(this);
    SetComponentTickEnabled(PrimaryComponentTick.bStartWithTickEnabled);
    InitializeComponent();
    BeginPlay();
}

void UActorComponent::DestroyComponent() {
    EndPlay(EEndPlayReason::Destroyed);
    bStandInIsGarbage = true;
    GetOwner()->StandInComponents.RemoveAll(
        [this](const UActorComponent* each) { return each == this; });
}

void AActor::Destroy() {
    if (bStandInIsGarbage) return;
    for (UActorComponent* component : TArray(StandInComponents)) component->DestroyComponent();
    bStandInIsGarbage = true;
}

float AActor::TakeDamage(float Damage, const FDamageEvent& Event, AController* EventInstigator,
                         AActor* Causer) {
    if (const auto* blast = dynamic_cast<const FRadialDamageEvent*>(&Event)) {
        const auto& [least, inner, outer, falloff] = blast->Params;
        const auto distance =
            static_cast<float>(FVector::Dist(blast->ComponentHits[0].ImpactPoint, blast->Origin));
        const float share = distance >= outer ? 0
                            : distance <= inner
                                ? 1
                                : std::pow((outer - distance) / (outer - inner), falloff);
        Damage = std::lerp(least, Damage, share);
    }
    if (Damage != 0) OnTakeAnyDamage.Broadcast(this, Damage, nullptr, EventInstigator, Causer);
    return Damage;
}

UWorld::UWorld() { currentWorld = this; }

UWorld::~UWorld() {
    for (AActor* actor : TObjectRange<AActor>()) actor->Destroy();
}

AActor* UWorld::SpawnActor(UClass* Class, const FTransform* Transform,
                           const FActorSpawnParameters& Parameters) {
    auto* actor = Cast<AActor>(Class->StandInCreate());
    actor->SetOwner(Parameters.Owner);
    actor->SetInstigator(Parameters.Instigator);
    actor->SetActorLocationAndRotation(Transform->GetLocation(), Transform->GetRotation());
    actor->PostInitializeComponents();
    for (UActorComponent* component : TArray(actor->StandInComponents))
        component->RegisterComponent();
    return actor;
}

void UWorld::StandInTick(float DeltaTime) {
    Time += DeltaTime;
    StandInRegistered.RemoveAll([](const UActorComponent* each) { return !IsValid(each); });
    const auto tickGroup = [&](ETickingGroup group) {
        for (int32 index = 0; index < StandInRegistered.Num(); ++index) {
            UActorComponent* component = StandInRegistered[index];
            if (IsValid(component) && component->IsComponentTickEnabled() &&
                component->PrimaryComponentTick.TickGroup == group)
                component->TickComponent(DeltaTime, LEVELTICK_All,
                                         &component->PrimaryComponentTick);
        }
    };
    tickGroup(TG_PrePhysics);
    for (UWorldSubsystem* subsystem : TArray(Subsystems)) {
        if (auto* tickable = Cast<UTickableWorldSubsystem>(subsystem)) tickable->Tick(DeltaTime);
    }
    tickGroup(TG_PostUpdateWork);
}
