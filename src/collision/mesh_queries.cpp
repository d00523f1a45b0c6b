#include "collision/mesh_queries.h"

#include "collision/mesh.h"
#include "collision/sphere_sweep.h"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace arcwright {
namespace {

constexpr double nowhere = 1e18;  // the distance to a mesh that has no triangles

glm::dvec3 toLocal(const Collider& mesh, const glm::dvec3& point) {
    return (point - mesh.centre) * mesh.axes / mesh.scale;
}

struct Facet {
    Triangle whole;
    Triangle solid;  // the same, or its slice
};

// `visit` is given each facet, and returns the radius that still matters.
template <typename Visit>
void visitNear(const Collider& mesh, const glm::dvec3& point, double radius, const Visit& visit) {
    if (!mesh.mesh) return;
    const auto onTriangle = [&](std::uint32_t index) {
        const Triangle whole = triangleOf(mesh, index);
        const std::optional<Triangle> solid = mesh.isSliced ? sliceOf(whole) : whole;
        return solid ? visit(Facet{whole, *solid}) / mesh.scale : nowhere;
    };
    mesh.mesh->visitNear(toLocal(mesh, point), radius / mesh.scale, std::cref(onTriangle));
}

double distanceTo(const Facet& facet, const glm::dvec3& point) {
    return glm::distance(point, nearestPointOf(facet.solid, point));
}

glm::dvec3 inPlane(const Collider& mesh, const glm::dvec3& normal) {
    if (!mesh.isSliced) return normal;
    const double length = std::hypot(normal.x, normal.y);
    return length > 0.0 ? glm::dvec3(normal.x, normal.y, 0.0) / length : Surface{}.normal;
}

Surface surfaceOf(const Collider& mesh, const Facet& facet, const glm::dvec3& point) {
    const glm::dvec3 away = point - nearestPointOf(facet.solid, point);
    const double distance = glm::length(away);
    if (distance > 1e-9) return {distance, away / distance};
    // On the face itself, its upper side is taken for the outside.
    const glm::dvec3 up = Surface{}.normal;
    return {distance, inPlane(mesh, normalToward(facet.whole, point + up).value_or(up))};
}

// A total order, so that the result doesn't depend on the order of the visits.
bool isNearer(const Surface& a, const Surface& b) {
    return std::tie(a.distance, a.normal.x, a.normal.y, a.normal.z) <
           std::tie(b.distance, b.normal.x, b.normal.y, b.normal.z);
}

}  // namespace

Triangle triangleOf(const Collider& mesh, std::uint32_t index) {
    const auto placed = [&](unsigned vertex) {
        return mesh.centre + mesh.axes * (glm::dvec3(mesh.mesh->vertices()[vertex]) * mesh.scale);
    };
    const glm::uvec3& corners = mesh.mesh->triangles()[index];
    return {placed(corners.x), placed(corners.y), placed(corners.z)};
}

void findTrianglesNear(const Collider& mesh, const glm::dvec3& point, double radius,
                       std::vector<std::uint32_t>& triangles) {
    triangles.clear();
    if (!mesh.mesh) return;
    const double localRadius = radius / mesh.scale;
    const auto note = [&](std::uint32_t triangle) {
        triangles.push_back(triangle);
        return localRadius;
    };
    mesh.mesh->visitNear(toLocal(mesh, point), localRadius, std::cref(note));
    std::ranges::sort(triangles);
}

Surface nearestOnMesh(const Collider& mesh, const glm::dvec3& point) {
    Surface nearest{.distance = nowhere};
    visitNear(mesh, point, nowhere, [&](const Facet& facet) {
        nearest = std::min(nearest, surfaceOf(mesh, facet, point), isNearer);
        return nearest.distance;
    });
    return nearest;
}

double clearanceOf(const Collider& collider, const glm::dvec3& point) {
    if (collider.shape != Shape::mesh) return nearestSurface(collider, point).distance;
    constexpr double fraction = 0.85;
    double clearance = nowhere;
    visitNear(collider, point, nowhere, [&](const Facet& facet) {
        return clearance = std::min(clearance, fraction * distanceTo(facet, point));
    });
    return clearance;
}

bool isWithin(const Collider& mesh, const glm::dvec3& point, double reach) {
    bool found = false;
    visitNear(mesh, point, reach, [&](const Facet& facet) {
        found = found || distanceTo(facet, point) <= reach;
        return found ? -1.0 : reach;
    });
    return found;
}

std::vector<Surface> surfacesWithin(const Collider& mesh, const glm::dvec3& point, double reach) {
    constexpr std::size_t mostSurfaces = 4;
    std::vector<Surface> found;
    visitNear(mesh, point, reach, [&](const Facet& facet) {
        const Surface surface = surfaceOf(mesh, facet, point);
        if (surface.distance <= reach) found.push_back(surface);
        return reach;
    });

    // A point on or behind the tangent plane of a nearer one can't be reached before that plane.
    const double flat = 1e-4 + 2e-7 * glm::length(point);
    std::vector<Surface> kept;
    while (!found.empty() && kept.size() < mostSurfaces) {
        const Surface nearest = kept.emplace_back(std::ranges::min(found, isNearer));
        std::erase_if(found, [&](const Surface& other) {
            return nearest.distance - other.distance * glm::dot(other.normal, nearest.normal) <
                   flat;
        });
    }
    return kept;
}

