// The rows of a table, with their cells matched to its columns.
#pragma once

#include "formats/csv/csv_layout.h"
#include "formats/csv/csv_rows.h"

namespace arcwright {

// Joins the cells from an opening bracket to its closing one, but not from a column of `except`.
// The cells are views of one text.
void joinBrackets(std::vector<std::string_view>& cells, const std::vector<bool>& except = {});

class CsvRecords {
public:
    CsvRecords(LineReader& lines, const CsvTable& table);

    // The row that starts on the reader's line, or no cells if it has another tag. Separators in
    // brackets, or in a last column of text, part nothing.
    Cells read();

private:
    void joinLastText();

    LineReader& m_lines;
    const CsvTable& m_table;
    CsvRows m_rows;
    std::vector<bool> m_startsVector;  // by column: under x, y and z, "(1, 2, 3)" is three cells
    std::vector<std::string_view> m_cells;
};

}  // namespace arcwright
