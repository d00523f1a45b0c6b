#include "formats/csv/csv_values.h"

#include "formats/csv/csv_times.h"
#include "formats/csv/csv_words.h"
#include "formats/recordings/draft.h"
#include "formats/recordings/line_reader.h"
#include "scene/text.h"
#include "scene/translation.h"

#include <cmath>

namespace arcwright {
namespace {

constexpr std::size_t longestNumber = 64;
constexpr std::string_view digits = "0123456789";

// With either decimal mark, and no groups.
std::optional<double> scanUngrouped(std::string_view cell) {
    // Both brackets round one number are an accountant's minus.
    if (cell.starts_with('(') != cell.ends_with(')')) {
        cell.starts_with('(') ? cell.remove_prefix(1) : cell.remove_suffix(1);
    } else if (cell.starts_with('[') != cell.ends_with(']')) {
        cell.starts_with('[') ? cell.remove_prefix(1) : cell.remove_suffix(1);
    }
    constexpr std::string_view minus = "−";  // as .NET writes it in Sweden and Norway
    std::string text =
        cell.starts_with(minus) ? '-' + std::string(cell.substr(minus.size())) : std::string(cell);
    std::ranges::replace(text, ',', '.');
    return scanNumber(text);
}

// "12,345.6" or "12 345.6", if `mark` is the point: up to three digits, and then groups of three.
std::optional<double> scanGrouped(std::string_view cell, char mark) {
    const std::size_t first = cell.find_first_of(digits);
    const std::size_t end = cell.find_first_not_of(digits, first);
    if (end == std::string_view::npos || end - first > 3 || cell[first] == '0' ||
        cell.substr(0, first).find_first_of(".,") != std::string_view::npos)
        return std::nullopt;
    std::string text(cell.substr(0, end));
    std::string_view rest = cell.substr(end);
    for (const std::string_view gap : {mark == '.' ? "," : ".", " ", "'", "\u00A0", "\u202F"}) {
        while (rest.starts_with(gap) && rest.size() >= gap.size() + 3 &&
               scanDigits(rest.substr(gap.size(), 3))) {
            text += rest.substr(gap.size(), 3);
            rest.remove_prefix(gap.size() + 3);
        }
    }
    if (text.size() == end || (!rest.empty() && rest.front() != mark)) return std::nullopt;
    return scanUngrouped(text.append(rest));
}

// 50°54'10.5", or without its seconds or minutes.
std::optional<double> scanDegrees(std::string_view text) {
    if (text.find("°") == std::string_view::npos) return scanUngrouped(text);
    const double sign = text.starts_with('-') ? -1.0 : 1.0;
    double degrees = 0.0;
    for (const double part : {1.0, 60.0, 3600.0}) {
        if (text.empty()) break;
        const std::size_t end = std::min(text.find_first_not_of("+-.,0123456789"), text.size());
        const std::optional<double> number = scanUngrouped(text.substr(0, end));
        if (!number || (part > 1.0 && *number >= 60.0)) return std::nullopt;
        degrees += std::abs(*number) / part;
        const std::size_t next = std::min(text.find_first_of(digits, end), text.size());
        if (text.substr(end, next - end).find_first_not_of(" '\"°′″") != std::string_view::npos)
            return std::nullopt;
        text.remove_prefix(next);
    }
    return text.empty() ? std::optional(sign * degrees) : std::nullopt;
}

}  // namespace

bool isWordForMissing(std::string_view cell) {
    if (cell.starts_with('-')) cell.remove_prefix(1);
    return std::ranges::any_of(std::array{"nan", "nan(ind)", "null", "none", "na", "n/a", "#n/a"},
                               [&](const char* word) { return equalButForCase(cell, word); });
}

std::optional<double> scanCell(std::string_view cell) {
    if (const std::optional<double> number = scanNumber(cell)) return number;
    if (cell.size() > longestNumber || cell.find_first_of(digits) == std::string_view::npos)
        return std::nullopt;
    if (const std::optional<double> number = scanUngrouped(cell)) return number;
    if (const std::optional<double> number = scanGrouped(cell, '.')) return number;
    return scanGrouped(cell, ',');
}

Quantity quantityOf(std::string_view cell) {
    const std::size_t end = cell.find_last_of(digits);
    if (end == std::string_view::npos || cell.size() > longestNumber) return {cell, {}};
    // Words after the unit, as in "2500 ft MSL", say no more of its size.
    std::string_view words = trimmed(cell.substr(end + 1));
    std::string unit(takeUntil(words, ' '));
    std::ranges::transform(unit, unit.begin(), lowerCase);
    return {unit.empty() ? cell : cell.substr(0, end + 1), unit};
}

std::optional<double> scanCoordinate(std::string_view cell, std::string_view letters) {
    if (cell.empty() || cell.size() > longestNumber) return std::nullopt;
    const auto isLetter = [&](char character) {
        return std::ranges::any_of(
            letters, [&](char letter) { return lowerCase(letter) == lowerCase(character); });
    };
    const bool leads = isLetter(cell.front());
    if (!leads && !isLetter(cell.back())) return scanDegrees(cell);
    const char letter = lowerCase(leads ? cell.front() : cell.back());
    const std::optional<double> degrees =
        scanDegrees(trimmed(cell.substr(leads ? 1 : 0, cell.size() - 1)));
    if (!degrees) return std::nullopt;
    return letter == 's' || letter == 'w' ? -std::abs(*degrees) : *degrees;
}

std::vector<std::string_view> partsOf(std::string_view cell) {
    if (const std::size_t open = cell.find_first_of("([{");
        open != std::string_view::npos && cell.find_last_of(")]}") == cell.size() - 1) {
        cell = trimmed(cell.substr(open + 1, cell.size() - open - 2));
    }
    // In "1,5, 2,25" only the commas before spaces part the numbers.
    const bool hasDecimalCommas = cell.find('.') == std::string_view::npos &&
                                  cell.find_first_of(" ;") != std::string_view::npos;
    std::vector<std::string_view> parts;
    while (!cell.empty()) {
        std::string_view part = cell.substr(0, cell.find_first_of(hasDecimalCommas ? " ;" : " ;,"));
        const bool endsInComma = cell.substr(part.size()).starts_with(',');
        cell = trimmed(cell.substr(std::min(part.size() + 1, cell.size())));
        if (part.ends_with(',')) part.remove_suffix(1);
        part.remove_prefix(part.find('=') + 1);
        if (!part.empty() || endsInComma) parts.push_back(part);
    }
    return parts;
}

bool isVector(std::string_view cell) {
    if (cell.size() > 3 * longestNumber) return false;
    const std::vector<std::string_view> parts = partsOf(cell);
    return parts.size() >= 2 && std::ranges::all_of(parts, [](std::string_view part) {
               return scanCoordinate(part, "NSEW").has_value();
           });
}

bool isValue(std::string_view cell) {
    if (cell.find_first_of(digits) == std::string_view::npos) return false;
    if (scanCell(cell) || isClockOrDate(cell) || isVector(cell)) return true;
    const Quantity quantity = quantityOf(cell);
    // "E1" is an engine, and not a longitude.
    return (isUnit(quantity.unit) && scanCell(quantity.number)) ||
           (cell.size() > 3 && scanCoordinate(cell, "NSEW"));
}

char decimalMarkOf(std::string_view cell) {
    if (cell.size() > longestNumber || cell.find_first_of(".,") == std::string_view::npos)
        return '\0';
    const bool fitsPoint = CsvNumbers('.').scan(cell).has_value();
    const bool fitsComma = CsvNumbers(',').scan(cell).has_value();
    return fitsPoint == fitsComma ? '\0' : fitsPoint ? '.' : ',';
}

double CsvNumbers::read(std::string_view cell, std::string_view what) {
    if (m_mark == '\0') m_mark = decimalMarkOf(cell);
    if (const double number = m_mark == ',' ? unknown : numberOrNan(cell); !std::isnan(number))
        return number;
    if (const std::optional<double> number = scan(cell)) return *number;
    if (!scanCell(cell)) refuseText(cell, what, tr("a number"));
    if (m_mark == '\0') {
        throw Malformed(
            tr("the comma in %1 could be a decimal mark or group thousands; --decimal-mark, or "
               "Decimal mark in the editor, says which",
               inQuotes(textOf(cell))));
    }
    refuseText(cell, what,
               m_mark == ','
                   ? tr("a number with a decimal comma, as the others are or --decimal-mark says")
                   : tr("a number with a decimal point, as the others are or --decimal-mark says"));
}

std::optional<double> CsvNumbers::scan(std::string_view cell) const {
    if (m_mark != ',') {
        if (const std::optional<double> number = scanNumber(cell)) return number;
    }
    if (cell.size() > longestNumber || cell.find_first_of(digits) == std::string_view::npos)
        return std::nullopt;
    if (m_mark == '\0') {
        const bool isAmbiguous =
            cell.find(',') != std::string_view::npos && decimalMarkOf(cell) == '\0';
        return isAmbiguous ? std::nullopt : scanCell(cell);
    }
    if (cell.find(m_mark == '.' ? ',' : '.') == std::string_view::npos) {
        if (const std::optional<double> number = scanUngrouped(cell)) return number;
    }
    return scanGrouped(cell, m_mark);
}

}  // namespace arcwright
