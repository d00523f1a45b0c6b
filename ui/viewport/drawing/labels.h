// The text in the viewport.
#pragma once

#include "document/workspace.h"
#include "viewport/handles/handles.h"

namespace arcwright::ui {

struct LabelOptions {
    std::span<const Handle> handles{};
    std::optional<Handle> active{};  // under the pointer, or being dragged
    QString dragNote{};              // in place of its readout
    Tool tool = Tool::move;
    bool invitesDrag = false;
    bool isDrawing = false;
    bool hasHints = true;  // on what the user can do
};

// Labels are placed in order of importance, and one that would overlap another is left out.
std::vector<Sprite> labelsOf(const Workspace& workspace, const Camera& camera,
                             const LabelOptions& options);

}  // namespace arcwright::ui
