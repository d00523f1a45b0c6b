// An object has one colour, wherever it is shown.
#pragma once

#include "scene/objects.h"

#include <QColor>

namespace arcwright::ui {

// Gives each mover without a colour the one that is least used. Stored in the scene, it then stays
// the same when others come and go.
void assignColors(Scene& scene);

QColor colorOf(const Object& object);

}  // namespace arcwright::ui
