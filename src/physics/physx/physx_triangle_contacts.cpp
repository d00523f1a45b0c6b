#include "physics/physx/physx_triangle_contacts.h"

#include "collision/mesh.h"
#include "collision/mesh_queries.h"
#include "physics/physx/physx_capsule_contacts.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace arcwright::physx {
namespace {

constexpr double activeEdgeCosine = 0.995004165;  // of 0.1 rad
constexpr double faceContactCosine = 0.996;       // of 5 degrees

// A point of a triangle, as seen from a point of the other shape.
struct TriangleFeature {
    glm::dvec3 from{0.0};
    glm::dvec3 point{0.0};
    std::array<bool, 3> isOnEdge{};  // a corner is on two
    double distanceSquared = std::numeric_limits<double>::infinity();
};

Segment edgeOf(const MeshTriangle& triangle, std::size_t edge) {
    return {triangle.corners[edge], triangle.corners[(edge + 1) % 3]};
}

double heightOver(const MeshTriangle& triangle, const glm::dvec3& point) {
    return glm::dot(point - triangle.corners[0], triangle.normal);
}

bool isOverFace(const MeshTriangle& triangle, const glm::dvec3& point) {
    const auto isInside = [&](std::size_t index) {
        const Segment edge = edgeOf(triangle, index);
        const glm::dvec3 along = edge.to - edge.from;
        return glm::dot(glm::cross(along, point - edge.from), triangle.normal) >=
               -1e-9 * squared(along);
    };
    return isInside(0) && isInside(1) && isInside(2);
}

// A quick test: the whole axis is too high, or too far outside one edge.
bool isOutOfReach(const MeshTriangle& triangle, const Segment& axis, double reach) {
    if (std::min(heightOver(triangle, axis.from), heightOver(triangle, axis.to)) >= reach)
        return true;
    for (std::size_t index = 0; index < 3; ++index) {
        const Segment edge = edgeOf(triangle, index);
        const glm::dvec3 outward = glm::cross(edge.to - edge.from, triangle.normal);
        const double outside = std::min(glm::dot(axis.from - edge.from, outward),
                                        glm::dot(axis.to - edge.from, outward));
        if (outside > 0.0 && outside * outside > reach * reach * squared(outward)) return true;
    }
    return false;
}

TriangleFeature nearestFeature(const MeshTriangle& triangle, const Segment& axis) {
    const double before = heightOver(triangle, axis.from);
    const double after = heightOver(triangle, axis.to);
    // Where the axis is nearest to the plane.
    const glm::dvec3 lowest = before * after < 0.0 ? pointAlong(axis, before / (before - after))
                              : std::abs(before) < std::abs(after) ? axis.from
                                                                   : axis.to;
    if (isOverFace(triangle, lowest)) {
        const double height = heightOver(triangle, lowest);
        return {lowest, lowest - triangle.normal * height, {}, height * height};
    }
    TriangleFeature nearest;
    for (std::size_t index = 0; index < 3; ++index) {
        const Segment edge = edgeOf(triangle, index);
        // The nearest edge is one that some of the axis lies outside.
        const glm::dvec3 inward = glm::cross(triangle.normal, edge.to - edge.from);
        if (std::min(glm::dot(axis.from - edge.from, inward),
                     glm::dot(axis.to - edge.from, inward)) > 0.0)
            continue;
        const glm::dvec2 fractions = nearestFractions(axis, edge);
        const glm::dvec3 from = pointAlong(axis, fractions.x);
        const glm::dvec3 point = pointAlong(edge, fractions.y);
        if (!(squared(from - point) < nearest.distanceSquared)) continue;
        nearest = {from, point, {}, squared(from - point)};
        nearest.isOnEdge[index] = true;
        nearest.isOnEdge[(index + 1) % 3] = fractions.y > 1.0 - 1e-6;
        nearest.isOnEdge[(index + 2) % 3] = fractions.y < 1e-6;
    }
    return nearest;
}

bool isRimOrRidge(const MeshTriangle& triangle, std::size_t edge) {
    const std::uint32_t beyond = triangle.mesh->mesh->adjacentTo(triangle.index)[edge];
    if (beyond == Mesh::noTriangle) return true;
    const std::optional<MeshTriangle> neighbour = meshTriangleOf(*triangle.mesh, beyond);
    if (!neighbour) return true;
    const double cosine = glm::dot(triangle.normal, neighbour->normal);
    const bool isRidge = heightOver(*neighbour, triangle.corners[(edge + 2) % 3]) < 0.0;
    return cosine < (isRidge ? activeEdgeCosine : -0.999);
}

bool isActiveFeature(const MeshTriangle& triangle, const TriangleFeature& feature) {
    for (std::size_t edge = 0; edge < 3; ++edge) {
        if (feature.isOnEdge[edge] && isActiveEdge(triangle, edge)) return true;
    }
    return false;
}

glm::dvec3 normalAt(const MeshTriangle& triangle, const TriangleFeature& feature) {
    if (feature.distanceSquared < 1e-18) return triangle.normal;
    return (feature.from - feature.point) / std::sqrt(feature.distanceSquared);
}

void addCapsuleEnds(const MeshTriangle& triangle, const Segment& axis, const glm::dvec3& normal,
                    double reach, Candidates& points) {
    const double slope = glm::dot(triangle.normal, normal);
    if (!(slope > 0.0)) return;
    for (const glm::dvec3& end : {axis.from, axis.to}) {
        const double height = heightOver(triangle, end);
        const glm::dvec3 foot = end - normal * (height / slope);
        if (height < reach && isOverFace(triangle, foot))
            points.push_back({end, foot, normal, height / slope});
    }
}

}  // namespace

