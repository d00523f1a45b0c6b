#include "scene/parameter.h"
#include "scene/world.h"

namespace arcwright {
namespace {

// An engine's label belongs to its profile, so the id stands in here.
std::vector<Option> engineOptions() {
    std::vector<Option> options;
    options.reserve(allEngines.size());
    for (const Engine engine : allEngines) options.push_back({idOf(engine), idOf(engine)});
    return options;
}

bool limitsAngularSpeed(const World& world) {
    return world.engine == Engine::physx || world.engine == Engine::halfStep ||
           world.engine == Engine::jolt || world.engine == Engine::godot4Jolt;
}

bool offersBothDimensions(const World& world) { return !isPlanarOnly(world.engine); }

}  // namespace

template <>
std::span<const Parameter<World>> parametersOf() {
    static const std::vector<Parameter<World>> parameters{
        {{.key = "engine",
          .group = "Engine",
          .label = "Engine",
          .options = engineOptions(),
          .alwaysWritten = true,
          .help = "The physics engine of your game. Each one flies and bounces a little "
                  "differently."},
         field<World, &World::engine>()},
        {{.key = "timestep",
          .group = "Engine",
          .label = "Timestep",
          .unit = "s",
          .range = {0.002, 0.05},
          .limit = Limit::aboveZero,
          .alwaysWritten = true,
          .help = "The game's fixed physics step: 0.02 is 50 steps a second. A longer step makes "
                  "most engines fall short."},
         field<World, &World::timestep>()},
        {{.key = "dimensions",
          .group = "Engine",
          .label = "Dimensions",
          .options = {{"2", "2D"}, {"3", "3D"}},
          .help = "A 2D world ignores z, and its bodies are discs. The Box2D family is always 2D."},
         field<World, &World::dimensions>(),
         offersBothDimensions},
        {{.key = "bounceThreshold",
          .group = "Engine",
          .label = "Bounce threshold",
          .unit = "m/s",
          .range = {0, 5},
          .limit = Limit::notNegative,
          .help = "Slower impacts than this don't bounce. Leave it out to use the engine's own."},
         field<World, &World::bounceThreshold>()},
        {{.key = "maxAngularSpeed",
          .group = "Engine",
          .label = "Max angular speed",
          .unit = "rad/s",
          .range = {0, 100},
          .limit = Limit::notNegative,
          .help = "The limit on spin. Unity 6 projects have 50. Left out, it is 7 in PhysX, as in "
                  "older Unity projects, and 47.1 in Jolt."},
         field<World, &World::maxAngularSpeed>(),
         limitsAngularSpeed},
        {{.key = "contactOffset",
          .group = "Engine",
          .label = "Contact offset",
          .unit = "m",
          .range = {0.001, 0.1},
          .limit = Limit::aboveZero,
          .help = "How far from a collider contacts begin. Leave it out to use the engine's own."},
         field<World, &World::contactOffset>(),
         [](const World& world) { return world.contactOffset.has_value(); }},
        {{.key = "positionIterations",
          .group = "Engine",
          .label = "Solver iterations",
          .range = {1, 30},
          .limit = Limit::iterations,
          .help = "The solver's position iterations. Leave it out to use the engine's own."},
         field<World, &World::positionIterations>(),
         [](const World& world) { return world.positionIterations.has_value(); }},
        {{.key = "velocityIterations",
          .group = "Engine",
          .label = "Velocity iterations",
          .range = {1, 30},
          .limit = Limit::iterations,
          .help = "The solver's velocity iterations. Leave it out to use the engine's own."},
         field<World, &World::velocityIterations>(),
         [](const World& world) { return world.velocityIterations.has_value(); }},
        {{.key = "sleepThreshold",
          .group = "Engine",
          .label = "Sleep threshold",
          .range = {0, 0.2},
          .limit = Limit::notNegative,
          .help = "Below this a body may sleep: energy per kilogram in PhysX, and m/s elsewhere. "
                  "Leave it out to use the engine's own."},
         field<World, &World::sleepThreshold>(),
         [](const World& world) { return world.sleepThreshold.has_value(); }},
        {{.key = "godotVersion",
          .group = "Engine",
          .label = "Godot version",
          .options = {{"4.6.1", "4.6.1 or older"}, {"4.6.2", "4.6.2 or newer"}},
          .help = "Godot 4.6.2 changed how bodies bounce in Jolt."},
         field<World, &World::godotVersion>(),
         [](const World& world) { return world.engine == Engine::godot4Jolt; }},
        {{.key = "gravity",
          .group = "Environment",
          .label = "Gravity",
          .unit = "m/s²",
          .range = {-30, 30},
          .alwaysWritten = true,
          .help = "The pull on every dynamic body, before its own gravity scale."},
         field<World, &World::gravity>()},
        {{.key = "wind",
          .group = "Environment",
          .label = "Wind",
          .unit = "m/s²",
          .range = {-10, 10},
          .help = "A steady push on every dynamic body, times its wind response. Heavy and light "
                  "bodies drift alike."},
         field<World, &World::wind>()},
        {{.key = "air.velocity",
          .group = "Air",
          .label = "Air velocity",
          .unit = "m/s",
          .range = {-20, 20},
          .help = "Wind as moving air. It acts on bodies with drag or spin lift, and on light ones "
                  "most."},
         field<World, &World::air, &Atmosphere::velocity>()},
        {{.key = "air.density",
          .group = "Air",
          .label = "Air density",
          .unit = "kg/m³",
          .range = {0, 2},
          .limit = Limit::notNegative,
          .help = "1.225 at sea level, about 0.9 at 3,000 m, and 1,000 for water."},
         field<World, &World::air, &Atmosphere::density>()},
        {{.key = "air.speedOfSound",
          .group = "Air",
          .label = "Speed of sound",
          .unit = "m/s",
          .range = {280, 360},
          .limit = Limit::aboveZero,
          .help = "The G1 and G7 tables give drag by the Mach number."},
         field<World, &World::air, &Atmosphere::speedOfSound>()},
        {{.key = "duration",
          .group = "Timeline",
          .label = "Duration",
          .unit = "s",
          .range = {0.5, 30},
          .limit = Limit::aboveZero,
          .help = "How far ahead to predict."},
         field<World, &World::duration>()},
    };
    return parameters;
}

}  // namespace arcwright
