// The world's axes that a body's constraints keep it from moving along, and from turning about.
#pragma once

#include "scene/objects.h"
#include "scene/world.h"

namespace arcwright {

struct AxisLocks {
    glm::bvec3 motion{false};
    glm::bvec3 rotation{false};

    bool operator==(const AxisLocks&) const = default;
};

// Only a dynamic body has any, and in a 2D world only those that matter in the plane.
inline AxisLocks axisLocksOf(const World& world, const Body& body) {
    if (!isDynamic(body) || body.constraints == Flags{}) return {};
    const Flags frozen = body.constraints;
    const bool inSpace = !isPlanar(world);
    return {{frozen.has(0), frozen.has(1), frozen.has(2) && inSpace},
            {frozen.has(3) && inSpace, frozen.has(4) && inSpace, frozen.has(5)}};
}

// Of any vector type with an x, a y and a z.
template <typename Vector>
Vector withoutLocked(const glm::bvec3& isLocked, Vector vector) {
    if (isLocked.x) vector.x = 0;
    if (isLocked.y) vector.y = 0;
    if (isLocked.z) vector.z = 0;
    return vector;
}

}  // namespace arcwright
