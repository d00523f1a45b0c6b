#pragma once

#include "tuning/aim.h"

namespace arcwright::ui {

// Gives the body of that name this launch, and makes the scene long enough to show its arrival.
void takeShot(Scene& scene, std::string_view body, const Shot& shot);

}  // namespace arcwright::ui