std::optional<Crossing> firstCrossing(const Collider& mesh, const Ray& ray) {
    if (!mesh.mesh) return std::nullopt;
    const auto index = mesh.mesh->firstOnRay(toLocal(mesh, ray.origin), ray.direction * mesh.axes);
    if (!index) return std::nullopt;
    // Embree picks the triangle, in float32. The distance is worked out again in doubles.
    const Triangle triangle = triangleOf(mesh, *index);
    glm::dvec3 normal = normalToward(triangle, ray.origin).value_or(-ray.direction);
    if (glm::dot(normal, ray.direction) > 0.0) normal = -normal;
    const double closing = -glm::dot(normal, ray.direction);
    if (closing == 0.0) return std::nullopt;
    return Crossing{std::max(0.0, glm::dot(ray.origin - triangle[0], normal) / closing),
                    inPlane(mesh, normal)};
}

std::optional<Surface> faceSunkInto(const Collider& mesh, const glm::dvec3& from,
                                    const glm::dvec3& to) {
    constexpr double sameFace = 1e-3;  // m
    const double length = glm::distance(from, to);
    if (length == 0.0) return std::nullopt;
    const glm::dvec3 direction = (to - from) / length;
    const std::optional<Crossing> first = firstCrossing(mesh, {from, direction});
    if (!first || first->distance == 0.0 || first->distance > length) return std::nullopt;
    const double beyond = length - first->distance;
    const std::optional<Crossing> last = firstCrossing(mesh, {to, -direction});
    if (last && last->distance < beyond - sameFace) return std::nullopt;
    return Surface{beyond * glm::dot(direction, first->normal), first->normal};
}

std::optional<double> sweepMesh(const Collider& mesh, const glm::dvec3& from, const glm::dvec3& to,
                                double reach, double tolerance) {
    constexpr double mostPieces = 32.0;
    const double length = glm::distance(from, to);
    if (!std::isfinite(length)) return std::nullopt;
    // What float32 can make of a move that is meant to run along a face.
    const double rounding = 2e-7 * glm::length(to);
    const int pieces = static_cast<int>(std::clamp(std::ceil(length / reach), 1.0, mostPieces));
    const double radius = reach + tolerance + length / (2.0 * pieces);
    double earliest = 2.0;
    for (int piece = 0; piece < pieces && earliest * pieces > piece; ++piece) {
        visitNear(mesh, glm::mix(from, to, (piece + 0.5) / pieces), radius,
                  [&](const Facet& facet) {
                      const std::optional<glm::dvec3> normal = normalToward(facet.whole, from);
                      if (!normal || glm::dot(*normal, to - from) >= -rounding) return radius;
                      const auto nearest = [&](const glm::dvec3& point) {
                          return surfaceOf(mesh, facet, point);
                      };
                      if (glm::dot(nearest(from).normal, to - from) >= -rounding) return radius;
                      earliest = std::min(
                          earliest, sweepConvex(nearest, from, to, reach, tolerance).value_or(2.0));
                      return radius;
                  });
    }
    return earliest <= 1.0 ? std::optional(earliest) : std::nullopt;
}

std::optional<double> firstTouchOfMesh(const Collider& mesh, const glm::dvec3& from,
                                       const glm::dvec3& to, double radius) {
    if (mesh.isSliced) return sweepMesh(mesh, from, to, radius, 1e-6);
    constexpr double mostPieces = 32.0;
    const double length = glm::distance(from, to);
    if (!std::isfinite(length)) return std::nullopt;
    const int pieces =
        static_cast<int>(std::clamp(std::ceil(length / (4.0 * radius)), 1.0, mostPieces));
    const double reach = radius + 1e-3 + length / (2.0 * pieces);
    std::vector<PreparedTriangle> near;
    for (int piece = 0; piece < pieces; ++piece) {
        visitNear(mesh, glm::mix(from, to, (piece + 0.5) / pieces), reach, [&](const Facet& facet) {
            if (const auto triangle = prepared(facet.whole)) near.push_back(*triangle);
            return reach;
        });
    }
    std::vector<const PreparedTriangle*> pointers;
    pointers.reserve(near.size());
    for (const PreparedTriangle& triangle : near) pointers.push_back(&triangle);
    return firstTouch(pointers, from, to, radius);
}

Collider boxAround(const Collider& mesh) {
    Collider box{.shape = Shape::box, .centre = mesh.centre, .axes = mesh.axes};
    if (!mesh.mesh) return box;
    const glm::dvec3 low(mesh.mesh->low());
    const glm::dvec3 high(mesh.mesh->high());
    box.centre += mesh.axes * ((low + high) * (mesh.scale / 2.0));
    box.halfSize = (high - low) * (mesh.scale / 2.0);
    return box;
}

}  // namespace arcwright
