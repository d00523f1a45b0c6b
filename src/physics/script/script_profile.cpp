// A shot that the game's own script moves. `PhysicsWorld` sweeps it for hits.
#include "physics/rule.h"

namespace arcwright {
namespace {

struct ScriptMotion {
    explicit ScriptMotion(const Projectile& body)
        : body(body),
          dampingFactor(explicitDampingFactor(body.linearDamping, dt)),
          turn{explicitDampingFactor(body.angularDamping, dt)} {}

    template <typename Number>
    Vec3<Number> gainFrom(const Vec3<Number>& scriptForce) const {
        return (body.gravity * body.gravityScale + body.forceWith(scriptForce) * body.inverseMass) *
               dt;
    }

    template <typename Number>
    Vec3<Number> launch(const Vec3<Number>& velocity) const {
        return addLaunch(velocity, body);
    }

    template <typename Number>
    void fly(Motion<Number>& motion, const Vec3<Number>& gain) const {
        if (body.motion == MotionKind::moveFirst) {
            motion.position = motion.position + motion.velocity * dt;
            motion.velocity = motion.velocity * dampingFactor + gain;
        } else {
            motion.velocity = (motion.velocity + gain) * dampingFactor;
            motion.position = motion.position + motion.velocity * dt;
        }
    }

    void collide(Ball& ball, NearbyObstacles& /*nearby*/) const {
        fly<float>(ball, fromForces);
        ball.spin = turn(ball.spin);
    }

    Projectile body;
    float dt = body.timestep;
    Float3 fromForces = gainFrom(Float3{});
    float dampingFactor;
    SpinRule turn;
};

}  // namespace

constexpr Steppers scriptSteppers = steppersOf<ScriptMotion>;

}  // namespace arcwright
