#pragma once

#include "document/workspace.h"
#include "viewport/camera.h"
#include "viewport/rendering/primitives.h"

namespace arcwright::ui {

// Aircraft and missiles where they are at the playhead, with their trails and pinned ghosts.
void drawFlights(const Workspace& workspace, const Camera& camera, Drawing& drawing);

}  // namespace arcwright::ui
