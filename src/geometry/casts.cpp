#include "geometry/casts.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace arcwright {
namespace {

std::optional<double> castAtPlane(const Collider& plane, const Ray& ray) {
    const Surface surface = nearestSurface(plane, ray.origin);
    const double closing = -glm::dot(ray.direction, surface.normal);
    if (surface.distance < 0.0 || closing < 1e-12) return std::nullopt;
    return surface.distance / closing;
}

std::optional<double> castAtSphere(const Collider& sphere, const Ray& ray) {
    const glm::dvec3 toCentre = sphere.centre - ray.origin;
    const double along = glm::dot(toCentre, ray.direction);
    const glm::dvec3 aside = toCentre - ray.direction * along;
    const double halfChordSquared = sphere.radius * sphere.radius - glm::dot(aside, aside);
    if (halfChordSquared < 0.0) return std::nullopt;
    const double entry = along - std::sqrt(halfChordSquared);
    return entry >= 0.0 ? std::optional(entry) : std::nullopt;
}

// The ray is inside the box while it is between all three pairs of faces.
std::optional<double> castAtBox(const Collider& box, const Ray& ray) {
    const glm::dvec3 origin = (ray.origin - box.centre) * box.axes;
    const glm::dvec3 direction = ray.direction * box.axes;
    double entry = -std::numeric_limits<double>::infinity();
    double exit = std::numeric_limits<double>::infinity();
    for (int axis = 0; axis < 3; ++axis) {
        const double half = box.halfSize[axis] + box.radius;
        if (direction[axis] == 0.0) {
            if (std::abs(origin[axis]) > half) return std::nullopt;
            continue;
        }
        const double first = (-half - origin[axis]) / direction[axis];
        const double second = (half - origin[axis]) / direction[axis];
        entry = std::max(entry, std::min(first, second));
        exit = std::min(exit, std::max(first, second));
    }
    return entry >= 0.0 && entry <= exit ? std::optional(entry) : std::nullopt;
}

}  // namespace

std::optional<double> castRay(const Collider& collider, const Ray& ray) {
    switch (collider.shape) {
        case Shape::plane: return castAtPlane(collider, ray);
        case Shape::box: return castAtBox(collider, ray);
        case Shape::sphere: return castAtSphere(collider, ray);
    }
    return std::nullopt;
}

std::optional<double> entryOf(const Collider& collider, const glm::dvec3& from,
                              const glm::dvec3& to) {
    const double length = glm::distance(from, to);
    if (length == 0.0) return std::nullopt;
    const double entry = castRay(collider, {from, (to - from) / length}).value_or(length);
    return entry < length ? std::optional(entry / length) : std::nullopt;
}

std::optional<double> groundUnder(std::span<const Collider> colliders, const glm::dvec3& point) {
    std::optional<double> ground;
    for (const Collider& collider : colliders) {
        if (const auto drop = castRay(collider, {.origin = point})) {
            ground = std::max(point.y - *drop, ground.value_or(point.y - *drop));
        }
    }
    return ground;
}

// Conservative advancement: every collider is convex, so it lies behind the tangent plane at its
// nearest point, and the point may safely advance to that plane.
std::optional<double> sweep(const Collider& collider, const glm::dvec3& from, const glm::dvec3& to,
                            double reach, double tolerance) {
    constexpr int maxAdvances = 32;
    double share = 0.0;
    for (int advance = 0; advance < maxAdvances; ++advance) {
        const glm::dvec3 point = from + (to - from) * share;
        const auto [distance, normal] = nearestSurface(collider, point);
        if (advance == 0 && distance <= 0.0) return std::nullopt;
        if (distance < reach + tolerance) break;
        const double atEnd = distance + glm::dot(normal, to - point);
        if (atEnd > reach - tolerance) return std::nullopt;
        const bool halfwayWillDo = std::abs((distance + atEnd) / 2.0 - reach) < tolerance;
        share += (1.0 - share) * (halfwayWillDo ? 0.5 : (distance - reach) / (distance - atEnd));
    }
    return share;
}

}  // namespace arcwright
