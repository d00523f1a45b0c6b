// The expanding polytope algorithm: grows a polytope inside the Minkowski difference until its
// nearest face to the origin is on the difference's surface.
#include "collision/simplex.h"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace arcwright {
namespace {

class ExpandingPolytope {
public:
    struct Face {
        std::array<std::size_t, 3> corners;
        glm::dvec3 normal;  // outward
        double offset;
    };

    ExpandingPolytope(const Simplex& tetrahedron, double tolerance) : m_tolerance(tolerance) {
        std::ranges::copy(tetrahedron.corners, m_points.begin());
        const auto edgeTo = [&](std::size_t to) { return m_points[to].point - m_points[0].point; };
        if (glm::dot(glm::cross(edgeTo(1), edgeTo(2)), edgeTo(3)) > 0.0)
            std::swap(m_points[1], m_points[2]);
        addFace(0, 1, 2);
        addFace(0, 3, 1);
        addFace(1, 3, 2);
        addFace(2, 3, 0);
    }

    Face nearestFace() const { return *std::ranges::min_element(faces(), {}, &Face::offset); }

    // Replaces the faces that the point sees. Without room for that, it changes nothing.
    bool expandTo(const SupportPoint& added) {
        const auto isSeen = [&](const Face& face) {
            return glm::dot(face.normal, added.point) - face.offset > m_tolerance / 2.0;
        };
        m_horizonSize = 0;
        std::size_t kept = m_faceCount;
        for (const Face& face : faces()) {
            if (!isSeen(face)) continue;
            --kept;
            for (std::size_t corner = 0; corner < 3; ++corner)
                toggleHorizonEdge(face.corners[corner], face.corners[(corner + 1) % 3]);
        }
        if (m_pointCount == maxPoints || m_horizonSize == 0 || kept + m_horizonSize > maxFaces)
            return false;
        std::ignore = std::ranges::remove_if(std::span(m_faces).first(m_faceCount), isSeen);
        m_faceCount = kept;
        m_points[m_pointCount] = added;
        for (const auto& [from, to] : std::span(m_horizon).first(m_horizonSize))
            addFace(from, to, m_pointCount);
        ++m_pointCount;
        return true;
    }

    // Several triangles may lie in the face's plane, and the origin is under only one of them.
    glm::dvec3 witnessOnA(const Face& nearest) const {
        const auto cornerOf = [&](const Face& face, std::size_t corner) {
            const SupportPoint& support = m_points[face.corners[corner]];
            return SupportPoint{support.point - nearest.normal * nearest.offset, support.onA};
        };
        const auto simplexOn = [&](const Face& face) {
            return simplexOf(cornerOf(face, 0), cornerOf(face, 1), cornerOf(face, 2));
        };
        Simplex best = simplexOn(nearest);
        for (const Face& face : faces()) {
            if (glm::dot(face.normal, nearest.normal) < 1.0 - 1e-6) continue;
            const Simplex other = simplexOn(face);
            if (glm::length(other.nearest) < glm::length(best.nearest)) best = other;
        }
        return best.nearestOnA();
    }

private:
    static constexpr std::size_t maxPoints = 128;
    static constexpr std::size_t maxFaces = 2 * maxPoints;
    using Edge = std::array<std::size_t, 2>;

    std::span<const Face> faces() const { return std::span(m_faces).first(m_faceCount); }

    void addFace(std::size_t a, std::size_t b, std::size_t c) {
        const glm::dvec3& origin = m_points[a].point;
        const glm::dvec3 area = glm::cross(m_points[b].point - origin, m_points[c].point - origin);
        const double length = glm::length(area);
        // A face without area is never the nearest, and never seen.
        m_faces[m_faceCount++] =
            length > 0.0 ? Face{{a, b, c}, area / length, glm::dot(area, origin) / length}
                         : Face{{a, b, c}, {0.0, -1.0, 0.0}, std::numeric_limits<double>::max()};
    }

    // An edge between two seen faces comes once in each direction, and is not on the horizon.
    void toggleHorizonEdge(std::size_t from, std::size_t to) {
        const auto edges = std::span(m_horizon).first(m_horizonSize);
        const auto reverse = std::ranges::find(edges, Edge{to, from});
        if (reverse == edges.end()) {
            m_horizon[m_horizonSize++] = {from, to};
        } else {
            *reverse = m_horizon[--m_horizonSize];
        }
    }

    double m_tolerance;
    std::array<SupportPoint, maxPoints> m_points;
    std::array<Face, maxFaces> m_faces;
    std::array<Edge, 3 * maxFaces> m_horizon;
    std::size_t m_pointCount = 4;
    std::size_t m_faceCount = 0;
    std::size_t m_horizonSize = 0;
};

// Of length 1, and downward where there is a choice, so that coincident shapes part upward.
glm::dvec3 perpendicularToSimplex(const Simplex& simplex) {
    glm::dvec3 direction(0.0);
    if (simplex.size > 1) {
        const glm::dvec3 edge = simplex.corners[1].point - simplex.corners[0].point;
        const bool isUpright = edge.y * edge.y > 0.5 * glm::dot(edge, edge);
        const glm::dvec3 axis = isUpright ? glm::dvec3(1.0, 0.0, 0.0) : glm::dvec3(0.0, 1.0, 0.0);
        direction = glm::cross(edge, simplex.size == 2
                                         ? glm::cross(edge, axis)
                                         : simplex.corners[2].point - simplex.corners[0].point);
    }
    const double length = glm::length(direction);
    if (!(length > 0.0)) return {0.0, -1.0, 0.0};
    return direction / (direction.y > 0.0 ? -length : length);
}

}  // namespace

Separation penetrationOf(const ConvexView& a, const ConvexView& b, Simplex simplex,
                         double tolerance) {
    const glm::dvec3 shared = simplex.nearestOnA();
    while (simplex.size < 4) {
        const glm::dvec3 direction = perpendicularToSimplex(simplex);
        const SupportPoint added = differenceSupportOf(a, b, direction);
        tolerance = std::max(tolerance, 1e-12 * glm::length(added.point));
        // The difference ends at the origin, so the cores only touch.
        if (!(glm::dot(added.point, direction) > 2.0 * tolerance))
            return {0.0, -direction, shared, shared};
        simplex.corners[simplex.size++] = added;
    }

    ExpandingPolytope polytope(simplex, tolerance);
    for (;;) {
        const ExpandingPolytope::Face face = polytope.nearestFace();
        const SupportPoint added = differenceSupportOf(a, b, face.normal);
        const double depth = glm::dot(added.point, face.normal);
        if (depth - face.offset > tolerance && polytope.expandTo(added)) continue;
        const glm::dvec3 onA = polytope.witnessOnA(face);
        return {-depth, -face.normal, onA, onA - face.normal * depth};
    }
}

}  // namespace arcwright