std::optional<MeshTriangle> meshTriangleOf(const Collider& mesh, std::uint32_t index) {
    const Triangle corners = triangleOf(mesh, index);
    const auto& [a, b, c] = corners;
    const glm::dvec3 area = glm::cross(b - a, c - a);
    if (!std::isnormal(squared(area))) return std::nullopt;
    return MeshTriangle{&mesh, index, corners, glm::normalize(area),
                        Aabb{glm::min(a, glm::min(b, c)), glm::max(a, glm::max(b, c))}};
}

bool isActiveEdge(const MeshTriangle& triangle, std::size_t edge) {
    std::optional<bool>& isActive = triangle.activeEdges[edge];
    if (!isActive) isActive = isRimOrRidge(triangle, edge);
    return *isActive;
}

// Faces count first. Then come edges and corners, nearest first, but none of a triangle beside one
// that has had its turn.
void touchWithSphere(const Collider& sphere, MeshTriangles triangles, double contactReach,
                     const TriangleSink& sink) {
    struct Deferred {
        const MeshTriangle* triangle;
        glm::dvec3 point;
        glm::dvec3 normal;
        double distance;
        bool isActive;
    };
    const Segment centre{sphere.centre, sphere.centre};
    const double reach = sphere.radius + contactReach;
    FixedList<Deferred, maxDeferredTriangles> deferred;
    FixedList<std::uint32_t, 2 * maxDeferredTriangles> done;
    const auto touch = [&](const Deferred& found) {
        Candidates points{{sphere.centre, found.point, found.normal, found.distance}};
        sink(points);
    };
    for (const MeshTriangle* triangle : triangles) {
        if (isOutOfReach(*triangle, centre, reach)) continue;
        const TriangleFeature nearest = nearestFeature(*triangle, centre);
        Deferred found{triangle, nearest.point, normalAt(*triangle, nearest),
                       std::sqrt(nearest.distanceSquared), false};
        if (!(found.distance < reach)) continue;
        if (glm::dot(found.normal, triangle->normal) > faceContactCosine) {
            touch(found);
            done.push_back(triangle->index);
            continue;
        }
        found.isActive = isActiveFeature(*triangle, nearest);
        if (deferred.size() < maxDeferredTriangles) {
            deferred.push_back(found);
        } else if (Deferred* farthest = std::ranges::max_element(deferred, {}, &Deferred::distance);
                   found.distance < farthest->distance) {
            *farthest = found;
        }
    }
    std::ranges::sort(deferred, {}, [](const Deferred& each) {
        return std::pair(each.distance, each.triangle->index);
    });
    for (const Deferred& found : deferred) {
        const MeshTriangle& triangle = *found.triangle;
        const auto& neighbours = triangle.mesh->mesh->adjacentTo(triangle.index);
        if (found.isActive && std::ranges::find_first_of(done, neighbours) == done.end())
            touch(found);
        done.push_back(triangle.index);
    }
}

void touchWithCapsule(const Collider& capsule, MeshTriangles triangles, double contactReach,
                      const TriangleSink& sink) {
    const Segment axis = axisOf(capsule);
    const double reach = capsule.radius + contactReach;
    for (const MeshTriangle* triangle : triangles) {
        if (isOutOfReach(*triangle, axis, reach)) continue;
        const TriangleFeature nearest = nearestFeature(*triangle, axis);
        if (!(nearest.distanceSquared < reach * reach)) continue;
        const bool isActive = isActiveFeature(*triangle, nearest);
        const glm::dvec3 normal = isActive ? normalAt(*triangle, nearest) : triangle->normal;
        Candidates points;
        addCapsuleEnds(*triangle, axis, normal, reach, points);
        for (std::size_t edge = 0; edge < 3; ++edge) {
            const auto crossing = crossingOf(axis, edgeOf(*triangle, edge), normal, 0.0);
            if (crossing && std::abs(crossing->distance) < reach) points.push_back(*crossing);
        }
        // In the engine such a point lies on the limit of the tests above, and rounding decides.
        if (points.empty() && isActive) {
            points.push_back(
                {nearest.from, nearest.point, normal, std::sqrt(nearest.distanceSquared)});
        }
        if (!points.empty()) sink(points);
    }
}

}  // namespace arcwright::physx
