#include "formats/csv/csv_values.h"

#include "formats/recordings/line_reader.h"

namespace arcwright {
namespace {

constexpr std::size_t none = std::string_view::npos;

char markIn(std::string_view cell) {
    return cell.find(',') != none ? ',' : cell.find('.') != none ? '.' : '\0';
}

struct YearLast {
    std::array<std::optional<double>, 2> days;  // with the day first, and with the month first
    double clock = 0.0;
};

// "9.3.2024 10:00:00" or "3/9/2024 10:00:00 AM".
std::optional<YearLast> scanYearLast(std::string_view cell) {
    const std::size_t at = cell.find_first_of("/.-");
    if (at == none) return std::nullopt;
    const char separator = cell[at];
    const std::optional<int> first = scanDigits(takeUntil(cell, separator));
    const std::optional<int> second = scanDigits(takeUntil(cell, separator));
    const std::optional<int> year = scanDigits(takeUntil(cell, ' '));
    const std::optional<double> clock = scanDateTime("1970-01-01 " + std::string(cell));
    if (!first || !second || !year || !clock) return std::nullopt;
    const int fullYear = *year < 100 ? 2000 + *year : *year;
    const YearLast date{{startOfDay(fullYear, *second, *first),
                         separator == '.' ? std::nullopt : startOfDay(fullYear, *first, *second)},
                        *clock};
    return date.days[0] || date.days[1] ? std::optional(date) : std::nullopt;
}

}  // namespace

std::optional<double> scanCell(std::string_view cell) {
    if (const std::optional<double> number = scanNumber(cell); number || cell.empty())
        return number;
    if (cell.size() > 64) return std::nullopt;
    // Both brackets round one number are an accountant's minus.
    if (cell.starts_with('(') != cell.ends_with(')')) {
        cell.starts_with('(') ? cell.remove_prefix(1) : cell.remove_suffix(1);
    }
    constexpr std::string_view minus = "−";  // as .NET writes it in Sweden and Norway
    std::string text =
        cell.starts_with(minus) ? '-' + std::string(cell.substr(minus.size())) : std::string(cell);
    std::ranges::replace(text, ',', '.');
    return scanNumber(text);
}

bool isNumberOrTime(std::string_view cell) {
    return scanCell(cell) || scanClock(cell) || scanDateTime(cell) || scanYearLast(cell);
}

double CsvNumbers::read(std::string_view cell, std::string_view what) {
    if (m_mark == '\0') m_mark = markIn(cell);
    if (const std::optional<double> number = scan(cell)) return *number;
    refuseText(cell, what,
               !scanCell(cell)     ? "a number"
               : hasDecimalComma() ? "a number with a decimal comma, as those before it are"
                                   : "a number with a decimal point, as those before it are");
}

std::optional<double> CsvNumbers::scan(std::string_view cell) const {
    if (m_mark == '.') {
        if (const std::optional<double> number = scanNumber(cell)) return number;
    }
    const bool hasOtherMark = m_mark != '\0' && cell.find(m_mark == '.' ? ',' : '.') != none;
    return hasOtherMark ? std::nullopt : scanCell(cell);
}

double CsvTimes::read(std::string_view cell, CsvNumbers& numbers) {
    if (m_form == Form::undecided) {
        const std::optional<double> number = scanCell(cell);
        m_form = number               ? Form::number
                 : scanClock(cell)    ? Form::clock
                 : scanDateTime(cell) ? Form::yearFirst
                 : scanYearLast(cell) ? Form::yearLast
                                      : Form::undecided;
        // No game has run since 2001, so that many seconds are Unix time.
        const double seconds = number.value_or(0.0) * m_secondsPerUnit;
        if (m_form == Form::yearFirst || (seconds > 1e9 && seconds < 1e10)) m_epoch = 0.0;
    }
    switch (m_form) {
        case Form::number: return numbers.read(cell, "the time") * m_secondsPerUnit;
        case Form::yearFirst: return readDateTime(cell);
        case Form::yearLast: return readYearLast(cell);
        case Form::clock:
            if (const std::optional<double> clock = scanClock(cell)) return m_days.timeAt(*clock);
            refuseText(cell, "the time", "like 10:00:00.25, as those before it are");
        case Form::undecided: break;
    }
    refuseText(cell, "the time", "a number, or like 10:00:00.25 or 2024-03-09T10:00:00Z");
}

// Only the days since the first date matter, so the order of day and month often doesn't.
double CsvTimes::readYearLast(std::string_view cell) {
    const std::optional<YearLast> date = scanYearLast(cell);
    if (!date) refuseText(cell, "the time", "a date and a time, as those before it are");
    if (!m_firstDays[0] && !m_firstDays[1]) m_firstDays = date->days;
    std::optional<double> elapsed;
    for (std::size_t order = 0; order < 2; ++order) {
        const std::optional<double> day = date->days.at(order);
        const std::optional<double> firstDay = m_firstDays.at(order);
        if (!day || !firstDay) continue;
        if (elapsed && *elapsed != *day - *firstDay) {
            refuseText(cell, "a date that could have its day or its month first",
                       "written like 2024-03-09");
        }
        elapsed = *day - *firstDay;
    }
    if (!elapsed) refuseText(cell, "the date", "in the same order as those before it");
    return *elapsed + date->clock;
}

}  // namespace arcwright
