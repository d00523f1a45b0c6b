#pragma once

#include "scene/scene.h"

namespace arcwright {

// A warning for each value that the scene sets and its world makes no use of, and for each body
// that starts inside an obstacle.
std::vector<std::string> adviceOn(const Scene& scene);

}  // namespace arcwright
