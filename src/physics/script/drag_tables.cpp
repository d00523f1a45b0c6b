#include "physics/script/drag_tables.h"

#include "physics/script/drag_curves.h"

#include <cmath>
#include <span>

namespace arcwright {
namespace {

DragTable inEvenSteps(std::span<const DragPoint> curve) {
    DragTable table{};
    for (double step = 0.0; float& coefficient : table.coefficients) {
        const double mach = std::fmin(step++, DragTable::lastStep) / DragTable::stepsPerMach;
        coefficient = static_cast<float>(dragCoefficientAt(curve, mach));
    }
    return table;
}

}  // namespace

const DragTable* dragTableOf(DragModel model) {
    static const DragTable g1 = inEvenSteps(g1Curve);
    static const DragTable g7 = inEvenSteps(g7Curve);
    if (model == DragModel::g1) return &g1;
    return model == DragModel::g7 ? &g7 : nullptr;
}

}  // namespace arcwright
