// Cells from a spreadsheet, as edits of a scene's bodies, aircraft or missiles.
#pragma once

#include "exchange/weapon_table/weapon_table.h"

#include <QString>

namespace arcwright {

namespace limits {
inline constexpr int tableMebibytes = 64;
inline constexpr std::size_t tableColumns = 1000;
inline constexpr std::size_t linesAboveTitles = 100;
}  // namespace limits

struct TextCell {
    std::string body;
    const ObjectField* field;
    std::string text;
    double unitSize;      // of what its number is in, in the field's own unit
    std::string place{};  // for messages: "line 3"
};

struct TableChange {
    std::string body;
    const ObjectField* field;  // null for a body that is new
    std::string before;
    std::string after;
};

// A cell that shows what the body has changes nothing, and so does an empty one for a number. A
// body that the scene lacks is made if a cell gives it a base. A fault in any cell throws a
// FileError.
Scene withCells(const Scene& scene, MoverKind kind, std::span<const TextCell> cells);

// With those of variants that follow their bases.
std::vector<TableChange> changesBetween(const Scene& before, const Scene& after);

struct ImportedTable {
    Scene scene;
    std::vector<std::string> warnings;
};

// From CSV that has a column titled "name". Its rows are all of the kind of the first that the
// scene has, and columns of figures are passed over. It throws a FileError that names the line, and
// the file if there is one.
ImportedTable readWeaponTable(const Scene& scene, std::string_view text);
ImportedTable importWeaponTable(const Scene& scene, const QString& path);

// Rows of cells between tabs, as a spreadsheet copies and pastes them. Reading throws a FileError.
using CellBlock = std::vector<std::vector<std::string>>;
CellBlock readCellBlock(std::string_view text);
std::string writeCellBlock(const CellBlock& block);

}  // namespace arcwright
