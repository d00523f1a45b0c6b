#include "formats/csv/csv_layout.h"

#include "formats/csv/csv_clock.h"
#include "formats/csv/csv_evidence.h"
#include "formats/csv/csv_times.h"
#include "scene/text.h"
#include "scene/translation.h"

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
constexpr std::array<UnitInfo, 6> lengthUnits{{{1.0, translatable("metres")},
                                               {1.0, translatable("metres")},
                                               {0.3048, translatable("feet")},
                                               {0.01, translatable("centimetres")},
                                               {0.001, translatable("millimetres")},
                                               {1000.0, translatable("kilometres")}}};
constexpr std::array<std::string_view, 8> timeUnits{translatable("seconds"),
                                                    translatable("seconds"),
                                                    translatable("milliseconds"),
                                                    translatable("microseconds"),
                                                    translatable(".NET ticks"),
                                                    translatable("nanoseconds"),
                                                    translatable("a spreadsheet's days"),
                                                    translatable("hhmmss")};
constexpr std::array<UnitInfo, 3> angleUnits{{{1.0, translatable("degrees")},
                                              {1.0, translatable("degrees")},
                                              {180.0 / std::numbers::pi, translatable("radians")}}};

const UnitInfo& infoOf(LengthUnit unit) { return lengthUnits.at(static_cast<std::size_t>(unit)); }
UnitInfo infoOf(TimeUnit unit) {
    return {secondsIn(unit), timeUnits.at(static_cast<std::size_t>(unit))};
}
const UnitInfo& infoOf(AngleUnit unit) { return angleUnits.at(static_cast<std::size_t>(unit)); }

class Planner {
public:
    Planner(CsvTable table, const ImportOptions& options) : m_options(options) {
        m_layout.table = std::move(table);
        m_layout.settled = options;
        m_layout.scales.fill(1.0);
        m_titles = titlesOf(m_table.titles, m_table.units);
        m_titles.resize(m_table.width);
        m_layout.source = sourceOf(m_titles);
        if (m_layout.source.repeatsEmptyCells)
            m_layout.source.repeatsEmptyCells = startsAsTacviewDoes();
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
        if (m_table.otherTableLine > 0) {
            guess(tr("the samples start at line %1, and not under the header at line %2",
                     m_table.firstLine, m_table.otherTableLine),
                  "--columns");
        }
        settleDecimalMark(m_layout, m_options.decimalMark);
        settleCoordinates(m_layout, m_titles);
        settleLengths();
        settleTimes();
        settleAngles();
        if (!m_layout.isOnEarth) settleAxes();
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
        for (const Role role : wanted)
            std::ranges::copy(numbersIn(m_layout, m_columns[role]), std::back_inserter(numbers));
        return numbers;
    }

    std::string_view firstValueOf(Role role) const {
        const std::optional<std::size_t> column = m_columns[role];
        for (const CsvRow& row : m_table.rows) {
            if (column && isValue(row[*column])) return row[*column];
        }
        return {};
    }

    void guess(std::string_view text, std::string_view option) { addGuess(m_layout, text, option); }

    // With a capital, and a whole place in the first row. Other logs leave cells empty to say
    // nothing.
    bool startsAsTacviewDoes() const {
        const std::size_t column = columnsTitled(m_titles, "longitude").front();
        return m_table.titles[column].starts_with("Longitude") && !m_table.rows.empty() &&
               std::ranges::none_of(std::span(m_table.rows.front()).subspan(column, 3), isMissing);
    }

    void takeChosenColumns() {
        for (const auto& [id, title] : m_options.columns) {
            const auto* const role = std::ranges::find(roles(), id, &RoleInfo::id);
            const std::optional<std::size_t> column = findColumn(m_table.titles, title);
            if (role == roles().end()) {
                std::string ids;
                for (const RoleInfo& known : roles())
                    ids.append(ids.empty() ? "" : " ").append(known.id);
                m_layout.problem =
                    tr("%1 is no role for a column; the roles are %2", inQuotes(id), ids);
            } else if (!column || *column >= m_table.width) {
                m_layout.problem = tr("it has no column %1 for %2", inQuotes(title), id);
            } else {
                m_columns[static_cast<Role>(role - roles().begin())] = column;
            }
        }
    }

    void recogniseColumns() {
        m_columns = columnsOf(m_titles, m_layout.source);
        findUntitledClock();
        if (!m_layout.source.isOurOwn) m_columns[object] = objectColumn(m_layout, m_titles);
        if (m_columns[name] == m_columns[object]) m_columns[name].reset();
        // Unity's eulerAngles run from 0 to 360, where a pilot's pitch stops at 90.
        const auto isPastVertical = [](double angle) { return angle > 180.0; };
        if (m_columns[x] && verticalAxis() == UpAxis::automatic &&
            std::ranges::any_of(numbersOf({pitch, roll}), isPastVertical)) {
            useEngineAngles(m_columns);
            guess(tr("pitch, yaw and roll turn about x, y and z, as in Unity"), "--columns");
        } else if (m_columns[x] && m_columns[yaw]) {
            guess(tr("pitch is nose up, and roll is to the right"), "--columns");
        }
    }

