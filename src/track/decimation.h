#pragma once

#include "track/track.h"

namespace arcwright {

// At most `budget` positions (at least 2) that draw as the same path, to a millimetre if the budget
// allows. They go where the path bends, so a long roll takes none from a short arc.
std::vector<glm::dvec3> decimatePath(const Track& track, std::size_t budget);

}  // namespace arcwright
