// The text in the viewport, and the axis indicator.
#pragma once

#include "document/workspace.h"
#include "viewport/handles.h"

namespace arcwright::ui {

struct LabelOptions {
    std::optional<Handle> active;  // under the pointer, or being dragged
    bool invitesDrag = false;
};

// Labels are placed in order of importance, and one that would overlap another is left out.
std::vector<Sprite> labelsOf(const Workspace& workspace, const Camera& camera,
                             const LabelOptions& options);

}  // namespace arcwright::ui
