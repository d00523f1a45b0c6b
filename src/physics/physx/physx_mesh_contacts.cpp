#include "physics/physx/physx_mesh_contacts.h"

#include "collision/mesh_queries.h"

#include <algorithm>
#include <limits>

namespace arcwright::physx {
namespace {

constexpr double sameManifoldCosine = 0.996;  // of 5 degrees
constexpr std::size_t mostPerTriangle = 5;
constexpr std::size_t mostUnreduced = 16;

// Takes out the points from `first` on that are within `sameSpot` of an earlier one. With
// `keepsDeeper`, the deeper of the two takes the earlier one's place.
void mergeTwins(Candidates& points, std::size_t first, double sameSpot, bool keepsDeeper) {
    for (std::size_t kept = 0; kept < points.size(); ++kept) {
        for (std::size_t other = std::max(first, kept + 1); other < points.size();) {
            if (squared(points[other].onB - points[kept].onB) >= sameSpot * sameSpot) {
                ++other;
                continue;
            }
            if (keepsDeeper && points[other].distance < points[kept].distance)
                points[kept] = points[other];
            points.swapRemove(other);
        }
    }
}

void reduceInPlace(Candidates& points, std::size_t count, double contactReach) {
    const ManifoldPoints kept = reducedTo(count, points, contactReach);
    points.clear();
    for (const ManifoldPoint& point : kept) points.push_back(point);
}

}  // namespace

void MeshManifold::collide(const PosedShape& body, const Collider& mesh, ContactPatches& patches) {
    const Collider& shape = body.shape;
    const bool isRound = shape.radius > 0.0;
    const double margin = marginOf(shape);
    const PairPose pose = pairPoseOf(body, {mesh});
    if (!m_madeAt || hasMoved(*m_madeAt, pose, margin * (isRound ? 0.02 : 0.2), 0.9998)) {
        m_madeAt = pose;
        m_pointsPerManifold = shape.shape == Shape::sphere ? 1 : isRound ? 3 : maxPoints;
        m_sameSpot = margin * (isRound ? 0.001 : 0.05);
        findTriangles(shape, mesh);
        findPoints(shape);
        makeManifolds(shape, mesh);
    } else {
        for (ManifoldPoints& points : m_manifolds)
            refreshPoints(points, shape, mesh, margin * (isRound ? 0.05 : 0.8));
    }
    for (const ManifoldPoints& points : m_manifolds) {
        if (points.empty()) continue;
        addPatch(points, meanNormalOf(points, mesh), shape, mesh,
                 std::numeric_limits<double>::max(), patches);
    }
}

// Those that may be in reach, and have the shape's centre in front of them.
void MeshManifold::findTriangles(const Collider& shape, const Collider& mesh) {
    const double reach = outerRadiusOf(shape) + m_contactReach;
    if (!(glm::distance(shape.centre, m_searchedAt) <= m_range)) {
        m_searchedAt = shape.centre;
        m_range = reach;
        findTrianglesNear(mesh, shape.centre, reach + m_range, m_indices);
        m_nearby.clear();
        for (const std::uint32_t index : m_indices) {
            if (const auto triangle = meshTriangleOf(mesh, index)) m_nearby.push_back(*triangle);
        }
    }
    const Aabb bounds = inflated(aabbOf(shape), m_contactReach);
    m_triangles.clear();
    for (const MeshTriangle& triangle : m_nearby) {
        const double height = glm::dot(shape.centre - triangle.corners[0], triangle.normal);
        if (height >= 0.0 && height < reach && overlap(bounds, triangle.bounds))
            m_triangles.push_back(&triangle);
    }
}

void MeshManifold::findPoints(const Collider& shape) {
    m_points.clear();
    m_runs.clear();
    const auto touch = shape.shape == Shape::sphere    ? touchWithSphere
                       : shape.shape == Shape::capsule ? touchWithCapsule
                                                       : touchWithPolyhedron;
    touch(shape, m_triangles, m_contactReach, [this](Candidates& points) { addToRuns(points); });
}

void MeshManifold::addToRuns(Candidates& points) {
    const glm::dvec3 normal = points[0].normal;
    if (points.size() > mostPerTriangle) reduceInPlace(points, mostPerTriangle, m_contactReach);
    mergeTwins(points, 0, m_sameSpot, false);
    if (m_runs.empty() || glm::dot(m_runs.back().normal, normal) <= sameManifoldCosine)
        m_runs.push_back({normal, 0.0, m_points.size(), m_points.size()});

    Run& run = m_runs.back();
    Candidates all;
    for (const ManifoldPoint& point : std::span(m_points).subspan(run.begin)) all.push_back(point);
    for (const ManifoldPoint& point : points) all.push_back(point);
    mergeTwins(all, run.end - run.begin, m_sameSpot, true);
    if (all.size() > mostUnreduced) reduceInPlace(all, m_pointsPerManifold, m_contactReach);
    m_points.resize(run.begin);
    m_points.insert(m_points.end(), all.begin(), all.end());
    run.end = m_points.size();
    run.distance = std::ranges::min(all, {}, &ManifoldPoint::distance).distance;
}

// The deepest run starts a manifold, and those with much the same normal join it.
void MeshManifold::makeManifolds(const Collider& shape, const Collider& mesh) {
    std::ranges::sort(m_runs, {},
                      [](const Run& run) { return std::pair(run.distance, run.begin); });
    m_manifolds.clear();
    while (!m_runs.empty() && m_manifolds.size() < maxPatches) {
        const glm::dvec3 normal = m_runs.front().normal;
        const auto joins = [&](const Run& run) {
            return !(glm::dot(run.normal, normal) < sameManifoldCosine);
        };
        Candidates points;
        for (const Run& run : m_runs) {
            if (!joins(run)) continue;
            const std::size_t before = points.size();
            for (std::size_t index = run.begin; index < run.end; ++index)
                points.push_back(keptPoint(m_points[index], shape, mesh));
            mergeTwins(points, before, m_sameSpot, false);
            if (points.size() > mostUnreduced)
                reduceInPlace(points, m_pointsPerManifold, m_contactReach);
        }
        m_runs.erase(std::remove_if(m_runs.begin() + 1, m_runs.end(), joins), m_runs.end());
        m_runs.erase(m_runs.begin());

        m_manifolds.push_back(reducedTo(m_pointsPerManifold, points, m_contactReach));
    }
}

}  // namespace arcwright::physx
