// What follows from a world's settings.
#pragma once

#include "scene/scene.h"

#include <array>
#include <cstdint>
#include <string_view>

namespace arcwright {

inline constexpr std::array allEngines{
#define ENGINE(name, id, dimensions) Engine::name,
#include "scene/engines.def"
#undef ENGINE
};

std::string_view idOf(Engine engine);
bool isPlanarOnly(Engine engine);
bool isPlanar(const World& world);

// Those from a game's project, which mean something else in another engine.
void forgetSolverSettings(World& world);

// The steps that fill the duration: at least one, and saturating far above any limit.
std::int64_t stepCount(const World& world);

// A position, velocity or force as the world uses it: without z in 2D.
glm::dvec3 inWorld(const World& world, const glm::dvec3& vector);

// A rotation or spin as the world uses it: only about z in 2D.
glm::dvec3 turnInWorld(const World& world, const glm::dvec3& angles);

// A body or an obstacle that has the place and the rotation in a 3D world that it has in this one.
template <typename Solid>
Solid asDrawn(const World& world, Solid solid) {
    solid.position = inWorld(world, solid.position);
    solid.rotation = turnInWorld(world, solid.rotation);
    return solid;
}

}  // namespace arcwright
