// The words that ACMI's reader and its writer share.
#pragma once

#include "track/track.h"

#include <algorithm>
#include <array>

namespace arcwright::acmi {

inline constexpr std::string_view fileType = "FileType=text/acmi/tacview";
// A file from this recorder has its reference point as its origin, so that it reads back in place.
inline constexpr std::string_view recorder = "Arcwright";

struct NamedColor {
    std::string_view name;
    std::uint32_t rgb;
};

// Tacview's names, in shades that read well on the editor's dark ground.
inline constexpr std::array<NamedColor, 8> colors{{{"Red", 0xff7a6b},
                                                   {"Orange", 0xffb347},
                                                   {"Yellow", 0xf2e263},
                                                   {"Green", 0x8bd96f},
                                                   {"Cyan", 0x45d6c0},
                                                   {"Blue", 0x4fc3f7},
                                                   {"Violet", 0xb79cff},
                                                   {"Grey", 0xb4bcc9}}};

struct NamedEvent {
    std::string_view name;
    EventKind kind;
};

inline constexpr std::array<NamedEvent, 7> events{{{"Message", EventKind::message},
                                                   {"Bookmark", EventKind::bookmark},
                                                   {"LeftArea", EventKind::leftArea},
                                                   {"Destroyed", EventKind::destroyed},
                                                   {"TakenOff", EventKind::takeoff},
                                                   {"Landed", EventKind::landed},
                                                   {"Timeout", EventKind::timeout}}};

// Properties whose value is another object's id.
inline bool isReference(std::string_view key) {
    return key == "Parent" || key == "Next" || key == "FocusedTarget" ||
           key.substr(0, key.find_last_not_of("0123456789") + 1) == "LockedTarget";
}

// Properties that are not quantities, though they may look like numbers.
inline bool isText(std::string_view key) {
    constexpr std::array<std::string_view, 19> keys{
        "T",     "Name",      "Type",     "Color",        "Pilot",    "CallSign", "Group",
        "Label", "Squawk",    "ICAO24",   "Registration", "Country",  "Shape",    "Debug",
        "Title", "Coalition", "LongName", "FullName",     "ShortName"};
    return std::ranges::find(keys, key) != keys.end() || isReference(key);
}

// A backslash at the end of a value would escape what follows it, and a carriage return could pass
// for the line's end. Such a value is written with one more space after it, and read with one less.
inline bool needsPadding(std::string_view value) {
    const std::size_t last = value.find_last_not_of(' ');
    return last != std::string_view::npos && (value[last] == '\\' || value[last] == '\r');
}

}  // namespace arcwright::acmi
