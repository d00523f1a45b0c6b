// What queries take and give, and a body's shapes.
#pragma once

#include <stand_in/objects.h>

class AActor;
class UPrimitiveComponent;

enum ECollisionChannel { ECC_WorldStatic, ECC_WorldDynamic, ECC_Camera };
enum ECollisionResponse { ECR_Ignore, ECR_Block };
enum ECollisionTraceFlag { CTF_UseDefault, CTF_UseSimpleAsComplex };
enum ECanBeCharacterBase { ECB_No, ECB_Yes };
namespace ECollisionEnabled {
enum Type { NoCollision, QueryOnly };
}
using FMaskFilter = uint8;

struct FHitResult {
    FHitResult() = default;
    FHitResult(AActor* InActor, UPrimitiveComponent* InComponent, const FVector& Where,
               const FVector& InNormal)
        : Location(Where),
          ImpactPoint(Where),
          Normal(InNormal),
          ImpactNormal(InNormal),
          Actor(InActor),
          Component(InComponent) {}

    AActor* GetActor() const { return Actor; }
    UPrimitiveComponent* GetComponent() const { return Component; }

    bool bBlockingHit = false;
    bool bStartPenetrating = false;
    float Time = 1.0F;
    FVector Location = FVector::ZeroVector, ImpactPoint = Location, Normal = Location,
            ImpactNormal = Location;

private:
    AActor* Actor = nullptr;
    UPrimitiveComponent* Component = nullptr;
};

struct FOverlapResult {
    AActor* GetActor() const;
    UPrimitiveComponent* GetComponent() const { return StandInComponent; }

    UPrimitiveComponent* StandInComponent;
    bool bBlockingHit;
};

#define SCENE_QUERY_STAT(Name) FName(TEXT(#Name))

struct FCollisionQueryParams {
    FCollisionQueryParams(FName /*Tag*/, bool /*bTraceComplex*/, const AActor* Ignored)
        : StandInIgnored(Ignored) {}

    const AActor* StandInIgnored;
    bool bFindInitialOverlaps = true;
};

struct FCollisionResponseContainer {
    void SetResponse(ECollisionChannel Channel, ECollisionResponse Response) {
        StandInResponses[Channel] = Response;
    }

    ECollisionResponse StandInResponses[3];
};

struct FCollisionResponseParams {
    explicit FCollisionResponseParams(ECollisionResponse All)
        : CollisionResponse{{All, All, All}} {}

    FCollisionResponseContainer CollisionResponse;
};

struct FCollisionObjectQueryParams {
    enum InitType { AllDynamicObjects };
    explicit FCollisionObjectQueryParams(InitType) {}
};

struct FCollisionShape {
    static FCollisionShape MakeSphere(float Radius) { return {FVector::OneVector * Radius}; }
    static FCollisionShape MakeBox(const FVector& HalfExtent) { return {HalfExtent}; }

    FVector StandInExtent;
};

struct FBodyInstance {
    void SetCollisionProfileName(FName) { StandInIsSolid = true; }
    void SetCollisionEnabled(ECollisionEnabled::Type Type) {
        StandInIsSolid = Type != ECollisionEnabled::NoCollision;
    }
    void SetResponseToChannel(ECollisionChannel, ECollisionResponse) {}

    bool StandInIsSolid = false;
};

struct UCollisionProfile {
    static inline const FName BlockAllDynamic_ProfileName;
};

struct FKShapeElem {
    void SetTransform(const FTransform& Transform) { StandInPose = Transform; }

    FTransform StandInPose = FTransform::Identity;
};
struct FKSphereElem : FKShapeElem {
    explicit FKSphereElem(float InRadius) : Radius(InRadius) {}
    float Radius;
};
// It lies along Z, and its length leaves out its caps.
struct FKSphylElem : FKShapeElem {
    FKSphylElem(float InRadius, float InLength) : Radius(InRadius), Length(InLength) {}
    float Radius, Length;
};
struct FKBoxElem : FKShapeElem {
    FKBoxElem(float InX, float InY, float InZ) : X(InX), Y(InY), Z(InZ) {}
    float X, Y, Z;
};
struct FKConvexElem : FKShapeElem {
    void UpdateElemBox() {}
    TArray<FVector> VertexData;
};

struct FKAggregateGeom {
    int32 GetElementCount() const {
        return SphereElems.Num() + SphylElems.Num() + BoxElems.Num() + ConvexElems.Num();
    }
    FBox CalcAABB(const FTransform& Transform) const;

    TArray<FKSphereElem> SphereElems;
    TArray<FKSphylElem> SphylElems;
    TArray<FKBoxElem> BoxElems;
    TArray<FKConvexElem> ConvexElems;
};

struct FGuid {
    static FGuid NewGuid() { return {}; }
};

class UBodySetup : public UObject {
public:
    void CreatePhysicsMeshes() {}

    FKAggregateGeom AggGeom;
    FGuid BodySetupGuid;
    ECollisionTraceFlag CollisionTraceFlag = CTF_UseDefault;
    bool bGenerateMirroredCollision = true;
    bool bNeverNeedsCookedCollisionData = false;
};
