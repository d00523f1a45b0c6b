#include "formats/csv/csv_times.h"

#include "formats/recordings/line_reader.h"
#include "scene/text.h"
#include "scene/translation.h"

#include <cmath>

namespace arcwright {
namespace {

constexpr double spreadsheetDayOf1970 = 25'569.0;

struct YearLast {
    std::array<std::optional<double>, 2> days;  // with the day first, and with the month first
    double clock = 0.0;
};

// "9.3.2024 10:00:00" or "3/9/2024 10:00:00 AM".
std::optional<YearLast> scanYearLast(std::string_view cell) {
    const std::size_t at = cell.find_first_of("/.-");
    if (at == std::string_view::npos) return std::nullopt;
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

bool isClockOrDate(std::string_view cell) {
    return scanClock(cell) || scanDateTime(cell) || scanYearLast(cell);
}

std::optional<double> unpackClock(double hhmmss) {
    const double hours = std::floor(hhmmss / 10'000.0);
    const double minutes = std::floor(std::fmod(hhmmss, 10'000.0) / 100.0);
    const double seconds = std::fmod(hhmmss, 100.0);
    if (hhmmss < 0.0 || hours > 23.0 || minutes > 59.0 || seconds >= 60.0) return std::nullopt;
    return hours * 3600.0 + minutes * 60.0 + seconds;
}

bool isSpreadsheetDay(double number) { return number >= spreadsheetDayOf1970 && number < 73'051.0; }

CsvTimes::CsvTimes(double secondsPerUnit, bool isPacked, DateOrder order)
    : m_subject(tr("the time")),
      m_secondsPerUnit(secondsPerUnit),
      m_isPacked(isPacked),
      m_order(order) {}

double CsvTimes::read(std::string_view cell, std::string_view date, CsvNumbers& numbers) {
    if (m_form == Form::undecided) decideForm(cell);
    switch (m_form) {
        case Form::number: return numbers.read(cell, m_subject) * m_secondsPerUnit;
        case Form::spreadsheet: {
            // A spreadsheet keeps its times to the millisecond.
            const double days = numbers.read(cell, m_subject) - spreadsheetDayOf1970;
            return std::round(days * secondsInDay * 1000.0) / 1000.0;
        }
        case Form::packed:
            if (const auto clock = unpackClock(numbers.read(cell, m_subject)))
                return onDate(*clock, date);
            refuseText(cell, m_subject, tr("hhmmss, unless --time-unit says otherwise"));
        case Form::clock:
            if (const std::optional<double> clock = scanClock(cell))
                return onDate(*clock, std::ranges::count(cell, ':') < 2 ? "" : date);
            refuseText(cell, m_subject, tr("like 10:00:00.25, as those before it are"));
        case Form::yearFirst: return readDateTime(cell);
        case Form::yearLast:
            if (const std::optional<YearLast> time = scanYearLast(cell))
                return sinceFirstDay(time->days, cell, false) + time->clock;
            refuseText(cell, m_subject, tr("a date and a time, as those before it are"));
        case Form::undecided: break;
    }
    refuseText(cell, m_subject, tr("a number, or like 10:00:00.25 or 2024-03-09T10:00:00Z"));
}

void CsvTimes::decideForm(std::string_view cell) {
    if (const std::optional<double> number = scanCell(cell)) {
        const bool isDay = m_secondsPerUnit == secondsInDay && isSpreadsheetDay(*number);
        m_form = m_isPacked ? Form::packed : isDay ? Form::spreadsheet : Form::number;
        // No game has run since 2001, so that many seconds are Unix time.
        const double seconds = *number * m_secondsPerUnit;
        if (isDay || (seconds > 1e9 && seconds < 1e10)) m_epoch = 0.0;
        return;
    }
    m_form = scanClock(cell)      ? Form::clock
             : scanDateTime(cell) ? Form::yearFirst
             : scanYearLast(cell) ? Form::yearLast
                                  : Form::undecided;
    if (m_form == Form::yearFirst) m_epoch = 0.0;
}

double CsvTimes::onDate(double clock, std::string_view date) {
    if (!isMissing(date) && date != m_date) {
        const std::optional<double> midnight = readDate(date);
        if (m_midnight && !midnight)
            refuseText(date, tr("the date"), tr("written as those before it are"));
        m_midnight = midnight;
        m_date = date;
    }
    return m_midnight ? *m_midnight + clock : m_days.timeAt(clock);
}

std::optional<double> CsvTimes::readDate(std::string_view date) {
    // ddmmyy or yymmdd. A spreadsheet drops the leading zero.
    if (const std::optional<int> digits = scanDigits(date); digits && date.size() <= 6) {
        const int first = *digits / 10'000;
        const int month = *digits / 100 % 100;
        const int last = *digits % 100;
        const Days days{startOfDay(2000 + last, month, first),
                        startOfDay(2000 + first, month, last)};
        return days[0] || days[1] ? std::optional(sinceFirstDay(days, date, true)) : std::nullopt;
    }
    if (const std::optional<YearLast> day = scanYearLast(date))
        return sinceFirstDay(day->days, date, false);
    const std::optional<double> day = scanDateTime(date);
    if (!day) return std::nullopt;
    m_epoch = 0.0;
    return std::floor(*day / secondsInDay) * secondsInDay;
}

// Only the days since the first date matter, so the order of day and month often doesn't. Between
// a day and a year later, `takesNearer` decides.
double CsvTimes::sinceFirstDay(Days days, std::string_view cell, bool takesNearer) {
    if (m_order != DateOrder::automatic && !takesNearer)
        days.at(m_order == DateOrder::dayFirst ? 1 : 0).reset();
    if (!m_firstDays[0] && !m_firstDays[1]) m_firstDays = days;
    std::optional<double> elapsed;
    for (std::size_t order = 0; order < 2; ++order) {
        if (!days.at(order) || !m_firstDays.at(order)) continue;
        const double since = *days.at(order) - *m_firstDays.at(order);
        if (elapsed && *elapsed != since && !takesNearer) {
            throw Malformed(
                tr("the date in %1 could have its day or its month first; --date-order, or Dates "
                   "in the editor, says which",
                   inQuotes(textOf(cell))));
        }
        if (!elapsed || std::abs(since) < std::abs(*elapsed)) elapsed = since;
    }
    if (!elapsed)
        refuseText(cell, tr("the date"),
                   tr("in the same order as those before it, and as any --date-order says"));
    return *elapsed;
}

}  // namespace arcwright
