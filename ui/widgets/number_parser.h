// What can be typed in place of a number.
#pragma once

#include "scene/units.h"

#include <QString>

#include <optional>

namespace arcwright::ui {

// A sum such as "12*0.8", "1/60" or "5 ft + 3 in", with a point or a comma as the decimal mark. A
// term without a unit is in `unit`, and the result is in that one's base.
std::optional<double> parseNumber(const QString& text, const Unit& unit = {});

// A change that is relative to each value that it is applied to.
struct Adjustment {
    double factor = 1.0;
    double offset = 0.0;

    double operator()(double value) const;
};

// "*1.1", "/2", "+=5", "-=2 ft" or "+=10%". A plain "-5" is a number, and so no adjustment.
std::optional<Adjustment> parseAdjustment(const QString& text, const Unit& unit = {});

}  // namespace arcwright::ui
