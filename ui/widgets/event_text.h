#pragma once

#include "track/track.h"

#include <QString>

namespace arcwright::ui {

// "Contact with ground"
QString headingOf(const Event& event);

// For a label: "take-off".
QString wordOf(EventKind kind);

}  // namespace arcwright::ui
