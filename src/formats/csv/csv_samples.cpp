#include "formats/csv/csv_samples.h"

#include "collision/collider.h"
#include "scene/text.h"
#include "scene/translation.h"

#include <utility>

namespace arcwright {
namespace {

using enum Role;

// From the file's axes to the scene's. Its columns are where the file's x, y and z go.
glm::dmat3 basisOf(const ImportOptions& options) {
    constexpr glm::dvec3 right(1, 0, 0);
    constexpr glm::dvec3 up(0, 1, 0);
    constexpr glm::dvec3 forward(0, 0, 1);
    const bool isLeft = options.handedness == Handedness::left;
    switch (options.up) {
        case UpAxis::automatic:
        case UpAxis::y: return {right, up, isLeft ? forward : -forward};
        case UpAxis::minusY: return {right, -up, isLeft ? -forward : forward};
        case UpAxis::z:
            return isLeft ? glm::dmat3(forward, right, up) : glm::dmat3(right, forward, up);
        case UpAxis::minusZ:
            return isLeft ? glm::dmat3(right, forward, -up) : glm::dmat3(forward, right, -up);
    }
    return {};
}

Measure measureOf(Role role) {
    return role == time                  ? Measure::time
           : role >= pitch && role <= rz ? Measure::angle
                                         : Measure::length;
}

}  // namespace

CsvSamples::CsvSamples(const CsvLayout& layout, Draft& draft)
    : m_layout(layout),
      m_draft(draft),
      m_basis(layout.isOnEarth ? glm::dmat3(1.0) : basisOf(layout.settled)) {
    draft.isOnEarth = layout.isOnEarth;
    draft.isTable = true;
    draft.marksAllGaps = layout.source.isOurOwn;
    draft.guesses = layout.guesses;
    const CsvTable& table = layout.table;
    for (std::size_t column = 0; column < table.width; ++column) {
        std::string title = table.titles.empty() ? "" : table.titles[column];
        m_names.push_back(title.empty() ? tr("column %1", column + 1) : title);
        if (m_columns.roleOf(column) || (layout.source.isOurOwn && title == "step") ||
            (column == 0 && !table.tag.empty()))
            continue;
        // It is saved with the run, so it is the same in every language.
        title = title.empty() ? "column " + std::to_string(column + 1)
                              : std::string(withoutGuard(title));
        if (!table.units.empty() && !table.units[column].empty())
            title += " (" + table.units[column] + ')';
        m_further.push_back(column);
        draft.columns.push_back(title);
        const Quantity first =
            quantityOf(table.rows.empty() ? std::string_view() : table.rows.front()[column]);
        m_furtherUnits.push_back(scanCell(first.number) ? first.unit : "");
    }
}

void CsvSamples::read(Cells cells, std::size_t line, bool mayBeCut) {
    m_cells = cells;
    if (!holdsSample(mayBeCut)) return;
    Subject& subject = subjectOfRow();
    const std::optional<glm::dvec3> place = readPosition(subject);
    if (!place) {
        if (mayBeCut && filledWidth(cells) < 2) throw Malformed(tr("it has no position"));
        readRowWithoutPosition(subject);
    } else if (m_layout.source.zeroMeansNoFix && m_layout.isOnEarth && place->x == 0.0 &&
               place->z == 0.0) {
        subject.track->breakOff();
    } else {
        readSample(subject, *place, line);
    }
}

void CsvSamples::finish() {
    m_draft.epoch = m_times.epoch();
    if (m_emptyRows > 0)
        m_draft.warnings.push_back(tr("rows that have no position are left out: %1", m_emptyRows));
    if (m_loneAltitudes > 0) {
        m_draft.warnings.push_back(
            tr("altitudes that have no position at their time are left out: %1", m_loneAltitudes));
    }
}

bool CsvSamples::holdsSample(bool mayBeCut) {
    const std::size_t filled = filledWidth(m_cells);
    if (filled == 0) return false;
    const std::size_t width = m_layout.table.width;
    const bool isNote = m_cells[0].starts_with('#') && !isValue(cellOf(time));
    const bool isHeaderAgain = !m_layout.table.titles.empty() && !cellOf(time).empty() &&
                               cellOf(time) == m_layout.table.titles[m_columns[time].value_or(0)];
    if (isNote || isHeaderAgain) return false;
    if (filled > width) {
        throw Malformed(m_layout.table.separator == ','
                            ? tr("it has %1 values for %2 columns; are its decimal marks commas?",
                                 filled, width)
                            : tr("it has %1 values for %2 columns", filled, width));
    }
    // A last row that is short may also have lost digits.
    const std::size_t cellsAbove = std::exchange(m_cellsAbove, m_cells.size());
    if (mayBeCut && m_cells.size() < std::min(cellsAbove, width)) {
        throw Malformed(tr("it has fewer values than the row above"));
    }
    return true;
}

void CsvSamples::readSample(Subject& subject, const glm::dvec3& place, std::size_t line) {
    DraftTrack& track = *subject.track;
    Fix fix{readTime(), place};
    if (subject.altitude.time == fix.time) {
        if (std::isnan(place.y)) fix.position.y = subject.altitude.value;
        subject.altitude.time = unknown;
        --m_loneAltitudes;
    }
    if (m_hasAttitudes) {
        if (const auto attitude = readAttitude(subject)) fix.attitude = *attitude;
    }
    if (m_columns.count(vx, vy, vz) == 3) {
        const glm::dvec3 velocity =
            m_basis * readVector({vx, vy, vz}, subject) * m_layout.scaleOf(x);
        m_draft.checkPosition(velocity);
        const double pace = readValue(speed, subject).value_or(unknown) * m_layout.scaleOf(x);
        fix.velocity = {velocity, std::abs(pace) < 1e30 ? pace : unknown};
    }
    if (m_columns[segment] && cellOf(segment) != subject.segment) {
        subject.segment = cellOf(segment);
        track.breakOff();
    }
    m_draft.addFix(track, fix);
    if (!track.isInOrder && m_draft.unorderedLine == 0) m_draft.unorderedLine = line;
    readFurtherColumns(track, fix.time, m_layout.source.repeatsEmptyCells);
}

// A logger may give each sensor rows of its own. Only a row that has nothing is a gap.
void CsvSamples::readRowWithoutPosition(Subject& subject) {
    DraftTrack& track = *subject.track;
    const auto isFilled = [&](std::size_t column) { return !isMissing(cellAt(column)); };
    const double height =
        m_layout.isOnEarth || m_layout.hasMapAltitude
            ? readValue(m_layout.isOnEarth ? altitude : y, subject).value_or(unknown)
            : unknown;
    const bool hasAttitude = std::ranges::any_of(
        std::array{pitch, yaw, roll, rx, qx}, [&](Role role) { return !isMissing(cellOf(role)); });
    if (std::isnan(height) && !hasAttitude && std::ranges::none_of(m_further, isFilled)) {
        ++m_emptyRows;
        return track.breakOff();
    }
    if (!isValue(cellOf(time))) {
        ++m_emptyRows;
        return;
    }
    const double when = readTime();
    readFurtherColumns(track, when, true);
    if (std::isnan(height)) return;
    m_draft.checkPosition({0.0, height, 0.0});
    if (!track.fixes.empty() && track.fixes.back().time == when) {
        if (double& own = track.fixes.back().position.y; std::isnan(own)) own = height;
    } else {
        subject.altitude = {when, height};
        ++m_loneAltitudes;
    }
}

void CsvSamples::readFurtherColumns(DraftTrack& track, double when, bool skipsEmpty) {
    for (std::size_t index = 0; index < m_further.size() && m_draft.keepsColumns; ++index) {
        std::string_view cell = cellAt(m_further[index]);
        if (skipsEmpty && cell.empty()) continue;
        if (!m_furtherUnits[index].empty()) {
            if (const Quantity quantity = quantityOf(cell); quantity.unit == m_furtherUnits[index])
                cell = quantity.number;
        }
        m_draft.addValue(track, index, when, m_numbers.scan(cell).value_or(unknown));
    }
}

CsvSamples::Subject& CsvSamples::subjectOfRow() {
    const std::string_view key = cellOf(object);
    if (m_current &&
        (key == m_current->first || (key.empty() && m_layout.source.repeatsEmptyCells))) {
        return m_current->second;
    }
    auto found = m_subjects.find(key);
    if (found == m_subjects.end()) {
        found = m_subjects.emplace(key, Subject{&m_draft.addTrack()}).first;
        found->second.track->name = textOf(withoutGuard(cellOf(name).empty() ? key : cellOf(name)));
        if (m_layout.source.repeatsEmptyCells) found->second.above.resize(roleCount);
    }
    m_current = &*found;
    return m_current->second;
}

double CsvSamples::readTime() {
    const std::string_view cell = cellOf(time);
    if (cell.empty() && m_layout.source.repeatsEmptyCells && !std::isnan(m_timeAbove))
        return m_timeAbove;
    const bool hasUnit = m_layout.cellUnits.at(static_cast<std::size_t>(time)) > 0.0;
    return m_timeAbove =
               hasUnit ? readCell(time, cell) : m_times.read(cell, cellOf(date), m_numbers);
}

// In seconds, metres or degrees.
double CsvSamples::readCell(Role role, std::string_view cell) {
    if (role == latitude || role == longitude) return readCoordinate(role, cell);
    double scale = m_layout.scaleOf(role);
    // The column's scale stands for the unit of its first cell.
    if (const double firstUnit = m_layout.cellUnits[static_cast<std::size_t>(role)];
        firstUnit > 0.0) {
        const Quantity quantity = quantityOf(cell);
        if (const std::optional<double> unit = scaleOfUnit(quantity.unit, measureOf(role))) {
            cell = quantity.number;
            scale *= *unit / firstUnit;
        }
    }
    return m_numbers.read(cell, m_names[*m_columns[role]]) * scale;
}

double CsvSamples::readCoordinate(Role role, std::string_view cell) {
    const bool isLatitude = role == latitude;
    std::optional<double> number = m_numbers.scan(cell);
    if (!number && !scanCell(cell)) {
        const Quantity quantity = quantityOf(cell);
        number =
            scanCoordinate(scaleOfUnit(quantity.unit, Measure::angle) == 1.0 && quantity.unit != "°"
                               ? quantity.number
                               : cell,
                           isLatitude ? "NS" : "EW");
    }
    double degrees = (number ? *number : m_numbers.read(cell, m_names[*m_columns[role]])) *
                     m_layout.scaleOf(role);
    if (m_layout.hasPackedMinutes)
        degrees = std::trunc(degrees / 100.0) + std::fmod(degrees, 100.0) / 60.0;
    const std::optional<std::size_t> column = m_layout.hemispheres[isLatitude ? 0 : 1];
    if (!column || degrees == 0.0) return degrees;
    const std::string_view side = cellAt(*column);
    const char letter = side.empty() ? ' ' : lowerCase(side.front());
    if (letter == (isLatitude ? 's' : 'w')) return -std::abs(degrees);
    if (letter != (isLatitude ? 'n' : 'e'))
        refuseText(side, m_names[*column], isLatitude ? tr("N or S") : tr("E or W"));
    return degrees;
}

// Nothing if the file has no such column, or the cell is empty.
inline std::optional<double> CsvSamples::readValue(Role role, Subject& subject) {
    const std::optional<std::size_t>& column = m_columns[role];
    if (!column) return std::nullopt;
    if (*column >= m_cells.size()) refuseEmpty(role);
    const std::string_view cell = m_cells[*column];
    const bool repeats = !subject.above.empty();
    const auto index = static_cast<std::size_t>(role);
    if (isMissing(cell)) return repeats && cell.empty() ? subject.above[index] : std::nullopt;
    const double value = readCell(role, cell);
    if (repeats) subject.above[index] = value;
    return value;
}

void CsvSamples::refuseEmpty(Role role) const {
    refuseText(cellOf(role), m_names[m_columns[role].value_or(0)], tr("a number"));
}

// Nothing if all its cells are empty. A part that has no column is 0.
std::optional<glm::dvec3> CsvSamples::readOptionalVector(const std::array<Role, 3>& parts,
                                                         Subject& subject) {
    glm::dvec3 vector(0.0);
    std::optional<Role> empty;
    bool hasAny = false;
    for (int axis = 0; const Role role : parts) {
        const std::optional<double> value = readValue(role, subject);
        if (!value && m_columns[role]) empty = role;
        hasAny |= value.has_value();
        vector[axis++] = value.value_or(0.0);
    }
    if (hasAny && empty) refuseEmpty(*empty);
    return hasAny ? std::optional(vector) : std::nullopt;
}

glm::dvec3 CsvSamples::readVector(const std::array<Role, 3>& parts, Subject& subject) {
    const std::optional<glm::dvec3> vector = readOptionalVector(parts, subject);
    if (!vector) refuseEmpty(parts[0]);
    return *vector;
}

// On Earth: latitude, longitude, and an altitude that may be unknown.
std::optional<glm::dvec3> CsvSamples::readJoinedPosition() const {
    const std::string_view cell = cellOf(position);
    const std::vector<std::string_view> parts = partsOf(cell);
    if (std::ranges::all_of(parts, isMissing)) return std::nullopt;
    const bool isOnEarth = m_layout.isOnEarth;
    const auto refuse = [&] {
        refuseText(cell, tr("the position"), isOnEarth ? tr("latitude,longitude") : "(x, y, z)");
    };
    if (parts.size() < 2 || parts.size() > 3) refuse();
    glm::dvec3 vector(0.0, 0.0, isOnEarth ? unknown : 0.0);
    for (int index = 0; const std::string_view part : parts) {
        const bool isAngle = isOnEarth && index < 2;
        const int axis = isAngle && m_layout.hasLongitudeFirst ? 1 - index : index;
        const std::optional<double> number =
            isAngle ? scanCoordinate(part, axis == 0 ? "NS" : "EW") : scanCell(part);
        if (!number) refuse();
        vector[axis] =
            *number * (isAngle ? 1.0 : m_layout.scaleOf(isOnEarth ? altitude : position));
        ++index;
    }
    return vector;
}

std::optional<glm::dvec3> CsvSamples::readPosition(Subject& subject) {
    if (m_layout.hasMapAltitude) {
        const std::optional<glm::dvec3> level = readOptionalVector({x, z, z}, subject);
        if (!level) return std::nullopt;
        glm::dvec3 place = m_basis * glm::dvec3(level->x, 0.0, level->z);
        place.y = readValue(y, subject).value_or(unknown);
        return place;
    }
    if (!m_layout.isOnEarth) {
        const auto parts =
            m_columns[position] ? readJoinedPosition() : readOptionalVector({x, y, z}, subject);
        return parts ? std::optional(m_basis * *parts) : std::nullopt;
    }
    std::optional<glm::dvec3> parts;
    if (m_columns[position]) {
        parts = readJoinedPosition();
    } else {
        const std::optional<double> north = readValue(latitude, subject);
        const std::optional<double> east = readValue(longitude, subject);
        if (north.has_value() != east.has_value()) refuseEmpty(north ? longitude : latitude);
        if (north) parts.emplace(*north, *east, unknown);
    }
    if (!parts) return std::nullopt;
    return glm::dvec3(parts->y, readValue(altitude, subject).value_or(parts->z), parts->x);
}

std::optional<glm::dquat> CsvSamples::readAttitude(Subject& subject) {
    const auto withinTurn = [](const glm::dvec3& angles) {
        if (glm::length(angles) < 1e9) return angles;
        throw Malformed(tr("an angle is too large to be one"));
    };
    if (const auto angles = readOptionalVector({pitch, yaw, roll}, subject)) {
        return orientationOf(withinTurn(*angles) * glm::dvec3(-1.0, 1.0, -1.0));
    }
    glm::dquat turn;
    if (const auto axis = readOptionalVector({qx, qy, qz}, subject)) {
        const std::optional<double> w = readValue(qw, subject);
        if (!w) refuseEmpty(qw);
        turn = glm::dquat(*w, *axis);
        if (std::abs(glm::length(turn) - 1.0) > 0.2) {
            throw Malformed(
                tr("a quaternion's length must be 1, not %1", roundedText(glm::length(turn), 3)));
        }
    } else if (const auto angles = readOptionalVector({rx, ry, rz}, subject)) {
        // With y up, engines turn about z, then x, then y. With z up: x, then y, then z.
        turn = m_basis[1].y != 0.0 ? orientationOf(withinTurn(*angles))
                                   : glm::dquat(glm::radians(withinTurn(*angles)));
    } else {
        return std::nullopt;
    }
    // A mirror reverses the sense of a turn.
    return glm::dquat(turn.w,
                      m_basis * glm::dvec3(turn.x, turn.y, turn.z) * glm::determinant(m_basis));
}

}  // namespace arcwright
