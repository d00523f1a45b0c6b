#pragma once

#include "engines/recorder/runners/native_world.h"
#include "scene/scene.h"
#include "track/track.h"

namespace arcwright::test {

// The scene's first body among its boxes and spheres, in the real Box2D or Bullet.
std::unique_ptr<native::World> realWorldOf(const Scene& scene, int steps);

// What a game logs of that shot at about 60 uneven frames a second, with noise of that standard
// deviation in each axis. With `blends`, it interpolates between steps.
struct Logging {
    double duration = 2.0;
    double noise = 0.01;
    bool blends = true;
    unsigned seed = 1;
};
Track logOf(const Scene& scene, const Logging& logging);
std::string csvOf(const Track& track);

}  // namespace arcwright::test
