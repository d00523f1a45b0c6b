#include "formats/csv/csv_layout.h"

#include "formats/csv/csv_values.h"
#include "scene/text.h"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <numbers>
#include <utility>

namespace arcwright {
namespace {

using enum Role;

// By the units' enumerators. `automatic` is what is taken when nothing says otherwise.
struct UnitInfo {
    double scale;
    std::string_view name;
};
constexpr std::array<UnitInfo, 6> lengthUnits{{{1.0, "metres"},
                                               {1.0, "metres"},
                                               {0.3048, "feet"},
                                               {0.01, "centimetres"},
                                               {0.001, "millimetres"},
                                               {1000.0, "kilometres"}}};
constexpr std::array<UnitInfo, 6> timeUnits{{{1.0, "seconds"},
                                             {1.0, "seconds"},
                                             {1e-3, "milliseconds"},
                                             {1e-6, "microseconds"},
                                             {1e-7, ".NET ticks"},
                                             {1e-9, "nanoseconds"}}};
constexpr std::array<UnitInfo, 3> angleUnits{
    {{1.0, "degrees"}, {1.0, "degrees"}, {180.0 / std::numbers::pi, "radians"}}};

const UnitInfo& infoOf(LengthUnit unit) { return lengthUnits.at(static_cast<std::size_t>(unit)); }
const UnitInfo& infoOf(TimeUnit unit) { return timeUnits.at(static_cast<std::size_t>(unit)); }
const UnitInfo& infoOf(AngleUnit unit) { return angleUnits.at(static_cast<std::size_t>(unit)); }

class Planner {
public:
    Planner(CsvTable table, const ImportOptions& options) : m_options(options) {
        m_layout.table = std::move(table);
        m_layout.settled = options;
        m_layout.scales.fill(1.0);
        std::ranges::transform(m_table.titles, std::back_inserter(m_titles), titleOf);
        m_titles.resize(m_table.width);
        m_layout.source = sourceOf(m_titles);
    }

    CsvLayout plan() {
        if (!m_options.columns.empty()) {
            takeChosenColumns();
        } else if (m_table.titles.empty()) {
            guessColumns();
        } else {
            recogniseColumns();
        }
        m_layout.isOnEarth = m_columns.count(latitude, longitude) > 0 || holdsPlaces();
        if (m_layout.problem.empty()) m_layout.problem = whatIsMissing();
        if (m_options.columns.empty() && m_layout.source.label.empty()) stateColumns();
        settleUnits();
        for (std::size_t role = 0; role < roleCount; ++role) {
            if (const std::optional<std::size_t> column = m_columns[static_cast<Role>(role)]) {
                m_layout.settled.columns[std::string(roles().at(role).id)] =
                    nameOfColumn(m_table, *column);
            }
        }
        return m_layout;
    }

private:
    // In the first rows.
    std::vector<double> numbersOf(std::initializer_list<Role> wanted) const {
        std::vector<double> numbers;
        for (const Role role : wanted) {
            if (const auto column = m_columns[role]) appendNumbers(*column, numbers);
        }
        return numbers;
    }

    void appendNumbers(std::size_t column, std::vector<double>& numbers) const {
        for (const CsvRow& row : m_table.rows) {
            if (const auto number = scanCell(row[column])) numbers.push_back(*number);
        }
    }

    void takeChosenColumns() {
        for (const auto& [id, title] : m_options.columns) {
            const auto* const role = std::ranges::find(roles(), id, &RoleInfo::id);
            const std::optional<std::size_t> column = findColumn(m_table.titles, title);
            if (role == roles().end()) {
                m_layout.problem = inQuotes(id) + " is no role for a column; the roles are";
                for (const RoleInfo& known : roles()) (m_layout.problem += ' ') += known.id;
            } else if (!column || *column >= m_table.width) {
                m_layout.problem = "it has no column " + inQuotes(title) + " for " + id;
            } else {
                m_columns[static_cast<Role>(role - roles().begin())] = column;
            }
        }
    }

