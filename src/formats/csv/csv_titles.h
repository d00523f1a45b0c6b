// What the titles of a CSV file's columns mean.
#pragma once

#include "formats/csv/csv_words.h"
#include "scene/scene.h"

#include <array>
#include <span>
#include <string_view>

namespace arcwright {

// rx, ry and rz turn about the file's own axes, as an engine's Euler angles do. Pitch, yaw and roll
// are a pilot's.
enum class Role {
    time,
    date,
    object,
    name,
    x,
    y,
    z,
    latitude,
    longitude,
    altitude,
    position,
    pitch,
    yaw,
    roll,
    rx,
    ry,
    rz,
    qx,
    qy,
    qz,
    qw,
    vx,
    vy,
    vz,
    speed,
    segment
};

struct RoleInfo {
    std::string_view id;  // in scene files and options
    std::string_view label;
    // The titles that give a column this role, best first. "posx" is a whole name, "*posx" a
    // name's ending, and "+pos|position+x" asks for those words among any others.
    std::string_view titles;
};

inline constexpr std::size_t roleCount = static_cast<std::size_t>(Role::segment) + 1;
const std::array<RoleInfo, roleCount>& roles();

// The column that each role has, if any.
class Columns {
public:
    std::optional<std::size_t>& operator[](Role role) {
        return m_columns.at(static_cast<std::size_t>(role));
    }
    const std::optional<std::size_t>& operator[](Role role) const {
        return m_columns.at(static_cast<std::size_t>(role));
    }
    template <typename... Roles>
    int count(Roles... wanted) const {
        return (((*this)[wanted] ? 1 : 0) + ...);
    }
    std::optional<Role> roleOf(std::size_t column) const;

private:
    std::array<std::optional<std::size_t>, roleCount> m_columns;
};

// A program whose habits are known.
struct Source {
    std::string_view label{};
    LengthUnit altitudeUnit = LengthUnit::automatic;  // if the title doesn't say
    bool isOurOwn = false;
    bool repeatsEmptyCells = false;
    bool zeroMeansNoFix = false;
    bool hasEngineAngles = false;  // its pitch is nose down, and its roll is to the left
    bool hasZDown = false;
};

Source sourceOf(std::span<const Title> titles);
Columns columnsOf(std::span<const Title> titles, const Source& source);

// The columns that have one of these titles, the best first. They are written as in RoleInfo.
std::vector<std::size_t> columnsTitled(std::span<const Title> titles, std::string_view patterns);

// Gives the columns of pitch, yaw and roll to rx, ry and rz.
void useEngineAngles(Columns& columns);

}  // namespace arcwright
