// What a pilot sees of a fight: health and ammunition, and in flight the lead marker.
#pragma once

#include "viewport/drawing/hud.h"

namespace arcwright::ui {

// Labels and values, at the playhead. There are none unless it is armed or has been hit.
QList<std::pair<QString, QString>> combatDialsOf(const Workspace& workspace, std::size_t aircraft);

// While an aircraft is flown by hand.
std::vector<Sprite> gunSightOf(const Workspace& workspace, const Camera& camera);

}  // namespace arcwright::ui
