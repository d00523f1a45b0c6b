// A body as an engine holds it.
#pragma once

#include "physics/vec3.h"
#include "scene/scene.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <limits>

namespace arcwright {

// What stays the same from step to step, in float32. A kinematic body is one with no gravity scale
// and no forces; its damping is left to the engine.
struct Projectile {
    float timestep = 0.0F;
    Float3 gravity;
    float gravityScale = 0.0F;
    float mass = 1.0F;
    float inverseMass = 1.0F;
    float linearDamping = 0.0F;
    float angularDamping = 0.0F;
    Float3 constantForce;  // with the wind
    Float3 velocityChange;
    Float3 impulse;
    Float3 launchForce;
    Float3 scriptForce;  // of air and motor, in the step under way
    double radius = 0.0;
    double inertiaPerMass = 0.0;                                       // m²
    double maxAngularSpeed = std::numeric_limits<double>::infinity();  // rad/s
    bool kinematic = false;
    GodotVersion godotVersion = GodotVersion::upTo461;

    MotionKind motion = MotionKind::physics;

    template <typename Number>
    Vec3<Number> forceWith(const Vec3<Number>& fromScript) const {
        return constantForce + (launchForce + fromScript);
    }
    Float3 force() const { return forceWith(scriptForce); }
};

// Nothing in it acts along an axis that the body's constraints freeze.
Projectile projectileOf(const World& world, const Body& body);

// A sphere's, also where that is a compound's only collider.
std::optional<double> ballRadiusOf(const Body& body);

// The projectile from its second step on.
Projectile afterLaunch(Projectile body);

template <typename Number>
struct Motion {
    Vec3<Number> position;
    Vec3<Number> velocity;
};

// What changes from step to step, for the rules that take only a ball.
struct Ball : Motion<float> {
    glm::dvec3 spin{0.0};   // rad/s
    bool touching = false;  // an obstacle pushed it during the last step
    bool stopped = false;   // the engine no longer moves it
    bool isFarFromObstacles =
        true;  // the last step was too far from any obstacle to look for contacts
};

// What one step of damping and the engine's limit do to a spin.
struct SpinRule {
    double dampingFactor = 1.0;
    double limit = std::numeric_limits<double>::infinity();  // rad/s

    glm::dvec3 limited(const glm::dvec3& spin) const {
        const double squared = glm::dot(spin, spin);
        return squared > limit * limit ? spin * (limit / std::sqrt(squared)) : spin;
    }
    glm::dvec3 operator()(const glm::dvec3& spin) const { return limited(spin * dampingFactor); }
};

// The fraction of a velocity that one step of damping leaves. Both approximate exp(-damping * dt):
// the first explicitly, and the second implicitly, so that it never reaches 0.
inline float explicitDampingFactor(float damping, float dt) {
    return std::max(0.0F, 1.0F - damping * dt);
}
inline float implicitDampingFactor(float damping, float dt) { return 1.0F / (1.0F + dt * damping); }

// The launch of most engines.
template <typename Number>
Vec3<Number> addLaunch(const Vec3<Number>& velocity, const Projectile& body) {
    return (velocity + body.velocityChange) + body.impulse * body.inverseMass;
}

// An impulse is a call of its own, which ends by capping the speed.
template <typename Number>
Vec3<Number> addCappedImpulse(const Vec3<Number>& velocity, const Projectile& body, float limit) {
    if (body.impulse == Float3{}) return velocity;
    return cap(velocity + body.impulse * body.inverseMass, limit);
}

}  // namespace arcwright
