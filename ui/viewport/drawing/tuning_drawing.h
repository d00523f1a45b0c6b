// Spread, other engines' arcs, targets and blasts in the viewport.
#pragma once

#include "document/workspace.h"
#include "viewport/camera.h"
#include "viewport/rendering/primitives.h"

namespace arcwright::ui {

void drawTuning(const Workspace& workspace, const Camera& camera, Drawing& drawing);

// What moves with the playhead: the target of the body being tuned.
void drawTarget(const Workspace& workspace, const Camera& camera, Drawing& drawing);

struct Note {
    glm::dvec3 point;
    QString text;
    QColor color;
};

std::vector<Note> tuningNotes(const Workspace& workspace);

}  // namespace arcwright::ui
