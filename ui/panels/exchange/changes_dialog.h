#pragma once

#include "exchange/import/import_again.h"

class QWidget;

namespace arcwright::ui {

// Shows what the game has changed, and which of the designer's values stay. Says whether to take
// it.
bool confirmChanges(const ImportUpdate& update, QWidget* parent);

}  // namespace arcwright::ui
