#include "formats/csv/csv_evidence.h"

#include "formats/csv/csv_values.h"
#include "scene/text.h"
#include "scene/translation.h"

#include <algorithm>
#include <cmath>

namespace arcwright {
namespace {

using enum Role;

struct Repeats {
    std::size_t different = 0;  // values
    std::size_t returns = 0;    // to a value, after another
};

Repeats repeatsIn(const CsvTable& table, std::size_t column) {
    Repeats repeats;
    std::set<std::string_view> seen;
    std::string_view above;
    for (const CsvRow& row : table.rows) {
        if (row[column].empty() || row[column] == above) continue;
        above = row[column];
        ++(seen.insert(above).second ? repeats.different : repeats.returns);
    }
    return repeats;
}

// Whether rows take turns between a few values of the column, and the position leaps about unless
// each value's rows are followed by themselves.
bool untanglesPaths(const CsvLayout& layout, std::size_t column) {
    const std::vector<CsvRow>& rows = layout.table.rows;
    const Repeats repeats = repeatsIn(layout.table, column);
    if (repeats.returns < repeats.different || 3 * repeats.returns < rows.size()) return false;
    double tangled = 0.0;
    double apart = 0.0;
    for (const Role axis : {x, y, z, latitude, longitude}) {
        if (!layout.columns[axis]) continue;
        std::map<std::string_view, double> last;
        double above = std::nan("");
        for (const CsvRow& row : rows) {
            const std::optional<double> now = scanCoordinate(row[*layout.columns[axis]], "NSEW");
            if (!now) continue;
            if (!std::isnan(above)) tangled += std::abs(*now - above);
            double& own = last.try_emplace(row[column], *now).first->second;
            apart += std::abs(*now - own);
            own = above = *now;
        }
    }
    return 4.0 * apart < tangled;
}

// Whether most of its filled cells name one of two sides, such as "n|s|north|south".
bool holdsSides(const CsvTable& table, std::size_t column, std::string_view sides) {
    int lead = 0;
    for (const CsvRow& row : table.rows) {
        std::string cell = row[column];
        if (isMissing(cell)) continue;
        std::ranges::transform(cell, cell.begin(), lowerCase);
        lead += isOneOf(cell, sides) ? 1 : -1;
    }
    return lead > 0;
}

// It follows its coordinate, or its title says what it is.
std::optional<std::size_t> hemisphereColumn(const CsvLayout& layout, std::span<const Title> titles,
                                            Role role) {
    for (std::size_t column = 0; column < layout.table.width; ++column) {
        const Title& title = titles[column];
        const bool isTitled =
            isOneOf(title.name, "n|ns|ew|e") ||
            title.has("ns|ew|hemisphere|hemi|hem|lat|latitude|lon|lng|long|longitude|north|east") ||
            (title.has("n") && title.has("s")) || (title.has("e") && title.has("w"));
        const bool follows =
            layout.columns[role] == column - 1 && !title.has("wind|heading|course");
        if ((isTitled || follows) &&
            holdsSides(layout.table, column,
                       role == latitude ? "n|s|north|south" : "e|w|east|west"))
            return column;
    }
    return std::nullopt;
}

std::vector<double> sizesOfCoordinates(const CsvLayout& layout, Role role) {
    std::vector<double> sizes;
    for (const CsvRow& row : layout.table.rows) {
        const std::optional<double> number = scanCoordinate(row[*layout.columns[role]], "NSEW");
        if (number && *number != 0.0) sizes.push_back(std::abs(*number));
    }
    return sizes;
}

// Numbers that are all too large for degrees are whole multiples of a small part of one, or
// ddmm.mm.
void guessCoordinateScale(CsvLayout& layout) {
    std::vector<double> sizes = sizesOfCoordinates(layout, latitude);
    const std::vector<double> longitudes = sizesOfCoordinates(layout, longitude);
    if (sizes.empty() || longitudes.empty()) return;
    if (std::ranges::min(sizes) <= 90.0 && std::ranges::min(longitudes) <= 720.0) return;
    const double reach =
        std::max(std::ranges::max(sizes) / 90.0, std::ranges::max(longitudes) / 180.0);
    sizes.insert(sizes.end(), longitudes.begin(), longitudes.end());
    const auto isWhole = [](double size) { return size == std::floor(size); };
    if (reach > 1e4 && reach <= 1e7 && std::ranges::all_of(sizes, isWhole)) {
        const double exponent = reach > 1e6 ? 7.0 : reach > 1e5 ? 6.0 : 5.0;
        for (const Role role : {latitude, longitude})
            layout.scales.at(static_cast<std::size_t>(role)) = std::pow(10.0, -exponent);
        addGuess(layout, tr("the latitude and longitude are degrees times 1e%1, since no title "
                            "says otherwise, as lat_e7 would",
                            shortestText(exponent)));
    } else if (reach > 2.0 && reach <= 100.0 && std::ranges::all_of(sizes, [](double size) {
                   return std::fmod(size, 100.0) < 60.0;
               })) {
        layout.hasPackedMinutes = true;
        addGuess(layout, tr("the latitude and longitude are degrees and minutes, as in NMEA"));
    }
}

}  // namespace

void addGuess(CsvLayout& layout, std::string_view text, std::string_view option) {
    layout.guesses.push_back({std::string(text), option});
}

std::vector<double> numbersIn(const CsvLayout& layout, std::optional<std::size_t> column) {
    std::vector<double> numbers;
    if (!column) return numbers;
    const CsvNumbers reader(layout.decimalMark);
    for (const CsvRow& row : layout.table.rows) {
        if (const auto number = reader.scan(quantityOf(row[*column]).number))
            numbers.push_back(*number);
    }
    return numbers;
}

void settleDecimalMark(CsvLayout& layout, DecimalMark chosen) {
    if (chosen != DecimalMark::automatic) {
        layout.decimalMark = chosen == DecimalMark::point ? '.' : ',';
        return;
    }
    char used = '\0';  // as the columns that have a role show it
    char other = '\0';
    std::array<std::string, 2> ambiguous;  // a number such as 1.975, and one such as 1,975
    for (const CsvRow& row : layout.table.rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::optional<Role> role = layout.columns.roleOf(column);
            if (role == object || role == name || role == date || (!role && (used || other)))
                continue;
            const std::string_view cell = quantityOf(row[column]).number;
            const bool hasComma = cell.find(',') != std::string_view::npos;
            const bool hasPoint = cell.find('.') != std::string_view::npos;
            const char mark = role == position ? (hasPoint ? '.' : '\0') : decimalMarkOf(cell);
            if (char& found = role ? used : other; found == '\0') found = mark;
            std::string& example = ambiguous.at(hasComma ? 1 : 0);
            if (role && role != position && !mark && hasComma != hasPoint && example.empty() &&
                scanCell(cell))
                example = cell;
        }
    }
    // A stray "1,5" among the other columns doesn't turn a latitude of 47.125 into thousands.
    const bool hasPoints = !ambiguous[0].empty();
    const bool hasCommas = !ambiguous[1].empty();
    char& mark = layout.decimalMark = used ? used : hasPoints && !hasCommas ? '.' : other;
    const bool isGuessed = mark == '\0' && hasCommas;
    if (isGuessed) mark = layout.table.separator == ',' ? '.' : ',';
    const std::string& grouped = ambiguous.at(mark == '.' ? 1 : 0);
    if (!grouped.empty()) {
        addGuess(layout,
                 tr("%1 is %2, with its thousands grouped", inQuotes(grouped),
                    shortestText(CsvNumbers(mark).scan(grouped).value_or(0.0))),
                 "--decimal-mark");
    } else if (mark == ',' && (isGuessed || layout.table.separator != ';')) {
        addGuess(layout, tr("a comma in a number is its decimal mark"), "--decimal-mark");
    } else if (!used && other != '.' && hasPoints && layout.table.separator == ';') {
        addGuess(layout, tr("the point in %1 is a decimal mark", inQuotes(ambiguous[0])),
                 "--decimal-mark");
    } else {
        return;
    }
    layout.settled.decimalMark = mark == '.' ? DecimalMark::point : DecimalMark::comma;
}

