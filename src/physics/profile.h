// All that Arcwright knows about an engine.
#pragma once

#include "physics/free_flight.h"
#include "physics/stepper.h"

#include <memory>
#include <string_view>

namespace arcwright {

enum class Exactness { identical, approximate, documented };

// How closely one part of a profile follows the real engine.
struct Claim {
    Exactness exactness = Exactness::documented;
    std::string_view detail;
};

// What a new project and a new body start with in the engine.
struct EngineDefaults {
    double timestep = 1.0 / 60.0;
    double gravity = 9.81;
    double linearDamping = 0.0;
    double angularDamping = 0.0;
    double friction = 0.0;
    double restitution = 0.0;
};

struct Steppers {
    std::unique_ptr<Stepper> (*amongObstacles)(const Projectile&, const Ball&, Scenery);
    std::unique_ptr<FreeFlight> (*inFreeFlight)(const Projectile&);
};

struct EngineProfile {
    std::string_view label;
    Claim flight;
    Claim contacts;
    EngineDefaults defaults;
    SurfaceRules surfaces;
    bool dampsKinematicBodies = false;
    std::span<const std::string_view> ignoredKeys{};  // parameters that it has no place for
    bool sweepsBodies = false;  // a fast ball can't skip over a kinematic or a static body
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

// The body's own state, before the launch, as the engine would hold it.
Ball ballOf(const World& world, const Body& body);

// `colliders` are those of the scene's obstacles.
std::unique_ptr<Stepper> startStepping(const Scene& scene, std::span<const Collider> colliders,
                                       const Body& body);

// The flight of a body that moves, from any position and velocity.
std::unique_ptr<FreeFlight> freeFlightOf(const World& world, const Body& body);

}  // namespace arcwright
