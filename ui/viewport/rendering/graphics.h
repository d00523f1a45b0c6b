// What the viewport needs from the system.
#pragma once

#include <QString>

#include <optional>

namespace arcwright::ui {

// Call before the application is made.
void prepareGraphics();

// What is missing, if the viewport can't be drawn.
std::optional<QString> missingGraphics();

}  // namespace arcwright::ui
