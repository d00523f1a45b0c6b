#include "collision/gjk.h"

#include "collision/simplex.h"

#include <algorithm>
#include <cmath>

namespace arcwright {
namespace {

constexpr int maxGjkIterations = 64;
constexpr double gjkTouchingFraction = 1e-10;  // of the size of the Minkowski difference
constexpr double gjkConvergence = 1e-12;       // of the squared distance

double squaredDistanceOf(const Simplex& simplex) {
    return glm::dot(simplex.nearest, simplex.nearest);
}

Simplex pointSimplex(const SupportPoint& a) { return {{a}, {1.0}, 1, a.point}; }

Simplex segmentSimplex(const SupportPoint& a, const SupportPoint& b) {
    const glm::dvec3 edge = b.point - a.point;
    const double along = -glm::dot(a.point, edge);
    const double squared = glm::dot(edge, edge);
    if (!(along > 0.0)) return pointSimplex(a);
    if (along >= squared) return pointSimplex(b);
    // Unlike a + t * edge, this stays perpendicular to the edge however near the origin is.
    const glm::dvec3 nearest = glm::cross(edge, glm::cross(a.point, edge)) / squared;
    return {{a, b}, {1.0 - along / squared, along / squared}, 2, nearest};
}

void keepNearerSimplex(Simplex& best, const Simplex& other) {
    if (best.size == 0 || squaredDistanceOf(other) < squaredDistanceOf(best)) best = other;
}

Simplex tetrahedronSimplex(const std::array<SupportPoint, 4>& corners) {
    const auto& [a, b, c, d] = corners;
    const glm::dvec3 ab = b.point - a.point;
    const glm::dvec3 ac = c.point - a.point;
    const glm::dvec3 ad = d.point - a.point;
    const double volume = glm::dot(ab, glm::cross(ac, ad));
    const bool isFlat =
        !(volume * volume > 1e-26 * glm::dot(ab, ab) * glm::dot(ac, ac) * glm::dot(ad, ad));
    std::array<double, 4> weights{};
    if (!isFlat) {
        weights[1] = -glm::dot(a.point, glm::cross(ac, ad)) / volume;
        weights[2] = -glm::dot(a.point, glm::cross(ad, ab)) / volume;
        weights[3] = -glm::dot(a.point, glm::cross(ab, ac)) / volume;
        weights[0] = 1.0 - weights[1] - weights[2] - weights[3];
    }
    Simplex best{};
    for (std::size_t far = 0; far < 4; ++far) {
        if (!isFlat && weights[far] >= 0.0) continue;
        keepNearerSimplex(best, simplexOf(corners[(far + 1) % 4], corners[(far + 2) % 4],
                                          corners[(far + 3) % 4]));
    }
    return best.size > 0 ? best : Simplex{corners, weights, 4, glm::dvec3(0.0)};
}

Simplex grownSimplex(const Simplex& simplex, const SupportPoint& added) {
    const auto& corners = simplex.corners;
    if (simplex.size == 1) return segmentSimplex(corners[0], added);
    if (simplex.size == 2) return simplexOf(corners[0], corners[1], added);
    return tetrahedronSimplex({corners[0], corners[1], corners[2], added});
}

glm::dvec3 anyCorePointOf(const ConvexView& shape) {
    return shape.vertices.empty() ? shape.centre : shape.centre + shape.axes * shape.vertices[0];
}

Separation coreSeparationOf(const ConvexView& a, const ConvexView& b, double reach) {
    Simplex simplex =
        pointSimplex(differenceSupportOf(a, b, anyCorePointOf(b) - anyCorePointOf(a)));
    double squaredSize = squaredDistanceOf(simplex);
    for (int iteration = 0; iteration < maxGjkIterations; ++iteration) {
        const double squared = squaredDistanceOf(simplex);
        if (squared <= gjkTouchingFraction * gjkTouchingFraction * squaredSize)
            return penetrationOf(a, b, simplex, gjkTouchingFraction * std::sqrt(squaredSize));
        const SupportPoint added = differenceSupportOf(a, b, -simplex.nearest);
        // No point of the difference is nearer than bound / |nearest|.
        const double bound = glm::dot(added.point, simplex.nearest);
        if (!(squared - bound > gjkConvergence * squared)) break;
        if (bound > 0.0 && bound * bound > reach * reach * squared) break;
        const Simplex next = grownSimplex(simplex, added);
        if (!(squaredDistanceOf(next) < squared)) break;
        squaredSize = std::max(squaredSize, glm::dot(added.point, added.point));
        simplex = next;
    }
    const double distance = glm::length(simplex.nearest);
    const glm::dvec3 onA = simplex.nearestOnA();
    return {distance, distance > 0.0 ? simplex.nearest / distance : glm::dvec3(0.0, 1.0, 0.0), onA,
            onA - simplex.nearest};
}

}  // namespace

Simplex simplexOf(const SupportPoint& a, const SupportPoint& b, const SupportPoint& c) {
    const glm::dvec3 ab = b.point - a.point;
    const glm::dvec3 ac = c.point - a.point;
    const glm::dvec3 normal = glm::cross(ab, ac);
    const double squared = glm::dot(normal, normal);
    const bool isThin = !(squared > 1e-24 * glm::dot(ab, ab) * glm::dot(ac, ac));
    const double ofB = isThin ? 0.0 : glm::dot(normal, glm::cross(ac, a.point)) / squared;
    const double ofC = isThin ? 0.0 : glm::dot(normal, glm::cross(a.point, ab)) / squared;
    const double ofA = 1.0 - ofB - ofC;
    if (ofA > 0.0 && ofB > 0.0 && ofC > 0.0)
        return {{a, b, c}, {ofA, ofB, ofC}, 3, normal * (glm::dot(normal, a.point) / squared)};
    Simplex best{};
    if (isThin || !(ofA > 0.0)) keepNearerSimplex(best, segmentSimplex(b, c));
    if (!(ofB > 0.0)) keepNearerSimplex(best, segmentSimplex(a, c));
    if (!(ofC > 0.0)) keepNearerSimplex(best, segmentSimplex(a, b));
    return best;
}

glm::dvec3 coreSupportOf(const ConvexView& shape, const glm::dvec3& direction) {
    const glm::dvec3 local = direction * shape.axes;
    glm::dvec3 farthest(std::copysign(shape.halfSize.x, local.x),
                        std::copysign(shape.halfSize.y, local.y),
                        std::copysign(shape.halfSize.z, local.z));
    double most = -std::numeric_limits<double>::infinity();
    for (const glm::dvec3& vertex : shape.vertices) {
        const double along = glm::dot(vertex, local);
        if (along <= most) continue;
        most = along;
        farthest = vertex;
    }
    return shape.centre + shape.axes * farthest;
}

Separation separationOf(const ConvexView& a, const ConvexView& b, double reach) {
    const Separation cores = coreSeparationOf(a, b, std::max(0.0, reach + a.radius + b.radius));
    return {cores.distance - a.radius - b.radius, cores.normal, cores.onA - cores.normal * a.radius,
            cores.onB + cores.normal * b.radius};
}

// Conservative advancement: `a` may safely move as far as the plane that separates the two.
std::optional<ShapeHit> sweepShape(ConvexView a, const glm::dvec3& translation,
                                   const ConvexView& b) {
    constexpr int maxAdvances = 32;
    constexpr double touching = 1e-6;  // m
    const glm::dvec3 start = a.centre;
    double fraction = 0.0;
    for (int advance = 0;; ++advance) {
        const Separation gap = separationOf(a, b);
        if (gap.distance <= touching || advance == maxAdvances)
            return ShapeHit{fraction, gap.normal, gap.onB, std::max(0.0, -gap.distance)};
        const double closing = -glm::dot(gap.normal, translation);
        if (!(closing > 0.0)) return std::nullopt;
        // Stopping just short leaves the next normal well defined.
        fraction += (gap.distance - touching / 2.0) / closing;
        if (!(fraction <= 1.0)) return std::nullopt;
        a.centre = start + translation * fraction;
    }
}

}  // namespace arcwright
