// Moving a point or a ball through the obstacles.
#pragma once

#include "collision/collider.h"

#include <span>

namespace arcwright {

struct Ray {
    glm::dvec3 origin{0.0};
    glm::dvec3 direction{0.0, -1.0, 0.0};  // of length 1
};

// How far along the ray it enters the collider. One that starts inside doesn't.
std::optional<double> castRay(const Collider& collider, const Ray& ray);

// The fraction of a straight move at which it enters the collider.
std::optional<double> entryOf(const Collider& collider, const glm::dvec3& from,
                              const glm::dvec3& to);

// The fraction of a straight move after which a point is `reach` from the surface, give or take
// `tolerance`. A move that starts inside has no hit. It stops where Box2D's root finder does.
std::optional<double> sweep(const Collider& collider, const glm::dvec3& from, const glm::dvec3& to,
                            double reach, double tolerance);

// The fraction of a straight move at which a ball runs into the collider. One that already touches
// it does so only if it moves further in.
std::optional<double> firstTouch(const Collider& collider, const glm::dvec3& from,
                                 const glm::dvec3& to, double radius);

// The same against the plane of a surface as seen from `from`, but over 1 if there is no touch.
inline double touchOfTangentPlane(const Surface& surface, const glm::dvec3& from,
                                  const glm::dvec3& to, double radius) {
    const double closing = glm::dot(surface.normal, from - to);
    if (closing <= 0.0 || closing < surface.distance - radius) return 2.0;
    return surface.distance <= radius ? 0.0 : (surface.distance - radius) / closing;
}

// A sweep by conservative advancement: a convex shape lies behind the tangent plane at its nearest
// point, so the point may safely advance to that plane.
template <typename Nearest>
std::optional<double> sweepConvex(const Nearest& nearestTo, const glm::dvec3& from,
                                  const glm::dvec3& to, double reach, double tolerance) {
    constexpr int maxAdvances = 32;
    double fraction = 0.0;
    for (int advance = 0; advance < maxAdvances; ++advance) {
        const glm::dvec3 point = from + (to - from) * fraction;
        const auto [distance, normal] = nearestTo(point);
        if (advance == 0 && distance <= 0.0) return std::nullopt;
        if (distance < reach + tolerance) break;
        const double atEnd = distance + glm::dot(normal, to - point);
        if (atEnd > reach - tolerance) return std::nullopt;
        const bool halfwayWillDo = std::abs((distance + atEnd) / 2.0 - reach) < tolerance;
        fraction +=
            (1.0 - fraction) * (halfwayWillDo ? 0.5 : (distance - reach) / (distance - atEnd));
    }
    return fraction;
}

}  // namespace arcwright
