// The parameters that the runtime scripts hold, since no engine has a place for them. Export and
// import both work from these lists.
#pragma once

#include "scene/parameter.h"

namespace arcwright {

struct ScriptField {
    std::string_view key;   // in scene files
    std::string_view name;  // in C#; GDScript has it in snake case. A dot steps into a part.
};

// What a Godot node holds for itself is left out of these...
template <typename Owner>
std::span<const ScriptField> scriptFieldsOf();
template <>
std::span<const ScriptField> scriptFieldsOf<Body>();
template <>
std::span<const ScriptField> scriptFieldsOf<Aircraft>();
template <>
std::span<const ScriptField> scriptFieldsOf<Missile>();

// ...and a Unity asset has it all.
template <typename Owner>
std::vector<ScriptField> assetFieldsOf();

// What a script holds for a number that is left out, as engines can't store an optional one.
inline constexpr double unsetInScripts = -1.0;

std::string inSnakeCase(std::string_view name);

// The parameter's value without what a 2D world ignores.
Value valueInWorld(const World& world, const ParameterInfo& info, const Value& value);

// Its shape has no radius, so an import takes the one that the scripts hold.
bool hasRadiusOnlyForAir(const Body& body);

// The height of the highest level plane. An aircraft stands on it where the game has no ground.
std::optional<double> levelGroundOf(const Scene& scene);

}  // namespace arcwright
