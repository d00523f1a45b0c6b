// The parts of one ACMI record. What doesn't parse throws Malformed.
#pragma once

#include "formats/recordings/draft.h"
#include "formats/recordings/line_reader.h"
#include "formats/recordings/scan.h"

#include <charconv>
#include <cstdint>
#include <optional>

namespace arcwright::acmi {

struct Property {
    std::string_view key;
    std::string_view value;  // still escaped

    bool isTransform() const { return key.size() == 1 && key.front() == 'T'; }
};

// What a `T=` sets. The rest is unknown, and stays as it was.
struct Transform {
    glm::dvec3 position{unknown};  // longitude, latitude, altitude
    glm::dvec3 angles{unknown};    // roll, pitch, yaw
    glm::dvec3 flat{unknown};      // U, V and heading, in the game's flat world
    bool hasAngles = false;
};

// The reader's line, with any that continue it. `storage` may hold it.
std::string_view joinedLine(LineReader& lines, std::string& storage);

inline std::optional<std::uint64_t> scanId(std::string_view text) {
    text = trimmed(text);
    std::uint64_t id = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), id, 16);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional(id)
                                                                    : std::nullopt;
}

void splitProperties(std::string_view text, std::vector<Property>& properties);
Transform transformOf(std::string_view value);
std::string unescaped(std::string_view value);

}  // namespace arcwright::acmi
