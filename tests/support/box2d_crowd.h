#pragma once

#include "scene/scene.h"

namespace arcwright::test {

// All of a scene's bodies among its boxes, in the real Box2D: each one's position after each step.
std::vector<std::vector<glm::dvec3>> pathsInRealBox2d(const Scene& scene, int steps);

}  // namespace arcwright::test
