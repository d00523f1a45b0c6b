// The numbers in a CSV file's cells. What doesn't parse throws Malformed.
#pragma once

#include "formats/recordings/scan.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace arcwright {

// Such as a logger's "nan".
bool isWordForMissing(std::string_view cell);

inline bool isMissing(std::string_view cell) {
    return cell.empty() || (!isDigit(cell.back()) && isWordForMissing(cell));
}

// With either decimal mark. Unity prints a vector as (1, 2, 3), so brackets round it don't count.
std::optional<double> scanCell(std::string_view cell);

// "48.5 m" as "48.5" and "m". The unit is in lower case, and empty if there is none.
struct Quantity {
    std::string_view number;
    std::string unit;
};
Quantity quantityOf(std::string_view cell);

// Degrees, south and west below 0, from "50.9N", "W 3.5" or "50°54'10.5"N". `letters` are those
// that it may have: "NS", "EW" or all four.
std::optional<double> scanCoordinate(std::string_view cell, std::string_view letters);

// The parts of "(1, 2, 3)", "51.7 9.3" or "X=1 Y=2 Z=3".
std::vector<std::string_view> partsOf(std::string_view cell);
bool isVector(std::string_view cell);

// Whether it belongs in a row of samples, and not in a header.
bool isValue(std::string_view cell);

// The decimal mark that a number shows its file to have. "1,975" and "12" show none.
char decimalMarkOf(std::string_view cell);

// A file has one decimal mark, and the other can only group thousands.
class CsvNumbers {
public:
    // Without a mark, the first number that shows one decides.
    explicit CsvNumbers(char mark) : m_mark(mark) {}

    double read(std::string_view cell, std::string_view what);
    // For a column that only might hold numbers.
    std::optional<double> scan(std::string_view cell) const;

private:
    char m_mark;
};

}  // namespace arcwright
