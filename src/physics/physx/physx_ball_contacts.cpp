#include "physics/physx/physx_ball_contacts.h"

#include "physics/contacts/ball_impulses.h"

namespace arcwright {
namespace {

constexpr double contactDistance = 0.02;  // m: the contact offsets of both shapes
constexpr double maxPushOutSpeed = 10.0;  // m/s
constexpr double pushOutFraction = 0.8;   // of an overlap or a gap, in one step
constexpr double slipRemoved = 0.8;       // by one pass of friction
constexpr int positionPasses = 6;
constexpr int frictionPasses = 3;  // the last of the position passes

glm::dvec3 firstFrictionAxis(const glm::dvec3& normal, const glm::dvec3& velocity) {
    const glm::dvec3 sliding = across(normal, velocity);
    if (glm::dot(sliding, sliding) > 0.01 * 0.01) return glm::normalize(sliding);
    return glm::normalize(std::abs(normal.x) < 0.7071 ? glm::dvec3(0.0, -normal.z, normal.y)
                                                      : glm::dvec3(-normal.y, normal.x, 0.0));
}

// Friction is limited on each of two axes separately: a square, not a cone.
void solveFrictionOnTwoAxes(Contact& contact, Velocities& velocities, const Projectile& body) {
    const double limit = contact.fixture->friction * contact.normalImpulse;
    const glm::dvec3 wanted =
        contact.frictionImpulse + stickingImpulse(contact, velocities, body) * slipRemoved;
    const auto limited = [&](const glm::dvec3& axis) {
        return axis * std::clamp(glm::dot(wanted, axis), -limit, limit);
    };
    setFrictionImpulse(
        contact, velocities, body,
        limited(contact.tangent) + limited(glm::cross(contact.normal, contact.tangent)));
}

void solvePass(std::span<Contact> contacts, Velocities& velocities, const Projectile& body,
               bool withFriction) {
    for (Contact& contact : contacts) {
        solveNormal(contact, velocities.linear);
        if (withFriction) solveFrictionOnTwoAxes(contact, velocities, body);
    }
}

bool bounces(const Contact& contact, double threshold, double dt) {
    return contact.fixture->restitution > 0.0 && contact.approach < -threshold &&
           -contact.approach > contact.gap / dt;
}

}  // namespace

Float3 solvePhysxContacts(Ball& ball, NearbyObstacles& nearby, const Projectile& body) {
    std::vector<Contact>& contacts = nearby.findContacts(ball.position, contactDistance);
    if (contacts.empty()) return ball.velocity;

    const double dt = body.timestep;
    Velocities velocities = velocitiesOf(ball);
    for (Contact& contact : contacts) {
        // On a mesh the point of contact is on the ball, and otherwise on the obstacle.
        if (contact.fixture->collider.shape != Shape::mesh) contact.lever = contact.distance;
        contact.approach = along(contact, ball.velocity);
        contact.tangent = firstFrictionAxis(contact.normal, velocities.linear);
        if (bounces(contact, nearby.bounceThreshold(), dt)) {
            contact.target = -contact.fixture->restitution * contact.approach;
        } else {
            contact.target = std::min(maxPushOutSpeed, -pushOutFraction * contact.gap / dt);
        }
    }
    for (int left = contacts.size() > 1 ? positionPasses : frictionPasses; left > 0; --left) {
        solvePass(contacts, velocities, body, left <= frictionPasses);
    }
    const Float3 moveVelocity = toFloat(velocities.linear);

    // The push out moves the ball, but is taken back out of the velocity that it keeps.
    for (Contact& contact : contacts) {
        if (!bounces(contact, nearby.bounceThreshold(), dt)) {
            contact.target = std::min(contact.target, 0.0);
        }
    }
    solvePass(contacts, velocities, body, true);
    setVelocities(ball, velocities);
    return moveVelocity;
}

}  // namespace arcwright
