#pragma once

#include "scene/scene.h"

#include <functional>

namespace arcwright::test {

// A hidden Bullet world of the scene's first body, a capsule, on its first obstacle, a mesh. Each
// call throws it again, and returns its path.
std::function<std::vector<glm::vec3>()> capsuleThrowInBullet(const Scene& scene, int steps);

}  // namespace arcwright::test
