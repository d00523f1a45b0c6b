#pragma once

#include "engines/recorder/runners/native_world.h"
#include "scene/scene.h"

namespace arcwright::test {

// The scene's first body among its boxes and spheres, in the real Box2D or Bullet.
std::unique_ptr<native::World> realWorldOf(const Scene& scene, int steps);

}  // namespace arcwright::test
