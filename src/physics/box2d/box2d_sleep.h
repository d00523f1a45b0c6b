#pragma once

#include "physics/box2d/box2d_body.h"

#include <span>

namespace arcwright::box2d {

// The library's rule for sleep, with another speed in m/s than the one compiled into it.
void putIslandsToSleep(std::span<BodyProxy* const> present, double restingSpeed);

}  // namespace arcwright::box2d
