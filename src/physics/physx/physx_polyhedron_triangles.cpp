// A box or a hull on the triangles of a mesh: separating axes, and then face clipping.
#include "physics/physx/physx_triangle_contacts.h"

#include "collision/mesh.h"
#include "physics/physx/physx_capsule_contacts.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace arcwright::physx {
namespace {

struct SeparatingAxis {
    enum class Kind { triangle, face, edges };
    Kind kind;
    glm::dvec3 normal;  // toward the polyhedron
    double gap;
};

using TouchedTriangles = FixedList<const MeshTriangle*, maxDeferredTriangles>;

// `lowest` is how far along the normal the polyhedron begins.
void tryAxis(SeparatingAxis& best, SeparatingAxis::Kind kind, const glm::dvec3& normal,
             double lowest, const Triangle& corners) {
    const double gap =
        lowest - std::max({glm::dot(corners[0], normal), glm::dot(corners[1], normal),
                           glm::dot(corners[2], normal)});
    if (gap > best.gap + 2e-7) best = {kind, normal, gap};
}

// In the polyhedron's axes, as the next function is too.
void tryFaceAxes(SeparatingAxis& best, const Collider& shape, const Triangle& corners) {
    constexpr auto kind = SeparatingAxis::Kind::face;
    if (shape.hull) {
        for (const Hull::Face& face : shape.hull->faces)
            tryAxis(best, kind, -face.normal, -face.offset, corners);
        return;
    }
    for (int face = 0; face < 6; ++face) {
        glm::dvec3 normal(0.0);
        normal[face / 2] = face % 2 == 0 ? 1.0 : -1.0;
        tryAxis(best, kind, normal, -shape.halfSize[face / 2], corners);
    }
}

void tryEdgeAxes(SeparatingAxis& best, const Collider& shape, const Triangle& corners,
                 const glm::dvec3& ridge, const glm::dvec3& up) {
    constexpr auto kind = SeparatingAxis::Kind::edges;
    const auto normalAcross = [&](const glm::dvec3& edge) -> std::optional<glm::dvec3> {
        const glm::dvec3 across = glm::cross(edge, ridge);
        if (squared(across) < 1e-12) return std::nullopt;
        return glm::normalize(glm::dot(across, up) < 0.0 ? -across : across);
    };
    if (!shape.hull) {
        for (int axis = 0; axis < 3; ++axis) {
            if (const auto normal = normalAcross(glm::dmat3(1.0)[axis]))
                tryAxis(best, kind, *normal, -glm::dot(glm::abs(*normal), shape.halfSize), corners);
        }
        return;
    }
    const Hull& hull = *shape.hull;
    for (const Hull::Edge& edge : hull.edges) {
        // Only an edge of the outline, as seen along the ridge, can be the one that touches.
        const glm::dvec3& left = hull.faces[edge.faces[0]].normal;
        const glm::dvec3& right = hull.faces[edge.faces[1]].normal;
        if (glm::dot(left, ridge) * glm::dot(right, ridge) > 0.0) continue;
        const glm::dvec3& start = hull.vertices[edge.vertices[0]];
        const auto normal = normalAcross(hull.vertices[edge.vertices[1]] - start);
        if (normal && glm::dot(*normal, start) < 0.0)
            tryAxis(best, kind, *normal, glm::dot(*normal, start), corners);
    }
}

SeparatingAxis widestAxis(const Collider& shape, const MeshTriangle& triangle,
                          double contactReach) {
    const glm::dvec3 up = triangle.normal * shape.axes;
    SeparatingAxis best{
        SeparatingAxis::Kind::triangle, up,
        glm::dot(supportOf(shape, -triangle.normal) - triangle.corners[0], triangle.normal)};
    Triangle corners = triangle.corners;
    for (glm::dvec3& corner : corners) corner = localPoint(shape, corner);
    if (best.gap <= contactReach) tryFaceAxes(best, shape, corners);
    for (std::size_t edge = 0; edge < 3 && best.gap <= contactReach; ++edge) {
        if (isActiveEdge(triangle, edge))
            tryEdgeAxes(best, shape, corners, corners[(edge + 1) % 3] - corners[edge], up);
    }
    best.normal = shape.axes * best.normal;
    return best;
}

// The supporting face. A box's starts at the corner at which the engine's does, since the order of
// the points shows in the result.
Polygon faceToward(const Collider& shape, const glm::dvec3& direction) {
    const Polygon face = supportingFace(shape, direction);
    if (shape.hull) return face;
    constexpr std::array<std::array<double, 3>, 6> firstCorners{{{-1, -1, 1},
                                                                 {1, -1, -1},
                                                                 {-1, -1, 1},
                                                                 {-1, 1, -1},
                                                                 {-1, -1, -1},
                                                                 {1, -1, 1}}};  // -x to +z
    const glm::dvec3 normal = normalOf(face) * shape.axes;
    const int axis = std::abs(normal.x) > 0.5 ? 0 : std::abs(normal.y) > 0.5 ? 1 : 2;
    const auto [x, y, z] =
        firstCorners[2 * static_cast<std::size_t>(axis) + (normal[axis] > 0.0 ? 1 : 0)];
    const glm::dvec3 toFirst = shape.axes * glm::dvec3(x, y, z);
    Polygon turned = face;
    std::ranges::rotate(turned, std::ranges::max_element(turned, {}, [&](const glm::dvec3& corner) {
                            return glm::dot(corner, toFirst);
                        }));
    return turned;
}

// The incident face's corners, then the reference face's, and then where their edges cross. The
// incident face is "a", and the normal is the reference face's.
Candidates overlapOfFaces(const Polygon& incident, const Polygon& reference,
                          const glm::dvec3& normal, double contactReach) {
    Candidates points;
    for (const glm::dvec3& corner : incident) {
        const double height = glm::dot(corner - reference[0], normal);
        if (height < contactReach && isInPrism(corner, reference, normal))
            points.push_back({corner, corner - normal * height, normal, height});
    }
    if (points.size() == incident.size()) return points;

    const glm::dvec3 outward = normalOf(incident);
    for (const glm::dvec3& corner : reference) {
        const double height = glm::dot(corner - incident[0], outward);
        if (height > contactReach || !isInPrism(corner, incident, normal)) continue;
        points.push_back(
            {corner - outward * height, corner, normal, -height * glm::dot(outward, normal)});
    }
    const auto edgeBefore = [](const Polygon& face, std::size_t corner) -> Segment {
        return {face[corner], face[(corner + face.size() - 1) % face.size()]};
    };
    for (std::size_t side = 0; side < reference.size(); ++side) {
        for (std::size_t edge = 0; edge < incident.size(); ++edge) {
            const auto crossing =
                crossingOf(edgeBefore(incident, edge), edgeBefore(reference, side), normal, 0.0);
            if (crossing && crossing->distance <= contactReach) points.push_back(*crossing);
        }
    }
    return points;
}

Polygon cornersOf(const MeshTriangle& triangle) {
    return {triangle.corners[0], triangle.corners[1], triangle.corners[2]};
}

Candidates clipToTriangle(const Polygon& face, const MeshTriangle& triangle, double contactReach) {
    return overlapOfFaces(face, cornersOf(triangle), triangle.normal, contactReach);
}

// The triangle's points against the polyhedron's face, with that face's normal.
Candidates clipToFace(const Polygon& face, const MeshTriangle& triangle, double contactReach) {
    Candidates points = overlapOfFaces(cornersOf(triangle), face, normalOf(face), contactReach);
    for (ManifoldPoint& point : points)
        point = {point.onB, point.onA, -point.normal, point.distance};
    return points;
}

bool continuesTouched(const MeshTriangle& triangle, const TouchedTriangles& touched) {
    const auto& neighbours = triangle.mesh->mesh->adjacentTo(triangle.index);
    for (std::size_t edge = 0; edge < 3; ++edge) {
        if (std::ranges::find(touched, neighbours[edge], &MeshTriangle::index) != touched.end() &&
            !isActiveEdge(triangle, edge)) {
            return true;
        }
    }
    return false;
}

bool isAtTouchedCorner(const glm::dvec3& point, const MeshTriangle& triangle,
                       const TouchedTriangles& touched) {
    const double near = 0.03 * glm::distance(triangle.bounds.low, triangle.bounds.high);
    return std::ranges::any_of(triangle.corners, [&](const glm::dvec3& corner) {
        return glm::distance(point, corner) < near &&
               std::ranges::any_of(touched, [&](const MeshTriangle* other) {
                   return std::ranges::find(other->corners, corner) != other->corners.end();
               });
    });
}

}  // namespace

