#include "physics/godot/godot_manifold.h"

#include <utility>

namespace arcwright::godot_physics {
namespace {

constexpr float recycleRadius = 0.01F;  // m

glm::vec3 overlapOf(const ManifoldPoint& point, const Solid& a, const Solid& b) {
    return a.toPair(point.localA) - b.toPair(point.localB);
}

bool isShorterThan(const glm::vec3& vector, float length) {
    return glm::dot(vector, vector) < length * length;
}

bool hasDrifted(const ManifoldPoint& point, const Solid& a, const Solid& b, float maxDrift) {
    const glm::vec3 overlap = overlapOf(point, a, b);
    const float depth = glm::dot(overlap, point.normal);
    return depth < -maxDrift || !isShorterThan(overlap - point.normal * depth, maxDrift);
}

}  // namespace

float depthOf(const ManifoldPoint& point, const Solid& a, const Solid& b) {
    return glm::dot(overlapOf(point, a, b), point.normal);
}

void dropStalePoints(Manifold& manifold, const Solid& a, const Solid& b, float maxDrift) {
    for (std::size_t index = 0; index < manifold.points.size();) {
        ManifoldPoint& point = manifold.points[index];
        if (std::exchange(point.isFresh, false) && !hasDrifted(point, a, b, maxDrift)) {
            ++index;
        } else {
            manifold.points.swapRemove(index);
        }
    }
}

void addPoint(Manifold& manifold, const Solid& a, const Solid& b, const Touch& ends) {
    ManifoldPoint added{a.toLocal(ends.onA), b.toLocal(ends.onB), unitOf(ends.onA - ends.onB), {}};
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
    if (currentDepth(shallowest) < currentDepth(added)) shallowest = added;
}

}  // namespace arcwright::godot_physics
