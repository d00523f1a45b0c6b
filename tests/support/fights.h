// Armed aircraft for tests and benchmarks.
#pragma once

#include "scene/scene.h"

namespace arcwright::test {

// "jet's gun": 100 rounds at 10 a second, each of which does 10 damage.
Body gunOn(const std::string& aircraft);
// "jet's flare"
Body flaresOn(const std::string& aircraft);

// Of the "armed fighter" preset, with its cannon, two missiles and flares. Each chases the nearest,
// from a ring of two levels.
Scene furball(int fighters, double duration);

}  // namespace arcwright::test
