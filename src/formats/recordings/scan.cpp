#include "formats/recordings/scan.h"

#include "formats/recordings/line_reader.h"
#include "scene/from_chars.h"
#include "scene/text.h"
#include "scene/translation.h"

#include <QString>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <limits>

namespace arcwright {
namespace {

inline std::optional<int> takeDigits(std::string_view& text, std::size_t most) {
    std::size_t count = 0;
    while (count < std::min(most, text.size()) && isDigit(text[count])) ++count;
    const std::optional<int> number = scanDigits(text.substr(0, count));
    text.remove_prefix(count);
    return number;
}

inline bool takeOneOf(std::string_view& text, std::string_view characters) {
    const bool isThere =
        !text.empty() && std::ranges::find(characters, text.front()) != characters.end();
    if (isThere) text.remove_prefix(1);
    return isThere;
}

bool takeWord(std::string_view& text, std::string_view word) {
    const bool isThere = equalButForCase(text.substr(0, word.size()), word);
    if (isThere) text = trimmed(text.substr(word.size()));
    return isThere;
}

double takeFraction(std::string_view& text) {
    if (!takeOneOf(text, ".,")) return 0.0;
    double digits = 0.0;
    double scale = 1.0;
    for (; !text.empty() && isDigit(text.front()); text.remove_prefix(1)) {
        if (scale > 1e12) continue;
        digits = 10.0 * digits + (text.front() - '0');
        scale *= 10.0;
    }
    return digits / scale;
}

double midnightOf(std::chrono::sys_days day) {
    return static_cast<double>(day.time_since_epoch().count()) * secondsInDay;
}

// Seconds ahead of UTC.
std::optional<int> scanZone(std::string_view text) {
    if (!takeWord(text, "Z") && !takeWord(text, "UTC")) takeWord(text, "GMT");
    if (text.empty()) return 0;
    const int sign = text.front() == '-' ? -1 : 1;
    if (!takeOneOf(text, "+-")) return std::nullopt;
    const std::optional<int> hours = takeDigits(text, 2);
    takeOneOf(text, ":");
    const std::optional<int> minutes = text.empty() ? 0 : scanDigits(text);
    if (!hours || !minutes || *hours > 23 || *minutes > 59) return std::nullopt;
    return sign * (*hours * 3600 + *minutes * 60);
}

// After a date, a clock with two parts is a time of day without its seconds.
std::optional<double> scanClock(std::string_view text, bool followsDate) {
    const std::optional<int> first = takeDigits(text, followsDate ? 2 : 6);
    if (!takeOneOf(text, ":") && !followsDate) return std::nullopt;
    const std::optional<int> second = takeDigits(text, 2);
    if (!first || !second || *second > 59) return std::nullopt;
    const bool hasThird = takeOneOf(text, ":") || (!text.empty() && isDigit(text.front()));
    const std::optional<int> third = hasThird ? takeDigits(text, 2) : 0;
    const double fraction = hasThird || !followsDate ? takeFraction(text) : 0.0;
    if (!hasThird && !followsDate && text.empty()) return *first * 60.0 + *second + fraction;
    if (!third || *third > 60 || (followsDate && *first > 24)) return std::nullopt;

    int hours = *first;
    text = trimmed(text);
    if (takeWord(text, "AM")) hours %= 12;
    if (takeWord(text, "PM")) hours = hours % 12 + 12;
    const std::optional<int> zone = scanZone(text);
    if (!zone) return std::nullopt;
    return hours * 3600.0 + (*second * 60 + *third - *zone) + fraction;
}

constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();

// "-123.456", as nearly every number in a log is. Fifteen digits and their power of ten are both
// exact as doubles, so one division rounds correctly (Clinger's fast path).
double shortDecimalOrNan(std::string_view text) {
    static constexpr std::array powersOfTen{1e0, 1e1, 1e2,  1e3,  1e4,  1e5,  1e6, 1e7,
                                            1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14};
    const bool isNegative = text.starts_with('-');
    text.remove_prefix(isNegative ? 1 : 0);
    if (text.size() > powersOfTen.size()) return notANumber;
    std::int64_t digits = 0;
    std::size_t end = 0;
    const auto takeRun = [&] {
        const std::size_t start = end;
        for (; end < text.size() && isDigit(text[end]); ++end)
            digits = 10 * digits + (text[end] - '0');
        return end - start;
    };
    if (takeRun() == 0) return notANumber;
    if (end < text.size() && text[end] == '.') ++end;
    const std::size_t decimals = takeRun();
    if (end < text.size()) return notANumber;
    const double size = static_cast<double>(digits) / powersOfTen[decimals];
    return isNegative ? -size : size;
}

// "2024-03-09T10:00:00Z", with or without a fraction, as nearly every date in a log is.
double utcStampOrNan(std::string_view text) {
    constexpr std::string_view form = "0000-00-00T00:00:00";
    if (text.size() <= form.size()) return notANumber;
    for (std::size_t at = 0; at < form.size(); ++at) {
        if (form[at] == '0' ? !isDigit(text[at]) : text[at] != form[at]) return notANumber;
    }
    const auto pair = [text](std::size_t at) { return 10 * (text[at] - '0') + text[at + 1] - '0'; };
    const auto date = std::chrono::year(100 * pair(0) + pair(2)) / pair(5) / pair(8);
    text.remove_prefix(form.size());
    const double fraction = takeFraction(text);
    if (text != "Z" || !date.ok() || pair(11) > 23 || pair(14) > 59 || pair(17) > 59)
        return notANumber;
    return midnightOf(date) + (pair(11) * 3600 + pair(14) * 60 + pair(17) + fraction);
}

std::optional<double> scanAnyNumber(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    double number = 0.0;
    const auto [end, error] = fromChars(text.data(), text.data() + text.size(), number);
    const bool isWhole = error == std::errc{} && end == text.data() + text.size();
    return isWhole && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

}  // namespace

double numberOrNan(std::string_view text) {
    const double number = shortDecimalOrNan(text);
    return std::isnan(number) ? scanAnyNumber(text).value_or(notANumber) : number;
}

std::optional<double> scanNumber(std::string_view text) {
    const double number = numberOrNan(text);
    return std::isnan(number) ? std::nullopt : std::optional(number);
}

std::optional<double> scanClock(std::string_view text) { return scanClock(trimmed(text), false); }

std::optional<double> scanDateTime(std::string_view text) {
    text = trimmed(text);
    const std::optional<int> year = scanDigits(text.substr(0, 4));
    if (!year || text.size() < 8) return std::nullopt;
    text.remove_prefix(4);
    takeOneOf(text, "-/.");
    const std::optional<int> month = takeDigits(text, 2);
    takeOneOf(text, "-/.");
    const std::optional<int> day = takeDigits(text, 2);
    if (!month || !day) return std::nullopt;
    const std::optional<double> midnight = startOfDay(*year, *month, *day);
    if (!midnight || text.empty()) return midnight;
    const auto clock = takeOneOf(text, "Tt _") ? scanClock(trimmed(text), true) : std::nullopt;
    return clock ? std::optional(*midnight + *clock) : std::nullopt;
}

std::optional<double> startOfDay(int year, int month, int day) {
    if (year > 9999 || month > 12 || day > 31) return std::nullopt;
    const auto date = std::chrono::year(year) / month / day;
    return date.ok() ? std::optional(midnightOf(date)) : std::nullopt;
}

double readNumber(std::string_view text, std::string_view what) {
    if (const double number = numberOrNan(text); !std::isnan(number)) return number;
    const bool hasComma = text.find(',') != std::string_view::npos;
    refuseText(text, tr(what), hasComma ? tr("a number with a decimal point") : tr("a number"));
}

double readDateTime(std::string_view text) {
    if (const double time = utcStampOrNan(text); !std::isnan(time)) return time;
    const std::optional<double> time = scanDateTime(text);
    if (!time) refuseText(text, tr("the time"), tr("like 2024-03-09T10:00:00Z"));
    return *time;
}

void refuseText(std::string_view text, std::string_view what, std::string_view allowed) {
    constexpr std::size_t longestQuote = 60;
    std::string quote = textOf(text.substr(0, longestQuote));
    std::ranges::replace_if(
        quote, [](char character) { return character >= 0 && character < ' '; }, ' ');
    if (text.size() > longestQuote) quote += "...";
    throw Malformed(text.empty() ? tr("%1 must be %2, not empty", what, allowed)
                                 : tr("%1 must be %2, not %3", what, allowed, inQuotes(quote)));
}

std::string textOf(std::string_view bytes) {
    return QString::fromUtf8(bytes.data(), std::ssize(bytes)).toStdString();
}

}  // namespace arcwright
