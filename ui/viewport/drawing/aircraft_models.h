// The faces of each kind of aircraft. They point along +z, with +y up, and span about 9 m.
#pragma once

#include "scene/scene.h"

#include <array>

namespace arcwright::ui {

// The hull is pale, to stand out from the arc that runs through it.
enum class Paint { livery, hull, glass, wingTip };

// Of the right half: the left is its mirror image.
struct ModelFace {
    std::array<glm::dvec3, 3> corners;
    Paint paint = Paint::livery;
};

const std::vector<ModelFace>& facesOf(AircraftModel model);

}  // namespace arcwright::ui
