#include <stand_in/level.h>

#include "collision/mesh_queries.h"
#include "collision/shape_queries.h"

namespace {

using arcwright::Collider;
using arcwright::Pose;

FStandInBody bodyOf(const FKAggregateGeom& geometry) {
    using enum arcwright::BodyShape;
    arcwright::Body body;
    body.shape = compound;
    const auto add = [&](const FKShapeElem& element, arcwright::BodyCollider part) {
        part.position = inScene(element.StandInPose.GetLocation());
        part.rotation =
            arcwright::rotationOf(glm::mat3_cast(inScene(element.StandInPose.GetRotation())));
        body.colliders.push_back(std::move(part));
    };
    for (const auto& each : geometry.SphereElems) add(each, {.radius = each.Radius / 100.0});
    for (const auto& each : geometry.SphylElems)
        add(each, {.shape = capsule,
                   .radius = each.Radius / 100.0,
                   .height = (each.Length + 2 * each.Radius) / 100.0});
    for (const auto& each : geometry.BoxElems)
        add(each, {.shape = box, .size = inScene(FVector(each.X, each.Y, each.Z))});
    for (const auto& each : geometry.ConvexElems) {
        add(each, {.shape = hull});
        for (const FVector& point : each.VertexData)
            body.colliders.back().points.push_back(inScene(point));
    }
    if (body.colliders.size() == 1 && !geometry.SphereElems.IsEmpty())
        return {{.shape = arcwright::Shape::sphere, .radius = body.colliders[0].radius},
                body.colliders[0].position};
    return {arcwright::colliderOf({}, body), arcwright::centreOfMassInModel({}, body)};
}

Pose poseOf(const FStandInBody& body, const FVector& location, const FQuat& rotation) {
    return {inScene(location) + inScene(rotation) * body.centre, inScene(rotation)};
}

Collider placed(const UPrimitiveComponent& component) {
    const FStandInBody& body = *component.StandInBody;
    return placedAt(body.collider,
                    poseOf(body, component.GetComponentLocation(), component.GetComponentQuat()));
}

bool isSolid(const UPrimitiveComponent& component) {
    return IsValid(&component) && component.BodyInstance.StandInIsSolid &&
           component.GetOwner()->GetActorEnableCollision();
}

FBox boxOf(const arcwright::Aabb& box) {
    return {inUnreal(glm::max(box.low, -1e6)), inUnreal(glm::min(box.high, 1e6))};
}

}  // namespace

FStandInLevel::FStandInLevel(UWorld& world, const arcwright::Scene& scene)
    : obstacles(levelOf(scene)) {
    for (const Collider& collider : obstacles->colliders()) {
        auto* component = NewObject<UPrimitiveComponent>(
            world.SpawnActor(AActor::StaticClass(), &FTransform::Identity));
        component->StandInBody = std::make_shared<FStandInBody>(FStandInBody{collider});
        component->Bounds = FBoxSphereBounds(boxOf(aabbOf(collider)));
        if (collider.shape != arcwright::Shape::mesh) {
            component->StandInSetup = NewObject<UBodySetup>(component);
            component->StandInSetup->AggGeom.ConvexElems.Emplace();
        }
        components.push_back(component);
    }
}

FBox FKAggregateGeom::CalcAABB(const FTransform& Transform) const {
    const FStandInBody body = bodyOf(*this);
    return boxOf(aabbOf(
        placedAt(body.collider, poseOf(body, Transform.GetLocation(), Transform.GetRotation()))));
}

void UPrimitiveComponent::RecreatePhysicsState() {
    StandInBody = std::make_shared<FStandInBody>(bodyOf(GetBodySetup()->AggGeom));
    GetWorld()->StandInBodies.AddUnique(this);
}

void UPrimitiveComponent::IgnoreActorWhenMoving(AActor* Actor, bool bShouldIgnore) {
    IgnoredActors.RemoveAll([&](const AActor* each) { return each == Actor; });
    if (bShouldIgnore) IgnoredActors.Add(Actor);
}

