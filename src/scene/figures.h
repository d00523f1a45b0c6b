// The figures by which a design is judged, and on which goals are set.
#pragma once

#include "scene/fields.h"

#include <span>
#include <string_view>

namespace arcwright {

struct FigureInfo {
    Figure figure;
    std::string_view id;  // in scene files
    std::string_view label;
    std::string_view unit;
    int decimals;
    std::string_view help;
};

std::span<const FigureInfo> allFigures();
const FigureInfo& infoOf(Figure figure);

std::vector<Figure> figuresOf(MoverKind kind);
// Those that the object of that name has: none, unless it is a body, an aircraft or a missile.
std::vector<Figure> figuresOf(const Scene& scene, std::string_view object);

// "range 24 to 26 m", "apex at most 6 m", "hits the target".
std::string conditionOf(const Goal& goal);

}  // namespace arcwright
