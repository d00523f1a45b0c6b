#include "physics/rigid_body.h"

#include "collision/compound.h"

#include <numbers>

namespace arcwright {
namespace {

glm::dmat3 diagonal(double x, double y, double z) { return {{x, 0, 0}, {0, y, 0}, {0, 0, z}}; }

// A cylinder of this length, and a hemisphere at each end.
glm::dmat3 capsuleInertia(double radius, double length) {
    const double caps = 4.0 * radius / (4.0 * radius + 3.0 * length);  // their part of the mass
    const double squared = radius * radius;
    const double along = (1.0 - caps) * squared / 2.0 + caps * 0.4 * squared;
    const double across = (1.0 - caps) * (squared / 4.0 + length * length / 12.0) +
                          caps * (0.4 * squared + length * length / 4.0 + 0.375 * length * radius);
    return diagonal(across, along, across);
}

// A rectangle of this length, and half a disc at each end.
double stadiumInertia(double radius, double length) {
    constexpr double pi = std::numbers::pi;
    const double caps = pi * radius / (pi * radius + 2.0 * length);
    return (1.0 - caps) * (4.0 * radius * radius + length * length) / 12.0 +
           caps *
               (radius * radius / 2.0 + length * length / 4.0 + 4.0 * length * radius / (3.0 * pi));
}

}  // namespace

double inverseMassOf(const RigidBody& body) {
    return isDynamic(body) ? body.projectile.inverseMass : 0.0;
}

glm::dmat3 inverseInertiaOf(const RigidBody& body) {
    if (!isDynamic(body) || body.freezeRotation) return glm::dmat3(0.0);
    const glm::dmat3& axes = body.collider.axes;
    return axes * glm::inverse(body.inertiaPerMass) * glm::transpose(axes) * inverseMassOf(body);
}

// By the parallel axis theorem.
glm::dmat3 inertiaPerMassOf(const Compound& compound,
                            const std::function<glm::dmat3(const Collider&)>& ofPart) {
    glm::dmat3 sum(0.0);
    for (const auto& [shape, share, arm] : compound.parts) {
        sum += (shape.axes * ofPart(shape) * glm::transpose(shape.axes) +
                glm::dmat3(glm::dot(arm, arm)) - glm::outerProduct(arm, arm)) *
               share;
    }
    return sum;
}

glm::dmat3 inertiaPerMassOf(const Collider& shape, bool isPlanar) {
    if (shape.compound) {
        const glm::dmat3 inertia = inertiaPerMassOf(*shape.compound, [&](const Collider& part) {
            return inertiaPerMassOf(part, isPlanar);
        });
        return isPlanar ? glm::dmat3(inertia[2][2]) : inertia;
    }
    if (shape.shape == Shape::hull) {
        const glm::dmat3 inertia = massPropertiesOf(*shape.hull).inertiaPerMass;
        return isPlanar ? glm::dmat3(inertia[2][2]) : inertia;
    }
    if (shape.shape == Shape::box) {
        const glm::dvec3 part = shape.halfSize * shape.halfSize / 3.0;
        return isPlanar ? glm::dmat3(part.x + part.y)
                        : diagonal(part.y + part.z, part.x + part.z, part.x + part.y);
    }
    const double length = 2.0 * shape.halfSize.y;  // a sphere is a capsule of length 0
    return isPlanar ? glm::dmat3(stadiumInertia(shape.radius, length))
                    : capsuleInertia(shape.radius, length);
}

glm::dquat integrated(const glm::dquat& orientation, const glm::dvec3& spin, double dt) {
    const double rate = glm::length(spin);
    if (rate < 1e-12) return orientation;
    return glm::normalize(glm::angleAxis(rate * dt, spin / rate) * orientation);
}

Collider colliderAt(const RigidBody& body, const glm::dvec3& position,
                    const glm::dquat& orientation) {
    Collider collider = body.collider;
    collider.centre = position;
    collider.axes = glm::mat3_cast(orientation);
    return collider;
}

}  // namespace arcwright
