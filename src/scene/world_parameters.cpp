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
          .label = "Bounce limit",
          .unit = "m/s",
          .range = {0, 5},
          .limit = Limit::notNegative,
          .help = "Slower impacts than this don't bounce. Leave it out to use the engine's own."},
         field<World, &World::bounceThreshold>()},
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
