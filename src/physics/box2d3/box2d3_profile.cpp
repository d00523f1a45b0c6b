// Box2D v3, with the customary four sub-steps.
#include "physics/contacts/soft_contacts.h"
#include "physics/rule.h"

#include <numbers>

namespace arcwright {
namespace {

constexpr int subSteps = 4;
constexpr float maxSpeed = 400.0F;

struct Box2d3 {
    explicit Box2d3(const Projectile& body)
        : body(body),
          dampingFactor(implicitDampingFactor(body.linearDamping, h)),
          turnInSubStep{implicitDampingFactor(body.angularDamping, h),
                        std::numbers::pi / 4.0 / body.timestep} {}

    template <typename Number>
    Vec3<Number> gainFrom(const Vec3<Number>& scriptForce) const {
        return body.forceWith(scriptForce) * (h * body.inverseMass) +
               body.gravity * (h * body.gravityScale);
    }

    template <typename Number>
    Vec3<Number> launch(const Vec3<Number>& velocity) const {
        return addCappedImpulse(velocity + body.velocityChange, body, maxSpeed);
    }

    template <typename Number>
    Vec3<Number> accelerate(const Vec3<Number>& velocity, const Vec3<Number>& gain) const {
        return cap(gain + velocity * dampingFactor, maxSpeed);
    }

    glm::dvec3 turn(glm::dvec3 spin) const {
        for (int subStep = 0; subStep < subSteps; ++subStep) spin = turnInSubStep(spin);
        return spin;
    }

    template <typename Number>
    void fly(Motion<Number>& motion, const Vec3<Number>& gain) const {
        Vec3<Number> moved;
        for (int subStep = 0; subStep < subSteps; ++subStep) {
            motion.velocity = accelerate(motion.velocity, gain);
            moved = moved + motion.velocity * h;
        }
        motion.position = motion.position + moved;
    }

    void collide(Ball& ball, NearbyObstacles& nearby) const {
        SoftContacts contacts(ball, nearby, body, h,
                              {.hertz = 2.0 * std::min(30.0, 0.125 / h),
                               .hasFrictionWhilePushingOut = true,
                               .turnAngle = [](double angle) { return std::atan(angle); }});
        Float3 moved;
        for (int subStep = 0; subStep < subSteps; ++subStep) {
            ball.velocity = accelerate(ball.velocity, fromForces);
            ball.spin = turnInSubStep(ball.spin);
            contacts.solve();
            moved = moved + ball.velocity * h;
            contacts.relax(moved);
        }
        ball.position = ball.position + moved;
        contacts.bounce();
        contacts.stopAtFirstHit(glm::length(toDouble(ball.velocity)) * body.timestep);
    }

    Projectile body;
    float h = body.timestep / subSteps;
    Float3 fromForces = gainFrom(Float3{});
    float dampingFactor;
    SpinRule turnInSubStep;
};

}  // namespace

constexpr EngineProfile engines::box2d3{
    .label = translatable("Box2D v3"),
    .flight = {Exactness::identical,
               translatable(
                   "Checked against Box2D v3 with four sub-steps. Speed is capped at 400 m/s.")},
    .contacts = {Exactness::approximate, translatable("Within 2 mm up to the third contact."),
                 1e-4},
    .defaults = {.gravity = 10.0, .friction = 0.6},
    .surfaces = {.bounceThreshold = 1.0,
                 .restitution = combine::maximum,
                 .friction = combine::geometricMean},
    .dampsKinematicBodies = true,
    .ignoredKeys = tuningKeys,
    .isContinuousByDefault = true,
    .steppers = steppersOf<Box2d3>,
};

}  // namespace arcwright
