// A rigid body's physics properties that have no parameter, which an export writes back.
#pragma once

#include "exchange/godot/godot_space.h"
#include "exchange/import/record.h"

#include <array>

namespace arcwright {

// In the order of the bits of Body::constraints.
inline constexpr std::array axisLockKeys{"axis_lock_linear_x",  "axis_lock_linear_y",
                                         "axis_lock_linear_z",  "axis_lock_angular_x",
                                         "axis_lock_angular_y", "axis_lock_angular_z"};

// For BodySource::settings.
std::map<std::string, std::string> keptSettingsOf(const Record& fields, const GodotSpace& space);

// Those of them that Godot knows and that have the right form, and its continuous detection.
std::string keptProperties(const Body& body, const GodotSpace& space);

}  // namespace arcwright
