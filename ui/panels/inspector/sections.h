// The inspector's sections that a body has only once they are added, like components.
#pragma once

#include "document/document.h"

#include <span>

class QMenu;

namespace arcwright::ui {

// Whether a body's group of parameters is one of them.
bool isOptionalSection(std::string_view group);

// Adds an action for each section that a selected body lacks.
void addSectionActions(QMenu& menu, Document& document);

// Gives the selected bodies its defaults.
void removeSection(Document& document, std::string_view group);

}  // namespace arcwright::ui
