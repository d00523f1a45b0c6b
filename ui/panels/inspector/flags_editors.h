// The editors for layers and for frozen axes.
#pragma once

#include "panels/inspector/value_editors.h"

namespace arcwright::ui {

// A button whose menu ticks each of the parameter's options, or else each of the level's layers.
ValueEditor makeFlagsEditor(const Property& property, Document& document);

// Then there is no collision matrix.
bool hasGodotLayers(const World& world);

// "Debris (3)" for each of the 32 layers, with the names that the scene's level has for them.
QStringList layerLabelsOf(const Scene& scene);

}  // namespace arcwright::ui
