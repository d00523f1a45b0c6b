// The numbers and the times in a CSV file's cells. What doesn't parse throws Malformed.
#pragma once

#include "formats/recordings/day_counter.h"

#include <array>

namespace arcwright {

// With either decimal mark. Unity prints a vector as (1, 2, 3), so brackets round it don't count.
std::optional<double> scanCell(std::string_view cell);
bool isNumberOrTime(std::string_view cell);

// The first decimal mark that it meets is the file's. The other one is then refused, since it may
// group thousands.
class CsvNumbers {
public:
    double read(std::string_view cell, std::string_view what);
    // For a column that only might hold numbers.
    std::optional<double> scan(std::string_view cell) const;

    bool hasDecimalComma() const { return m_mark == ','; }

private:
    char m_mark = '\0';
};

// Plain numbers, times of day, or dates with times. The first that it meets decides.
class CsvTimes {
public:
    explicit CsvTimes(double secondsPerUnit) : m_secondsPerUnit(secondsPerUnit) {}

    double read(std::string_view cell, CsvNumbers& numbers);
    // When these times read 0, in Unix seconds.
    std::optional<double> epoch() const { return m_epoch; }

private:
    enum class Form { undecided, number, clock, yearFirst, yearLast };

    double readYearLast(std::string_view cell);

    double m_secondsPerUnit;
    Form m_form = Form::undecided;
    std::optional<double> m_epoch;
    DayCounter m_days;
    // A first date such as 1/2/2024, with the day first and with the month first.
    std::array<std::optional<double>, 2> m_firstDays;
};

}  // namespace arcwright
