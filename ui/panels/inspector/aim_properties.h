// A velocity as speed, elevation and heading. In 2D one angle goes all the way round.
#pragma once

#include "panels/inspector/property.h"

namespace arcwright::ui {

// Of the selected objects, which have a `velocity`.
template <typename Owner>
std::vector<Property> aimProperties(bool planar, const Document& document);

}  // namespace arcwright::ui
