#include "physics/jolt/jolt_body.h"

#include "physics/jolt/jolt_ball_contacts.h"
#include "physics/jolt/jolt_compound.h"

#include <glm/matrix.hpp>

#include <utility>

namespace arcwright::jolt {
namespace {

glm::dmat3 localInverseInertiaOf(const RigidBody& body) {
    if (!isDynamic(body) || body.freezeRotation) return glm::dmat3(0.0);
    // Jolt takes an inertia under 1e-6 kg m² for none, and uses that of a ball of radius 1 m.
    const glm::dmat3 inertia = body.inertiaPerMass * static_cast<double>(body.projectile.mass);
    double squared = 0.0;
    for (int axis = 0; axis < 3; ++axis) squared += glm::dot(inertia[axis], inertia[axis]);
    if (squared <= 1e-12 || !(glm::determinant(inertia) > 0.0))
        return glm::dmat3(2.5 * inverseMassOf(body));
    return glm::inverse(inertia);
}

}  // namespace

SolverBody solverBodyOf(RigidBody& source, double handedness) {
    SolverBody body;
    body.source = &source;
    body.inverseMass = glm::all(source.locks.motion) ? 0.0 : inverseMassOf(source);
    body.inverseMassAlong = withoutLocked(source.locks.motion, glm::dvec3(body.inverseMass));
    body.lockedRotation = source.locks.rotation;
    body.inverseInertia = localInverseInertiaOf(source);
    body.outerRadius = outerRadiusOf(source.collider);
    body.partOrder = visitingOrderOf(source.collider, handedness);
    return body;
}

void beginStep(SolverBody& body) {
    const RigidBody& source = *body.source;
    body.pose = {source.collider.centre, source.state.orientation, source.collider.axes};
    body.velocity = body.spin = body.fromForces = glm::dvec3(0.0);
    body.isActive = body.isInFreeFlight = body.touchesBody = false;
    if (source.state.isAsleep) return;

    const Projectile& forces = source.projectile;
    body.velocity = toDouble(source.freeFlight.velocity);
    body.spin = source.freeFlight.spin;
    body.fromForces =
        toDouble((forces.gravity * forces.gravityScale + forces.force() * forces.inverseMass) *
                 forces.timestep);
    body.isInFreeFlight = true;
    body.isActive =
        isDynamic(source) || body.velocity != glm::dvec3(0.0) || body.spin != glm::dvec3(0.0);
}

bool wake(SolverBody& body) { return isDynamic(body) && !std::exchange(body.isActive, true); }

void limitSpeeds(SolverBody& body, double maxAngularSpeed) {
    const double speed = glm::length(body.velocity);
    if (speed > joltMaxSpeed) body.velocity *= joltMaxSpeed / speed;
    body.spin = SpinRule{.limit = maxAngularSpeed}.limited(body.spin);
}

void turnBy(Pose& pose, const glm::dvec3& rotation) {
    if (!(glm::dot(rotation, rotation) > 1e-12)) return;
    pose.orientation = integrated(pose.orientation, rotation, 1.0);
    pose.axes = glm::mat3_cast(pose.orientation);
}

void turnThroughStep(SolverBody& body) {
    const RigidBody& source = *body.source;
    if (!body.isInFreeFlight)
        return turnBy(body.pose, body.spin * static_cast<double>(source.projectile.timestep));
    body.pose.orientation = source.freeFlight.orientation;
    body.pose.axes = glm::mat3_cast(body.pose.orientation);
}

void moveThroughStep(SolverBody& body) {
    const Float3 move = toFloat(body.velocity) * body.source->projectile.timestep;
    body.pose.position = toDouble(toFloat(body.pose.position) + move);
}

void endStep(const SolverBody& body) {
    RigidBody& source = *body.source;
    if (body.isInFreeFlight) {
        source.state = source.freeFlight;
    } else if (body.isActive) {
        source.state = {{toFloat(body.pose.position), toFloat(body.velocity)},
                        body.spin,
                        body.pose.orientation};
    }
}

}  // namespace arcwright::jolt
