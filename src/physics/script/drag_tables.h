// The G1 and G7 drag curves as tables, which a step can look up without a search.
#pragma once

#include "scene/scene.h"

#include <array>

namespace arcwright {

// From Mach 0 to 5 in even steps, on which every published point lies. The last is repeated, so
// that a register can be loaded from any step.
struct DragTable {
    static constexpr float stepsPerMach = 40.0F;
    static constexpr float lastStep = 200.0F;

    std::array<float, 220> coefficients;
};

// Null for a model that has none.
const DragTable* dragTableOf(DragModel model);

// On the straight line between two steps. A vector number type brings its own overload.
inline float interpolate(const DragTable& table, float step) {
    const auto index = static_cast<std::size_t>(step);
    const float low = table.coefficients[index];
    return low + (table.coefficients[index + 1] - low) * (step - static_cast<float>(index));
}

}  // namespace arcwright
