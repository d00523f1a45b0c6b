#include "physics/godot/godot_manifold.h"

#include <utility>

namespace arcwright::godot_physics {
namespace {

constexpr double recycleRadius = 0.01;  // m
constexpr double maxDrift = 0.05;       // m, along the normal or across it

glm::dvec3 overlapOf(const ManifoldPoint& point, const Solid& a, const Solid& b) {
    return a.toPair(point.localA) - b.toPair(point.localB);
}

bool isShorterThan(const glm::dvec3& vector, double length) {
    return glm::dot(vector, vector) < length * length;
}

bool hasDrifted(const ManifoldPoint& point, const Solid& a, const Solid& b) {
    const glm::dvec3 overlap = overlapOf(point, a, b);
    const double depth = glm::dot(overlap, point.normal);
    return depth < -maxDrift || !isShorterThan(overlap - point.normal * depth, maxDrift);
}

}  // namespace

double depthOf(const ManifoldPoint& point, const Solid& a, const Solid& b) {
    return glm::dot(overlapOf(point, a, b), point.normal);
}

void dropStalePoints(Manifold& manifold, const Solid& a, const Solid& b) {
    for (std::size_t index = 0; index < manifold.points.size();) {
        ManifoldPoint& point = manifold.points[index];
        if (std::exchange(point.isFresh, false) && !hasDrifted(point, a, b)) {
            ++index;
        } else {
            manifold.points.swapRemove(index);
        }
    }
}

void addPoint(Manifold& manifold, const Solid& a, const Solid& b, const PointPair& ends) {
    const double depth = glm::distance(ends.onA, ends.onB);
    ManifoldPoint added{a.toLocal(ends.onA),
                        b.toLocal(ends.onB),
                        depth > 0.0 ? (ends.onA - ends.onB) / depth : glm::dvec3(0.0),
                        {}};
    for (ManifoldPoint& point : manifold.points) {
        if (isShorterThan(point.localA - added.localA, recycleRadius) &&
            isShorterThan(point.localB - added.localB, recycleRadius)) {
            added.impulses = point.impulses;
            point = added;
            return;
        }
    }
    if (manifold.points.size() < maxManifoldPoints) {
        manifold.points.push_back(added);
        return;
    }
    const auto currentDepth = [&](const ManifoldPoint& point) { return depthOf(point, a, b); };
    ManifoldPoint& shallowest = *std::ranges::min_element(manifold.points, {}, currentDepth);
    if (currentDepth(shallowest) < depth) shallowest = added;
}

}  // namespace arcwright::godot_physics
