// The ScriptableObject asset that holds one object's design: its fields, out and in.
#pragma once

#include "exchange/import/importer.h"
#include "exchange/unity/unity_assets/unity_property.h"

namespace arcwright {

// The name of its C# class.
template <typename Owner>
inline constexpr const char* designClass = std::is_same_v<Owner, Body>       ? "ProjectileDesign"
                                           : std::is_same_v<Owner, Aircraft> ? "AircraftDesign"
                                                                             : "MissileDesign";

// A 2D scene that was tuned for PhysX stays with it, held to its plane.
bool usesPhysics2d(const World& world);

// In quotes, unless YAML would read it as it is.
std::string yamlText(const std::string& text);

// Lines of YAML. A body's references to materials are left to the caller.
template <typename Owner>
std::string designFields(const Scene& scene, const Owner& owner);

template <typename Owner>
void readDesignValues(const Property& design, ImportBuilder<Owner>& builder,
                      const Names& keysLeftAlone = {});

}  // namespace arcwright
