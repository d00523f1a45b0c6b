// An object has one colour, wherever it is shown.
#pragma once

#include "scene/level.h"
#include "scene/objects.h"

#include <QColor>

namespace arcwright::ui {

// Gives each mover or recording without a colour the one that is least used. Stored in the scene,
// it then stays the same when others come and go.
void assignColors(Scene& scene);

QColor colorOf(const Object& object);
// By its role and its shape, unless the game gives it a colour.
QColor colorOf(const LevelPart& part);

// For the tracks of a recording that has no colours of its own.
QColor colorAfter(const QColor& first, std::size_t places);

// Of a body's arc in another engine.
QColor colorOf(Engine engine);

}  // namespace arcwright::ui