    // Dates alone would put a whole flight at one moment.
    void findUntitledClock() {
        const std::string_view first = firstValueOf(time);
        if (says(time, "date") && !says(time, "time") && first.size() <= 10 &&
            first.find(':') == std::string_view::npos && repeatsFirstTime())
            std::swap(m_columns[time], m_columns[date]);
        for (std::size_t column = 0;
             column < m_table.width && !m_columns[time] && !m_table.rows.empty(); ++column) {
            const std::string& cell = m_table.rows.front()[column];
            if (!m_columns.roleOf(column) && std::ranges::count(cell, ':') >= 2 &&
                isClockOrDate(cell))
                m_columns[time] = column;
        }
    }

    bool repeatsFirstTime() const {
        return m_table.rows.size() > 1 && m_table.rows[1][*m_columns[time]] == firstValueOf(time) &&
               (!m_columns[object] ||
                m_table.rows[1][*m_columns[object]] == m_table.rows[0][*m_columns[object]]);
    }

    // Only the command line shows this, so it isn't translated.
    void stateColumns() {
        std::string text =
            m_table.titles.empty() ? "it has no header, and its columns are" : "its columns are";
        for (std::size_t column = 0; column < m_table.width; ++column) {
            const std::optional<Role> role = m_columns.roleOf(column);
            if (!role) continue;
            text += text.ends_with(" are") ? " " : ",";
            (text += roles().at(static_cast<std::size_t>(*role)).id) += '=';
            text += nameOfColumn(m_table, column);
        }
        if (m_layout.isOnEarth && !m_columns[altitude]) text += ", with no altitude";
        if (m_columns.count(x, y, z) == 2) text += ", with 0 for the third axis";
        m_layout.guesses.insert(m_layout.guesses.begin(), {text, "--columns"});
        m_layout.guessesColumns = true;
    }

    // The time is the first column of clocks or, failing that, of numbers that rise.
    void guessColumns() {
        std::vector<std::size_t> numeric;
        for (std::size_t column = 0; column < m_table.width && !m_table.rows.empty(); ++column) {
            const std::string& cell = m_table.rows.front()[column];
            if (scanCell(cell)) {
                numeric.push_back(column);
            } else if (const Role role = isClockOrDate(cell) ? time : object;
                       !cell.empty() && !m_columns[role]) {
                m_columns[role] = column;
            }
        }
        if (!m_columns[time] && numeric.size() > 3) {
            auto rising = std::ranges::find_if(numeric, [&](std::size_t column) {
                const std::vector<double> numbers = numbersIn(m_layout, column);
                return !numbers.empty() && std::ranges::is_sorted(numbers) &&
                       numbers.front() < numbers.back();
            });
            if (rising == numeric.end()) rising = numeric.begin();
            m_columns[time] = *rising;
            numeric.erase(rising);
        }
        for (std::size_t axis = 0; axis < std::min<std::size_t>(numeric.size(), 3); ++axis) {
            m_columns[std::array{x, y, z}.at(axis)] = numeric[axis];
        }
    }

    // A latitude and a longitude in one cell, and not "(x, y, z)": its title says so, or an
    // altitude stands beside it.
    bool holdsPlaces() const {
        const std::optional<std::size_t> column = m_columns[position];
        if (!column) return false;
        if (m_titles[*column].has("gps|gnss|geo|lat|latitude|latlon|latlng|latlong|lonlat"))
            return true;
        return m_columns[altitude] && partsOf(firstValueOf(position)).size() == 2;
    }

    std::string whatIsMissing() const {
        if (!m_columns[time]) return tr("no column holds the time");
        const bool hasPosition =
            m_columns[position] || (m_layout.isOnEarth ? m_columns.count(latitude, longitude)
                                                       : m_columns.count(x, y, z)) >= 2;
        if (!hasPosition)
            return tr("no columns hold the position: x, y and z, or latitude and longitude");
        const int quaternion = m_columns.count(qx, qy, qz, qw);
        return quaternion % 4 == 0 ? "" : tr("a quaternion needs all four of its columns");
    }

    // The user's word comes first, then a column's cells or title, then a neighbour's, then the
    // guess. Returns whether it came to that.
    template <typename Unit>
    bool settle(std::initializer_list<Role> group, Unit ImportOptions::*option, Measure measure,
                Unit likely) {
        for (const Role role : group) {
            const Quantity first = quantityOf(firstValueOf(role));
            if (scanCell(first.number))
                m_layout.cellUnits.at(static_cast<std::size_t>(role)) =
                    scaleOfUnit(first.unit, measure).value_or(0.0);
        }
        const auto stated = [&](Role role) -> std::optional<double> {
            if (m_options.*option != Unit::automatic) return infoOf(m_options.*option).scale;
            if (const double scale = m_layout.cellUnits.at(static_cast<std::size_t>(role));
                scale > 0.0)
                return scale;
            const std::optional<std::size_t> column = m_columns[role];
            return column ? scaleOfTitle(m_titles[*column], measure) : std::nullopt;
        };
        const auto* const telling =
            std::ranges::find_if(group, [&](Role role) { return stated(role).has_value(); });
        const double common = telling == group.end() ? infoOf(likely).scale : *stated(*telling);
        for (const Role role : group)
            m_layout.scales.at(static_cast<std::size_t>(role)) = stated(role).value_or(common);
        const bool isGuessed = telling == group.end() && std::ranges::any_of(group, [&](Role role) {
                                   return m_columns.count(role);
                               });
        if (isGuessed) m_layout.settled.*option = likely;
        return isGuessed;
    }

