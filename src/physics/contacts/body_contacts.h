// Contacts between two balls. This is Box2D 2.4's solver, which every profile borrows, with its own
// way of combining materials and its own bounce threshold.
#pragma once

#include "physics/scenery.h"

namespace arcwright {

// A ball as the solver holds it. One that nothing deflects has an inverse mass of 0.
struct Solid {
    glm::dvec3 position{0.0};
    glm::dvec3 velocity{0.0};
    glm::dvec3 spin{0.0};
    double radius = 0.0;
    double inverseMass = 0.0;
    double inverseInertia = 0.0;
};

// With no `first`, the contact is between `second` and an obstacle that holds it up.
struct BodyContact {
    Solid* first = nullptr;
    Solid* second = nullptr;
    double restitution = 0.0;
    double friction = 0.0;
    glm::dvec3 normal{0.0};  // from the first to the second
    double gap = 0.0;
    double target = 0.0;  // the least speed to part at
    double normalImpulse = 0.0;
    glm::dvec3 frictionImpulse{0.0};
};

inline constexpr double bodySlop = 0.005;  // m of overlap that is left alone

// Sets the normal and the gap of two balls from their positions.
void measure(BodyContact& contact);

// Changes the velocities and spins. It starts from the impulses that the contacts already hold.
void solveVelocities(std::span<BodyContact> contacts, double bounceThreshold);

// Moves overlapping balls some of the way apart: gently after a step, and firmly at a swept hit.
enum class Parting { afterStep, atHit };
void partBodies(std::span<BodyContact> contacts, Parting parting);

}  // namespace arcwright
