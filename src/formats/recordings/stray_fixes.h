// Fixes that a receiver writes when it has no lock, or no date.
#pragma once

#include "formats/recordings/draft.h"

namespace arcwright {

// Leaves out, with a warning, a lone time that is years from its neighbours, and fixes at 0°N 0°E
// from which nothing could reach the nearest other fix in the time.
void dropStrayFixes(Draft& draft);

}  // namespace arcwright
