// Bodies or presets side by side, by the figures of their first flight.
#pragma once

#include "exchange/presets/presets.h"
#include "track/measures.h"

#include <array>
#include <span>

namespace arcwright {

struct ShotColumn {
    const char* id;
    const char* unit;
};

inline constexpr std::array<ShotColumn, 6> shotColumns{{{"speed", "m/s"},
                                                        {"angle", "°"},
                                                        {"mass", "kg"},
                                                        {"range", "m"},
                                                        {"apex", "m"},
                                                        {"time", "s"}}};

struct ShotRow {
    std::string name;
    std::array<std::optional<double>, shotColumns.size()>
        figures;  // one that doesn't land has no range
};

ShotRow shotRowOf(const World& world, const Body& body, const ShotMeasures& measures);

// As it would fly if it were added to that world, over level ground. Only a body has a row.
std::optional<ShotRow> shotRowOf(const World& world, const Preset& preset);

// Its first flight among the scene's obstacles, in that wind.
ShotRow shotRowIn(const glm::dvec3& wind, Scene scene, const Body& body);

std::string shotTableCsv(std::span<const ShotRow> rows);

}  // namespace arcwright
