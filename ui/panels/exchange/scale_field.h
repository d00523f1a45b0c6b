#pragma once

#include "exchange/export/export.h"
#include "widgets/number_field.h"

namespace arcwright::ui {

// For the pixels in a metre of a 2D Godot project.
NumberField* makeScaleField(double scale, const std::function<void(double)>& choose);

}  // namespace arcwright::ui
