// Finds the separator, the header and the first rows, past any title or notes above them.
#include "formats/csv/csv_layout.h"
#include "formats/csv/csv_rows.h"
#include "formats/csv/csv_values.h"
#include "formats/recordings/limits.h"
#include "scene/text.h"

#include <algorithm>

namespace arcwright {
namespace {

constexpr std::size_t rowsAboveHeader = 100;
constexpr std::size_t rowsToJudgeBy = 1000;

struct NumberedRow {
    CsvRow cells;
    std::size_t line = 0;
    std::size_t nextLine = 0;
};

using Rows = std::vector<NumberedRow>;

// Up to any fault, which is the reader's to name.
Rows splitRows(std::string_view head, char separator) {
    Rows rows;
    LineReader lines(head);
    CsvRows reader(lines, separator);
    try {
        while (rows.size() < rowsToJudgeBy && lines.next()) {
            const std::size_t line = lines.number();
            const Cells cells = reader.read();
            if (filledWidth(cells) == 0) continue;
            const Cells kept = cells.first(std::min(cells.size(), limits::columns + 1));
            rows.push_back({{kept.begin(), kept.end()}, line, lines.number() + 1});
        }
    } catch (const std::runtime_error&) {
        return rows;
    }
    return rows;
}

std::ptrdiff_t valuesIn(const CsvRow& row) { return std::ranges::count_if(row, isNumberOrTime); }

bool isHeader(const CsvRow& row, const ImportOptions& options) {
    if (options.columns.empty()) {
        std::vector<Title> titles;
        std::ranges::transform(row, std::back_inserter(titles), titleOf);
        const Columns columns = columnsOf(titles, {});
        using enum Role;
        return columns.count(x, y, z) >= 2 || columns.count(latitude, longitude) == 2 ||
               columns.count(time, position) == 2;
    }
    const auto isTitle = [](const auto& choice) { return !scanDigits(choice.second); };
    return std::ranges::any_of(options.columns, isTitle) &&
           std::ranges::all_of(options.columns, [&](const auto& choice) {
               return findColumn(row, choice.second).has_value();
           });
}

// A row such as "s, m, m, m" under the titles.
bool isUnits(const CsvRow& row) {
    const auto isUnit = [](const std::string& cell) {
        return !titleOf("(" + cell + ")").unit.empty();
    };
    return valuesIn(row) == 0 && std::ranges::count_if(row, isUnit) >= 3 &&
           std::ranges::all_of(row, [](const std::string& cell) { return cell.size() < 16; });
}

CsvTable tableOf(Rows rows, char separator, std::size_t first, bool hasHeader) {
    CsvTable table;
    table.separator = separator;
    table.firstLine = hasHeader ? rows[first].nextLine : rows[first].line;
    const std::vector<std::string_view> cells(rows[first].cells.begin(), rows[first].cells.end());
    table.width = filledWidth(cells);
    if (table.width > limits::columns) {
        refuseLine(rows[first].line,
                   "there are too many columns; the limit is " + std::to_string(limits::columns));
    }
    if (hasHeader) {
        std::ranges::transform(std::span(cells).first(table.width),
                               std::back_inserter(table.titles), textOf);
        ++first;
    }
    if (hasHeader && first < rows.size() && rows[first].cells != table.titles &&
        isUnits(rows[first].cells)) {
        const CsvRow& units = rows[first].cells;
        for (std::size_t column = 0; column < std::min(units.size(), table.width); ++column) {
            const std::string unit = titleOf("(" + units[column] + ")").unit;
            if (!unit.empty()) table.titles[column] += " (" + textOf(unit) + ')';
        }
        table.firstLine = rows[first++].nextLine;
    }
    for (; first < rows.size(); ++first) {
        rows[first].cells.resize(table.width);
        table.rows.push_back(std::move(rows[first].cells));
    }
    return table;
}

}  // namespace

CsvTable findTable(std::string_view head, const ImportOptions& options) {
    // A comma comes late, since with the others it may be a decimal mark.
    const bool saysSeparator = head.size() > 4 && equalButForCase(head.substr(0, 4), "sep=");
    const std::string_view separators = saysSeparator ? head.substr(4, 1) : "\t;|, ";
    std::optional<CsvTable> unrecognised;
    for (const char separator : separators) {
        Rows rows = splitRows(head, separator);
        const auto end = rows.begin() + std::min(std::ssize(rows), std::ptrdiff_t{rowsAboveHeader});
        const auto holdsValues = [](const NumberedRow& row) { return valuesIn(row.cells) >= 3; };
        const auto header = std::find_if(rows.begin(), end, [&](const NumberedRow& row) {
            return isHeader(row.cells, options);
        });
        const auto values = std::find_if(rows.begin(), end, holdsValues);
        // Words in a note can look like titles, if spaces are to part them.
        if (header != end && (separator != ' ' || (!unrecognised && values == header + 1))) {
            const auto first = static_cast<std::size_t>(header - rows.begin());
            return tableOf(std::move(rows), separator, first, true);
        }
        if (unrecognised || values == end) continue;
        auto first = static_cast<std::size_t>(values - rows.begin());
        // A row of the same width that has any value is a damaged one, and no title.
        while (first > 0 && rows[first - 1].cells.size() == values->cells.size() &&
               valuesIn(rows[first - 1].cells) > 0)
            --first;
        const bool hasHeader = first > 0 && valuesIn(rows[first - 1].cells) == 0 &&
                               std::ssize(rows[first - 1].cells) >= valuesIn(values->cells);
        unrecognised = tableOf(std::move(rows), separator, first - (hasHeader ? 1 : 0), hasHeader);
    }
    if (unrecognised) return *unrecognised;
    throw FileError(
        "line 1: this is not ACMI, IGC, GPX or KML, nor a CSV table with a time and a position");
}

std::string nameOfColumn(const CsvTable& table, std::size_t column) {
    const bool isTelling = !table.titles.empty() && !table.titles[column].empty() &&
                           findColumn(table.titles, table.titles[column]) == column;
    return isTelling ? table.titles[column] : std::to_string(column + 1);
}

std::optional<std::size_t> findColumn(const CsvRow& titles, std::string_view name) {
    if (const std::optional<int> number = scanDigits(name); number > 0) return *number - 1;
    const auto found = std::ranges::find_if(
        titles, [&](const std::string& title) { return equalButForCase(textOf(title), name); });
    if (found == titles.end()) return std::nullopt;
    return found - titles.begin();
}

}  // namespace arcwright
