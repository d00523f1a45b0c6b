// Moving a point through one obstacle.
#pragma once

#include "collision/collision_world.h"

namespace arcwright {

inline Surface nearestSurface(const Collider& collider, const glm::dvec3& point) {
    return collider.nearestTo(point);
}

// The fraction of a straight move at which it enters the collider.
inline std::optional<double> entryOf(const Collider& collider, const glm::dvec3& from,
                                     const glm::dvec3& to) {
    const double length = glm::distance(from, to);
    const auto hit =
        length > 0.0 ? collider.castRay({from, (to - from) / length}, length) : std::nullopt;
    return hit ? std::optional(hit->distance / length) : std::nullopt;
}

// The fraction after which it is `reach` from a convex collider, give or take `tolerance`. The
// collider lies behind the tangent plane at its nearest point, so it is safe to advance to that.
inline std::optional<double> sweep(const Collider& convex, const glm::dvec3& from,
                                   const glm::dvec3& to, double reach, double tolerance) {
    double fraction = 0.0;
    for (int advances = 0; advances < 32; ++advances) {
        const glm::dvec3 point = glm::mix(from, to, fraction);
        const Surface surface = convex.nearestTo(point);
        if (advances == 0 && surface.distance <= 0.0) return std::nullopt;
        const double gap = surface.distance - reach;
        if (gap < tolerance) break;
        const double closing = glm::dot(surface.normal, point - to);
        if (closing < gap + tolerance) return std::nullopt;
        fraction +=
            (1.0 - fraction) * (std::abs(gap - closing / 2.0) < tolerance ? 0.5 : gap / closing);
    }
    return fraction;
}

}  // namespace arcwright
