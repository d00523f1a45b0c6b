#include "physics/physx/physx_narrow_phase.h"

#include "collision/gjk.h"
#include "physics/physx/physx_box_contacts.h"
#include "physics/physx/physx_capsule_contacts.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace arcwright::physx {
namespace {

// How far a box or a hull may move, in margins, before its points are made again, by their number.
constexpr std::array polyhedronShifts{0.5, 0.125, 0.25, 0.375, 0.375};

// Each routine takes the simpler shape first.
int complexityOf(const Collider& shape) {
    constexpr std::array order{Shape::sphere, Shape::capsule, Shape::box, Shape::hull};
    return static_cast<int>(std::ranges::find(order, shape.shape) - order.begin());
}

void collideSphere(const Collider& sphere, const Collider& other, double contactReach,
                   ContactPatches& patches) {
    const Surface surface = nearestSurface(other, sphere.centre);
    const double gap = surface.distance - sphere.radius;
    if (!(gap < contactReach)) return;
    const bool isOnSphere = other.shape == Shape::capsule || other.shape == Shape::hull;
    const double lever = isOnSphere ? sphere.radius : surface.distance;
    patches.push_back({surface.normal, {{sphere.centre - surface.normal * lever, gap}}});
}

// For any two boxes or hulls, or one and a plane: their faces, clipped along the shortest way
// apart.
void findClippedContacts(const Collider& a, const Collider& b, double contactReach,
                         Candidates& found) {
    const auto overPlane = [&](const glm::dvec3& point) -> ManifoldPoint {
        const Surface surface = nearestSurface(b, point);
        return {point, point - surface.normal * surface.distance, surface.normal, surface.distance};
    };
    ManifoldPoint deepest{};
    if (b.shape == Shape::plane) {
        deepest = overPlane(supportOf(a, -b.axes[1]));
        const double ceiling = glm::dot(b.centre, b.axes[1]) + clippingReachOf(contactReach);
        for (const glm::dvec3& point :
             clippedByPlane(supportingFace(a, -b.axes[1]), b.axes[1], ceiling)) {
            found.push_back(overPlane(point));
        }
    } else {
        const auto [distance, normal, onA, onB] = separationOf(a, b, contactReach);
        deepest = {onA, onB, normal, distance};
        if (!(distance < contactReach)) return;
        for (const PointPair& pair : contactsBetweenFaces(
                 supportingFace(a, -normal), supportingFace(b, normal), normal, contactReach)) {
            found.push_back({pair.onA, pair.onB, normal, glm::dot(pair.onA - pair.onB, normal)});
        }
    }
    // The face that best agrees with the normal need not have the deepest point.
    const auto isAsDeep = [&](const ManifoldPoint& point) {
        return point.distance < deepest.distance + 1e-4;
    };
    if (deepest.distance < contactReach && std::ranges::none_of(found, isAsDeep))
        found.push_back(deepest);
}

bool hasPolyhedronMoved(const Manifold& manifold, const PairPose& pose, const Collider& a,
                        const Collider& b, double margin) {
    if (!manifold.madeAt) return true;
    const double shift = margin * polyhedronShifts[manifold.points.size()];
    const double leastCosine = manifold.points.empty() ? 0.9998 : 0.9999;
    const auto hasTurned = [&](const glm::dquat& from, const glm::dquat& to,
                               const Collider& shape) {
        const double cosine = glm::dot(from, to);
        return cosine < leastCosine ||
               (cosine < 1.0 && std::acos(cosine) * outerRadiusOf(shape) > shift);
    };
    return hasMoved(*manifold.madeAt, pose, shift, -2.0) ||
           hasTurned(manifold.madeAt->a, pose.a, a) || hasTurned(manifold.madeAt->b, pose.b, b);
}

void collidePolyhedra(const PosedShape& first, const PosedShape& second, double contactReach,
                      Manifold& manifold, ContactPatches& patches) {
    const Collider& a = first.shape;
    const Collider& b = second.shape;
    ManifoldPoints& points = manifold.points;
    const double margin = std::min(marginOf(a), marginOf(b));
    const PairPose pose = pairPoseOf(first, second);
    double reach = contactReach;
    if (!refreshPoints(points, a, b, 0.8 * margin) ||
        hasPolyhedronMoved(manifold, pose, a, b, margin)) {
        manifold.madeAt = pose;
        Candidates found;
        const bool hasHull = a.shape == Shape::hull || b.shape == Shape::hull;
        if (!hasHull && !findBoxContacts(a, b, contactReach, found)) return;
        if (found.empty()) findClippedContacts(a, b, contactReach, found);
        points = reducedTo(4, found, contactReach);
        for (ManifoldPoint& point : points) point = keptPoint(point, a, b);
        reach *= 2.0;  // some lie just beyond it
    }
    if (!points.empty()) addPatch(points, meanNormalOf(points, b), a, b, reach, patches);
}

void collideInOrder(const PosedShape& a, const PosedShape& b, double contactReach,
                    ContactCache& cache, ContactPatches& patches) {
    if (b.shape.shape == Shape::mesh) {
        if (!cache.mesh) cache.mesh = std::make_unique<MeshManifold>(contactReach);
        cache.mesh->collide(a, b.shape, patches);
    } else if (a.shape.shape == Shape::sphere) {
        collideSphere(a.shape, b.shape, contactReach, patches);
    } else if (b.shape.shape == Shape::capsule) {
        collideCapsules(a.shape, b.shape, contactReach, patches);
    } else if (a.shape.shape == Shape::capsule) {
        collideCapsuleWithFaces(a, b, contactReach, cache.manifold, patches);
    } else {
        collidePolyhedra(a, b, contactReach, cache.manifold, patches);
    }
}

}  // namespace

ContactPatches collideShapes(const PosedShape& body, const PosedShape& other, double contactReach,
                             ContactCache& cache) {
    ContactPatches patches;
    if (complexityOf(body.shape) <= complexityOf(other.shape)) {
        collideInOrder(body, other, contactReach, cache, patches);
        return patches;
    }
    collideInOrder(other, body, contactReach, cache, patches);
    for (ContactPatch& patch : patches) patch.normal = -patch.normal;
    return patches;
}

}  // namespace arcwright::physx
