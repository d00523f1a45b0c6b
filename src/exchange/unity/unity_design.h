// The ScriptableObject asset that holds one object's design: its fields, out and in.
#pragma once

#include "exchange/import/importer.h"
#include "exchange/unity/unity_assets/unity_property.h"

#include <glm/gtc/quaternion.hpp>

namespace arcwright {

// The name of its C# class.
template <typename Owner>
inline constexpr const char* designClass = std::is_same_v<Owner, Body>       ? "ProjectileDesign"
                                           : std::is_same_v<Owner, Aircraft> ? "AircraftDesign"
                                                                             : "MissileDesign";

// A 2D scene that was tuned for PhysX stays with it, held to its plane.
bool usesPhysics2d(const World& world);

// Lines of YAML. A body's references to materials are left to the caller.
template <typename Owner>
std::string designFields(const Scene& scene, const Owner& owner);

template <typename Owner>
void readDesignValues(const Property& design, ImportBuilder<Owner>& builder,
                      const Names& keysLeftAlone = {});

// A body's, in the axes of its game object. An asset of version 0.1 has none.
std::vector<BodyCollider> collidersOfDesign(const Property& design);

// A quaternion's four parts, normalised.
glm::dquat rotationIn(const Property& value);

}  // namespace arcwright
