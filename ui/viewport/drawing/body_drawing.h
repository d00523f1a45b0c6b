// The bodies at the playhead, each as its own shape or model.
#pragma once

#include "document/workspace.h"
#include "viewport/camera.h"
#include "viewport/rendering/primitives.h"

namespace arcwright::ui {

// With a line from everything that moves down to the ground.
void drawBodies(const Workspace& workspace, const Camera& camera, Drawing& drawing);

// Of a sphere around the body. A small or distant one is drawn larger than it is, so that it shows.
double drawnRadius(const Collider& shape, const glm::dvec3& position, const Camera& camera);

}  // namespace arcwright::ui