    void settleLengths() {
        LengthUnit unit = std::max(m_layout.source.altitudeUnit, LengthUnit::metres);
        // Beside degrees times 1e7, MAVLink and u-blox have millimetres.
        const auto isAboveAircraft = [](double height) { return height > 20'000.0; };
        if (m_layout.scaleOf(latitude) < 1e-6 &&
            std::ranges::any_of(numbersOf({altitude}), isAboveAircraft))
            unit = LengthUnit::millimetres;
        const bool isGuessed =
            m_layout.isOnEarth
                ? settle({altitude}, &ImportOptions::lengthUnit, Measure::length, unit)
                : settle({x, y, z, position}, &ImportOptions::lengthUnit, Measure::length, unit);
        if (isGuessed && !m_layout.source.isOurOwn)
            guess(m_layout.isOnEarth ? tr("the altitude is in %1", tr(infoOf(unit).name))
                                     : tr("lengths are in %1", tr(infoOf(unit).name)),
                  "--length-unit");
    }

    void settleTimes() {
        const std::optional<std::size_t> column = m_columns[time];
        if (!column) return;
        const bool isKnown = m_layout.source.isOurOwn || m_layout.source.label == "JSBSim";
        const TimeUnit unit = m_titles[*column].has("hhmmss") ? TimeUnit::hhmmss
                              : isKnown                       ? TimeUnit::seconds
                                                              : likelyTimeUnit(m_layout, m_titles);
        const bool isGuessed = settle({time}, &ImportOptions::timeUnit, Measure::time, unit);
        m_layout.hasPackedClock = m_layout.settled.timeUnit == TimeUnit::hhmmss;
        if (isGuessed && !numbersOf({time}).empty() &&
            (m_layout.source.label.empty() || unit != TimeUnit::seconds))
            guess(tr("times are in %1", tr(infoOf(unit).name)), "--time-unit");
    }

    void settleAngles() {
        // Godot's rotation is in radians, and goes below 0 where Unity's doesn't.
        const std::vector<double> turns = numbersOf({rx, ry, rz});
        const bool areRadians =
            !m_layout.isOnEarth && std::ranges::any_of(turns, [](double a) { return a < 0.0; }) &&
            std::ranges::all_of(turns,
                                [](double a) { return std::abs(a) < std::numbers::pi + 0.01; });
        const AngleUnit unit = areRadians ? AngleUnit::radians : AngleUnit::degrees;
        if (settle({pitch, yaw, roll, rx, ry, rz}, &ImportOptions::angleUnit, Measure::angle,
                   unit) &&
            m_layout.source.label.empty()) {
            guess(tr("angles are in %1", tr(infoOf(unit).name)), "--angle-unit");
        }
    }

    bool says(Role role, std::string_view words) const {
        return m_columns[role] && m_titles[*m_columns[role]].has(words);
    }

    // As the titles have it, or `automatic`.
    UpAxis verticalAxis() const {
        constexpr std::string_view down = "down|downward|downwards|depth|d";
        if (m_layout.source.hasZDown || says(z, down) || says(z, "ned") || says(position, "ned"))
            return UpAxis::minusZ;
        if (says(z, "up|upward|upwards|u|enu|height|altitude|alt") || says(position, "enu"))
            return UpAxis::z;
        if (says(y, down)) return UpAxis::minusY;
        return UpAxis::automatic;
    }

    void settleAxes() {
        ImportOptions& settled = m_layout.settled;
        const UpAxis titled =
            m_options.up == UpAxis::automatic ? verticalAxis() : UpAxis::automatic;
        if (settled.up == UpAxis::automatic)
            settled.up = titled == UpAxis::automatic ? UpAxis::y : titled;
        m_layout.hasMapAltitude = settled.up == UpAxis::y && m_columns.count(x, z) == 2 &&
                                  says(y, "alt|altitude|height|elevation");
        if (settled.handedness != Handedness::automatic) return;
        // North, east, down and east, north, up are right-handed, and their mirror images are not.
        const bool isRight = titled == UpAxis::minusZ
                                 ? !says(x, "east|right")
                                 : titled == UpAxis::z && !says(x, "north") && !says(y, "right");
        settled.handedness = isRight ? Handedness::right : Handedness::left;
        if (m_options.up != UpAxis::automatic || !m_layout.source.label.empty()) return;
        if (titled == UpAxis::automatic) {
            guess(tr("y is up and the axes are left-handed, as in Unity"), "--up and --handedness");
        } else if (!says(x, "north|east|ned|enu")) {
            guess(isRight ? tr("the axes are right-handed") : tr("the axes are left-handed"),
                  "--handedness");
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
