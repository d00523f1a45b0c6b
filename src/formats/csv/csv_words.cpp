#include "formats/csv/csv_words.h"

#include "formats/recordings/scan.h"
#include "scene/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numbers>

namespace arcwright {
namespace {

struct UnitWords {
    Measure measure;
    std::string_view words;
    double scale;
};

constexpr std::array<UnitWords, 19> units{{
    {Measure::time, "s|sec|secs|second|seconds", 1.0},
    {Measure::time, "ms|msec|msecs|millis|millisec|millisecond|milliseconds", 1e-3},
    {Measure::time, "us|µs|usec|usecs|micros|microsec|microsecond|microseconds", 1e-6},
    {Measure::time, "ns|nsec|nanos|nanosec|nanosecond|nanoseconds", 1e-9},
    {Measure::time, "min|mins|minutes", 60.0},
    {Measure::time, "h|hr|hrs|hours", 3600.0},
    {Measure::time, "days", secondsInDay},
    {Measure::length, "m|metre|metres|meter|meters", 1.0},
    {Measure::length, "ft|feet|foot", 0.3048},
    {Measure::length, "dm|decimetres|decimeters", 0.1},
    {Measure::length, "cm|centimetres|centimeters", 0.01},
    {Measure::length, "mm|millimetres|millimeters", 0.001},
    {Measure::length, "km|kilometres|kilometers", 1000.0},
    {Measure::length, "in|inch|inches", 0.0254},
    {Measure::length, "yd|yards", 0.9144},
    {Measure::length, "mi|miles", 1609.344},
    {Measure::angle, "deg|degs|°|degree|degrees", 1.0},
    {Measure::angle, "rad|rads|radian|radians", 180.0 / std::numbers::pi},
    {Measure::angle, "semicircles", 180.0 / 2147483648.0},  // Garmin's
}};

// "altft" and "gpslat" are two words each.
void addWord(std::string_view word, std::vector<std::string>& words) {
    for (const std::string_view stem : {"timestamp", "time", "altitude", "alt", "height",
                                        "latitude", "lat", "longitude", "lon", "gps"}) {
        if (!word.starts_with(stem)) continue;
        const std::string_view rest = word.substr(stem.size());
        if (rest.empty() || rest == "in") break;
        if (stem != "gps" && !isUnit(rest) && !isOneOf(rest, "msl|agl|gps|utc")) continue;
        words.emplace_back(stem);
        return addWord(rest, words);
    }
    words.emplace_back(word);
}

// They part at punctuation, at digits, and at a capital: "GPSAltMSL2" has four.
std::vector<std::string> wordsOf(std::string_view text) {
    const auto isUpper = [](char c) { return c >= 'A' && c <= 'Z'; };
    const auto isLower = [](char c) {
        return (c >= 'a' && c <= 'z') || static_cast<unsigned char>(c) >= 0x80;
    };
    std::vector<std::string> words;
    std::string word;
    for (std::size_t at = 0; at <= text.size(); ++at) {
        const char now = at < text.size() ? text[at] : ' ';
        const bool isPart = isUpper(now) || isLower(now) || isDigit(now);
        if (!word.empty()) {
            const char before = text[at - 1];
            const bool startsWord =
                isUpper(now) &&
                (isLower(before) || (at + 1 < text.size() && isLower(text[at + 1])));
            if (!isPart || startsWord || isDigit(now) != isDigit(before)) {
                addWord(word, words);
                word.clear();
            }
        }
        if (isPart) word += lowerCase(now);
    }
    return words;
}

double powerOfTen(QString text) {
    if (text.startsWith("1/")) return 1.0 / text.mid(2).toDouble();
    return text.replace("10^", "1e").toDouble();
}

// Takes a scale out of the text.
double takeFactor(QString& text) {
    static const QString power = R"((1[eE][-+]?\d\d?|10\^-?\d\d?|0\.0*1|1/10+|10+)(?![\d.]))";
    // "m * 100" holds a hundred times the metres, and "ft / 100" a hundredth of the feet.
    static const QRegularExpression operation(R"((\*|×|(?<=[ (\[_])x|(?<!1)/)\s*)" + power);
    // "0.1 m" counts tenths.
    static const QRegularExpression step(R"((?<![A-Za-z\d.^-]))" + power +
                                         R"((?=\s*([A-Za-z]+|[)\]]|$)))");
    static const QRegularExpression exponent(
        R"((?:(?<=[a-z])E|(?<![A-Za-z\d])1?[eE]|(?<=lat|lon|lng|deg|LAT|LON)[eE])-?([1-9])(?!\d))");
    double factor = 1.0;
    QRegularExpressionMatch match;
    if (match = operation.match(text); match.hasMatch()) {
        factor = powerOfTen(match.captured(2));
        if (factor > 1.0 && match.captured(1) != "/") factor = 1.0 / factor;
    } else if (match = step.match(text);
               match.hasMatch() && (powerOfTen(match.captured(1)) < 1.0 ||
                                    isUnit(match.captured(2).toLower().toStdString()))) {
        factor = powerOfTen(match.captured(1));
    } else if (match = exponent.match(text); match.hasMatch()) {
        factor = std::pow(10.0, -match.captured(1).toInt());
    } else {
        return factor;
    }
    text.replace(match.capturedStart(), match.capturedLength(), ' ');
    return factor;
}

bool isRate(std::string_view text, const Title& title) {
    const auto isPerTime = [](const std::string& above, const std::string& below) {
        return (scaleOfUnit(above, Measure::length) || scaleOfUnit(above, Measure::angle)) &&
               isOneOf(below, "s|sec|min|h|hr");
    };
    return title.has("mps|kph|kmh|mph|kt|kts|knots|fpm|dps") ||
           (text.find('/') != std::string_view::npos &&
            std::ranges::adjacent_find(title.words, isPerTime) != title.words.end());
}

// Columns that differ only in 0, 1 and 2, or a position's that differ in 1, 2 and 3.
void nameNumberedAxes(std::vector<Title>& titles) {
    const auto isIndex = [](const std::string& word) {
        return word.size() == 1 && isDigit(word[0]);
    };
    std::map<std::string, std::map<char, Title*>> vectors;
    for (Title& title : titles) {
        if (title.name.size() > 1 && isDigit(title.name.back()) &&
            std::ranges::any_of(title.words, isIndex))
            vectors[title.name.substr(0, title.name.size() - 1)].emplace(title.name.back(), &title);
    }
    for (const auto& [stem, parts] : vectors) {
        std::string numbers;
        for (const auto& part : parts) numbers += part.first;
        const bool isPosition = parts.begin()->second->has("pos|position|location|loc");
        if (numbers != "012" && !(isPosition && (numbers == "01" || numbers == "123"))) continue;
        for (char axis = 'x'; const auto& [number, title] : parts) {
            title->name.back() = axis;
            std::ranges::replace(title->words, std::string(1, number), std::string(1, axis++));
        }
    }
}

}  // namespace

bool isOneOf(std::string_view word, std::string_view choices) {
    while (!choices.empty()) {
        if (takeUntil(choices, '|') == word) return true;
    }
    return false;
}

bool Title::has(std::string_view choices) const {
    return std::ranges::any_of(words,
                               [&](const std::string& word) { return isOneOf(word, choices); });
}

Title titleOf(std::string_view text) {
    constexpr std::size_t longestTitle = 200;
    Title title;
    QString spelt = QString::fromUtf8(text.data(), std::ssize(text.substr(0, longestTitle)));
    spelt = spelt.normalized(QString::NormalizationForm_KC);  // full-width brackets become plain
    spelt
        .replace(u'°', " deg ")

        .replace(u'μ', 'u')
        .replace(QChar::ReplacementCharacter, ' ');
    if (std::ranges::any_of(text, isDigit)) title.factor = takeFactor(spelt);
    const std::string plain = spelt.toStdString();

    const std::size_t bracket = std::min(plain.find_first_of("(["), plain.size());
    std::vector<std::string> outside = wordsOf(plain.substr(0, bracket));
    const std::vector<std::string> inside = wordsOf(plain.substr(bracket));
    title.words = outside;
    title.words.insert(title.words.end(), inside.begin(), inside.end());
    title.isRate = isRate(plain, title);

    // "in" is inches only at the end: "height in feet". The m of "m_position" is no unit either.
    const auto addUnit = [&](const std::string& word, bool isLast) {
        if (isUnit(word) && (word != "in" || isLast)) title.units.push_back(word);
    };
    for (const std::string& word : inside) addUnit(word, &word == &inside.back());
    for (std::size_t at = outside.size(); at-- > 0;) {
        if (at > 0 || outside[at].size() > 1) addUnit(outside[at], at + 1 == title.words.size());
    }

    // The name has no unit, and nothing from brackets but an axis. The "Min" of "altMin" stays.
    if (outside.size() > 1 && isUnit(outside.back()) && outside.back() != "min") outside.pop_back();
    if (!inside.empty() && isOneOf(inside[0], "x|y|z|w|0|1|2|3") &&
        !(inside.size() > 1 && inside[1] == "y"))
        outside.push_back(inside[0]);
    for (const std::string& word : outside) title.name += word;
    return title;
}

std::vector<Title> titlesOf(std::span<const std::string> header,
                            std::span<const std::string> units) {
    std::vector<Title> titles;
    titles.reserve(header.size());
    for (std::size_t column = 0; column < header.size(); ++column) {
        const bool hasUnit = column < units.size() && !units[column].empty();
        titles.push_back(
            titleOf(hasUnit ? header[column] + " (" + units[column] + ')' : header[column]));
    }
    nameNumberedAxes(titles);
    return titles;
}

std::optional<double> scaleOfUnit(std::string_view word, Measure measure) {
    for (const UnitWords& unit : units) {
        if (unit.measure == measure && isOneOf(word, unit.words)) return unit.scale;
    }
    return std::nullopt;
}

std::optional<double> scaleOfTitle(const Title& title, Measure measure) {
    for (const std::string& word : title.units) {
        if (const std::optional<double> scale = scaleOfUnit(word, measure))
            return *scale * title.factor;
    }
    return title.factor == 1.0 ? std::nullopt : std::optional(title.factor);
}

bool isUnit(std::string_view word) {
    return std::ranges::any_of(units,
                               [&](const UnitWords& unit) { return isOneOf(word, unit.words); });
}

}  // namespace arcwright
