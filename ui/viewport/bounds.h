// What to fit in the view.
#pragma once

#include "document/workspace.h"

namespace arcwright::ui {

// Points that bound these objects and their flights, or all that is visible if there are no names.
std::vector<glm::dvec3> boundsOf(const Workspace& workspace, const Names& names);

// Around two tracks at the playhead: those selected, or else those compared, or else the first two
// aircraft.
std::vector<glm::dvec3> boundsOfPair(const Workspace& workspace);

}  // namespace arcwright::ui
