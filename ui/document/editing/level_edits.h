// Edits of a game's level, and of what a body does in it. Each is one undo step.
#pragma once

#include "document/document.h"
#include "scene/level.h"

namespace arcwright::ui {

// The one level that holds all of the selection, or null.
const GameLevel* selectedLevel(const Document& document);
// Null unless just one part is selected.
const LevelPart* selectedPart(const Document& document);

// Whether the part is named, or a group that it is in.
bool isPartAmong(const Names& names, const GameLevel& level, const LevelPart& part);

// Of those names, the ones of parts and their groups are switched off, or on if they all are off.
void toggleParts(Document& document, const Names& names);
bool hasParts(const Scene& scene, const Names& names);

// The bodies that came from the level follow it to its new file.
void relocateLevel(Document& document, const std::string& level, const QString& file);

void aimAtTrigger(Document& document, const std::string& body, const std::string& trigger);

}  // namespace arcwright::ui
