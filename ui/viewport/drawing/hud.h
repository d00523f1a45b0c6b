#pragma once

#include "document/workspace.h"
#include "viewport/camera.h"
#include "viewport/rendering/primitives.h"

namespace arcwright::ui {

struct Instruments {
    double speed = 0.0;
    double height = 0.0;   // of the wheels above the ground, or y if there is none
    double heading = 0.0;  // 0 to 360
    double throttle = 0.0;
    QString state;
    bool isInTrouble = false;
};

// Those of the aircraft in focus, at the playhead.
std::optional<Instruments> instrumentsOf(const Workspace& workspace);

// The instruments, and the controls while flying.
std::vector<Sprite> hudOf(const Workspace& workspace, const Camera& camera);

// In the top right corner.
Sprite axisIndicatorOf(const Camera& camera);

}  // namespace arcwright::ui
