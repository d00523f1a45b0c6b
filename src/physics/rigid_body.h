// A body of any shape, as a contact solver sees it.
#pragma once

#include "collision/collider.h"
#include "collision/material.h"
#include "physics/projectile.h"
#include "scene/axis_locks.h"

#include <glm/gtc/quaternion.hpp>

#include <cstdint>
#include <functional>

namespace arcwright {

// What changes from step to step. The position is that of the centre of mass.
struct BodyState : Motion<float> {
    glm::dvec3 spin{0.0};  // rad/s, in the world's axes
    glm::dquat orientation{1.0, 0.0, 0.0, 0.0};
    bool isAsleep = false;
};

// From the body's own axes to the world's.
inline glm::dvec3 pointOn(const BodyState& state, const glm::dvec3& local) {
    return toDouble(state.position) + state.orientation * local;
}

class CollisionWorld;

struct RigidBody {
    std::uint32_t id = 0;  // its place among the world's bodies, which never changes
    BodyType type = BodyType::dynamic;
    const CollisionWorld* level = nullptr;  // as its layers leave it
    Projectile projectile;                  // the launch is gone from it after the first step
    Collider collider;                      // placed as in `state` at the start of each step
    std::vector<Collider> parts{};          // a compound's, placed as it is
    Material material;
    // Per kilogram and in its own axes, of the uniform solid. In a 2D world, of the uniform plate.
    glm::dmat3 inertiaPerMass{1.0};
    bool freezeRotation = false;
    AxisLocks locks{};
    Float3 lockedGain{};  // what a step's gravity and forces would add to the velocity, but for the
                          // locks
    bool canSleep = false;
    bool continuous = false;
    bool isBullet = false;  // continuous by its own setting, and not just by the engine's default

    BodyState
        state;  // the launch is already in its velocity, if the engine adds it before the step
    BodyState freeFlight;  // what this step would make of `state` with nothing in the way
};

inline bool isDynamic(const RigidBody& body) { return body.type == BodyType::dynamic; }

inline std::span<const Collider> convexPartsOf(const RigidBody& body) {
    return body.parts.empty() ? std::span(&body.collider, 1) : body.parts;
}

// These are 0 for what no impulse moves, or turns. The inertia is in the world's axes.
double inverseMassOf(const RigidBody& body);
glm::dmat3 inverseInertiaOf(const RigidBody& body);

glm::dmat3 inertiaPerMassOf(const Collider& shape, bool isPlanar);

// About its centre of mass and in its own axes, from each part's in that part's axes.
glm::dmat3 inertiaPerMassOf(const Compound& compound,
                            const std::function<glm::dmat3(const Collider&)>& ofPart);

// Turned by spin * dt about the world's axes.
glm::dquat integrated(const glm::dquat& orientation, const glm::dvec3& spin, double dt);

// The body's collider, somewhere else.
Collider colliderAt(const RigidBody& body, const glm::dvec3& position,
                    const glm::dquat& orientation);

}  // namespace arcwright
