// Rapier, with its default of four sub-steps.
#include "physics/contacts/soft_contacts.h"
#include "physics/rule.h"

#include <numbers>

namespace arcwright {
namespace {

constexpr int subSteps = 4;
constexpr float maxSpeed = 400.0F;

// Rapier compares the speed itself with the cap, not its square, which rounds differently.
template <typename Number>
Vec3<Number> capSpeed(const Vec3<Number>& velocity) {
    const Number squared = lengthSquared(velocity);
    if (!anyOf(squared > maxSpeed * maxSpeed)) [[likely]]
        return velocity;
    const Number speed = sqrt(squared);
    return velocity * select(speed > maxSpeed, maxSpeed / speed, Number{1});
}

struct Rapier {
    explicit Rapier(const Projectile& body)
        : body(body),
          dampingFactor(implicitDampingFactor(body.linearDamping, body.timestep)),
          spinRule{implicitDampingFactor(body.angularDamping, body.timestep),
                   std::numbers::pi / 4.0 / body.timestep} {}

    template <typename Number>
    Vec3<Number> gainFrom(const Vec3<Number>& scriptForce) const {
        return ((body.forceWith(scriptForce) +
                 (body.gravity * (1.0F / body.inverseMass)) * body.gravityScale) *
                body.inverseMass) *
               h;
    }

    template <typename Number>
    Vec3<Number> launch(const Vec3<Number>& velocity) const {
        return addLaunch(velocity, body);
    }

    glm::dvec3 turn(const glm::dvec3& spin) const {
        return spinRule.limited(spin) * spinRule.dampingFactor;
    }

    template <typename Number>
    void move(Motion<Number>& motion) const {
        motion.velocity = capSpeed(motion.velocity);
        motion.position = motion.position + motion.velocity * h;
    }

    template <typename Number>
    void fly(Motion<Number>& motion, const Vec3<Number>& gain) const {
        for (int subStep = 0; subStep < subSteps; ++subStep) {
            motion.velocity = motion.velocity + gain;
            move(motion);
        }
        motion.velocity = motion.velocity * dampingFactor;
    }

    void collide(Ball& ball, NearbyObstacles& nearby) const {
        const Float3 from = ball.position;
        SoftContacts contacts(
            ball, nearby, body, h,
            {.hertz = 60.0, .hasFrictionWhilePushingOut = false, .turnAngle = [](double angle) {
                 return 2.0 * std::atan(angle / 2.0);
             }});
        for (int subStep = 0; subStep < subSteps; ++subStep) {
            ball.velocity = ball.velocity + fromForces;
            contacts.solve();
            ball.spin = spinRule.limited(ball.spin);
            move<float>(ball);
            contacts.relax(ball.position - from);
        }
        contacts.bounce();
        ball.velocity = ball.velocity * dampingFactor;
        ball.spin *= spinRule.dampingFactor;
        contacts.stopAtFirstHit(glm::length(toDouble(ball.position - from)));
    }

    Projectile body;
    float h = body.timestep / subSteps;
    Float3 fromForces = gainFrom(Float3{});
    float dampingFactor;
    SpinRule spinRule;
};

}  // namespace

constexpr EngineProfile engines::rapier{
    .label = translatable("Rapier (Bevy, three.js)"),
    .flight = {Exactness::identical,
               translatable(
                   "Checked against Rapier 3D for JavaScript 0.21. Speed is capped at 400 m/s.")},
    .contacts = {Exactness::approximate,
                 translatable("Within 2 mm up to the third bounce on flat ground."), 1e-4},
    .defaults = {.friction = 0.5},
    .surfaces = {.restitution = combine::average, .friction = combine::average},
    .dampsKinematicBodies = true,
    .ignoredKeys = tuningKeys,
    .isContinuousByDefault = true,
    .steppers = steppersOf<Rapier>,
};

}  // namespace arcwright
