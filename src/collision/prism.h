#pragma once

#include "collision/hull.h"

#include <glm/vec2.hpp>

namespace arcwright {

// A convex polygon, in either direction, pulled out along z to that depth. It takes a small part of
// Qhull's time, which counts in a level of thousands. One without area has none.
std::optional<Hull> prismOf(std::span<const glm::dvec2> polygon, double depth);

}  // namespace arcwright
