#pragma once

#include "document/document.h"

namespace arcwright::ui {

// With a ground at y = 0. What would start in it is lifted.
Scene overGround(Scene scene);

// One undo step, in which the scene also takes the imported engine, timestep and gravity.
void addImported(Document& document, const Scene& imported);

}  // namespace arcwright::ui
