#pragma once

#include "collision/collider.h"

#include <span>

namespace arcwright {

// A warning for each value that the scene sets and its world makes no use of, and for each body
// that starts inside an obstacle.
std::vector<std::string> adviceOn(const Scene& scene, std::span<const Collider> colliders);

}  // namespace arcwright
