#pragma once

#include "document/document.h"

namespace arcwright::ui {

// One undo step, in which the scene also takes the project's settings. A level that it has is not
// added twice.
void addImported(Document& document, const Scene& imported);

}  // namespace arcwright::ui
