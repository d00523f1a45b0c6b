// Jolt with one collision step per update, and Godot 4's Jolt module, which applies gravity and
// damping itself.
#include "physics/jolt/jolt_ball_contacts.h"
#include "physics/rule.h"

namespace arcwright {
namespace {

// `Forces` updates the velocity, which is where the two differ.
template <typename Forces>
struct Jolt : Forces {
    using Forces::accelerate, Forces::body, Forces::fromForces;

    explicit Jolt(const Projectile& projectile)
        : Forces(projectile),
          turn{explicitDampingFactor(body.angularDamping, body.timestep), body.maxAngularSpeed} {}

    template <typename Number>
    Vec3<Number> launch(const Vec3<Number>& velocity) const {
        return addCappedImpulse(cap(velocity + body.velocityChange, joltMaxSpeed), body,
                                joltMaxSpeed);
    }

    template <typename Number>
    void fly(Motion<Number>& motion, const Vec3<Number>& gain) const {
        // Rounding can leave the speed just above the cap, so capping it again is no idle step.
        if (!body.kinematic) {
            motion.velocity = cap(accelerate(motion.velocity, gain), joltMaxSpeed);
        }
        motion.position = motion.position + motion.velocity * body.timestep;
    }

    void collide(Ball& ball, NearbyObstacles& nearby) const {
        if (!body.kinematic) ball.velocity = accelerate(ball.velocity, fromForces);
        ball.spin = turn(ball.spin);
        moveWithJoltContacts(ball, nearby, body, Forces::contactSettings());
    }

    SpinRule turn;
};

struct OwnForces {
    explicit OwnForces(const Projectile& body)
        : body(body), dampingFactor(explicitDampingFactor(body.linearDamping, body.timestep)) {}

    template <typename Number>
    Vec3<Number> gainFrom(const Vec3<Number>& scriptForce) const {
        return (body.gravity * body.gravityScale + body.forceWith(scriptForce) * body.inverseMass) *
               body.timestep;
    }

    template <typename Number>
    Vec3<Number> accelerate(const Vec3<Number>& velocity, const Vec3<Number>& gain) const {
        return cap((velocity + gain) * dampingFactor, joltMaxSpeed);
    }

    JoltSettings contactSettings() const { return {.fromForces = fromForces}; }

    Projectile body;
    Float3 fromForces = gainFrom(Float3{});
    float dampingFactor;
};

// Up to 4.6.1 Godot adds gravity to the velocity, unknown to Jolt, so a bounce returns that step's
// gravity too and gains energy. From 4.6.2 it passes the weight as a force, which a bounce leaves
// out. That also rounds differently in free flight.
struct GodotForces {
    explicit GodotForces(const Projectile& body)
        : body(body),
          isGravityAForce(body.godotVersion == GodotVersion::from462),
          fromGravity(isGravityAForce ? Float3{}
                                      : (body.gravity * body.gravityScale) * body.timestep),
          dampingFactor(explicitDampingFactor(body.linearDamping, body.timestep)) {}

    template <typename Number>
    Vec3<Number> gainFrom(const Vec3<Number>& scriptForce) const {
        const Float3 gravity = body.gravity * body.gravityScale;
        const Float3 weight{gravity.x / body.inverseMass, gravity.y / body.inverseMass,
                            gravity.z / body.inverseMass};
        const Float3 constant = isGravityAForce ? weight + body.constantForce : body.constantForce;
        return (((body.launchForce + scriptForce) + constant) * body.inverseMass) * body.timestep;
    }

    template <typename Number>
    Vec3<Number> accelerate(const Vec3<Number>& velocity, const Vec3<Number>& gain) const {
        return cap(cap(velocity * dampingFactor + fromGravity, joltMaxSpeed) + gain, joltMaxSpeed);
    }

    JoltSettings contactSettings() const {
        return {.fromForces = isGravityAForce ? fromForces : Float3{}, .leverFractionOfGap = 0.5};
    }

    Projectile body;
    bool isGravityAForce;
    Float3 fromGravity;
    Float3 fromForces = gainFrom(Float3{});
    float dampingFactor;
};

constexpr SolverTuning joltTuning{.contactOffset = 0.02,
                                  .positionIterations = 2,
                                  .velocityIterations = 10,
                                  .sleepThreshold = 0.03};

}  // namespace

constexpr EngineProfile engines::jolt{
    .label = translatable("Jolt"),
    .flight = {Exactness::identical,
               translatable(
                   "Checked against Jolt (jolt-physics 1.1.2). Speed is capped at 500 m/s.")},
    .contacts = {Exactness::approximate,
                 translatable(
                     "Within 2 mm up to the third contact. Fast balls pass through thin walls."),
                 1e-4},
    .shapes = {Exactness::borrowed,
               translatable("It borrows the contacts that were measured in Godot's Jolt.")},
    .defaults = {.linearDamping = 0.05, .angularDamping = 0.05, .friction = 0.2},
    .surfaces = {.bounceThreshold = 1.0,
                 .restitution = combine::maximum,
                 .friction = combine::geometricMean,
                 .edgeRadius = joltEdgeRadius},
    .tuning = joltTuning,
    .maxAngularSpeed = joltMaxSpin,
    .makeSolver = makeJoltSolver,
    .steppers = steppersOf<Jolt<OwnForces>>,
};

constexpr EngineProfile engines::godot4Jolt{
    .label = translatable("Godot 4 (Jolt)"),
    .flight = {Exactness::identical,
               translatable("Checked against a web build of Godot 4.6.0; the changes of 4.6.2 are "
                            "from its source. Damping here is the total: Godot adds the project's "
                            "0.1 unless Damp Mode is Replace.")},
    .contacts =
        {Exactness::approximate,
         translatable(
             "Within 1 cm up to the third bounce on flat ground. Only Godot 4.6.0 was run."),
         5e-4},
    .shapes = {Exactness::approximate,
               translatable("Capsules, boxes, meshes and piles are within 1 cm at the second "
                            "touchdown in 94% of random cases or more, compounds in about 95%, and "
                            "hulls in about 85%. Cylinders were not measured."),
               5e-4},
    .defaults = {.gravity = 9.8,
                 .linearDamping = 0.1,
                 .angularDamping = 0.1,
                 .friction = 1.0,
                 .canSleep = true},
    .surfaces = {.bounceThreshold = 1.0,
                 .restitution = combine::sumUpToOne,
                 .friction = combine::minimum,
                 .edgeRadius = [](double halfSize) { return std::min(0.04, 0.08 * halfSize); }},
    .tuning = joltTuning,
    .maxAngularSpeed = joltMaxSpin,
    .makeSolver = makeJoltSolver,
    .solvesBallsOnMeshes = true,
    .steppers = steppersOf<Jolt<GodotForces>>,
};

}  // namespace arcwright
