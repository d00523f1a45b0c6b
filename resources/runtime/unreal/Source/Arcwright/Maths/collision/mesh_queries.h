// What only a mesh is asked.
#pragma once

#include "collision/collision_world.h"

namespace arcwright {

inline bool isWithin(const Collider& mesh, const glm::dvec3& point, double reach) {
    return mesh.isWithin(point, reach);
}

inline std::optional<Surface> firstCrossing(const Collider& mesh, const Ray& ray) {
    constexpr double farthest = 1000.0;  // m; only faces that are close by are looked for
    return mesh.castRay(ray, farthest);
}

}  // namespace arcwright
