// Copy, cut and paste. The clipboard has a scene file's text, so it works between windows too.
#pragma once

#include "document/document.h"

namespace arcwright::ui {

// With all that it launches.
void copySelection(const Document& document);
void cutSelection(Document& document);
// It also takes the text of any scene file, with all of its objects.
void pasteObjects(Document& document);

// Of the first selected object, or of the world.
void copySection(const Document& document, std::string_view section);
bool canPasteSection(std::string_view section);
void pasteSection(Document& document, std::string_view section);

}  // namespace arcwright::ui
