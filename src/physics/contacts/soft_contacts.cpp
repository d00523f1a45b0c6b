#include "physics/contacts/soft_contacts.h"

#include "collision/casts.h"

#include <numbers>
#include <utility>

namespace arcwright {
namespace {

constexpr double contactDistance = 0.02;  // m
constexpr double slop = 0.005;            // m
constexpr double dampingRatio = 10.0;
constexpr double maxPushOutSpeed = 3.0;  // m/s

}  // namespace

SoftContacts::SoftContacts(Ball& ball, NearbyObstacles& nearby, const Projectile& body,
                           float subStep, const SoftSettings& settings)
    : m_ball(ball),
      m_nearby(nearby),
      m_body(body),
      m_settings(settings),
      m_subStep(subStep),
      m_from(ball.position),
      m_contacts(nearby.findContacts(ball.position, contactDistance)) {
    for (Contact& contact : m_contacts) {
        contact.lever = body.radius + contact.gap / 2.0;
        contact.arm = contact.normal * -contact.lever;
        contact.approach = along(contact, ball.velocity);
        if (const Contact* before = nearby.previous(contact)) {
            contact.normalImpulse = before->normalImpulse;
            contact.frictionImpulse = across(contact.normal, before->frictionImpulse);
        }
    }
}

double SoftContacts::separationOf(const Contact& contact) const {
    return contact.gap + contact.lever + glm::dot(contact.normal, m_moved + contact.arm);
}

void SoftContacts::solve() {
    if (m_contacts.empty()) return;
    Velocities velocities = velocitiesOf(m_ball);
    for (Contact& contact : m_contacts) {  // a warm start: the stored impulses act again
        velocities.linear += contact.normal * contact.normalImpulse;
        setFrictionImpulse(contact, velocities, m_body,
                           std::exchange(contact.frictionImpulse, glm::dvec3(0.0)));
    }
    // An implicit step of a spring with angular frequency omega.
    const double omega = 2.0 * std::numbers::pi * m_settings.hertz;
    const double damper = 2.0 * dampingRatio + m_subStep * omega;
    const double stiffness = m_subStep * omega * damper;
    const double firmness = stiffness / (1.0 + stiffness);
    for (Contact& contact : m_contacts) {
        const double separation = separationOf(contact);
        const double approach = glm::dot(velocities.linear, contact.normal);
        const double change =
            separation > 0.0
                ? approach + separation / m_subStep
                : firmness * approach +
                      std::max(firmness * (omega / damper) * separation, -maxPushOutSpeed) +
                      contact.normalImpulse / (1.0 + stiffness);
        setNormalImpulse(contact, velocities.linear, contact.normalImpulse - change);
        if (m_settings.hasFrictionWhilePushingOut) solveFriction(contact, velocities, m_body);
    }
    setVelocities(m_ball, velocities);
}

void SoftContacts::relax(const Float3& movedInStep) {
    if (m_contacts.empty()) return;
    m_moved = toDouble(movedInStep);
    Velocities velocities = velocitiesOf(m_ball);
    if (const double rate = glm::length(m_ball.spin); rate > 0.0) {
        const double angle = m_settings.turnAngle(rate * m_subStep);
        for (Contact& contact : m_contacts) {
            contact.arm = turned(contact.arm, m_ball.spin / rate, angle);
        }
    }
    for (Contact& contact : m_contacts) {
        contact.target = -std::max(0.0, separationOf(contact)) / m_subStep;
        solveNormal(contact, velocities.linear);
        solveFriction(contact, velocities, m_body);
    }
    setVelocities(m_ball, velocities);
}

void SoftContacts::bounce() {
    glm::dvec3 velocity = toDouble(m_ball.velocity);
    for (Contact& contact : m_contacts) {
        const Fixture& fixture = *contact.fixture;
        if (!fixture.pushed || fixture.restitution == 0.0 ||
            contact.approach >= -m_nearby.bounceThreshold()) {
            continue;
        }
        contact.target = -fixture.restitution * contact.approach;
        solveNormal(contact, velocity);
    }
    m_ball.velocity = toFloat(velocity);
}

void SoftContacts::stopAtFirstHit(double travel) {
    const double rimTravel = glm::length(m_ball.spin) * m_body.radius * m_body.timestep;
    if (travel + rimTravel <= m_body.radius / 2.0) return;
    const glm::dvec3 from = toDouble(m_from);
    const glm::dvec3 to = toDouble(m_ball.position);
    const double reach = std::max(slop, m_body.radius - slop);
    double earliest = 1.0;
    for (const Fixture* each : m_nearby.fixtures()) {
        const Fixture& fixture = *each;
        if (!m_nearby.mayReach(fixture, m_from, m_ball.position, reach + slop / 4.0)) continue;
        const auto hit = sweep(fixture.collider, from, to, reach, slop / 4.0);
        if (hit && *hit > 0.0) earliest = std::min(earliest, *hit);
    }
    if (earliest < 1.0) m_ball.position = toFloat(from + (to - from) * earliest);
}

}  // namespace arcwright
