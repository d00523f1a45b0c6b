// PhysX as Unity sets it up, and the half-step formula that games draw aiming lines with.
#include "physics/physx/physx_ball_contacts.h"
#include "physics/rule.h"

namespace arcwright {
namespace {

struct Physx {
    explicit Physx(const Projectile& body)
        : body(body),
          fromGravity((body.gravity * body.gravityScale) * dt),
          dampingFactor(explicitDampingFactor(body.linearDamping, dt)),
          turn{explicitDampingFactor(body.angularDamping, dt)} {
        // A kinematic body is turned by its pose.
        if (!body.kinematic) turn.limit = body.maxAngularSpeed;
    }

    template <typename Number>
    Vec3<Number> gainFrom(const Vec3<Number>& scriptForce) const {
        return (body.velocityChange + body.impulse * body.inverseMass) +
               (body.forceWith(scriptForce) * body.inverseMass) * dt;
    }

    // The launch is among the first step's forces.
    template <typename Number>
    Vec3<Number> launch(const Vec3<Number>& velocity) const {
        return velocity;
    }

    template <typename Number>
    Vec3<Number> accelerate(const Vec3<Number>& velocity, const Vec3<Number>& gain) const {
        return ((velocity + gain) + fromGravity) * dampingFactor;
    }

    template <typename Number>
    void fly(Motion<Number>& motion, const Vec3<Number>& gain) const {
        motion.velocity = accelerate(motion.velocity, gain);
        motion.position = motion.position + motion.velocity * dt;
    }

    // Says whether any obstacle pushed.
    bool collide(Ball& ball, NearbyObstacles& nearby) const {
        const Float3 unhindered = accelerate(ball.velocity, fromForces);
        ball.velocity = unhindered;
        ball.spin = turn(ball.spin);
        const Float3 moveVelocity = solvePhysxContacts(ball, nearby, body);
        ball.position = ball.position + moveVelocity * dt;
        return moveVelocity != unhindered;
    }

    Projectile body;
    float dt = body.timestep;
    Float3 fromForces = gainFrom(Float3{});
    Float3 fromGravity;
    float dampingFactor;
    SpinRule turn;
};

struct HalfStep : Physx {
    using Physx::Physx;

    template <typename Number>
    void fly(Motion<Number>& motion, const Vec3<Number>& gain) const {
        Physx::fly(motion, gain);
        motion.position = motion.position + extraFall;
    }

    // A ball that an obstacle holds doesn't fall, or it would creep down every slope.
    void collide(Ball& ball, NearbyObstacles& nearby) const {
        if (!Physx::collide(ball, nearby)) ball.position = ball.position + extraFall;
    }

    Float3 extraFall = (((body.gravity * body.gravityScale) * 0.5F) * dt) * dt;
};

constexpr EngineDefaults unityDefaults{.timestep = 0.02,
                                       .angularDamping = 0.05,
                                       .friction = 0.6,
                                       .canSleep = true,
                                       .maxAngularSpeed = 50.0};
constexpr SurfaceRules physxSurfaces{
    .bounceThreshold = 2.0, .restitution = combine::average, .friction = combine::average};

}  // namespace

constexpr EngineProfile engines::physx{
    .label = translatable("Unity 3D (PhysX)"),
    .flight = {Exactness::identical,
               translatable(
                   "Checked against PhysX 5.6.1 with Unity's settings. Unity itself was not run.")},
    .contacts = {Exactness::approximate,
                 translatable("Within 2 mm up to the third contact. Fast balls pass through thin "
                              "walls unless they are continuous."),
                 1e-4},
    .shapes = {Exactness::approximate,
               translatable(
                   "Checked against PhysX 4.1.1: capsules, boxes, meshes and piles are within 1 cm "
                   "at the second touchdown in 94% of random cases or more, compounds in about "
                   "90%, and hulls in two of three. Cylinders were not measured."),
               1e-4},
    .defaults = unityDefaults,
    .surfaces = physxSurfaces,
    .tuning = physxTuning,
    .maxAngularSpeed = 7.0,
    .solvesBallsOnMeshes = true,
    .steppers = steppersOf<Physx>,
};

constexpr EngineProfile engines::halfStep{
    .label = translatable("Half-step formula (aiming lines)"),
    .flight =
        {Exactness::documented,
         translatable(
             "A formula, not an engine: many games draw their aiming line with it. It lies "
             "0.5·g·dt·t below PhysX, which is 0.2 m after 2 s and 0.49 m after 5 s at 50 Hz.")},
    .contacts = {Exactness::documented,
                 translatable("The formula has no contacts, so it borrows those of PhysX.")},
    .defaults = unityDefaults,
    .surfaces = physxSurfaces,
    .tuning = physxTuning,
    .maxAngularSpeed = 7.0,
    .solvesBallsOnMeshes = true,
    .steppers = steppersOf<HalfStep>,
};

}  // namespace arcwright