    void recogniseColumns() {
        m_columns = columnsOf(m_titles, m_layout.source);
        // An "id" that is new in every row numbers the rows, not objects.
        if (const auto column = m_columns[object]; column && m_titles[*column].name == "id") {
            const std::size_t rows = m_table.rows.size();
            if (numbersOf({object}).size() == rows && differentIn(object) == rows &&
                2 * differentIn(time) > rows) {
                m_columns[object] = std::exchange(m_columns[name], std::nullopt);
            }
        }
        // Unity's eulerAngles run from 0 to 360, where a pilot's pitch stops at 90.
        const auto isPastVertical = [](double angle) { return angle > 180.0; };
        if (m_columns[x] && std::ranges::any_of(numbersOf({pitch, roll}), isPastVertical)) {
            useEngineAngles(m_columns);
            m_layout.guesses.emplace_back("pitch, yaw and roll turn about x, y and z, as in Unity");
        } else if (m_columns[x] && m_columns[yaw]) {
            m_layout.guesses.emplace_back("pitch is nose up, and roll is to the right");
        }
    }

    std::size_t differentIn(Role role) const {
        std::set<std::string_view> cells;
        if (const std::optional<std::size_t> column = m_columns[role]) {
            for (const CsvRow& row : m_table.rows) cells.insert(row[*column]);
        }
        return cells.size();
    }

    void stateColumns() {
        std::string guess =
            m_table.titles.empty() ? "it has no header, and its columns are" : "its columns are";
        for (std::size_t column = 0; column < m_table.width; ++column) {
            const std::optional<Role> role = m_columns.roleOf(column);
            if (!role) continue;
            guess += guess.ends_with(" are") ? " " : ",";
            (guess += roles().at(static_cast<std::size_t>(*role)).id) += '=';
            guess += nameOfColumn(m_table, column);
        }
        if (m_layout.isOnEarth && !m_columns[altitude]) guess += ", with no altitude";
        if (m_columns.count(x, y, z) == 2) guess += ", with 0 for the third axis";
        m_layout.guesses.insert(m_layout.guesses.begin(), guess);
        m_layout.guessesColumns = true;
    }

    // The time is the first column of clocks or, failing that, of numbers that rise.
    void guessColumns() {
        std::vector<std::size_t> numeric;
        for (std::size_t column = 0; column < m_table.width; ++column) {
            const std::string& cell = m_table.rows.front()[column];
            if (scanCell(cell)) {
                numeric.push_back(column);
            } else if (const Role role = isNumberOrTime(cell) ? time : object;
                       !cell.empty() && !m_columns[role]) {
                m_columns[role] = column;
            }
        }
        if (!m_columns[time] && numeric.size() > 3) {
            auto rising = std::ranges::find_if(numeric, [&](std::size_t column) {
                std::vector<double> numbers;
                appendNumbers(column, numbers);
                return std::ranges::is_sorted(numbers) && numbers.front() < numbers.back();
            });
            if (rising == numeric.end()) rising = numeric.begin();
            m_columns[time] = *rising;
            numeric.erase(rising);
        }
        for (std::size_t axis = 0; axis < std::min<std::size_t>(numeric.size(), 3); ++axis) {
            m_columns[std::array{x, y, z}.at(axis)] = numeric[axis];
        }
    }

    // "lat,lon" in one cell beside an altitude, and not "(x, y, z)".
    bool holdsPlaces() const {
        const std::optional<std::size_t> column = m_columns[position];
        if (!column || !m_columns[altitude]) return false;
        const auto filled = std::ranges::find_if(
            m_table.rows, [&](const CsvRow& row) { return !row[*column].empty(); });
        return filled != m_table.rows.end() && !(*filled)[*column].starts_with('(') &&
               std::ranges::count((*filled)[*column], ',') == 1;
    }

    std::string whatIsMissing() const {
        if (!m_columns[time]) return "no column holds the time";
        const bool hasPosition =
            m_columns[position] || (m_layout.isOnEarth ? m_columns.count(latitude, longitude)
                                                       : m_columns.count(x, y, z)) >= 2;
        if (!hasPosition)
            return "no columns hold the position: x, y and z, or latitude and longitude";
        const int quaternion = m_columns.count(qx, qy, qz, qw);
        return quaternion % 4 == 0 ? "" : "a quaternion needs all four of its columns";
    }

