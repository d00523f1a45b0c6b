#include "physics/jolt/jolt_mesh_contacts.h"

#include "collision/mesh.h"
#include "collision/mesh_queries.h"

#include <algorithm>
#include <tuple>

namespace arcwright::jolt {
namespace {

constexpr double faceHitCosine = 0.999848;  // within 1° of its normal, a hit is on the face

// Of length 1, or 0 without area.
glm::dvec3 frontOf(const Triangle& triangle) {
    return normalOf({triangle[0], triangle[1], triangle[2]});
}

// A rim, or a ridge that is sharp enough. The edge runs from corner `edge` to the next.
bool isActiveEdge(const Collider& mesh, const MeshFace& face, const Triangle& corners,
                  std::size_t edge, double activeCosine) {
    const std::uint32_t neighbour = mesh.mesh->adjacentTo(face.index)[edge];
    if (neighbour == Mesh::noTriangle) return true;
    const glm::dvec3 beyond = frontOf(triangleOf(mesh, neighbour));
    const double cosine = glm::dot(face.normal, beyond);
    if (cosine < -faceHitCosine) return true;
    const glm::dvec3 along = corners[(edge + 1) % 3] - corners[edge];
    return cosine < activeCosine && glm::dot(glm::cross(face.normal, beyond), along) >= 0.0;
}

// Two tests that spare most triangles the search: the face's plane, and the planes of its edges.
bool mayTouch(const ConvexView& body, const MeshFace& face, double speculativeDistance) {
    const double reach = body.radius + speculativeDistance;
    const auto isBeyond = [&](const glm::dvec3& origin, const glm::dvec3& outward) {
        const double height = glm::dot(coreSupportOf(body, -outward) - origin, outward);
        return height > 0.0 && height * height > reach * reach * glm::dot(outward, outward);
    };
    const auto& [a, b, c] = face.corners;
    if (glm::dot(body.centre - a, face.normal) < 0.0 || isBeyond(a, face.normal)) return false;
    const glm::dvec3 winding = glm::cross(b - a, c - a);
    return !isBeyond(a, glm::cross(b - a, winding)) && !isBeyond(b, glm::cross(c - b, winding)) &&
           !isBeyond(c, glm::cross(a - c, winding));
}

// The nearest points of two segments, each given as a start and a vector. The second has a length.
PointPair nearestOfSegments(const glm::dvec3& a, const glm::dvec3& alongA, const glm::dvec3& b,
                            const glm::dvec3& alongB) {
    const auto fraction = [](double part, double whole) {
        return part <= 0.0 ? 0.0 : part >= whole ? 1.0 : part / whole;
    };
    const glm::dvec3 across = glm::cross(alongA, alongB);
    const double guess =
        fraction(glm::dot(glm::cross(b - a, alongB), across), glm::dot(across, across));
    const glm::dvec3 onB =
        b + alongB * fraction(glm::dot(a + alongA * guess - b, alongB), glm::dot(alongB, alongB));
    return {a + alongA * fraction(glm::dot(onB - a, alongA), glm::dot(alongA, alongA)), onB};
}

// A ball or a capsule whose axis is all in front of the face needs no search: the nearest point is
// under its lower end, or else on an edge.
std::optional<Separation> gapOfRoundShape(const ConvexView& body, const MeshFace& face) {
    constexpr double leastHeight = 1e-4;  // m
    const double side = glm::dot(body.axes[1], face.normal) < 0.0 ? -1.0 : 1.0;
    const glm::dvec3 half = body.axes[1] * (side * body.halfSize.y);
    const glm::dvec3 low = body.centre - half;
    const auto& [a, b, c] = face.corners;
    const double height = glm::dot(low - a, face.normal);
    if (!(height > leastHeight)) return std::nullopt;

    const glm::dvec3 winding = glm::cross(b - a, c - a);
    const auto isInside = [&](const glm::dvec3& from, const glm::dvec3& to) {
        return glm::dot(glm::cross(to - from, low - from), winding) >= 0.0;
    };
    if (isInside(a, b) && isInside(b, c) && isInside(c, a)) {
        return Separation{height - body.radius, face.normal, low - face.normal * body.radius,
                          low - face.normal * height};
    }
    const auto [onAxis, onEdge] = std::ranges::min(
        {nearestOfSegments(low, half * 2.0, a, b - a), nearestOfSegments(low, half * 2.0, b, c - b),
         nearestOfSegments(low, half * 2.0, c, a - c)},
        {},
        [](const PointPair& pair) { return glm::dot(pair.onA - pair.onB, pair.onA - pair.onB); });
    const double distance = glm::distance(onAxis, onEdge);
    if (!(distance > 0.0)) return std::nullopt;
    const glm::dvec3 normal = (onAxis - onEdge) / distance;
    return Separation{distance - body.radius, normal, onAxis - normal * body.radius, onEdge};
}

Separation gapToFace(const Convex& body, const MeshFace& face, double speculativeDistance) {
    const bool isRound = body.shape == Shape::sphere || body.shape == Shape::capsule;
    const auto quick = isRound ? gapOfRoundShape(body.rounded, face) : std::nullopt;
    return quick ? *quick : gapBetween(body, convexOf(face.corners), speculativeDistance);
}

// The ends of the edge that is nearest to a point, or the nearest corner twice.
std::array<glm::dvec3, 2> nearestFeatureOf(const Triangle& triangle, const glm::dvec3& point) {
    constexpr double atCorner = 1e-6;  // of the edge
    std::array<glm::dvec3, 2> feature{triangle[0], triangle[0]};
    double least = std::numeric_limits<double>::max();
    for (std::size_t corner = 0; corner < 3; ++corner) {
        const glm::dvec3& from = triangle[(corner + 2) % 3];
        const glm::dvec3 edge = triangle[corner] - from;
        const double along = std::max(0.0, glm::dot(point - from, edge) / glm::dot(edge, edge));
        const double distance = glm::distance(point, from + edge * along);
        if (along >= 1.0 - atCorner || distance >= least) continue;
        least = distance;
        feature = {from, along < atCorner ? from : triangle[corner]};
    }
    return feature;
}

}  // namespace

std::span<const MeshFace> NearbyFaces::around(const Collider& mesh, const glm::dvec3& point,
                                              double radius, double handedness) {
    constexpr double spare = 0.25;  // m
    if (glm::distance(point, m_centre) + radius <= m_radius) return m_faces;
    m_centre = point;
    m_radius = radius + spare;
    findTrianglesNear(mesh, m_centre, m_radius, m_indices);
    m_faces.clear();
    for (const std::uint32_t index : m_indices) {
        Triangle corners = triangleOf(mesh, index);
        const glm::dvec3 normal = frontOf(corners);
        if (!(glm::dot(normal, normal) > 0.5)) continue;
        if (handedness < 0.0) std::swap(corners[0], corners[2]);
        m_faces.push_back({corners, normal, index});
    }
    return m_faces;
}

glm::dvec3 smoothedNormal(const Collider& mesh, const MeshFace& face, const glm::dvec3& point,
                          const glm::dvec3& normal, const glm::dvec3& movement,
                          const Variant& variant) {
    constexpr double onEdge = 1e-4;  // barycentric
    if (glm::dot(movement, normal) > glm::dot(movement, face.normal)) return normal;
    const Triangle corners = triangleOf(mesh, face.index);
    const double area = glm::length(glm::cross(corners[1] - corners[0], corners[2] - corners[0]));
    for (std::size_t edge = 0; edge < 3; ++edge) {
        const glm::dvec3 along = corners[(edge + 1) % 3] - corners[edge];
        if (glm::dot(glm::cross(along, point - corners[edge]), face.normal) < onEdge * area &&
            isActiveEdge(mesh, face, corners, edge, variant.activeEdgeCosine)) {
            return normal;
        }
    }
    return face.normal;
}

void MeshCollider::collide(const Convex& body, const glm::dvec3& velocity, const Collider& mesh,
                           std::span<const MeshFace> faces, ManifoldBuilder& manifolds) {
    m_edgeHits.clear();
    m_coveredCorners.clear();
    for (const MeshFace& face : faces) {
        if (!mayTouch(body.rounded, face, m_variant.speculativeDistance)) continue;
        Separation gap = gapToFace(body, face, m_variant.speculativeDistance);
        if (!(gap.distance <= m_variant.speculativeDistance)) continue;
        if (!m_variant.removesInternalEdges) {
            gap.normal = smoothedNormal(mesh, face, gap.onB, gap.normal, velocity, m_variant);
        } else if (glm::dot(gap.normal, face.normal) > faceHitCosine) {
            cover(face);
        } else {
            m_edgeHits.push_back({&face, gap});
            continue;
        }
        manifolds.add(body, convexOf(face.corners), gap, face.index);
    }
    addUncoveredEdgeHits(body, manifolds);
}

// Deepest first, an edge or a corner counts only if no earlier triangle had its ends.
void MeshCollider::addUncoveredEdgeHits(const Convex& body, ManifoldBuilder& manifolds) {
    std::ranges::sort(m_edgeHits, {}, [](const EdgeHit& hit) {
        return std::tuple(hit.gap.distance, hit.face->index);
    });
    for (const auto& [face, gap] : m_edgeHits) {
        const auto [from, to] = nearestFeatureOf(face->corners, gap.onB);
        if (!isCovered(from) || !isCovered(to))
            manifolds.add(body, convexOf(face->corners), gap, face->index);
        cover(*face);
    }
}

bool MeshCollider::isCovered(const glm::dvec3& corner) const {
    return std::ranges::binary_search(m_coveredCorners, std::array{corner.x, corner.y, corner.z});
}

void MeshCollider::cover(const MeshFace& face) {
    for (const glm::dvec3& corner : face.corners) {
        const std::array key{corner.x, corner.y, corner.z};
        const auto place = std::ranges::lower_bound(m_coveredCorners, key);
        if (place == m_coveredCorners.end() || *place != key) m_coveredCorners.insert(place, key);
    }
}

}  // namespace arcwright::jolt
