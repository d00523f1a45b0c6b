#pragma once

#include "document/document.h"

class QWidget;

namespace arcwright::ui {

// That body's drop, wind drift and lead by distance, and the means to zero it.
void showDropTable(Document& document, const std::string& body, QWidget* parent);

}  // namespace arcwright::ui