std::optional<std::size_t> objectColumn(const CsvLayout& layout, std::span<const Title> titles) {
    const CsvTable& table = layout.table;
    const std::size_t rows = table.rows.size();
    const std::optional<std::size_t> clock = layout.columns[time];
    const Repeats times = clock ? repeatsIn(table, *clock) : Repeats{rows};
    // An "id" that is new in every row numbers the rows, not objects.
    const std::optional<std::size_t> titled = layout.columns[object];
    if (titled && (titles[*titled].name != "id" || repeatsIn(table, *titled).different < rows ||
                   2 * times.different <= rows || (rows <= 2 && numbersIn(layout, titled).empty())))
        return titled;

    const auto isFree = [&](std::size_t column) {
        return !layout.columns.roleOf(column) &&
               !titles[column].has(
                   "frame|row|sample|record|packet|msg|message|event|state|status|seq|lap|level|"
                   "sat|satellite|cell|file|image|parent");
    };
    for (const std::size_t column :
         columnsTitled(titles, "+icao|hex|mmsi|sysid +id|uid|uuid|guid|identifier")) {
        const std::size_t different = repeatsIn(table, column).different;
        if (isFree(column) && different > 1 && different < rows) return column;
    }
    if (layout.columns[name]) return layout.columns[name];
    // One aircraft may change its call sign, so these count only if the objects are there together.
    for (const std::size_t column :
         columnsTitled(titles,
                       "callsign +call+sign +callsign|registration|reg|tail|serial|name "
                       "+aircraft|plane|flight|vehicle|drone|uav|craft|ship|car|device|player|"
                       "pilot|unit|object|entity|label|tag")) {
        const Repeats repeats = repeatsIn(table, column);
        const bool isText = numbersIn(layout, column).empty() || titles[column].words.size() == 1;
        if (isFree(column) && isText && repeats.different > 1 && 2 * repeats.different <= rows &&
            (repeats.returns > 1 || times.returns > 0))
            return column;
    }
    for (std::size_t column = 0; column < table.width; ++column) {
        const auto hasFraction = [](double number) { return number != std::floor(number); };
        if (isFree(column) && untanglesPaths(layout, column) &&
            std::ranges::none_of(numbersIn(layout, column), hasFraction))
            return column;
    }
    // The first rows of a file that is sorted by object may all be of one.
    for (const std::size_t column :
         columnsTitled(titles, "+icao|mmsi +aircraft|flight|vehicle|drone|track|device|unit+id")) {
        if (isFree(column) && repeatsIn(table, column).different == 1) return column;
    }
    return std::nullopt;
}

