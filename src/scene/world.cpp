#include "scene/world.h"

#include <algorithm>
#include <cmath>

namespace arcwright {
namespace {

struct EngineEntry {
    std::string_view id;
    int dimensions;
};

constexpr std::array entries{
#define ENGINE(name, id, dimensions) EngineEntry{id, dimensions},
#include "scene/engines.def"
#undef ENGINE
};

const EngineEntry& entryOf(Engine engine) { return entries.at(static_cast<std::size_t>(engine)); }

}  // namespace

std::string_view idOf(Engine engine) { return entryOf(engine).id; }

bool isPlanarOnly(Engine engine) { return entryOf(engine).dimensions == 2; }

bool isPlanar(const World& world) {
    return world.dimensions == Dimensions::two || isPlanarOnly(world.engine);
}

void forgetSolverSettings(World& world) {
    world.contactOffset = world.positionIterations = world.velocityIterations =
        world.sleepThreshold = std::nullopt;
    world.unsupportedSettings.clear();
}

std::int64_t stepCount(const World& world) {
    return std::llround(std::clamp(world.duration / world.timestep, 1.0, 1e18));
}

glm::dvec3 inWorld(const World& world, const glm::dvec3& vector) {
    return isPlanar(world) ? glm::dvec3(vector.x, vector.y, 0.0) : vector;
}

glm::dvec3 turnInWorld(const World& world, const glm::dvec3& angles) {
    return isPlanar(world) ? glm::dvec3(0.0, 0.0, angles.z) : angles;
}

}  // namespace arcwright
