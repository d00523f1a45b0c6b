// The edits that menus and the outliner offer. Each is one undo step.
#pragma once

#include "document/document.h"

namespace arcwright::ui {

// A ground and a ball to throw.
Scene starterScene(Engine engine);

// New objects start with the engine's own defaults.
void addBody(Document& document);
void addObstacle(Document& document, Shape shape);

void duplicateSelection(Document& document);
void deleteSelection(Document& document);
bool rename(Document& document, const std::string& from, const std::string& to);

// Hides these objects, or shows them if they are all hidden.
void toggleHidden(Document& document, const Names& names);

void setEngine(Document& document, Engine engine);
// The engine's timestep, gravity and bounce threshold.
void useEngineDefaults(Document& document);

}  // namespace arcwright::ui