void settleCoordinates(CsvLayout& layout, std::span<const Title> titles) {
    if (const std::optional<std::size_t> column = layout.columns[position]) {
        const Title& title = titles[*column];
        const auto first = std::ranges::find_if(title.words, [](const std::string& word) {
            return word.starts_with("lat") || word.starts_with("lon") || word.starts_with("lng");
        });
        layout.hasLongitudeFirst = first != title.words.end() && !first->starts_with("lat");
    }
    if (layout.columns.count(latitude, longitude) < 2) return;
    layout.hemispheres = {hemisphereColumn(layout, titles, latitude),
                          hemisphereColumn(layout, titles, longitude)};
    const auto stated = [&](Role role) -> std::optional<double> {
        Title title = titles[*layout.columns[role]];
        title.factor = std::min(title.factor, 1.0 / title.factor);  // nobody counts tens of degrees
        return scaleOfTitle(title, Measure::angle);
    };
    for (const auto& [role, other] : {std::pair(latitude, longitude), {longitude, latitude}}) {
        layout.scales.at(static_cast<std::size_t>(role)) =
            stated(role).value_or(stated(other).value_or(1.0));
    }
    if (layout.scaleOf(latitude) == 1.0 && layout.scaleOf(longitude) == 1.0)
        guessCoordinateScale(layout);
}

}  // namespace arcwright
