// The inspector's sections that an object has only once they are added, like components.
#pragma once

#include "document/document.h"

#include <span>

class QMenu;

namespace arcwright::ui {

// Whether a mover's group of parameters is one of them.
bool isOptionalSection(std::string_view group);

// Adds an action for each section that the selection lacks, and for an aircraft's weapons.
void addSectionActions(QMenu& menu, Document& document);

// Gives the selected objects its defaults.
void removeSection(Document& document, std::string_view group);

}  // namespace arcwright::ui
