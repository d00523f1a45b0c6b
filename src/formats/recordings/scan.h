// Numbers, dates and names in a recording's text, the same in every locale.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace arcwright {

inline constexpr double secondsInDay = 86'400.0;

constexpr bool isDigit(char character) { return character >= '0' && character <= '9'; }

constexpr std::string_view trimmed(std::string_view text) {
    const auto isSpace = [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; };
    while (!text.empty() && isSpace(text.front())) text.remove_prefix(1);
    while (!text.empty() && isSpace(text.back())) text.remove_suffix(1);
    return text;
}

// Takes from the text what comes before the separator, and the separator too. Or all of it.
constexpr std::string_view takeUntil(std::string_view& text, char separator) {
    const std::size_t end = text.find(separator);
    const std::string_view taken = text.substr(0, end);
    text.remove_prefix(end == std::string_view::npos ? text.size() : end + 1);
    return taken;
}

// Each scan… gives nothing unless all of the text, but for spaces round it, is what it reads.

// Finite, with a decimal point.
std::optional<double> scanNumber(std::string_view text);
// The same with NaN for nothing, for inner loops: an optional is returned through memory.
double numberOrNan(std::string_view text);
// One to nine digits, and nothing else.
constexpr std::optional<int> scanDigits(std::string_view text) {
    if (text.empty() || text.size() > 9) return std::nullopt;
    int number = 0;
    for (const char digit : text) {
        if (!isDigit(digit)) return std::nullopt;
        number = 10 * number + (digit - '0');
    }
    return number;
}
// Seconds since midnight in UTC, from "14:05:09.25", with "PM" or a zone such as "+02:00" if any.
// A clock with two parts counts minutes and seconds.
std::optional<double> scanClock(std::string_view text);
// Unix seconds, from ISO 8601 or the like: the year comes first. No zone means UTC.
std::optional<double> scanDateTime(std::string_view text);
// Unix seconds at the start of a day, if there is such a day.
std::optional<double> startOfDay(int year, int month, int day);

// These throw Malformed, which says what `what` must be. It is translated only then.
double readNumber(std::string_view text, std::string_view what);
double readDateTime(std::string_view text);
// Its words are translated already.
[[noreturn]] void refuseText(std::string_view text, std::string_view what,
                             std::string_view allowed);

// Valid UTF-8, whatever the bytes were.
std::string textOf(std::string_view bytes);

}  // namespace arcwright
