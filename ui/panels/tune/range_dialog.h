#pragma once

#include "scene/scene.h"

class QWidget;

namespace arcwright::ui {

// A dialog with the body's range table, which can be saved as CSV.
void showRangeTable(const Scene& scene, const Body& body, QWidget* parent);

}  // namespace arcwright::ui
