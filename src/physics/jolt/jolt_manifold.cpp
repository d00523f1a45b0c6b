#include "physics/jolt/jolt_manifold.h"

#include <algorithm>

namespace arcwright::jolt {
namespace {

constexpr double sameNormalCosine = 0.9961946980917455;  // 5°
constexpr std::size_t maxManifolds = 32;
constexpr std::size_t maxUnprunedPoints = 32;

// Walks round a polygon from its last corner, and tells of each crossing of a plane and of each
// corner in front of it.
template <typename OnCrossing, typename OnInside>
void walkAcrossPlane(const Polygon& polygon, const glm::dvec3& origin, const glm::dvec3& inward,
                     const OnCrossing& onCrossing, const OnInside& onInside) {
    glm::dvec3 from = polygon[polygon.size() - 1];
    double fromHeight = glm::dot(from - origin, inward);
    for (const glm::dvec3& to : polygon) {
        const double toHeight = glm::dot(to - origin, inward);
        if ((fromHeight > 0.0) != (toHeight > 0.0))
            onCrossing(from + (to - from) * (fromHeight / (fromHeight - toHeight)));
        if (toHeight > 0.0) onInside(to);
        from = to;
        fromHeight = toHeight;
    }
}

// `axis` is on the side from which the face winds counter-clockwise.
Polygon partOverFace(Polygon subject, const Polygon& face, const glm::dvec3& axis) {
    for (std::size_t corner = 0; corner < face.size(); ++corner) {
        Polygon kept;
        const auto keep = [&](const glm::dvec3& point) { kept.push_back(point); };
        const glm::dvec3 edge = face[(corner + 1) % face.size()] - face[corner];
        walkAcrossPlane(subject, face[corner], glm::cross(axis, edge), keep, keep);
        if (kept.size() < 3) return {};
        subject = kept;
    }
    return subject;
}

// Where the edge's line enters and leaves the polygon, but no farther out than the edge's ends.
Polygon partOverEdge(const Polygon& subject, const Polygon& edge, const glm::dvec3& axis) {
    const glm::dvec3 normal = normalOf(subject);
    const auto projected = [&](const glm::dvec3& point) {
        return point - normal * glm::dot(normal, point - subject[0]);
    };
    const glm::dvec3 start = projected(edge[0]);
    const glm::dvec3 end = projected(edge[1]);
    Polygon kept;
    const auto keepClamped = [&](const glm::dvec3& point) {
        if (glm::dot(point - start, end - start) < 0.0) return kept.push_back(start);
        kept.push_back(glm::dot(point - end, end - start) > 0.0 ? end : point);
    };
    walkAcrossPlane(subject, edge[0], glm::cross(axis, edge[1] - edge[0]), keepClamped,
                    [](const glm::dvec3&) {});
    return kept;
}

// Clips `subject` to `reference`, from which `axis` leads to it. Its points come back as b's.
PointPairs overlapOfFaces(const Polygon& reference, const Polygon& subject, const glm::dvec3& axis,
                          double maxGap) {
    const glm::dvec3 edge = reference[1] - reference[0];
    const bool isEdge = reference.size() == 2;
    const glm::dvec3 plane =
        isEdge ? glm::cross(glm::cross(edge, axis), edge) : normalOf(reference);
    const double slope = glm::dot(axis, plane);
    PointPairs points;
    if (slope == 0.0) return points;
    for (const glm::dvec3& point :
         isEdge ? partOverEdge(subject, reference, axis)
                : partOverFace(subject, reference, slope > 0.0 ? axis : -axis)) {
        const double gap = glm::dot(point - reference[0], plane) / slope;
        if (gap < maxGap) points.push_back({point - axis * gap, point});
    }
    return points;
}

// Keeps the point with the most leverage and depth, the same as seen from that one, and the
// farthest on each side of their line.
void pruneToFour(PointPairs& points, const glm::dvec3& normal, const glm::dvec3& centreOfA,
                 double handedness) {
    constexpr double leastSquare = 1e-6;  // m²
    const auto bestFrom = [&](const glm::dvec3& origin, const PointPair* excluded) {
        return std::ranges::max_element(points, {}, [&](const PointPair& point) {
            const glm::dvec3 lever = glm::cross(point.onA - origin, normal);
            const glm::dvec3 depth = point.onA - point.onB;
            return &point == excluded ? -1.0
                                      : std::max(leastSquare, glm::dot(lever, lever)) *
                                            std::max(leastSquare, glm::dot(depth, depth));
        });
    };
    const PointPair* first = bestFrom(centreOfA, nullptr);
    const PointPair* second = bestFrom(first->onA, first);
    const glm::dvec3 side = glm::cross(normal, second->onA - first->onA) * handedness;
    const auto sideOf = [&](const PointPair& point) {
        return &point == second ? 0.0 : glm::dot(side, point.onA - first->onA);
    };
    const PointPair* left = std::ranges::min_element(points, {}, sideOf);
    const PointPair* right = std::ranges::max_element(points, {}, sideOf);
    PointPairs kept{*first};
    if (sideOf(*left) < 0.0) kept.push_back(*left);
    kept.push_back(*second);
    if (sideOf(*right) > 0.0) kept.push_back(*right);
    points = kept;
}

}  // namespace

void addContactPoints(const Convex& a, const Convex& b, const Separation& gap, double maxGap,
                      double handedness, PointPairs& points) {
    const std::size_t before = points.size();
    const Polygon ofA = faceToward(a, -gap.normal, handedness);
    const Polygon ofB = ofA.empty() ? Polygon{} : faceToward(b, gap.normal, handedness);
    if (ofB.size() >= 3) {
        for (const PointPair& point : overlapOfFaces(ofA, ofB, -gap.normal, maxGap))
            points.push_back(point);
    } else if (ofB.size() == 2 && ofA.size() >= 3) {
        for (const PointPair& point : overlapOfFaces(ofB, ofA, gap.normal, maxGap))
            points.push_back({point.onB, point.onA});
    }
    if (points.size() == before) points.push_back({gap.onA, gap.onB});
}

void ManifoldBuilder::add(const Convex& a, const Convex& b, const Separation& gap,
                          std::uint32_t partOfB) {
    Manifold* manifold = manifoldFor(gap, partOfB);
    if (!manifold) return;
    addContactPoints(a, b, gap, m_maxGap, m_handedness, manifold->points);
    if (manifold->points.size() > maxUnprunedPoints)
        pruneToFour(manifold->points, manifold->firstNormal, m_centreOfA, m_handedness);
}

std::span<const Manifold> ManifoldBuilder::finish() {
    for (Manifold& manifold : m_manifolds) {
        manifold.normal = glm::normalize(manifold.normal);
        if (manifold.points.size() > 4)
            pruneToFour(manifold.points, manifold.normal, m_centreOfA, m_handedness);
    }
    return m_manifolds;
}

Manifold* ManifoldBuilder::manifoldFor(const Separation& gap, std::uint32_t partOfB) {
    for (Manifold& manifold : m_manifolds) {
        if (glm::dot(manifold.firstNormal, gap.normal) < sameNormalCosine) continue;
        manifold.normal += gap.normal;
        manifold.distance = std::min(manifold.distance, gap.distance);
        return &manifold;
    }
    const Manifold fresh{gap.normal, gap.normal, gap.distance, m_partOfA, partOfB, PointPairs()};
    if (m_manifolds.size() < maxManifolds) return &m_manifolds.emplace_back(fresh);
    Manifold& shallowest = *std::ranges::max_element(m_manifolds, {}, &Manifold::distance);
    return gap.distance > shallowest.distance ? nullptr : &(shallowest = fresh);
}

}  // namespace arcwright::jolt
