// Turns the rows of a CSV file into samples, as its layout says.
#pragma once

#include "formats/csv/csv_layout.h"
#include "formats/csv/csv_rows.h"
#include "formats/csv/csv_times.h"
#include "formats/recordings/draft.h"

namespace arcwright {

class CsvSamples {
public:
    // The layout has no problem. It and the draft must outlive this.
    CsvSamples(const CsvLayout& layout, Draft& draft);

    // It throws Malformed. A last line with no line end `mayBeCut`.
    void read(Cells cells, std::size_t line, bool mayBeCut);
    // After the last row.
    void finish();

private:
    struct Subject {
        DraftTrack* track = nullptr;
        std::string segment{};
        std::vector<std::optional<double>> above{};  // by role, if empty cells repeat it
        Channel::Change altitude{unknown, unknown};  // from a row that had no position
    };

    std::string_view cellAt(std::size_t column) const {
        return column < m_cells.size() ? m_cells[column] : std::string_view();
    }
    std::string_view cellOf(Role role) const {
        const std::optional<std::size_t>& column = m_columns[role];
        return column ? cellAt(*column) : std::string_view();
    }

    bool holdsSample(bool mayBeCut);
    void readSample(Subject& subject, const glm::dvec3& place, std::size_t line);
    void readRowWithoutPosition(Subject& subject);
    void readFurtherColumns(DraftTrack& track, double when, bool skipsEmpty);
    Subject& subjectOfRow();
    double readTime();
    double readCell(Role role, std::string_view cell);
    double readCoordinate(Role role, std::string_view cell);
    std::optional<double> readValue(Role role, Subject& subject);
    [[noreturn]] void refuseEmpty(Role role) const;
    std::optional<glm::dvec3> readOptionalVector(const std::array<Role, 3>& parts,
                                                 Subject& subject);
    glm::dvec3 readVector(const std::array<Role, 3>& parts, Subject& subject);
    std::optional<glm::dvec3> readJoinedPosition() const;
    std::optional<glm::dvec3> readPosition(Subject& subject);
    std::optional<glm::dquat> readAttitude(Subject& subject);

    const CsvLayout& m_layout;
    const Columns& m_columns = m_layout.columns;
    bool m_hasAttitudes = m_columns.count(Role::pitch, Role::yaw, Role::roll, Role::qx, Role::qy,
                                          Role::qz, Role::rx, Role::ry, Role::rz) > 0;
    Draft& m_draft;
    glm::dmat3 m_basis;
    CsvNumbers m_numbers{m_layout.decimalMark};
    CsvTimes m_times{m_layout.scaleOf(Role::time), m_layout.hasPackedClock,
                     m_layout.settled.dateOrder};
    std::vector<std::string> m_names;         // of the columns, in messages
    std::vector<std::size_t> m_further;       // the columns without a role
    std::vector<std::string> m_furtherUnits;  // that their cells have, if any
    std::map<std::string, Subject, std::less<>> m_subjects;
    std::pair<const std::string, Subject>* m_current = nullptr;
    Cells m_cells;
    double m_timeAbove = unknown;
    std::size_t m_cellsAbove = 0;
    std::size_t m_emptyRows = 0;
    std::size_t m_loneAltitudes = 0;  // that no position has joined
};

}  // namespace arcwright
