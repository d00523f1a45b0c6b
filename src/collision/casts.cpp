#include "collision/casts.h"
#include "collision/compound.h"
#include "collision/mesh_queries.h"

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

// The ray is inside the hull while it is behind every face.
std::optional<double> castAtHull(const Collider& hull, const Ray& ray) {
    const glm::dvec3 origin = (ray.origin - hull.centre) * hull.axes;
    const glm::dvec3 direction = ray.direction * hull.axes;
    double entry = -std::numeric_limits<double>::infinity();
    double exit = std::numeric_limits<double>::infinity();
    for (const Hull::Face& face : hull.hull->faces) {
        const double height = glm::dot(face.normal, origin) - face.offset;
        const double closing = -glm::dot(face.normal, direction);
        if (closing > 0.0) entry = std::max(entry, height / closing);
        if (closing < 0.0) exit = std::min(exit, height / closing);
        if (closing == 0.0 && height > 0.0) return std::nullopt;
    }
    return entry >= 0.0 && entry <= exit ? std::optional(entry) : std::nullopt;
}

std::optional<double> castAtCapsule(const Collider& capsule, const Ray& ray) {
    const double length = glm::distance(ray.origin, capsule.centre) + outerRadiusOf(capsule);
    const auto fraction =
        sweep(capsule, ray.origin, ray.origin + ray.direction * length, 0.0, 1e-9);
    return fraction ? std::optional(*fraction * length) : std::nullopt;
}

}  // namespace

std::optional<double> castRay(const Collider& collider, const Ray& ray) {
    if (collider.compound)
        return earliestAmongParts(collider,
                                  [&](const Collider& part) { return castRay(part, ray); });
    switch (collider.shape) {
        case Shape::plane: return castAtPlane(collider, ray);
        case Shape::box: return castAtBox(collider, ray);
        case Shape::sphere: return castAtSphere(collider, ray);
        case Shape::capsule: return castAtCapsule(collider, ray);
        case Shape::polygon:
        case Shape::polyline:
        case Shape::cylinder:
        case Shape::hull: return castAtHull(collider, ray);
        case Shape::mesh:
            if (const auto crossing = firstCrossing(collider, ray)) return crossing->distance;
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

std::optional<double> sweep(const Collider& collider, const glm::dvec3& from, const glm::dvec3& to,
                            double reach, double tolerance) {
    if (collider.compound) {
        return earliestAmongParts(collider, [&](const Collider& part) {
            return sweep(part, from, to, reach, tolerance);
        });
    }
    if (collider.shape == Shape::mesh) return sweepMesh(collider, from, to, reach, tolerance);
    return sweepConvex([&](const glm::dvec3& point) { return nearestSurface(collider, point); },
                       from, to, reach, tolerance);
}

std::optional<double> firstTouch(const Collider& collider, const glm::dvec3& from,
                                 const glm::dvec3& to, double radius) {
    constexpr double tolerance = 1e-6;
    if (collider.compound) {
        return earliestAmongParts(
            collider, [&](const Collider& part) { return firstTouch(part, from, to, radius); });
    }
    if (collider.shape == Shape::mesh) return firstTouchOfMesh(collider, from, to, radius);
    const Surface surface = nearestSurface(collider, from);
    const double fraction = touchOfTangentPlane(surface, from, to, radius);
    if (fraction > 1.0) return std::nullopt;
    if (collider.shape == Shape::plane || surface.distance <= radius) return fraction;
    return sweep(collider, from, to, radius, tolerance);
}

}  // namespace arcwright
