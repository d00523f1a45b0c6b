#include "scene/text.h"

#include "scene/from_chars.h"
#include "scene/translation.h"
#include "scene/units.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace arcwright {
namespace {

template <typename... Format>
std::string toText(double number, Format... format) {
    std::array<char, 352> buffer;              // the largest double has 309 digits
    const double unsignedZero = number + 0.0;  // turns -0 into 0
    char* end =
        std::to_chars(buffer.data(), buffer.data() + buffer.size(), unsignedZero, format...).ptr;
    return {buffer.data(), end};
}

}  // namespace

std::string shortestText(double number) { return toText(number); }

std::string roundedText(double number, int digits) {
    return toText(number, std::chars_format::general, digits);
}

std::string decimalText(double number, int decimals) {
    std::string text = toText(number, std::chars_format::fixed, decimals);
    if (decimals > 0) text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) text.pop_back();
    return text == "-0" ? "0" : text;
}

double withDigits(double number, int digits) {
    const std::string text = roundedText(number, digits);
    fromChars(text.data(), text.data() + text.size(), number);
    return number;
}

double compassHeading(double degrees, int decimals) {
    const double steps = std::pow(10.0, decimals);  // to a degree
    const double turn = 360.0 * steps;
    return std::fmod(std::round(std::fmod(degrees, 360.0) * steps) + turn, turn) / steps;
}

double asFloat32(double number) {
    if (!(std::abs(number) < 1e38)) return number;
    std::array<char, 32> text{};
    const char* end =
        std::to_chars(text.data(), text.data() + text.size(), static_cast<float>(number)).ptr;
    fromChars(text.data(), end, number);
    return number + 0.0;
}

std::string withUnit(std::string number, std::string_view unit) {
    if (!unit.empty() && unit != "°" && unit != "%") number += ' ';
    return number.append(unit);
}

std::string significantText(double number) {
    if (!(std::abs(number) < 1e15)) return roundedText(number, 3);
    const double decimals = std::clamp(2.0 - std::floor(std::log10(std::abs(number))), 0.0, 6.0);
    return decimalText(number, static_cast<int>(decimals));
}

std::string quantityText(double number, std::string_view unit) {
    const Unit shown = shownUnit(unit);
    return withUnit(significantText(number / shown.size), shown.symbol);
}

std::string itemOf(const std::string& list, std::size_t index) {
    return list + '[' + std::to_string(index) + ']';
}

std::string inQuotes(std::string_view text) { return '"' + std::string(text) + '"'; }

std::string quotedList(std::span<const std::string> names, std::size_t most) {
    std::string list;
    for (const std::string& name : names.first(std::min(most, names.size())))
        list.append(list.empty() ? "" : ", ").append(inQuotes(name));
    return names.size() > most ? tr("%1 and %2 more", list, names.size() - most) : list;
}

std::string withSmallInitial(std::string text) {
    if (!text.empty()) text.front() = lowerCase(text.front());
    return text;
}

bool equalButForCase(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, lowerCase, lowerCase);
}

}  // namespace arcwright
