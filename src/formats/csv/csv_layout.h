// How a CSV file is to be read: from its first rows, its titles and the user's choices.
#pragma once

#include "formats/csv/csv_titles.h"
#include "formats/recordings/guess.h"

namespace arcwright {

using CsvRow = std::vector<std::string>;

// Where the table is in the text.
struct CsvTable {
    char separator = ',';
    CsvRow titles;    // empty if it has no header
    CsvRow units;     // from a row above or below the titles, if there is one
    std::string tag;  // the first cell of each of its rows, in a file of several kinds of row
    std::size_t width = 0;
    std::size_t firstLine = 1;       // after the header
    std::size_t otherTableLine = 0;  // of a header above it that has samples of its own, or 0
    std::vector<CsvRow> rows;        // the first of them
    std::vector<std::size_t> lines;  // of those rows
};

struct CsvLayout {
    CsvTable table;
    Source source;
    Columns columns;
    bool isOnEarth = false;
    char decimalMark = '\0';                    // none if the first rows don't show it
    std::array<double, roleCount> scales{};     // to seconds, metres or degrees
    std::array<double, roleCount> cellUnits{};  // the scale of the unit in its first cell, or 0
    bool hasPackedClock = false;                // 10:59:50 as 105950
    bool hasPackedMinutes = false;              // 48°07.038' as 4807.038
    bool hasMapAltitude = false;  // y is an altitude beside a map's two axes, and so may be missing
    bool hasLongitudeFirst = false;  // in a cell that holds both
    // The columns of N or S and of E or W.
    std::array<std::optional<std::size_t>, 2> hemispheres;
    ImportOptions settled;        // the options that say all this outright
    std::vector<Guess> guesses;   // what neither the file nor the user has said
    bool guessesColumns = false;  // which the first guess then lists
    std::string problem;          // why it can't be read so, if it can't

    double scaleOf(Role role) const { return scales.at(static_cast<std::size_t>(role)); }
};

// `head` is the start of the file, in whole lines. It throws a FileError if there is no table.
CsvTable findTable(std::string_view head, const ImportOptions& options);
CsvLayout layoutOf(CsvTable table, const ImportOptions& options);

// How the options refer to a column: by its title if that tells it from the rest, or by its number.
std::string nameOfColumn(const CsvTable& table, std::size_t column);
std::optional<std::size_t> findColumn(const CsvRow& titles, std::string_view name);

}  // namespace arcwright
