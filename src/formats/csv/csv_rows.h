// Lines as cells, by RFC 4180.
#pragma once

#include "formats/recordings/line_reader.h"

#include <span>

namespace arcwright {

using Cells = std::span<const std::string_view>;

class CsvRows {
public:
    // A space as the separator stands for any run of them.
    CsvRows(LineReader& lines, char separator) : m_lines(lines), m_separator(separator) {}

    // The row that starts on the reader's line. Cells are trimmed unless they are in quotes, and
    // stay valid until the reader moves on.
    Cells read();

private:
    void splitQuoted(std::string_view rest);
    void takeQuoted(std::string_view& rest);
    void skipBlanks(std::string_view& rest) const;

    LineReader& m_lines;
    char m_separator;
    std::vector<std::string_view> m_cells;
    std::string m_text;  // of a row with quotes, without them
    std::vector<std::size_t> m_ends;
};

// The number of cells up to the last that holds anything.
std::size_t filledWidth(Cells cells);

// Quoted if need be. Text that a spreadsheet would run as a formula gets an apostrophe in front.
std::string csvCell(std::string_view text);
// The same, but a number stays one.
std::string csvValueCell(std::string_view text);
// A cell's text without that apostrophe.
std::string_view withoutGuard(std::string_view cell);

}  // namespace arcwright
