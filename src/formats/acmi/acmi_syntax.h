// The parts of one ACMI record. What doesn't parse throws Malformed.
#pragma once

#include "formats/recordings/line_reader.h"

#include <array>
#include <cstdint>
#include <optional>

namespace arcwright::acmi {

struct Property {
    std::string_view key;
    std::string_view value;  // still escaped
};

// What a `T=` sets. The rest stays as it was.
struct Transform {
    std::array<std::optional<double>, 3> position;  // longitude, latitude, altitude
    std::array<std::optional<double>, 3> angles;    // roll, pitch, yaw
    std::array<std::optional<double>, 3> flat;      // U, V and heading, in the game's flat world
    bool hasAngles = false;
};

// The reader's line, with any that continue it. `storage` may hold it.
std::string_view joinedLine(LineReader& lines, std::string& storage);

std::optional<std::uint64_t> scanId(std::string_view text);
void splitProperties(std::string_view text, std::vector<Property>& properties);
Transform transformOf(std::string_view value);
std::string unescaped(std::string_view value);

}  // namespace arcwright::acmi
