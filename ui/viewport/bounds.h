// What to fit in the view.
#pragma once

#include "document/workspace.h"

namespace arcwright::ui {

// Points that bound these objects and their flights, or all that is visible if there are no names.
std::vector<glm::dvec3> boundsOf(const Workspace& workspace, const Names& names);

}  // namespace arcwright::ui