FHitResult UPrimitiveComponent::StandInSweep(const FVector& Delta) {
    const UWorld& world = *GetWorld();
    const FVector start = GetComponentLocation();
    FHitResult first;
    if (!StandInBody || !isSolid(*this)) {
        SetWorldLocation(start + Delta);
        return first;
    }
    const Collider& shape = StandInBody->collider;
    const Pose from = poseOf(*StandInBody, start, GetComponentQuat());
    const Pose to{from.position + inScene(Delta), from.orientation};
    const auto sweepAgainst = [&](UPrimitiveComponent* other, const Collider& collider) {
        // Without the pull-back, a gap of under half a millimetre counts as none, as in the
        // profile.
        const arcwright::Surface gap = gapBetween(placedAt(shape, from), collider, 0.1);
        const bool touches = gap.distance < (world.bStandInPullsBackHits ? 0.0 : 5e-4);
        if (touches && glm::dot(gap.normal, inScene(Delta)) > -1e-9) return;
        const double time = touches ? 0.0 : firstTouch(shape, from, to, collider).value_or(1.0);
        if (time >= first.Time) return;
        const glm::dvec3 normal =
            gapBetween(placedAt(shape, interpolated(from, to, time)), collider, 0.1).normal;
        first =
            FHitResult(other->GetOwner(), other, start + Delta * time, inUnreal(normal) / 100.0);
        first.bBlockingHit = true;
        first.Time = static_cast<float>(time);
    };
    std::vector<std::uint32_t> near;
    const FStandInLevel& level = *world.StandInLevel;
    level.obstacles->findOverlaps(
        arcwright::sweptAabb(from.position, to.position, outerRadiusOf(shape) + 0.01), near);
    for (const std::uint32_t index : near)
        sweepAgainst(level.components[index], level.obstacles->collider(index));
    for (UPrimitiveComponent* other : world.StandInBodies) {
        if ((other->Mask & IgnoreMask) == 0 && other != this && isSolid(*other) &&
            !IgnoredActors.Contains(other->GetOwner()))
            sweepAgainst(other, placed(*other));
    }
    if (first.bBlockingHit && world.bStandInPullsBackHits) {
        const double back = std::clamp(Delta.Size() / 10, 0.1, 1.0) / Delta.Size() + 0.001;
        first.Time = std::max(0.0F, first.Time - static_cast<float>(back));
    }
    SetWorldLocation(start + Delta * first.Time);
    return first;
}

float UPrimitiveComponent::GetClosestPointOnCollision(const FVector& Point,
                                                      FVector& OutPoint) const {
    if (!StandInSetup) return -1;
    const auto [distance, normal] = nearestSurface(StandInBody->collider, inScene(Point));
    OutPoint = Point - inUnreal(normal * std::max(distance, 0.0));
    return static_cast<float>(FVector::Dist(Point, OutPoint));
}

bool UPrimitiveComponent::OverlapComponent(const FVector& Location, const FQuat& /*Rotation*/,
                                           const FCollisionShape& Sphere) const {
    const double reach = Sphere.StandInExtent.X / 100.0;
    return StandInSetup ? nearestSurface(StandInBody->collider, inScene(Location)).distance <= reach
                        : isWithin(StandInBody->collider, inScene(Location), reach);
}

bool UPrimitiveComponent::LineTraceComponent(FHitResult& OutHit, FVector Start, FVector End,
                                             const FCollisionQueryParams& /*Params*/) {
    const Collider& collider = StandInBody->collider;
    const std::optional<double> fraction = entryOf(collider, inScene(Start), inScene(End));
    if (!fraction) return false;
    const FVector point = FMath::Lerp(Start, End, *fraction);
    const glm::dvec3 direction = glm::normalize(inScene(End - Start));
    const glm::dvec3 normal =
        StandInSetup ? nearestSurface(collider, inScene(point) - direction * 1e-6).normal
                     : firstCrossing(collider, {inScene(Start), direction})->normal;
    OutHit = FHitResult(GetOwner(), this, point, inUnreal(normal) / 100.0);
    return OutHit.bBlockingHit = true;
}

// These two see only the level, which is all that the plugin asks them for.
bool UWorld::LineTraceSingleByChannel(FHitResult& OutHit, const FVector& Start, const FVector& End,
                                      ECollisionChannel /*channel*/,
                                      const FCollisionQueryParams& Params,
                                      const FCollisionResponseParams& Responses) const {
    const glm::dvec3 move = inScene(End - Start);
    if (Responses.CollisionResponse.StandInResponses[ECC_WorldStatic] != ECR_Block || Start == End)
        return false;
    const auto hit =
        StandInLevel->obstacles->castRay({inScene(Start), glm::normalize(move)}, glm::length(move));
    return hit &&
           StandInLevel->components[hit->obstacle]->LineTraceComponent(OutHit, Start, End, Params);
}

bool UWorld::OverlapMultiByChannel(TArray<FOverlapResult>& OutOverlaps, const FVector& Location,
                                   const FQuat& /*rotation*/, ECollisionChannel /*channel*/,
                                   const FCollisionShape& Box,
                                   const FCollisionQueryParams& /*params*/,
                                   const FCollisionResponseParams& /*responses*/) const {
    std::vector<std::uint32_t> near;
    StandInLevel->obstacles->findOverlaps(
        {inScene(Location - Box.StandInExtent), inScene(Location + Box.StandInExtent)}, near);
    for (const std::uint32_t index : near) OutOverlaps.Add({StandInLevel->components[index], true});
    return !near.empty();
}

bool UWorld::OverlapMultiByObjectType(TArray<FOverlapResult>& OutOverlaps, const FVector& Location,
                                      const FQuat& /*rotation*/,
                                      const FCollisionObjectQueryParams& /*types*/,
                                      const FCollisionShape& Sphere,
                                      const FCollisionQueryParams& Params) const {
    for (UPrimitiveComponent* body : StandInBodies) {
        if (isSolid(*body) && body->GetOwner() != Params.StandInIgnored &&
            100.0 * nearestSurface(placed(*body), inScene(Location)).distance <=
                Sphere.StandInExtent.X)
            OutOverlaps.Add({body, false});
    }
    return !OutOverlaps.IsEmpty();
}
