// What the linked game has flown, in the viewport.
#pragma once

#include "document/workspace.h"
#include "viewport/camera.h"
#include "viewport/rendering/primitives.h"

namespace arcwright::ui {

// The latest paths, and all that still flies. The flight in focus has its prediction beside it.
void drawGameFlights(const Workspace& workspace, const Camera& camera, Drawing& drawing);

// At most that many, evenly in time. It costs the same for a track of any length.
std::vector<glm::dvec3> pointsAlong(const Track& track, std::size_t count);

}  // namespace arcwright::ui
