// All that Arcwright knows about an engine.
#pragma once

#include "physics/ball_stepper.h"
#include "physics/contact_solver.h"
#include "physics/free_flight.h"
#include "physics/nearby_obstacles.h"
#include "scene/translation.h"

#include <array>
#include <memory>
#include <string_view>

namespace arcwright {

enum class Exactness { identical, approximate, documented, borrowed };

// How closely one part of a profile follows the real engine.
struct Claim {
    Exactness exactness = Exactness::documented;
    std::string_view detail;
    double error = 0.01;  // m, by the second touchdown in most measured cases; or else a guess
};

// What a new project and a new body start with in the engine.
struct EngineDefaults {
    double timestep = 1.0 / 60.0;
    double gravity = 9.81;
    double linearDamping = 0.0;
    double angularDamping = 0.0;
    double friction = 0.0;
    double restitution = 0.0;
    bool canSleep = false;  // left off where the engine's way of sleeping is not known
    std::optional<double> maxAngularSpeed{};  // if a new project's is not the profile's own
};

// The `ignoredKeys` of an engine that borrows its contact solver.
inline constexpr std::array<std::string_view, 4> tuningKeys{"contactOffset", "positionIterations",
                                                            "velocityIterations", "sleepThreshold"};

struct Steppers {
    std::unique_ptr<BallStepper> (*amongObstacles)(const Projectile&, const Ball&, NearbyObstacles);
    std::unique_ptr<EngineFlight> (*inFreeFlight)(const Projectile&);
};

extern const Steppers scriptSteppers;  // for a body that no engine moves

struct EngineProfile {
    std::string_view label;
    Claim flight;
    Claim contacts;  // of a lone ball, with planes, boxes and spheres
    // All other contacts: of other shapes, with meshes, and between bodies.
    Claim shapes{Exactness::borrowed,
                 translatable("It borrows the contacts of PhysX, or in 2D those of Box2D.")};
    EngineDefaults defaults;
    SurfaceRules surfaces;
    bool dampsKinematicBodies = false;
    std::span<const std::string_view> ignoredKeys{};  // parameters that it has no place for
    std::optional<SolverTuning> tuning{};  // the engine's own, unless it borrows its solver
    bool isContinuousByDefault = false;
    double maxAngularSpeed =
        std::numeric_limits<double>::infinity();  // rad/s; if a world can set it
    // For all but a lone ball in a 3D world. An engine without its own borrows the nearest.
    std::unique_ptr<ContactSolver> (*makeSolver)(const SolverSettings&) = makePhysxSolver;
    bool solvesBallsOnMeshes = false;  // otherwise its rule for a ball takes meshes too
    Steppers steppers;
};

namespace engines {
#define ENGINE(name, id, dimensions) extern const EngineProfile name;
#include "scene/engines.def"
#undef ENGINE
}  // namespace engines

const EngineProfile& profileOf(Engine engine);
bool ignores(const EngineProfile& profile, std::string_view key);
std::string_view nameOf(Exactness exactness);

// The settings that the world's contact solver runs with.
SolverTuning tuningOf(const World& world);
// Whether they are not those that the rule for a ball is written for.
bool hasTunedContacts(const World& world);
double pairMarginOf(const World& world);

// Those of `tuningKeys` that the world changes from the engine's own, and that are not followed.
std::vector<std::string_view> unfollowedKeysOf(const World& world);
// The same by their labels, after the world's `unsupportedSettings`.
std::vector<std::string> unfollowedSettings(const World& world);

// The body's own state, before the launch, as the engine would hold it.
Ball ballOf(const World& world, const Body& body);

Projectile projectileInEngine(const World& world, const Body& body);

// Whether the engine's rule for a ball is all that the body needs, while it is alone.
bool isPlainBall(const World& world, const Body& body);

// Whether the scene has contacts that only its profile's claim on `shapes` covers.
bool usesShapes(const Scene& scene);
const Claim& claimOnShapes(const World& world);

// Whether even a plain ball needs the contact solver near a mesh.
bool solvesBallsOnMeshes(const World& world);

// Whether its stepper, with no `PhysicsWorld` around it, takes it through the level.
bool needsOnlyItsStepper(const World& world, const CollisionWorld& level, const Body& body);

// Without a level, it flies freely. Script forces are the caller's to add.
std::unique_ptr<BallStepper> startStepping(const World& world, const CollisionWorld* level,
                                           const Body& body);

// The flight of a body that moves, from any position and velocity.
std::unique_ptr<FreeFlight> freeFlightOf(const World& world, const Body& body);

}  // namespace arcwright
