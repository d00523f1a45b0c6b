// A column's title as words, with the unit and the scale that stand among them.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace arcwright {

struct Title {
    std::string name;                // "osdaltitude", of "OSD.altitude [ft]"
    std::vector<std::string> words;  // in lower case, with those in brackets
    std::vector<std::string> units;  // the words that may be its unit, the likeliest first
    double factor = 1.0;             // of that unit in one count: 1e-7 for "latE7"
    bool isRate = false;             // as in m/s

    // Whether it has any of these words, written "lat|latitude".
    bool has(std::string_view choices) const;
};

Title titleOf(std::string_view text);

// A header's titles, each with its cell in the row of units, if there is one. Where the columns of
// a vector are numbered, the numbers become x, y and z.
std::vector<Title> titlesOf(std::span<const std::string> header,
                            std::span<const std::string> units = {});

enum class Measure { time, length, angle };

// Seconds, metres or degrees in the unit that a word names, if it names one.
std::optional<double> scaleOfUnit(std::string_view word, Measure measure);
std::optional<double> scaleOfTitle(const Title& title, Measure measure);
bool isUnit(std::string_view word);

// Whether the word is one of these, written "lat|latitude".
bool isOneOf(std::string_view word, std::string_view choices);

}  // namespace arcwright
