#include "collision/collider.h"
#include "formats/csv/csv_layout.h"
#include "formats/csv/csv_rows.h"
#include "formats/csv/csv_values.h"
#include "formats/recordings/readers.h"
#include "scene/text.h"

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
        case UpAxis::y: return {right, up, isLeft ? forward : -forward};
        case UpAxis::minusY: return {right, -up, isLeft ? -forward : forward};
        case UpAxis::z:
            return isLeft ? glm::dmat3(forward, right, up) : glm::dmat3(right, forward, up);
        case UpAxis::minusZ:
            return isLeft ? glm::dmat3(right, forward, -up) : glm::dmat3(forward, right, -up);
    }
    return {};
}

class CsvReader {
public:
    CsvReader(TextStream& stream, CsvLayout layout, Draft& draft)
        : m_layout(std::move(layout)),
          m_draft(draft),
          m_lines(stream),
          m_basis(m_layout.isOnEarth ? glm::dmat3(1.0) : basisOf(m_layout.settled)) {
        draft.isOnEarth = m_layout.isOnEarth;
        draft.isTable = true;
        draft.marksAllGaps = m_layout.source.isOurOwn;
        draft.guesses = m_layout.guesses;
        const CsvTable& table = m_layout.table;
        for (std::size_t column = 0; column < table.width; ++column) {
            const std::string title = table.titles.empty() ? "" : table.titles[column];
            m_names.push_back(title.empty() ? "column " + std::to_string(column + 1) : title);
            if (m_columns.roleOf(column) || (m_layout.source.isOurOwn && title == "step")) continue;
            m_further.push_back(column);
            draft.columns.emplace_back(withoutGuard(m_names.back()));
        }
    }

    void read() {
        while (m_lines.number() + 1 < m_layout.table.firstLine && m_lines.next()) {
        }
        CsvRows rows(m_lines, m_layout.table.separator);
        forEachRecord(m_lines, m_draft.warnings, [&] {
            m_cells = rows.read();
            if (holdsSample()) readSample();
        });
        m_draft.epoch = m_times.epoch();
        if (m_numbers.hasDecimalComma() && m_layout.table.separator != ';') {
            m_draft.guesses.emplace_back("a comma in a number is its decimal mark");
        }
        if (m_rowsWithoutPosition > 0) {
            m_draft.warnings.push_back("rows that have no position are left out: " +
                                       std::to_string(m_rowsWithoutPosition));
        }
    }

private:
    struct Subject {
        DraftTrack* track = nullptr;
        std::string segment{};
        std::vector<std::optional<double>> above{};  // by role, if empty cells repeat it
    };

    std::string_view cellAt(std::size_t column) const {
        return column < m_cells.size() ? m_cells[column] : std::string_view();
    }

    std::string_view cellOf(Role role) const {
        const std::optional<std::size_t>& column = m_columns[role];
        return column ? cellAt(*column) : std::string_view();
    }

    bool holdsSample() {
        const std::size_t filled = filledWidth(m_cells);
        if (filled == 0) return false;
        const std::size_t width = m_layout.table.width;
        const bool isNote = m_cells[0].starts_with('#') && !isNumberOrTime(cellOf(time));
        const bool isHeaderAgain =
            !m_layout.table.titles.empty() && cellOf(time) == m_names[m_columns[time].value_or(0)];
        if (isNote || isHeaderAgain) return false;
        if (filled > width) {
            throw Malformed(
                "it has " + std::to_string(filled) + " values for " + std::to_string(width) +
                " columns" +
                (m_layout.table.separator == ',' ? "; are its decimal marks commas?" : ""));
        }
        // A last row that is short may also have lost digits.
        const std::size_t cellsAbove = std::exchange(m_cellsAbove, m_cells.size());
        if (m_lines.isUnfinished() && m_cells.size() < std::min(cellsAbove, width)) {
            throw Malformed("it has fewer values than the row above");
        }
        return true;
    }

    void readSample() {
        Subject& subject = subjectOfRow();
        const std::optional<glm::dvec3> place = readPosition(subject);
        DraftTrack& track = *subject.track;
        if (!place) return track.breakOff();
        Fix fix{readTime(), *place};
        if (const std::optional<glm::dquat> attitude = readAttitude(subject))
            fix.attitude = *attitude;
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
        const bool wasInOrder = track.isInOrder;
        m_draft.addFix(track, fix);
        if (wasInOrder && !track.isInOrder && !std::exchange(m_wentBack, true)) {
            m_draft.warnings.push_back("line " + std::to_string(m_lines.number()) +
                                       ": the time goes back, so the rows are sorted by it");
        }
        for (std::size_t index = 0; index < m_further.size() && m_draft.keepsColumns; ++index) {
            const std::string_view cell = cellAt(m_further[index]);
            if (cell.empty() && m_layout.source.repeatsEmptyCells) continue;
            m_draft.addValue(track, index, fix.time, m_numbers.scan(cell).value_or(unknown));
        }
    }

    double readTime() {
        const std::string_view cell = cellOf(time);
        if (cell.empty() && m_layout.source.repeatsEmptyCells && !std::isnan(m_timeAbove))
            return m_timeAbove;
        const bool isDated =
            !cellOf(date).empty() && std::ranges::count(cell, ':') == 2 && scanClock(cell);
        return m_timeAbove = isDated
                                 ? m_times.read(std::string(cellOf(date)) + ' ' += cell, m_numbers)
                                 : m_times.read(cell, m_numbers);
    }

