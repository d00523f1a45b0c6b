// What is under the pointer.
#pragma once

#include "viewport/drawing/arc_drawing.h"

namespace arcwright::ui {

struct Pick {
    std::string name;
    bool canBeDragged = false;  // a body at its start, a box or a sphere
};

std::optional<Pick> pick(const Workspace& workspace, const Camera& camera, const glm::dvec2& pixel);

// The same, if it can be dragged. Recordings can't, so they are not searched.
std::optional<Pick> pickDraggable(const Workspace& workspace, const Camera& camera,
                                  const glm::dvec2& pixel);

double distanceToSegment(const glm::dvec2& point, const glm::dvec2& from, const glm::dvec2& to);

}  // namespace arcwright::ui
