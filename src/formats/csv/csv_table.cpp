// Finds the separator, the header and the first rows, past any title or notes above them.
#include "formats/csv/csv_records.h"
#include "formats/csv/csv_values.h"
#include "formats/recordings/limits.h"
#include "formats/recordings/scan.h"
#include "scene/text.h"
#include "scene/translation.h"

#include <algorithm>

namespace arcwright {
namespace {

constexpr std::size_t rowsAboveHeader = 300;
constexpr std::size_t rowsToJudgeBy = 1000;
constexpr std::size_t noLine = std::numeric_limits<std::size_t>::max();

struct NumberedRow {
    CsvRow cells;
    std::size_t line = 0;
    std::size_t nextLine = 0;
    std::ptrdiff_t values = 0;
};

using Rows = std::vector<NumberedRow>;

// With spaces between the titles, "# time (s) x (m)" has two.
void joinSpacedTitles(std::vector<std::string_view>& cells) {
    if (cells.size() > 1 && (cells[0] == "#" || cells[0] == "%")) cells.erase(cells.begin());
    for (std::size_t at = cells.size(); at-- > 1;) {
        if (!cells[at].starts_with('(') && !cells[at].starts_with('[')) continue;
        cells[at - 1] = {cells[at - 1].data(), cells[at].data() + cells[at].size()};
        cells.erase(cells.begin() + static_cast<std::ptrdiff_t>(at));
    }
}

// Up to any fault, which is the reader's to name.
Rows splitRows(std::string_view head, char separator) {
    Rows rows;
    LineReader lines(head);
    CsvRows reader(lines, separator);
    try {
        while (rows.size() < rowsAboveHeader && lines.next()) {
            const std::size_t line = lines.number();
            const Cells all = reader.read();
            if (filledWidth(all) == 0) continue;
            const Cells kept = all.first(std::min(all.size(), limits::columns + 1));
            std::vector<std::string_view> cells(kept.begin(), kept.end());
            const std::ptrdiff_t values = std::ranges::count_if(cells, isValue);
            if (values == 0) joinBrackets(cells);
            if (values == 0 && separator == ' ') joinSpacedTitles(cells);
            rows.push_back({{cells.begin(), cells.end()}, line, lines.number() + 1, values});
        }
    } catch (const std::runtime_error&) {
        return rows;
    }
    return rows;
}

// Adds the rows that come before the line `end`, up to any fault.
void fillRows(CsvTable& table, std::string_view head, std::size_t end = noLine) {
    LineReader lines(head);
    CsvRecords records(lines, table);
    try {
        while (table.rows.size() < rowsToJudgeBy && lines.next() && lines.number() < end) {
            const std::size_t line = lines.number();
            if (line < table.firstLine) continue;
            const Cells cells = records.read();
            // What has no value is a note, or the header again.
            if (std::ranges::none_of(cells, isValue)) continue;
            const Cells kept = cells.first(std::min(cells.size(), table.width));
            table.rows.emplace_back(kept.begin(), kept.end()).resize(table.width);
            table.lines.push_back(line);
        }
    } catch (const std::runtime_error&) {
        return;
    }
}

// The columns of the time and the position, if the row is a header that has a position.
std::optional<Columns> columnsIn(const CsvRow& row, const ImportOptions& options) {
    using enum Role;
    const auto isTitle = [](const auto& choice) { return !scanDigits(choice.second); };
    Columns columns;
    if (std::ranges::none_of(options.columns, isTitle)) {
        columns = columnsOf(titlesOf(row), {});
        const bool hasPosition = columns.count(x, y, z) >= 2 ||
                                 columns.count(latitude, longitude) == 2 ||
                                 columns.count(time, position) == 2;
        return hasPosition ? std::optional(columns) : std::nullopt;
    }
    for (const auto& [id, title] : options.columns) {
        const std::optional<std::size_t> column = findColumn(row, title);
        if (!column) return std::nullopt;
        const auto* const role = std::ranges::find(roles(), id, &RoleInfo::id);
        if (role != roles().end()) columns[static_cast<Role>(role - roles().begin())] = column;
    }
    return columns;
}

// A row such as "s, m, m, m" or "hh:mm:ss, 1e-7 deg, 1e-7 deg, ft msl".
bool isUnits(const CsvRow& row) {
    bool hasUnit = false;
    for (const std::string& cell : row) {
        const Title title = titleOf('(' + cell + ')');
        if (cell.size() > 48 || (isValue(cell) && title.factor >= 1.0)) return false;
        hasUnit |= !title.units.empty();
    }
    return hasUnit;
}

// Under the titles it may also name types, or units that mean nothing to us.
bool describesColumns(const NumberedRow& row) {
    const auto isShortWord = [](const std::string& cell) {
        return cell.size() < 16 && !isMissing(cell);
    };
    return isUnits(row.cells) ||
           (row.values == 0 && std::ranges::count_if(row.cells, isShortWord) >= 3 &&
            !row.cells[0].starts_with('#'));
}

void setTitles(CsvTable& table, const CsvRow& cells, std::size_t line) {
    table.width = filledWidth(std::vector<std::string_view>(cells.begin(), cells.end()));
    if (table.width > limits::columns) {
        refuseLine(line, tr("there are too many columns; the limit is %1", limits::columns));
    }
    std::ranges::transform(std::span(cells).first(table.width), std::back_inserter(table.titles),
                           textOf);
}

void setUnits(CsvTable& table, const CsvRow& cells) {
    std::ranges::transform(cells, std::back_inserter(table.units), textOf);
    table.units.resize(table.width);
}

// A note such as "# altitude in feet" or "Height: ft" gives a unit to the columns that it names.
void takeUnitsFromNotes(CsvTable& table, std::span<const NumberedRow> notes) {
    const std::vector<Title> titles = titlesOf(table.titles);
    for (const NumberedRow& note : notes) {
        for (const std::string& cell : note.cells) {
            if (cell.find(" in ") == std::string::npos &&
                cell.find_first_of(":=") == std::string::npos)
                continue;
            const Title said = titleOf(cell);
            if (said.units.size() != 1 || std::ranges::any_of(cell, isDigit)) continue;
            table.units.resize(table.width);
            for (std::size_t column = 0; column < table.width; ++column) {
                const std::string& name = titles[column].name;
                const bool isNamed = said.has(name) || (isOneOf(name, "alt|altitude") &&
                                                        said.has("alt|altitude|altitudes"));
                if (isNamed && titles[column].units.empty())
                    table.units[column] = said.units.front();
            }
        }
    }
}

// It has no rows yet.
CsvTable tableAt(const Rows& rows, char separator, std::size_t first, bool hasHeader) {
    CsvTable table;
    table.separator = separator;
    table.firstLine = hasHeader ? rows[first].nextLine : rows[first].line;
    setTitles(table, rows[first].cells, rows[first].line);
    if (!hasHeader) {
        table.titles.clear();
    } else if (first + 1 < rows.size() && rows[first + 1].cells != rows[first].cells &&
               describesColumns(rows[first + 1])) {
        setUnits(table, rows[first + 1].cells);
        table.firstLine = rows[first + 1].nextLine;
    } else if (first > 0 && rows[first - 1].cells.size() >= table.width &&
               isUnits(rows[first - 1].cells)) {
        setUnits(table, rows[first - 1].cells);
    } else if (first > 0) {
        takeUnitsFromNotes(table, std::span(rows).first(first));
    }
    return table;
}

std::size_t samplesIn(const CsvTable& table, const Columns& columns) {
    using enum Role;
    return static_cast<std::size_t>(std::ranges::count_if(table.rows, [&](const CsvRow& row) {
        return std::ranges::all_of(
            std::array{time, x, y, z, latitude, longitude, position}, [&](Role role) {
                const std::optional<std::size_t> column = columns[role];
                return !column || (*column < row.size() && isValue(row[*column]));
            });
    }));
}

struct Candidate {
    CsvTable table;
    // Whether it has both a time and samples, and how many of those. The greater fits better.
    std::pair<bool, std::size_t> fit;
};

// Of the rows that could be a header, the one with the most samples under it.
std::optional<Candidate> bestHeader(const Rows& rows, std::string_view head, char separator,
                                    const ImportOptions& options) {
    std::vector<std::pair<std::size_t, Columns>> headers;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const CsvRow& cells = rows[index].cells;
        if (cells.size() < 2 || 2 * rows[index].values >= std::ssize(cells)) continue;
        if (!headers.empty() && cells == rows[headers.back().first].cells) continue;
        if (const auto columns = columnsIn(cells, options)) headers.emplace_back(index, *columns);
    }
    std::optional<Candidate> best;
    for (std::size_t at = 0; at < headers.size(); ++at) {
        const auto& [index, columns] = headers[at];
        CsvTable table = tableAt(rows, separator, index, true);
        fillRows(table, head, at + 1 < headers.size() ? rows[headers[at + 1].first].line : noLine);
        const std::size_t samples = samplesIn(table, columns);
        const std::pair fit(samples > 0 && columns[Role::time], samples);
        // Words in a note can look like titles, if spaces are to part them.
        if ((separator == ' ' && !fit.first) || (best && fit < best->fit)) continue;
        if (best && best->fit.first && best->fit.second > 1)
            table.otherTableLine = best->table.firstLine - 1;
        best = {std::move(table), fit};
    }
    return best;
}

// A table whose titles mean nothing to us, or that has none.
std::optional<CsvTable> firstValues(const Rows& rows, char separator) {
    const auto values =
        std::ranges::find_if(rows, [](const NumberedRow& row) { return row.values >= 3; });
    if (values == rows.end()) return std::nullopt;
    auto first = static_cast<std::size_t>(values - rows.begin());
    // A row of the same width that has any value is a damaged one, and no title.
    while (first > 0 && rows[first - 1].cells.size() == values->cells.size() &&
           rows[first - 1].values > 0)
        --first;
    const auto isTitles = [&](std::size_t row) {
        return rows[row].values == 0 && std::ssize(rows[row].cells) >= values->values;
    };
    if (first > 1 && isTitles(first - 2) && isTitles(first - 1) && isUnits(rows[first - 1].cells) &&
        !isUnits(rows[first - 2].cells))
        --first;
    const bool hasHeader = first > 0 && isTitles(first - 1);
    return tableAt(rows, separator, first - (hasHeader ? 1 : 0), hasHeader);
}

// ArduPilot has "FMT, 82, 29, GPS, QLLe, TimeUS,Lat,Lng,Alt" for its rows that start with GPS, and
// FlySight has "$COL,GNSS,time,lat,lon" and "$UNIT,GNSS,,deg,deg" for those with $GNSS.
std::optional<CsvTable> taggedTable(std::string_view head, char separator) {
    std::optional<CsvTable> best;
    const auto isFromReceiver = [](const std::string& tag) {
        return isOneOf(tag, "GPS|GNSS|$GPS|$GNSS");
    };
    for (LineReader lines(head); lines.next();) {
        std::string_view rest = lines.line();
        const std::string_view kind = trimmed(takeUntil(rest, separator));
        if (!isOneOf(kind, "FMT|$COL|$UNIT")) continue;
        const auto take = [&] { return std::string(trimmed(takeUntil(rest, separator))); };
        for (int skipped = 0; kind == "FMT" && skipped < 2; ++skipped)
            take();  // its number and size
        const std::string tag = std::string(kind == "FMT" ? "" : "$").append(take());
        if (kind == "FMT") take();  // the columns' types
        CsvRow cells(1);            // the tag's column has no title
        while (!rest.empty()) cells.push_back(take());
        if (kind == "$UNIT") {
            if (best && best->tag == tag) setUnits(*best, cells);
        } else if ((!best || (isFromReceiver(tag) && !isFromReceiver(best->tag))) &&
                   columnsIn(cells, {})) {
            best.emplace().separator = separator;
            best->tag = tag;
            best->firstLine = lines.number() + 1;
            setTitles(*best, cells, lines.number());
        }
    }
    return best;
}

}  // namespace

