// Moving a point or a ball through the obstacles.
#pragma once

#include "geometry/collider.h"

#include <span>

namespace arcwright {

struct Ray {
    glm::dvec3 origin{0.0};
    glm::dvec3 direction{0.0, -1.0, 0.0};  // of length 1
};

// How far along the ray it enters the collider. One that starts inside doesn't.
std::optional<double> castRay(const Collider& collider, const Ray& ray);

// The share of a straight move at which it enters the collider.
std::optional<double> entryOf(const Collider& collider, const glm::dvec3& from,
                              const glm::dvec3& to);

// The height of the first surface straight below a point.
std::optional<double> groundUnder(std::span<const Collider> colliders, const glm::dvec3& point);

// The share of a straight move after which a point is `reach` from the surface, give or take
// `tolerance`. A move that starts inside has no hit. It stops where Box2D's root finder does.
std::optional<double> sweep(const Collider& collider, const glm::dvec3& from, const glm::dvec3& to,
                            double reach, double tolerance);

}  // namespace arcwright
