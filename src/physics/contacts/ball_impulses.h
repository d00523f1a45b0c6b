// The impulses that all contact rules are made of. They are worked out in doubles.
#pragma once

#include "physics/nearby_obstacles.h"

namespace arcwright {

struct Velocities {
    glm::dvec3 linear;
    glm::dvec3 spin;
};

inline Velocities velocitiesOf(const Ball& ball) { return {toDouble(ball.velocity), ball.spin}; }

inline void setVelocities(Ball& ball, const Velocities& velocities) {
    ball.velocity = toFloat(velocities.linear);
    ball.spin = velocities.spin;
}

inline double along(const Contact& contact, const Float3& vector) {
    return glm::dot(toDouble(vector), contact.normal);
}

inline glm::dvec3 across(const glm::dvec3& normal, const glm::dvec3& vector) {
    return vector - normal * glm::dot(vector, normal);
}

// Makes the contact's accumulated push `total`, but never a pull.
inline void setNormalImpulse(Contact& contact, glm::dvec3& velocity, double total) {
    total = std::max(0.0, total);
    velocity += contact.normal * (total - contact.normalImpulse);
    contact.normalImpulse = total;
    contact.fixture->pushed |= total > 0.0;
}

// Raises the normal velocity to the contact's target.
inline void solveNormal(Contact& contact, glm::dvec3& velocity) {
    setNormalImpulse(contact, velocity,
                     contact.normalImpulse + contact.target - glm::dot(velocity, contact.normal));
}

// The friction impulse that would stop the point of contact from slipping.
inline glm::dvec3 stickingImpulse(const Contact& contact, const Velocities& velocities,
                                  const Projectile& body) {
    const double fraction =
        body.inertiaPerMass / (body.inertiaPerMass + contact.lever * contact.lever);
    const glm::dvec3 rim = glm::cross(contact.normal, velocities.spin) * contact.lever;
    return (across(contact.normal, velocities.linear) + rim) * -fraction;
}

// Makes the contact's accumulated friction impulse `total`.
inline void setFrictionImpulse(Contact& contact, Velocities& velocities, const Projectile& body,
                               const glm::dvec3& total) {
    const glm::dvec3 change = total - contact.frictionImpulse;
    velocities.linear += change;
    velocities.spin += glm::cross(change, contact.normal) * (contact.lever / body.inertiaPerMass);
    contact.frictionImpulse = total;
}

// Coulomb friction: grips if the push allows it, and slides otherwise.
inline void solveFriction(Contact& contact, Velocities& velocities, const Projectile& body) {
    const double limit = contact.fixture->friction * contact.normalImpulse;
    glm::dvec3 total = contact.frictionImpulse + stickingImpulse(contact, velocities, body);
    const double squared = glm::dot(total, total);
    if (squared > limit * limit) total *= limit / std::sqrt(squared);
    setFrictionImpulse(contact, velocities, body, total);
}

// Meets each contact's target in turn. Friction on a ball leaves the normal velocity alone, so one
// pass is exact for a single contact.
inline void solveContacts(std::span<Contact> contacts, Ball& ball, const Projectile& body,
                          int iterations) {
    Velocities velocities = velocitiesOf(ball);
    for (int pass = contacts.size() > 1 ? iterations : 1; pass > 0; --pass) {
        for (Contact& contact : contacts) {
            solveNormal(contact, velocities.linear);
            solveFriction(contact, velocities, body);
        }
    }
    setVelocities(ball, velocities);
}

// Turns a vector about an axis of length 1.
inline glm::dvec3 turned(const glm::dvec3& vector, const glm::dvec3& axis, double angle) {
    return glm::angleAxis(angle, axis) * vector;
}

// Turns a vector about `rotation`, by its length in radians.
inline glm::dvec3 turned(const glm::dvec3& vector, const glm::dvec3& rotation) {
    const double angle = glm::length(rotation);
    return angle > 0.0 ? turned(vector, rotation / angle, angle) : vector;
}

}  // namespace arcwright
