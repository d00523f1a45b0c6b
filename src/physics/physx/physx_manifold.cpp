#include "physics/physx/physx_manifold.h"

#include <algorithm>

namespace arcwright::physx {
namespace {

constexpr double marginRatio = 0.15;  // of the least half size, which counts up to 1 m

// Takes out the first point with the highest score.
template <typename Score>
ManifoldPoint takeBest(Candidates& points, const Score& score) {
    if (points.empty()) return {};
    const ManifoldPoint* best = std::ranges::max_element(points, {}, score);
    const ManifoldPoint taken = *best;
    points.swapRemove(static_cast<std::size_t>(best - points.begin()));
    return taken;
}

// The farthest on each side of the line through the two that are kept.
void keepBothSides(ManifoldPoints& kept, Candidates& rest) {
    const glm::dvec3 origin = kept[0].onB;
    const glm::dvec3 sideways = glm::cross(kept[1].onB - origin, kept[0].normal);
    const auto side = [&](const ManifoldPoint& point) {
        return glm::dot(point.onB - origin, sideways);
    };
    const double least = side(*std::ranges::min_element(rest, {}, side));
    kept.push_back(takeBest(rest, side));
    const double sign = least * side(kept[2]) > 0.0 ? 1.0 : -1.0;  // all may be on one side
    kept.push_back(takeBest(rest, [&](const ManifoldPoint& point) { return sign * side(point); }));
}

// A point beyond the contact distance gives way to the deepest one that was left out.
void preferTouching(ManifoldPoints& kept, Candidates& rest, double contactReach) {
    for (ManifoldPoint& point : kept) {
        ManifoldPoint& deepest = *std::ranges::min_element(rest, {}, &ManifoldPoint::distance);
        if (point.distance > contactReach && deepest.distance < contactReach)
            std::swap(point, deepest);
    }
}

}  // namespace

PairPose pairPoseOf(const PosedShape& a, const PosedShape& b) {
    return {localPoint(b.shape, a.shape.centre), a.orientation, b.orientation};
}

bool hasMoved(const PairPose& from, const PairPose& to, double shift, double cosine) {
    const glm::dvec3 moved = glm::abs(to.offset - from.offset);
    return std::max({moved.x, moved.y, moved.z}) > shift ||
           glm::dot(glm::conjugate(from.b) * from.a, glm::conjugate(to.b) * to.a) < cosine;
}

double marginOf(const Collider& shape) {
    if (shape.shape == Shape::plane) return marginRatio;
    if (shape.radius > 0.0) return shape.radius;
    return marginRatio * std::min(innerRadiusOf(shape), 1.0);
}

ManifoldPoint keptPoint(const ManifoldPoint& point, const Collider& a, const Collider& b) {
    return {localPoint(a, point.onA), localPoint(b, point.onB), point.normal * b.axes,
            point.distance};
}

bool refreshPoints(ManifoldPoints& points, const Collider& a, const Collider& b, double maxDrift) {
    const std::size_t before = points.size();
    for (std::size_t index = before; index-- > 0;) {
        ManifoldPoint& point = points[index];
        const glm::dvec3 apart = localPoint(b, worldPoint(a, point.onA)) - point.onB;
        point.distance = glm::dot(apart, point.normal);
        if (squared(apart - point.normal * point.distance) > maxDrift * maxDrift)
            points.swapRemove(index);
    }
    return points.size() == before;
}

glm::dvec3 meanNormalOf(const ManifoldPoints& points, const Collider& b) {
    glm::dvec3 sum(0.0);
    for (const ManifoldPoint& point : points) sum += point.normal;
    return b.axes * (squared(sum) > 1e-7 ? glm::normalize(sum) : points[0].normal);
}

void addPatch(const ManifoldPoints& points, const glm::dvec3& normal, const Collider& a,
              const Collider& b, double reach, ContactPatches& patches) {
    ContactPatch patch{normal, {}};
    for (const ManifoldPoint& point : points) {
        const double gap = point.distance - a.radius;
        if (!(gap <= reach)) continue;
        patch.points.push_back({a.radius > 0.0 ? worldPoint(a, point.onA) - normal * a.radius
                                               : worldPoint(b, point.onB),
                                gap});
    }
    if (!patch.points.empty()) patches.push_back(patch);
}

// First the deepest (of six, the farthest from the origin), and then the farthest from it. If there
// is room, the farthest on each side of those two follow. The deepest of the rest fill it up.
ManifoldPoints reducedTo(std::size_t count, std::span<const ManifoldPoint> candidates,
                         double contactReach) {
    ManifoldPoints kept;
    if (candidates.size() <= count) {
        for (const ManifoldPoint& point : candidates) kept.push_back(point);
        return kept;
    }
    Candidates rest{candidates.front()};
    for (const ManifoldPoint& point : candidates.subspan(1)) rest.push_back(point);
    const auto depth = [](const ManifoldPoint& point) { return -point.distance; };
    const auto remoteness = [](const ManifoldPoint& point) { return squared(point.onB); };
    const ManifoldPoint first = count == 6 ? takeBest(rest, remoteness) : takeBest(rest, depth);
    kept.push_back(first);
    if (count == 1) return kept;

    kept.push_back(
        takeBest(rest, [&](const ManifoldPoint& point) { return squared(point.onB - first.onB); }));
    if (count >= 4) keepBothSides(kept, rest);
    if (count == 4) preferTouching(kept, rest, contactReach);
    while (kept.size() < count) kept.push_back(takeBest(rest, depth));
    return kept;
}

}  // namespace arcwright::physx