    // The user's word comes first, then a column's title, then a neighbour's, then the guess.
    // Returns whether it came to that.
    template <typename Unit>
    bool settle(std::initializer_list<Role> group, Unit ImportOptions::*option, Measure measure,
                Unit guess) {
        const auto stated = [&](Role role) -> std::optional<double> {
            if (m_options.*option != Unit::automatic) return infoOf(m_options.*option).scale;
            const std::optional<std::size_t> column = m_columns[role];
            return column ? scaleOfUnit(m_titles[*column].unit, measure) : std::nullopt;
        };
        const auto* const telling =
            std::ranges::find_if(group, [&](Role role) { return stated(role).has_value(); });
        const double common = telling == group.end() ? infoOf(guess).scale : *stated(*telling);
        for (const Role role : group)
            m_layout.scales.at(static_cast<std::size_t>(role)) = stated(role).value_or(common);
        const bool isGuessed = telling == group.end() && std::ranges::any_of(group, [&](Role role) {
                                   return m_columns.count(role);
                               });
        if (isGuessed) m_layout.settled.*option = guess;
        return isGuessed;
    }

    void settleUnits() {
        const Source& source = m_layout.source;
        const auto guess = [&](std::string_view what, auto unit) {
            m_layout.guesses.push_back(std::string(what) + " in " + std::string(infoOf(unit).name));
        };

        // Unix time has passed 1e9 s, and won't reach 1e11. .NET counts from the year 1.
        const std::vector<double> times = numbersOf({time});
        const double first = times.empty() ? 0.0 : times.front();
        const TimeUnit timeUnit = first > 1e18   ? TimeUnit::nanoseconds
                                  : first > 1e17 ? TimeUnit::ticks
                                  : first > 1e14 ? TimeUnit::microseconds
                                  : first > 1e11 ? TimeUnit::milliseconds
                                                 : TimeUnit::seconds;
        if (settle({time}, &ImportOptions::timeUnit, Measure::time, timeUnit) && !times.empty() &&
            source.label.empty()) {
            guess("times are", timeUnit);
        }

        const LengthUnit lengthUnit = std::max(source.altitudeUnit, LengthUnit::metres);
        const bool lacksUnit =
            m_layout.isOnEarth
                ? settle({altitude}, &ImportOptions::lengthUnit, Measure::length, lengthUnit)
                : settle({x, y, z, position}, &ImportOptions::lengthUnit, Measure::length,
                         lengthUnit);
        if (lacksUnit && !source.isOurOwn) {
            guess(m_layout.isOnEarth ? "the altitude is" : "lengths are", lengthUnit);
        }

        // Godot's rotation is in radians, and goes below 0 where Unity's doesn't.
        const std::vector<double> turns = numbersOf({rx, ry, rz});
        const bool areRadians =
            !m_layout.isOnEarth && std::ranges::any_of(turns, [](double a) { return a < 0.0; }) &&
            std::ranges::all_of(turns,
                                [](double a) { return std::abs(a) < std::numbers::pi + 0.01; });
        const AngleUnit angleUnit = areRadians ? AngleUnit::radians : AngleUnit::degrees;
        if (settle({pitch, yaw, roll, rx, ry, rz}, &ImportOptions::angleUnit, Measure::angle,
                   angleUnit) &&
            source.label.empty()) {
            guess("angles are", angleUnit);
        }
        for (const Role role : {latitude, longitude}) {
            const std::optional<std::size_t> column = m_columns[role];
            if (!column) continue;
            m_layout.scales.at(static_cast<std::size_t>(role)) =
                scaleOfUnit(m_titles[*column].unit, Measure::angle).value_or(1.0);
        }

        if (!m_layout.isOnEarth && !source.isOurOwn && m_options.up == UpAxis::y &&
            m_options.handedness == Handedness::left) {
            m_layout.guesses.emplace_back("y is up and the axes are left-handed, as in Unity");
        }
    }

    const ImportOptions& m_options;
    CsvLayout m_layout;
    const CsvTable& m_table = m_layout.table;
    Columns& m_columns = m_layout.columns;
    std::vector<Title> m_titles;
};

}  // namespace

CsvLayout layoutOf(CsvTable table, const ImportOptions& options) {
    return Planner(std::move(table), options).plan();
}

}  // namespace arcwright
