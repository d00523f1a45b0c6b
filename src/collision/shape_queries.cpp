#include "collision/shape_queries.h"

#include "collision/casts.h"
#include "collision/compound.h"
#include "collision/gjk.h"
#include "collision/mesh_queries.h"

#include <algorithm>

namespace arcwright {
namespace {

Surface gapToMesh(const Collider& shape, const Collider& mesh, double reach) {
    std::vector<std::uint32_t> triangles;
    findTrianglesNear(mesh, shape.centre, outerRadiusOf(shape) + reach, triangles);
    Surface nearest{.distance = 1.001 * reach + 1e-3};
    for (const std::uint32_t index : triangles) {
        const Triangle whole = triangleOf(mesh, index);
        const std::optional<Triangle> solid = mesh.isSliced ? sliceOf(whole) : whole;
        if (!solid) continue;
        const Separation separation = separationOf(shape, *solid, std::max(nearest.distance, 0.0));
        if (separation.distance < nearest.distance)
            nearest = {separation.distance, separation.normal};
    }
    return nearest;
}

// `gapOf` is given each part, and how far it need look.
template <typename GapOf>
Surface leastGapAmongParts(const Collider& body, double reach, const GapOf& gapOf) {
    Surface least{.distance = std::numeric_limits<double>::max()};
    for (const Compound::Part& part : body.compound->parts) {
        const Surface gap = gapOf(placedIn(body, part.shape),
                                  std::clamp(least.distance, 0.0, std::max(reach, 0.0)));
        if (gap.distance < least.distance) least = gap;
    }
    return least;
}

// `placed` gives a convex shape at any pose of its body, and its core is within `arm` of the body's
// centre. By conservative advancement: no point of it moves faster than that centre and its turn
// allow.
template <typename Placed>
std::optional<double> firstTouchOfConvex(const Placed& placed, double arm, const Pose& from,
                                         const Pose& to, const Collider& other) {
    constexpr int maxAdvances = 48;
    constexpr double tolerance = 1e-5;  // m
    const glm::dvec3 move = to.position - from.position;
    const double angle =
        2.0 * std::acos(std::min(1.0, std::abs(glm::dot(from.orientation, to.orientation))));
    const double swing = angle * arm;
    const double travel = glm::length(move) + swing;
    const auto gapAt = [&](double fraction) {
        return gapBetween(placed(interpolated(from, to, fraction)), other, travel);
    };

    double fraction = 0.0;
    for (int advance = 0; advance < maxAdvances; ++advance) {
        const auto [gap, normal] = gapAt(fraction);
        if (gap < tolerance) {
            const bool leaves = advance == 0 && gapAt(0.01).distance >= gap;
            return leaves ? std::nullopt : std::optional(fraction);
        }
        // Only a convex collider is sure to lie behind the plane of its nearest point.
        const double closing = other.shape == Shape::mesh ? travel : swing - glm::dot(move, normal);
        if (!(closing * (1.0 - fraction) > gap)) return std::nullopt;
        fraction += gap / closing;
    }
    return gapAt(1.0).distance < tolerance ? std::optional(fraction) : std::nullopt;
}

}  // namespace

Pose interpolated(const Pose& from, const Pose& to, double fraction) {
    return {glm::mix(from.position, to.position, fraction),
            glm::slerp(from.orientation, to.orientation, fraction)};
}

Collider placedAt(Collider shape, const Pose& pose) {
    shape.centre = pose.position;
    shape.axes = glm::mat3_cast(pose.orientation);
    return shape;
}

Surface gapBetween(const Collider& shape, const Collider& other, double reach) {
    if (shape.shape == Shape::sphere) {
        const Surface surface = nearestSurface(other, shape.centre);
        return {surface.distance - shape.radius, surface.normal};
    }
    if (shape.compound) {
        return leastGapAmongParts(shape, reach, [&](const Collider& part, double within) {
            return gapBetween(part, other, within);
        });
    }
    if (other.compound) {
        return leastGapAmongParts(other, reach, [&](const Collider& part, double within) {
            return gapBetween(shape, part, within);
        });
    }
    if (other.shape == Shape::mesh) return gapToMesh(shape, other, reach);
    if (other.shape == Shape::plane) {
        const Surface surface = nearestSurface(other, supportOf(shape, -other.axes[1]));
        return {surface.distance - shape.radius, surface.normal};
    }
    ConvexView convex(other);
    // A box in a 2D world is endless along z, which would swamp every sum.
    convex.halfSize.z = std::min(
        convex.halfSize.z, glm::distance(shape.centre, other.centre) + 4.0 * outerRadiusOf(shape));
    const Separation separation = separationOf(shape, convex, reach);
    return {separation.distance, separation.normal};
}

std::optional<double> firstTouch(const Collider& shape, const Pose& from, const Pose& to,
                                 const Collider& other) {
    if (shape.shape == Shape::sphere)
        return firstTouch(other, from.position, to.position, shape.radius);
    if (other.compound) {
        return earliestAmongParts(
            other, [&](const Collider& part) { return firstTouch(shape, from, to, part); });
    }
    if (!shape.compound) {
        const auto placed = [&](const Pose& pose) { return placedAt(shape, pose); };
        return firstTouchOfConvex(placed, outerRadiusOf(shape) - shape.radius, from, to, other);
    }
    return earliestAmongParts(placedAt(shape, {}), [&](const Collider& part) {
        const auto placed = [&](const Pose& pose) { return placedIn(placedAt({}, pose), part); };
        const double arm = glm::length(part.centre) + outerRadiusOf(part) - part.radius;
        return firstTouchOfConvex(placed, arm, from, to, other);
    });
}

}  // namespace arcwright