CsvTable findTable(std::string_view head, const ImportOptions& options) {
    // A comma comes late, since with the others it may be a decimal mark.
    const bool saysSeparator = head.size() > 4 && equalButForCase(head.substr(0, 4), "sep=");
    const std::string_view separators = saysSeparator ? head.substr(4, 1) : "\t;|, ";
    std::optional<Candidate> best;
    std::optional<CsvTable> unrecognised;
    for (const char separator : separators) {
        if (std::optional<CsvTable> tagged = taggedTable(head, separator)) {
            fillRows(*tagged, head);
            return *tagged;
        }
        const Rows rows = splitRows(head, separator);
        std::optional<Candidate> found = bestHeader(rows, head, separator, options);
        if (found && (!best || found->fit > best->fit)) best = std::move(found);
        if (!unrecognised) unrecognised = firstValues(rows, separator);
    }
    if (!best && !unrecognised) {
        refuseLine(
            1, tr("this is not ACMI, IGC, GPX or KML, nor a CSV table with a time and a position"));
    }
    CsvTable table = best ? std::move(best->table) : std::move(*unrecognised);
    if (!best) fillRows(table, head);
    return table;
}

std::string nameOfColumn(const CsvTable& table, std::size_t column) {
    const bool isTelling = !table.titles.empty() && !table.titles[column].empty() &&
                           findColumn(table.titles, table.titles[column]) == column;
    return isTelling ? table.titles[column] : std::to_string(column + 1);
}

std::optional<std::size_t> findColumn(const CsvRow& titles, std::string_view name) {
    if (const std::optional<int> number = scanDigits(name); number > 0) return *number - 1;
    // A name may also have the unit from the row below: "x (cm)".
    for (const std::string_view wanted : {name, name.substr(0, name.rfind(" ("))}) {
        const auto found = std::ranges::find_if(titles, [&](const std::string& title) {
            return equalButForCase(textOf(title), wanted);
        });
        if (found != titles.end()) return found - titles.begin();
    }
    return std::nullopt;
}

}  // namespace arcwright
