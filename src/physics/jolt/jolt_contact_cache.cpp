#include "physics/jolt/jolt_contact_cache.h"

#include <algorithm>
#include <utility>

namespace arcwright::jolt {
namespace {

constexpr double reuseDistance = 0.001;                      // m
constexpr double reuseHalfAngleCosine = 0.9998476951563913;  // of 2°
constexpr double warmStartDistance = 0.01;                   // m

bool isWithinDistance(const glm::dvec3& a, const glm::dvec3& b, double distance) {
    return glm::dot(a - b, a - b) <= distance * distance;
}

void inheritImpulses(CachedManifold& manifold, std::span<const CachedManifold> oldManifolds) {
    const auto old = std::ranges::find(oldManifolds, manifold.parts, &CachedManifold::parts);
    if (old == oldManifolds.end()) return;
    for (CachedPoint& point : manifold.points) {
        const CachedPoint* same = std::ranges::find_if(old->points, [&](const CachedPoint& other) {
            return isWithinDistance(point.onFirst, other.onFirst, warmStartDistance) &&
                   isWithinDistance(point.onSecond, other.onSecond, warmStartDistance);
        });
        if (same == old->points.end()) continue;
        point.normalImpulse = same->normalImpulse;
        point.frictionImpulse = same->frictionImpulse;
    }
}

}  // namespace

std::span<CachedPair> ContactCache::entriesFor(std::span<const CollisionPair> pairs) {
    if (!std::ranges::equal(m_entries, pairs, {}, &CachedPair::key, &CollisionPair::key)) {
        std::swap(m_entries, m_oldEntries);
        m_entries.clear();
        auto old = m_oldEntries.begin();
        for (const CollisionPair& pair : pairs) {
            while (old != m_oldEntries.end() && old->key < pair.key()) ++old;
            if (old != m_oldEntries.end() && old->key == pair.key()) {
                m_entries.push_back(std::move(*old++));
            } else {
                m_entries.emplace_back().key = pair.key();
            }
        }
    }
    for (CachedPair& entry : m_entries) entry.wasSolved = std::exchange(entry.isSolved, false);
    return m_entries;
}

void ContactCache::update(CachedPair& entry, const CollisionPair& pair) {
    entry.isSolved = true;
    entry.pushNormal.reset();
    const Pose& first = entry.first->pose;
    const Pose& second = entry.second->pose;
    const glm::dvec3 offset = first.toLocal(second.position);
    const glm::dquat turn = glm::conjugate(first.orientation) * second.orientation;
    if (entry.wasSolved && isWithinDistance(offset, entry.offset, reuseDistance) &&
        std::abs(glm::dot(turn, entry.turn)) >= reuseHalfAngleCosine) {
        return;
    }
    entry.offset = offset;
    entry.turn = turn;
    m_oldManifolds.clear();
    if (entry.wasSolved) m_oldManifolds = entry.manifolds;
    entry.manifolds.clear();

    const bool isFirstA = isDynamic(*entry.first);
    for (const Manifold& found : collide(entry, pair, isFirstA)) {
        CachedManifold& manifold = entry.manifolds.emplace_back();
        manifold.normal = (isFirstA ? -found.normal : found.normal) * second.axes;
        manifold.parts = isFirstA ? std::array{found.partOfA, found.partOfB}
                                  : std::array{found.partOfB, found.partOfA};
        for (const auto& [onA, onB] : found.points) {
            manifold.points.push_back({first.toLocal(isFirstA ? onA : onB),
                                       second.toLocal(isFirstA ? onB : onA),
                                       0.0,
                                       {}});
        }
        inheritImpulses(manifold, m_oldManifolds);
    }
}

// Shape a, whose face the other's is clipped to, is that of the first dynamic body.
std::span<const Manifold> ContactCache::collide(CachedPair& entry, const CollisionPair& pair,
                                                bool isFirstA) {
    const SolverBody& body = isFirstA ? *entry.first : *entry.second;
    const SolverBody& other = isFirstA ? *entry.second : *entry.first;
    const double reach = body.outerRadius + m_variant.speculativeDistance;
    if (other.source &&
        !isWithinDistance(body.pose.position, other.pose.position, reach + other.outerRadius))
        return {};
    const std::span<const Collider> parts = convexPartsOf(*body.source);
    const std::span<const Collider> others = other.source
                                                 ? convexPartsOf(*other.source)
                                                 : std::span(&m_level.collider(pair.obstacle), 1);
    m_manifolds.beginPair(body.source->collider.centre);
    for (const std::size_t part : body.partOrder) {
        m_manifolds.beginPartOfA(subShapeIdOf(part, parts.size()));
        if (const Collider& mesh = others.front(); mesh.shape == Shape::mesh) {
            const auto faces =
                entry.faces.around(mesh, body.pose.position, reach, m_variant.handedness);
            m_meshCollider.collide(m_shapes.convexOf(parts[part]), body.velocity, mesh, faces,
                                   m_manifolds);
        } else {
            collideConvex(parts[part], others, other.partOrder);
        }
    }
    return m_manifolds.finish();
}

void ContactCache::collideConvex(const Collider& part, std::span<const Collider> others,
                                 std::span<const std::size_t> order) {
    const double margin = m_variant.speculativeDistance;
    const Convex a = m_shapes.convexOf(part);
    for (const std::size_t index : order) {
        const Collider& other = others[index];
        const Convex b = other.shape == Shape::plane
                             ? boxUnderPlane(other, part.centre, outerRadiusOf(part) + margin)
                             : m_shapes.convexOf(other);
        const Separation gap = gapBetween(a, b, margin);
        if (gap.distance <= margin) m_manifolds.add(a, b, gap, subShapeIdOf(index, others.size()));
    }
}

}  // namespace arcwright::jolt
