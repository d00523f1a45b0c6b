#pragma once

#include "document/document.h"

namespace arcwright::ui {

// With a ground at y = 0. A lone body without a launch, as most prefabs are, is thrown from above
// the origin. Any other that would start in the ground is lifted.
Scene readyToThrow(Scene scene);

// One undo step, in which the scene also takes the imported engine, timestep and gravity.
void addImported(Document& document, const Scene& imported);

}  // namespace arcwright::ui
