#pragma once

#include "document/document.h"
#include "tuning/port.h"

class QWidget;

namespace arcwright::ui {

// Retunes the document's scene, as one undo step. Nothing if that is refused or cancelled.
std::optional<Port> portDocument(Document& document, Engine engine, double timestep,
                                 QWidget* parent);

}  // namespace arcwright::ui
