// A game that logs several runs to one file may start its clock again for each.
#pragma once

#include "formats/recordings/draft.h"

namespace arcwright {

// Makes each such run a track of the same name, with a warning. Rows that are only out of order
// stay in one track.
void splitAtRestarts(Draft& draft);

}  // namespace arcwright
