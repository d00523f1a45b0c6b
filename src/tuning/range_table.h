// How far a body goes at each angle, or at each speed, toward its own heading.
#pragma once

#include <functional>
#include <span>
#include "scene/scene.h"
#include "track/measures.h"

namespace arcwright {

enum class Varied { angle, speed };

struct RangeRow {
    double angle = 0.0;
    double speed = 0.0;
    double apex = 0.0;
    // Of its first impact. One that hits nothing is measured where it falls to its starting height,
    // and then has no surface.
    std::optional<Landing> landing;
};

// Angles from 5° to 85°, or speeds from a tenth of the body's own to half as much again.
std::vector<double> usualValues(const World& world, const Body& body, Varied varied);

// Other bodies that move are left out.
std::vector<RangeRow> rangeTable(
    const Scene& scene, const Body& body, Varied varied, std::span<const double> values,
    const std::function<bool()>& proceed = [] { return true; });

// angle,speed,range,apex,time,surface. `cell` makes a CSV cell of a name.
std::string rangeTableCsv(std::span<const RangeRow> rows, std::string (*cell)(std::string_view));

}  // namespace arcwright
