#pragma once

#include "document/document.h"

class QWidget;

namespace arcwright::ui {

// Asks for a picture and its scale, and adds a polygon for each island of what is opaque in it.
// Says whether it did.
bool traceTerrain(Document& document, const QString& folder, QWidget* parent);

}  // namespace arcwright::ui