// A side of the polyhedron that meets a triangle edge-on comes last, and doesn't count at a seam or
// a corner of a triangle that it already stands on.
void touchWithPolyhedron(const Collider& shape, MeshTriangles triangles, double contactReach,
                         const TriangleSink& sink) {
    struct EdgeOn {
        const MeshTriangle* triangle;
        glm::dvec3 normal;
    };
    FixedList<EdgeOn, maxDeferredTriangles> deferred;
    TouchedTriangles touched;
    for (const MeshTriangle* triangle : triangles) {
        const SeparatingAxis axis = widestAxis(shape, *triangle, contactReach);
        if (!(axis.gap <= contactReach)) continue;
        if (axis.kind == SeparatingAxis::Kind::face &&
            glm::dot(axis.normal, triangle->normal) <= std::numbers::sqrt2 / 2.0) {
            deferred.push_back({triangle, axis.normal});
            continue;
        }
        const Polygon face = faceToward(shape, -axis.normal);
        Candidates points = axis.kind == SeparatingAxis::Kind::edges
                                ? clipToFace(face, *triangle, contactReach)
                                : clipToTriangle(face, *triangle, contactReach);
        if (points.empty() && axis.kind == SeparatingAxis::Kind::triangle) {
            // A hull's deepest corner need not be on that face.
            const glm::dvec3 corner = supportOf(shape, -axis.normal);
            points = clipToTriangle({corner}, *triangle, contactReach);
        }
        if (points.empty()) continue;
        touched.push_back(triangle);
        sink(points);
    }
    if (touched.size() == maxDeferredTriangles) return;  // too many to tell a seam by
    for (const auto& [triangle, normal] : deferred) {
        if (continuesTouched(*triangle, touched)) continue;
        Candidates points;
        for (const ManifoldPoint& point :
             clipToFace(faceToward(shape, -normal), *triangle, contactReach)) {
            if (!isAtTouchedCorner(point.onB, *triangle, touched)) points.push_back(point);
        }
        if (!points.empty()) sink(points);
    }
}

}  // namespace arcwright::physx
