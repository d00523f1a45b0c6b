// A rigid body's counterpart in the Box2D world, and the copying of state between the two.
#pragma once

#include "physics/box2d/box2d_obstacles.h"
#include "physics/rigid_body.h"

#include <box2d/box2d.h>

namespace arcwright::box2d {

// Set in the user data of a b2Body that is no obstacle. The other bits are the body's id.
inline constexpr std::uint32_t bodyBit = 1U << 31U;

// In one step. The defaults are compiled into the library.
struct MotionLimits {
    double translation = b2_maxTranslation;  // m
    double rotation = b2_maxRotation;        // rad
};

struct BodyProxy {
    b2Body* body = nullptr;
    RigidBody* rigid = nullptr;  // null if it is not in this step
    bool hasEntered = false;     // until then the body is static, and has no fixtures
    b2Body* rail = nullptr;      // what a joint holds it to, if its position is frozen
    float timeAtRest = 0.0F;     // s, unless the library keeps the time
    double outerRadius = 0.0;
    Surroundings surroundings{};
    bool wasFilteredOut = false;  // a contact with another body was refused
    bool needsFiltering = false;

    // For one step.
    Aabb reach{};
    double travel = 0.0;  // m; the most of any point of it, or of a body that may hit it
    b2Vec2 force{0.0F, 0.0F};
    float torque = 0.0F;
    bool isPushed = false;

    // For one sub-step.
    b2Transform start{{0.0F, 0.0F}, b2Rot(0.0F)};
    b2Transform atContact = start;  // when its manifolds were last found
    glm::dvec3 velocity{0.0};       // with the impulses so far, and without the library's limit
    double spin = 0.0;
    bool isTouched = false;
};

// Whether its numbers are safe to give to the library. If not, it only flies.
bool fitsBox2d(const RigidBody& rigid);

// The library solves bodies in the order of their making, which changes how a pile falls. So each
// keeps its b2Body while it is out of the solver.
BodyProxy createProxy(b2World& world, std::uint32_t id);
void enter(BodyProxy& proxy);
void leave(BodyProxy& proxy);

// How far the body's free flight goes, as a multiple of what the library allows in a step.
double shareOfLimits(const RigidBody& rigid);

// With `usesOwnForces` the library applies gravity, forces and damping, to the bit as a game's
// does. Otherwise it gets the one force that leads to the velocity of `freeFlight`.
void loadState(BodyProxy& proxy, bool usesOwnForces);

void beginSubStep(BodyProxy& proxy, float dt);
void addImpulse(BodyProxy& proxy, const b2Vec2& impulse, const b2Vec2& point);
void endSubStep(BodyProxy& proxy, float dt);

// Gives back what the library's limits took in the sub-step, up to the engine's own limits.
void liftLimits(BodyProxy& proxy, float dt, const MotionLimits& limits);

void storeState(const BodyProxy& proxy);

}  // namespace arcwright::box2d
