#pragma once

#include "track/track.h"

namespace arcwright {

// At most `budget` positions (at least 4) that draw as the same path. Corners are kept in
// preference to the points of smooth stretches.
std::vector<glm::dvec3> decimatePath(const Track& track, std::size_t budget);

}  // namespace arcwright
