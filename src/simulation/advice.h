#pragma once

#include "collision/collision_world.h"

#include <span>

namespace arcwright {

// A warning for each value that the scene sets and its world makes no use of, and for each body
// that starts inside an obstacle or another body. It names a parameter by its key, or else by its
// label.
std::vector<std::string> adviceOn(const Scene& scene, const CollisionWorld& level,
                                  bool byLabel = false);

}  // namespace arcwright
