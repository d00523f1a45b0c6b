#include "simulation/participant.h"

#include "collision/casts.h"
#include "physics/profile.h"
#include "scene/launch.h"
#include "scene/objects.h"

#include <utility>

namespace arcwright {

Participant::Participant(const Scene& scene, std::span<const Collider> colliders, const Body& body)
    : m_body(&body),
      m_timestep(scene.world.timestep),
      m_fuseStep(fuseStepOf(scene.world, body)),
      m_stepper(startStepping(scene, colliders, body)),
      m_start(m_stepper->ball()) {
    const Projectile projectile = projectileOf(scene.world, body);
    solid.radius = projectile.radius;
    solid.inverseMass = isDynamic(body) ? projectile.inverseMass : 0.0;
    solid.inverseInertia = solid.inverseMass / projectile.inertiaPerMass;
    const auto afterOneStep = [&](double speed) {
        return m_stepper->unhindered({{{}, toFloat({speed, 0.0, 0.0})}, {0.0, 0.0, speed}});
    };
    const Ball slow = afterOneStep(1.0);
    const Ball fast = afterOneStep(2.0);
    m_kept = {std::clamp<double>(fast.velocity.x - slow.velocity.x, 0.01, 1.0),
              std::clamp(fast.spin.z - slow.spin.z, 0.01, 1.0)};
    if (hasEnding(body) && body.ending.atFirstHit) {
        m_finder = std::make_unique<EventFinder>(scene, colliders, body, ballOf(scene.world, body));
    }
}

void Participant::look() {
    if (m_hasEnded) return;
    ++m_step;
    m_isInvolved = m_isResting = false;
    m_previousPosition = m_start.position;
    m_start = m_stepper->ball();
    m_unhindered = m_start.stopped ? m_start : m_stepper->unhindered(m_start);
    solid.position = start();
    solid.velocity = m_ownVelocity = toDouble(m_unhindered.velocity);
    solid.spin = m_unhindered.spin;
    // Past this, float32 holds no ball's shape, and soon no number.
    m_hasEnded = !(lengthSquared(m_unhindered.position) < 1e30F &&
                   lengthSquared(m_unhindered.velocity) < 1e30F);
}

Extent Participant::extent() const {
    if (m_hasEnded) return {};
    const glm::dvec3 end = toDouble(m_unhindered.position);
    const double reach = std::min(solid.radius + bodySlop, 1e30);
    return {glm::min(start(), end) - reach, glm::max(start(), end) + reach};
}

bool Participant::involve() {
    return solid.inverseMass > 0.0 && !std::exchange(m_isInvolved, true);
}

void Participant::fallOn(const glm::dvec3& normal) {
    const glm::dvec3 fall = normal * glm::dot(solid.velocity, normal);
    solid.velocity -= fall;
    m_ownVelocity -= fall;
}

void Participant::restOn(const glm::dvec3& normal, double speed) {
    m_ownVelocity += normal * std::clamp(-glm::dot(m_ownVelocity, normal), 0.0, speed);
    m_isResting = true;
}

void Participant::move() {
    if (m_hasEnded) return;
    m_nudge = {m_step, m_start, {}};
    if (m_isInvolved) {
        const glm::dvec3 push = solid.velocity - m_ownVelocity;
        const glm::dvec3 twist = solid.spin - m_unhindered.spin;
        Ball& ball = m_nudge.before;
        ball.stopped = false;
        ball.velocity = m_start.velocity + toFloat(push / m_kept.linear);
        ball.spin = m_start.spin + twist / m_kept.angular;
        m_stepper->place(ball);
    }
    m_touches.clear();
    m_stepper->advance({&m_nudge.after, 1}, m_touches);
    solid.position = toDouble(m_nudge.after.position);
    // The solver has dealt with the friction of what it rests on, which the step has just repeated.
    if (m_isResting && m_touches.empty()) return;
    solid.velocity = toDouble(m_nudge.after.velocity);
    solid.spin = m_nudge.after.spin;
}

std::pair<glm::dvec3, glm::dvec3> Participant::moveAt(Moment moment) const {
    if (moment == Moment::beforeThisStep) return {toDouble(m_previousPosition), start()};
    return {start(), toDouble(m_unhindered.position)};
}

void Participant::report(const Participant& other, Moment moment) {
    const auto [from, to] = moveAt(moment);
    const auto [otherFrom, otherTo] = other.moveAt(moment);
    const double share = firstTouch({.shape = Shape::sphere, .radius = other.solid.radius},
                                    from - otherFrom, to - otherTo, solid.radius)
                             .value_or(1.0);
    const double stepsBefore =
        static_cast<double>(m_step) - (moment == Moment::beforeThisStep ? 2.0 : 1.0);

    Impact impact;
    impact.time = std::max(0.0, stepsBefore + share) * m_timestep;
    impact.position = glm::mix(from, to, share);
    impact.velocity = toDouble(
        moment == Moment::beforeThisStep && m_step > 1 ? m_start.velocity : m_unhindered.velocity);
    impact.normal =
        nearestOnSphere({.centre = glm::mix(otherFrom, otherTo, share)}, impact.position).normal;
    impact.bounced = solid.inverseMass > 0.0 &&
                     glm::dot(solid.velocity - other.solid.velocity, impact.normal) > leastRebound;
    m_encounters.events.push_back({EventKind::contact, m_step,
                                   static_cast<double>(m_step) * m_timestep, impact.position,
                                   other.body().name, impact});
}

void Participant::settle() {
    if (m_hasEnded) return;
    Ball& ball = m_nudge.after;
    if (m_isInvolved) {
        ball.position = toFloat(solid.position);
        ball.velocity = toFloat(solid.velocity);
        ball.spin = solid.spin;
        ball.touching = true;
        m_stepper->place(ball);
        m_encounters.nudges.push_back(m_nudge);
    }
    const std::span events = std::span(m_encounters.events).subspan(m_eventsSettled);
    m_eventsSettled = m_encounters.events.size();
    for (Event& event : events) event.position = toDouble(ball.position);
    if (m_finder) m_finder->observe(ball, m_touches, events);
    m_hasEnded = m_step >= m_fuseStep || (m_finder && m_finder->firstHit());
}

}  // namespace arcwright
