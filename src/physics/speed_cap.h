// The speed that an engine holds its bodies to.
#pragma once

#include "scene/scene.h"

namespace arcwright {

// In m/s, if the engine has one at this timestep.
std::optional<double> speedCapOf(const World& world);

// "Jolt caps speed at 500 m/s", if that speed reaches the cap.
std::optional<std::string> whySpeedIsCapped(const World& world, double speed);

// For a body whose launch is cut, or that reaches the cap with its greatest speed in flight.
std::optional<std::string> speedCapWarning(const World& world, const Body& body,
                                           double topSpeed = 0.0);

}  // namespace arcwright
