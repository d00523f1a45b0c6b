#include "formats/csv/csv_records.h"

#include "formats/csv/csv_values.h"
#include "formats/recordings/scan.h"

#include <algorithm>

namespace arcwright {
namespace {

// How many more brackets it opens than it closes.
int bracketsOpenedBy(std::string_view cell) {
    int opened = 0;
    for (const char character : cell) {
        opened += character == '(' || character == '[' || character == '{' ? 1 : 0;
        opened -= character == ')' || character == ']' || character == '}' ? 1 : 0;
    }
    return opened;
}

std::string_view joined(std::string_view first, std::string_view last) {
    return {first.data(), last.data() + last.size()};
}

}  // namespace

void joinBrackets(std::vector<std::string_view>& cells, const std::vector<bool>& except) {
    constexpr std::size_t mostParts = 32;
    std::size_t column = 0;
    for (std::size_t first = 0; first < cells.size(); ++first, ++column) {
        int open = column < except.size() && except[column] ? 0 : bracketsOpenedBy(cells[first]);
        std::size_t last = first;
        while (open > 0 && last + 1 < std::min(cells.size(), first + mostParts))
            open += bracketsOpenedBy(cells[++last]);
        if (open > 0) last = first;
        cells[column] = joined(cells[first], cells[last]);
        first = last;
    }
    cells.resize(column);
}

CsvRecords::CsvRecords(LineReader& lines, const CsvTable& table)
    : m_lines(lines), m_table(table), m_rows(lines, table.separator) {
    for (const Title& title : titlesOf(table.titles)) {
        m_startsVector.push_back(
            title.name.size() == 1
                ? title.name == "x"
                : (title.has("x|rx|qx|vx|px") || title.name.ends_with("posx")) && !title.has("y"));
    }
}

Cells CsvRecords::read() {
    if (std::string_view line = m_lines.line();
        !m_table.tag.empty() && trimmed(takeUntil(line, m_table.separator)) != m_table.tag)
        return {};
    const Cells cells = m_rows.read();
    if (cells.size() <= m_table.width || m_table.titles.empty()) return cells;
    m_cells.assign(cells.begin(), cells.end());
    if (filledWidth(cells) > m_table.width || m_lines.line().find('(') != std::string_view::npos)
        joinBrackets(m_cells, m_startsVector);
    joinLastText();
    return m_cells;
}

// Numbers that have moved into or past the last column may have been split at decimal commas.
void CsvRecords::joinLastText() {
    const std::size_t filled = filledWidth(m_cells);
    if (filled <= m_table.width) return;
    const auto isText = [](std::string_view cell) { return !cell.empty() && !isValue(cell); };
    std::string_view& last = m_cells[m_table.width - 1];
    if (!isText(last) || std::ranges::none_of(Cells(m_cells).subspan(m_table.width), isText))
        return;
    last = joined(last, m_cells[filled - 1]);
    m_cells.resize(m_table.width);
}

}  // namespace arcwright
