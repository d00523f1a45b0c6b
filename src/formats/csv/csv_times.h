// The times in a CSV file's cells. What doesn't parse throws Malformed.
#pragma once

#include "formats/csv/csv_values.h"
#include "formats/recordings/day_counter.h"
#include "scene/scene.h"

#include <array>

namespace arcwright {

// A time of day, a date, or both.
bool isClockOrDate(std::string_view cell);

// Seconds since midnight, from 105950 for 10:59:50.
std::optional<double> unpackClock(double hhmmss);

// Whether a spreadsheet's day of that number is in the years from 1970 to 2100.
bool isSpreadsheetDay(double number);

// Plain numbers, times of day, or dates with times. The first that it meets decides.
class CsvTimes {
public:
    CsvTimes(double secondsPerUnit, bool isPacked, DateOrder order);

    // `date` is the cell of that column, if any, which goes with a time of day.
    double read(std::string_view cell, std::string_view date, CsvNumbers& numbers);
    // When these times read 0, in Unix seconds.
    std::optional<double> epoch() const { return m_epoch; }

private:
    enum class Form { undecided, number, spreadsheet, packed, clock, yearFirst, yearLast };
    // A date's midnight in each of the two orders that it could have.
    using Days = std::array<std::optional<double>, 2>;

    void decideForm(std::string_view cell);
    double onDate(double clock, std::string_view date);
    std::optional<double> readDate(std::string_view date);
    double sinceFirstDay(Days days, std::string_view cell, bool takesNearer);

    std::string m_subject;  // of its messages
    double m_secondsPerUnit;
    bool m_isPacked;
    DateOrder m_order;
    Form m_form = Form::undecided;
    std::optional<double> m_epoch;
    DayCounter m_days;
    Days m_firstDays;
    std::string m_date;                // the last that was read
    std::optional<double> m_midnight;  // of that date
};

}  // namespace arcwright
