// Predictions in the viewport.
#pragma once

#include "document/workspace.h"
#include "viewport/camera.h"
#include "viewport/rendering/primitives.h"

namespace arcwright::ui {

// The arcs with their shadows, time ticks and event marks, and the ghosts of those being dragged.
// The arc of the mover `leftOut` would run through the camera.
void drawArcs(const Workspace& workspace, std::optional<std::size_t> leftOut, Drawing& drawing);

std::optional<glm::dvec3> shadowUnder(const Prediction& prediction, const glm::dvec3& point);

// Seconds between the ticks on an arc.
double tickInterval(const Prediction& prediction);

}  // namespace arcwright::ui
