#pragma once

#include "track/track.h"

#include <QString>

namespace arcwright::ui {

// "Contact with ground"
QString headingOf(const Event& event);

}  // namespace arcwright::ui
