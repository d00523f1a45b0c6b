// 16 km of hills up to about 580 m high, around a flat runway along z.
#pragma once

#include "scene/scene.h"

namespace arcwright::test {

double hillHeight(double x, double z);

// A mesh with cells of 125 m.
const Obstacle& hillsAroundARunway();

}  // namespace arcwright::test
