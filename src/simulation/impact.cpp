#include "simulation/impact.h"

#include "collision/mesh_queries.h"
#include "collision/shape_queries.h"

namespace arcwright {
namespace {

Pose poseOf(const BodyState& state) { return {toDouble(state.position), state.orientation}; }

// A compound's own centre may lie in the open, so those of its parts count.
bool isPastCentre(const Collider& shape, const RecentStates& states, const Collider& other) {
    return std::ranges::any_of(convexPartsOf(placedAt(shape, {})), [&](const Collider& part) {
        const glm::dvec3 previous = pointOn(states.previous, part.centre);
        return other.shape == Shape::mesh
                   ? faceSunkInto(other, pointOn(states.beforePrevious, part.centre), previous)
                         .has_value()
                   : nearestSurface(other, previous).distance <= 0.0;
    });
}

// 0 if it starts inside, and 1 if it never gets there.
double fractionOfTouch(const Collider& shape, const Pose& from, const Pose& to,
                       const Collider& other) {
    if (shape.shape != Shape::sphere) {
        if (gapBetween(placedAt(shape, from), other, 0.0).distance <= 1e-5) return 0.0;
        return firstTouch(shape, from, to, other).value_or(1.0);
    }
    const bool startsInside = nearestSurface(other, from.position).distance <= 0.0;
    return sweep(other, from.position, to.position, shape.radius, 1e-6)
        .value_or(startsInside ? 0.0 : 1.0);
}

}  // namespace

Impact impactOf(const Collider& shape, const RecentStates& states, const Collider& other,
                const RecentStates* otherStates, std::int64_t step, double timestep) {
    const auto otherAt = [&](BodyState RecentStates::*when) {
        return otherStates ? placedAt(other, poseOf(otherStates->*when)) : other;
    };
    // Most engines respond once the body is in, and then it arrived during the step before.
    const Collider otherBefore = otherAt(&RecentStates::previous);
    const bool sankPastCentre = step > 1 && isPastCentre(shape, states, otherBefore);
    const bool wasIn =
        sankPastCentre ||
        (step > 1 &&
         gapBetween(placedAt(shape, poseOf(states.previous)), otherBefore, 0.0).distance < 0.0);
    const auto start = wasIn ? &RecentStates::beforePrevious : &RecentStates::previous;
    const auto end = wasIn ? &RecentStates::previous : &RecentStates::freeFlight;

    // The move as the other sees it, from where that ends up.
    const Collider target = otherAt(end);
    const glm::dvec3 otherMove = target.centre - otherAt(start).centre;
    const Pose from{poseOf(states.*start).position + otherMove, (states.*start).orientation};
    const Pose to = poseOf(states.*end);
    const double fraction = fractionOfTouch(shape, from, to, target);

    Impact impact;
    const std::int64_t stepsBefore = step - (wasIn ? 2 : 1);
    impact.time = (static_cast<double>(stepsBefore) + fraction) * timestep;
    impact.position = glm::mix(poseOf(states.*start).position, to.position, fraction);
    // Before the first step the launch is yet to come, so that velocity says nothing.
    impact.velocity = glm::mix(toDouble((states.*start).velocity), toDouble((states.*end).velocity),
                               stepsBefore == 0 ? 1.0 : fraction);
    impact.normal =
        gapBetween(placedAt(shape, interpolated(from, to, fraction)), target, 0.1).normal;
    const Float3 parting =
        otherStates ? states.now.velocity - otherStates->now.velocity : states.now.velocity;
    impact.bounced = glm::dot(toDouble(parting), impact.normal) > leastRebound;
    impact.sankPastCentre = sankPastCentre && !otherStates;
    return impact;
}

}  // namespace arcwright
