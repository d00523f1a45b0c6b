// Persistent contact manifolds: a pair keeps its points until it has moved or turned a little.
// Everywhere, `contactReach` is the gap at which shapes touch: the contact offsets of both.
#pragma once

#include "collision/face_clipping.h"

#include <optional>
#include <span>

namespace arcwright::physx {

inline constexpr std::size_t maxPatches = 6;  // of one pair
inline constexpr std::size_t maxPoints = 6;   // of one patch

// Where a sloping face's edges are cut off. That it is a rounding error too far shows in the
// reduction.
inline double clippingReachOf(double contactReach) { return contactReach + 1.2e-7; }

struct ContactPoint {
    glm::dvec3 position;
    double gap;  // m, negative in an overlap
};

// Points with one normal, which is toward the pair's first shape.
struct ContactPatch {
    glm::dvec3 normal;
    FixedList<ContactPoint, maxPoints> points;
};
using ContactPatches = FixedList<ContactPatch, maxPatches>;

// Only changes of `orientation` matter, so an obstacle's is left as it is.
struct PosedShape {
    const Collider& shape;
    glm::dquat orientation{1.0, 0.0, 0.0, 0.0};
};

inline glm::dvec3 localPoint(const Collider& frame, const glm::dvec3& point) {
    return (point - frame.centre) * frame.axes;
}
inline glm::dvec3 worldPoint(const Collider& frame, const glm::dvec3& point) {
    return frame.centre + frame.axes * point;
}
inline double squared(const glm::dvec3& vector) { return glm::dot(vector, vector); }

// Of a sphere or a capsule it is the centre or the axis that touches, at a distance of the radius.
// A point is made in the world's axes. A manifold keeps `onA` in a's axes and the rest in b's.
struct ManifoldPoint {
    glm::dvec3 onA;
    glm::dvec3 onB;
    glm::dvec3 normal;  // toward a
    double distance;
};
using Candidates = FixedList<ManifoldPoint, 2 * maxFaceCorners>;
using ManifoldPoints = FixedList<ManifoldPoint, maxPoints>;

// Where two shapes were when their points were last made.
struct PairPose {
    glm::dvec3 offset;  // of a, in b's axes
    glm::dquat a;
    glm::dquat b;
};

struct Manifold {
    ManifoldPoints points;
    std::optional<PairPose> madeAt;
};

PairPose pairPoseOf(const PosedShape& a, const PosedShape& b);

// Whether a has moved farther than `shift` along one of b's axes, or turned against b by an angle
// whose half has a cosine below `cosine`.
bool hasMoved(const PairPose& from, const PairPose& to, double shift, double cosine);

// The length by which a shape's points may drift: a part of its least half size.
double marginOf(const Collider& shape);

ManifoldPoint keptPoint(const ManifoldPoint& point, const Collider& a, const Collider& b);

// Measures each point's distance again, and drops those that have slid farther than `maxDrift`.
// Says whether all remain.
bool refreshPoints(ManifoldPoints& points, const Collider& a, const Collider& b, double maxDrift);

// In the world's axes. There is at least one point.
glm::dvec3 meanNormalOf(const ManifoldPoints& points, const Collider& b);

// Adds the points within `reach` as a patch: on a's surface if a is round, and otherwise on b's.
void addPatch(const ManifoldPoints& points, const glm::dvec3& normal, const Collider& a,
              const Collider& b, double reach, ContactPatches& patches);

// At most `count` points, up to `maxPoints`, that are deep and far apart.
ManifoldPoints reducedTo(std::size_t count, std::span<const ManifoldPoint> candidates,
                         double contactReach);

}  // namespace arcwright::physx
