// A body while Jolt's solver works on it.
#pragma once

#include "physics/rigid_body.h"

#include <array>
#include <optional>

namespace arcwright::jolt {

struct Pose {
    glm::dvec3 position{0.0};
    glm::dquat orientation{1.0, 0.0, 0.0, 0.0};
    glm::dmat3 axes{1.0};  // the same turn

    glm::dvec3 toWorld(const glm::dvec3& local) const { return position + axes * local; }
    glm::dvec3 toLocal(const glm::dvec3& point) const { return (point - position) * axes; }
};

// For how long three points of a body have stayed within small spheres.
struct SleepWatch {
    struct Sphere {
        glm::dvec3 centre{0.0};
        double radius = 0.0;
    };
    std::array<glm::dvec3, 3> points{};  // in the body's axes
    std::array<Sphere, 3> spheres;       // around where each has been
    float seconds = 0.0F;
};

// As it is made, it stands for all the obstacles.
struct SolverBody {
    RigidBody* source = nullptr;
    // A contact reckons with the whole mass, but moves the body only along the axes that are free.
    double inverseMass = 0.0;
    glm::dvec3 inverseMassAlong{0.0};
    glm::bvec3 lockedRotation{false};
    glm::dmat3 inverseInertia{0.0};  // in its own axes
    double outerRadius = 0.0;
    std::vector<std::size_t> partOrder{0};  // see `visitingOrderOf`
    std::optional<SleepWatch> sleepWatch;   // if it can sleep

    std::size_t slot = 0;  // its place among the step's bodies
    Pose pose;
    glm::dvec3 velocity{0.0};
    glm::dvec3 spin{0.0};
    glm::dvec3 fromForces{0.0};  // the part of the velocity that forces added in this step
    bool isActive = false;       // awake and dynamic, or moving and kinematic
    bool isInFreeFlight = true;
    bool touchesBody = false;

    glm::dvec3 velocityAt(const glm::dvec3& arm) const { return velocity + glm::cross(spin, arm); }
    glm::dvec3 spinFrom(const glm::dvec3& angularImpulse) const {
        const glm::dvec3 local = withoutLocked(lockedRotation, angularImpulse) * pose.axes;
        return withoutLocked(lockedRotation, pose.axes * (inverseInertia * local));
    }
};

inline bool isDynamic(const SolverBody& body) { return body.source && isDynamic(*body.source); }

SolverBody solverBodyOf(RigidBody& source, double handedness);

// Takes its pose from the start of the step, and its velocities from after the forces.
void beginStep(SolverBody& body);

// Returns whether it was asleep. If so, it has missed this step's forces.
bool wake(SolverBody& body);

void limitSpeeds(SolverBody& body, double maxAngularSpeed);
void turnBy(Pose& pose, const glm::dvec3& rotation);

void turnThroughStep(SolverBody& body);
void moveThroughStep(SolverBody& body);

void endStep(const SolverBody& body);

}  // namespace arcwright::jolt
