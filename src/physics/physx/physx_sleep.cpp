#include "physics/physx/physx_sleep.h"

#include <algorithm>

namespace arcwright::physx {
namespace {

// A force that is applied in every step also wakes the body in every step.
bool staysAwake(const SolverBody& body) {
    return !body.body->canSleep || body.wakeTime > 0.0 || body.body->projectile.force() != Float3{};
}

double energyPerMassOf(const Twist& twist, const RigidBody& body) {
    return 0.5 * (squared(twist.linear) + glm::dot(twist.spin, body.inertiaPerMass * twist.spin));
}

}  // namespace

// An island's first body holds the verdict for all.
void updateSleep(std::span<SolverBody* const> bodies, std::span<const SolverPair> pairs) {
    for (const SolverPair& pair : pairs) {
        if (pair.touchingSince == 0 || !pair.b || joinsIsland(pair)) continue;
        const Twist& kinematic = pair.b->velocity;
        if (squared(kinematic.linear) + squared(kinematic.spin) > 0.0)
            pair.a->wakeTime = std::max(pair.a->wakeTime, fullWakeTime / 2.0);
    }
    for (SolverBody* body : bodies) body->island->body->state.isAsleep = true;
    for (SolverBody* body : bodies) {
        if (staysAwake(*body)) body->island->body->state.isAsleep = false;
    }
    for (SolverBody* body : bodies) body->body->state.isAsleep = !isAwake(*body->island);
}

// The timer counts in float32, whose rounding decides the step at which it reaches 0.
void runWakeTimer(SolverBody& body, double dt, double sleepThreshold) {
    if (!body.body->canSleep || !(sleepThreshold > 0.0)) return;
    const auto left = static_cast<float>(body.wakeTime);
    const auto step = static_cast<float>(dt);
    if (left < fullWakeTime / 2.0 || left < step) {
        body.motionSum.linear += body.move.linear;
        body.motionSum.spin += glm::conjugate(body.body->state.orientation) * body.move.spin;
        const double excess =
            energyPerMassOf(body.motionSum, *body.body) / (sleepThreshold * (1 + body.nearbyPairs));
        if (excess >= 1.0) {
            body.motionSum = {};
            body.wakeTime = static_cast<float>(std::min(excess, 2.0) * fullWakeTime / 2.0) +
                            step * static_cast<float>(body.nearbyPairs);
            return;
        }
    }
    body.wakeTime = std::max(left - step, 0.0F);
    if (body.wakeTime == 0.0) body.motionSum = {};
}

}  // namespace arcwright::physx