    Subject& subjectOfRow() {
        const std::string_view key = cellOf(object);
        if (m_current &&
            (key == m_current->first || (key.empty() && m_layout.source.repeatsEmptyCells))) {
            return m_current->second;
        }
        auto found = m_subjects.find(key);
        if (found == m_subjects.end()) {
            found = m_subjects.emplace(key, Subject{&m_draft.addTrack()}).first;
            found->second.track->name =
                textOf(withoutGuard(cellOf(name).empty() ? key : cellOf(name)));
            if (m_layout.source.repeatsEmptyCells) found->second.above.resize(roleCount);
        }
        m_current = &*found;
        return m_current->second;
    }

    // Nothing if the file has no such column, or the cell is empty.
    std::optional<double> readValue(Role role, Subject& subject) {
        const std::optional<std::size_t>& column = m_columns[role];
        if (!column) return std::nullopt;
        if (*column >= m_cells.size()) refuseEmpty(role);
        std::optional<double> value;
        if (!m_cells[*column].empty()) {
            value = m_numbers.read(m_cells[*column], m_names[*column]) * m_layout.scaleOf(role);
        }
        if (subject.above.empty()) return value;
        std::optional<double>& above = subject.above[static_cast<std::size_t>(role)];
        return value ? above = value : above;
    }

    [[noreturn]] void refuseEmpty(Role role) const {
        refuseText({}, m_names[m_columns[role].value_or(0)], "a number");
    }

    // Nothing if all its cells are empty. A part that has no column is 0.
    std::optional<glm::dvec3> readOptionalVector(const std::array<Role, 3>& parts,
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

    glm::dvec3 readVector(const std::array<Role, 3>& parts, Subject& subject) {
        const std::optional<glm::dvec3> vector = readOptionalVector(parts, subject);
        if (!vector) refuseEmpty(parts[0]);
        return *vector;
    }

    std::optional<glm::dvec3> readJoinedPosition() const {
        std::string_view cell = cellOf(position);
        if (cell.empty()) return std::nullopt;
        const auto count = static_cast<int>(std::ranges::count(cell, ',')) + 1;
        if (count < 2 || count > (m_layout.isOnEarth ? 2 : 3)) {
            refuseText(cell, "the position",
                       m_layout.isOnEarth ? "latitude,longitude" : "(x, y, z)");
        }
        if (cell.starts_with('(') && cell.ends_with(')')) cell = cell.substr(1, cell.size() - 2);
        glm::dvec3 parts(0.0);
        for (int axis = 0; axis < count; ++axis) {
            parts[axis] = readNumber(takeUntil(cell, ','), "each part of the position");
        }
        return parts * m_layout.scaleOf(position);
    }

    std::optional<glm::dvec3> readPosition(Subject& subject) {
        const bool isOnEarth = m_layout.isOnEarth;
        const std::optional<glm::dvec3> parts =
            m_columns[position]
                ? readJoinedPosition()
                : readOptionalVector(
                      isOnEarth ? std::array{latitude, longitude, longitude} : std::array{x, y, z},
                      subject);
        if (!parts) {
            if (m_lines.isUnfinished()) throw Malformed("it has no position");
            ++m_rowsWithoutPosition;
            return std::nullopt;
        }
        if (!isOnEarth) return m_basis * *parts;
        if (m_layout.source.zeroMeansNoFix && parts->x == 0.0 && parts->y == 0.0)
            return std::nullopt;
        return glm::dvec3(parts->y, readValue(altitude, subject).value_or(unknown), parts->x);
    }

    std::optional<glm::dquat> readAttitude(Subject& subject) {
        const auto withinTurn = [](const glm::dvec3& angles) {
            if (glm::length(angles) < 1e9) return angles;
            throw Malformed("an angle is too large to be one");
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
                throw Malformed("a quaternion's length must be 1, not " +
                                roundedText(glm::length(turn), 3));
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

    CsvLayout m_layout;
    const Columns& m_columns = m_layout.columns;
    Draft& m_draft;
    LineReader m_lines;
    glm::dmat3 m_basis;
    CsvNumbers m_numbers;
    CsvTimes m_times{m_layout.scaleOf(time)};
    std::vector<std::string> m_names;    // of the columns, in messages
    std::vector<std::size_t> m_further;  // the columns without a role
    std::map<std::string, Subject, std::less<>> m_subjects;
    std::pair<const std::string, Subject>* m_current = nullptr;
    Cells m_cells;
    double m_timeAbove = unknown;
    std::size_t m_cellsAbove = 0;
    std::size_t m_rowsWithoutPosition = 0;
    bool m_wentBack = false;
};

void readCsv(TextStream& stream, const ImportOptions& options, Draft& draft) {
    CsvLayout layout = layoutOf(findTable(stream.wholeLinesOfHead(), options), options);
    if (!layout.problem.empty()) {
        const bool hasHeader = !layout.table.titles.empty();
        refuseLine(layout.table.firstLine - (hasHeader ? 1 : 0),
                   layout.problem + "; --columns, or Columns… in the editor, says which is which");
    }
    CsvReader(stream, std::move(layout), draft).read();
}

}  // namespace

constexpr RecordingFormat recordingFormats::csv{
    .patterns = "*.csv *.tsv *.txt *.log",
    .recognises = [](std::string_view /*head*/) { return true; },
    .read = readCsv,
    .lack = "no row has a time and a position"};

}  // namespace arcwright
