// Predictions in the viewport.
#pragma once

#include "document/workspace.h"
#include "viewport/camera.h"
#include "viewport/primitives.h"

namespace arcwright::ui {

// The arcs with their shadows, time ticks and event marks, and the ghosts of those being dragged.
// The arc of the mover `leftOut` would run through the camera.
void drawArcs(const Workspace& workspace, std::optional<std::size_t> leftOut, Drawing& drawing);

// The bodies where they are at the playhead, and a line to the ground from every mover.
void drawBodies(const Workspace& workspace, const Camera& camera, Drawing& drawing);

// Seconds between the ticks on an arc.
double tickInterval(const Prediction& prediction);

// A body is drawn large enough to see and to click, however small it is.
double drawnRadius(const Body& body, const glm::dvec3& position, const Camera& camera);

}  // namespace arcwright::ui
