// What a charge curve does to a throw.
#pragma once

#include "tuning/range_table.h"

namespace arcwright {

struct ChargeRow {
    double hold = 0.0;  // s
    RangeRow flight;
};

// At even steps from no hold to a full one.
std::vector<ChargeRow> chargeTable(
    const Scene& scene, const Body& body, std::size_t rows,
    const std::function<bool()>& proceed = [] { return true; });

// The body as it is thrown after that hold.
Body chargedFor(const World& world, Body body, double hold);

struct EvenCharge {
    std::vector<double> curve{};
    std::string problem{};  // why there is none
};

// The curve with which the range grows steadily with the hold, between the same two ends.
EvenCharge evenChargeCurve(
    const Scene& scene, const Body& body,
    const std::function<bool()>& proceed = [] { return true; });

}  // namespace arcwright
