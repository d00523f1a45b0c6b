// GodotPhysics, in Godot 3 and 4.
#include "physics/godot/godot_ball_contacts.h"
#include "physics/rule.h"

namespace arcwright {
namespace {

template <int version>
struct Godot {
    explicit Godot(const Projectile& body)
        : body(body),
          dampingFactor(explicitDampingFactor(body.linearDamping, dt)),
          turn{explicitDampingFactor(body.angularDamping, dt)} {}

    // The two versions add the forces up in different orders, which shows in the last bit.
    template <typename Number>
    Vec3<Number> gainFrom(const Vec3<Number>& scriptForce) const {
        const Float3 weight = (body.gravity * body.gravityScale) * body.mass;
        const Vec3<Number> force =
            version == 3 ? weight + body.forceWith(scriptForce)
                         : (weight + (body.launchForce + scriptForce)) + body.constantForce;
        return (force * body.inverseMass) * dt;
    }

    template <typename Number>
    Vec3<Number> launch(const Vec3<Number>& velocity) const {
        return addLaunch(velocity, body);
    }

    template <typename Number>
    Vec3<Number> accelerate(const Vec3<Number>& velocity, const Vec3<Number>& gain) const {
        return velocity * dampingFactor + gain;
    }

    template <typename Number>
    void fly(Motion<Number>& motion, const Vec3<Number>& gain) const {
        motion.velocity = accelerate(motion.velocity, gain);
        motion.position = motion.position + motion.velocity * dt;
    }

    void collide(Ball& ball, NearbyObstacles& nearby) const {
        const Float3 before = ball.velocity;
        ball.velocity = accelerate(before, fromForces);
        ball.spin = turn(ball.spin);
        const GodotSettings settings =
            version == 3 ? GodotSettings{ball.velocity, 0.3} : GodotSettings{before, 0.8};
        const Float3 moveVelocity = solveGodotContacts(ball, nearby, body, settings);
        ball.position = ball.position + moveVelocity * dt;
    }

    Projectile body;
    float dt = body.timestep;
    Float3 fromForces = gainFrom(Float3{});
    float dampingFactor;
    SpinRule turn;
};

constexpr EngineDefaults godotDefaults{
    .gravity = 9.8, .linearDamping = 0.1, .angularDamping = 0.1, .friction = 1.0, .canSleep = true};
constexpr SurfaceRules godotSurfaces{.restitution = combine::sumUpToOne,
                                     .friction = combine::minimum};
constexpr std::array<std::string_view, 1> godotIgnoredKeys{"positionIterations"};

}  // namespace

constexpr EngineProfile engines::godot{
    .label = translatable("Godot 3 (GodotPhysics)"),
    .flight = {Exactness::identical,
               translatable("Checked against Godot 3.2.3 in 3D and 2D, for a body that exists "
                            "before its launch. Damping here replaces the project's.")},
    .contacts =
        {Exactness::approximate,
         translatable(
             "Within 2 mm up to the third contact in 3D; 2D was not measured. A slow ball with "
             "friction can roll metres further in Godot. Fast balls pass through thin walls."),
         1e-4},
    .shapes = {Exactness::borrowed,
               translatable("It borrows the contacts of Godot 4, with Godot 3's settings.")},
    .defaults = godotDefaults,
    .surfaces = godotSurfaces,
    .ignoredKeys = godotIgnoredKeys,
    .tuning = SolverTuning{.contactOffset = 0.05, .velocityIterations = 8, .sleepThreshold = 0.1},
    .makeSolver = makeGodotSolver,
    .steppers = steppersOf<Godot<3>>,
};

constexpr EngineProfile engines::godot4{
    .label = translatable("Godot 4 (GodotPhysics)"),
    .flight = {Exactness::identical,
               translatable(
                   "Checked against a web build of Godot 4.6 in 3D and 2D. Damping here is the "
                   "total: Godot adds the project's 0.1 unless Damp Mode is Replace.")},
    .contacts = {Exactness::approximate,
                 translatable("Within 2 mm up to the third bounce on flat ground in 3D. Other "
                              "obstacles and 2D were not measured."),
                 1e-4},
    .shapes =
        {Exactness::approximate,
         translatable(
             "In 3D, capsules, boxes, hulls, compounds, meshes and piles are within 2 cm at the "
             "second touchdown in 94% of random cases or more. Cylinders were not measured."),
         1e-4},
    .defaults = godotDefaults,
    .surfaces = godotSurfaces,
    .ignoredKeys = godotIgnoredKeys,
    .tuning = SolverTuning{.contactOffset = 0.05, .velocityIterations = 16, .sleepThreshold = 0.1},
    .makeSolver = makeGodotSolver,
    .solvesBallsOnMeshes = true,
    .steppers = steppersOf<Godot<4>>,
};

}  // namespace arcwright
