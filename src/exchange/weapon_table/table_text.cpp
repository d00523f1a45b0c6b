// A table as text: a CSV file, or a block of cells on the clipboard.
#include "exchange/weapon_table/table_edits.h"
#include "formats/csv/csv_rows.h"
#include "formats/files.h"
#include "formats/recordings/scan.h"
#include "scene/objects.h"
#include "scene/text.h"
#include "scene/translation.h"
#include "scene/units.h"
#include "scene/validation.h"

#include <QStringDecoder>

namespace arcwright {
namespace {

bool isNameTitle(std::string_view title) { return equalButForCase(title, "name"); }

// The line of titles is the first that some separator parts into "name" and more.
char findTitles(LineReader& lines) {
    while (lines.next() && lines.number() <= limits::linesAboveTitles) {
        for (const char separator : {',', ';', '\t', '|'}) {
            if (std::ranges::count(lines.line(), '"') % 2 != 0) break;
            CsvRows rows(lines, separator);
            const Cells cells = rows.read();
            if (filledWidth(cells) > 1 && std::ranges::any_of(cells, isNameTitle)) return separator;
        }
    }
    throw FileError(
        tr("it has no row of titles, in which one is \"name\" and the others are parameters"));
}

struct TitledColumn {
    const TableColumn* column = nullptr;
    double unitSize = 1.0;

    const ObjectField* field() const { return column ? column->field : nullptr; }
};

// A title may end in its unit: "Mass (kg)".
TitledColumn columnTitled(MoverKind kind, std::string_view title, std::size_t line) {
    if (const TableColumn* column = findTableColumn(kind, title)) return {column};
    // A Chinese input method types wide brackets.
    const std::string plain = QString::fromUtf8(title.data(), std::ssize(title))
                                  .replace(u'（', '(')
                                  .replace(u'）', ')')
                                  .toStdString();
    const std::string_view text = plain;
    const std::size_t open = text.find_last_of("([");
    if (open == std::string_view::npos) return {};
    const TableColumn* column = findTableColumn(kind, trimmed(text.substr(0, open)));
    if (!column || !column->field) return {column};
    const std::string_view symbol = trimmed(text.substr(open + 1, text.size() - open - 2));
    if (const std::optional<Unit> unit = findUnit(symbol, column->unit))
        return {column, unit->size};
    if (column->unit == "°" && symbol.starts_with("deg")) return {column};
    refuseLine(line, column->unit.empty()
                         ? tr("\"%1\": its values must be plain numbers", title)
                         : tr("\"%1\": its values must be in %2", title, column->unit));
}

struct TableLayout {
    std::size_t nameColumn = 0;
    std::vector<TitledColumn> columns;  // one without a field is passed over
};

TableLayout layoutOf(MoverKind kind, Cells titles, std::size_t line,
                     std::vector<std::string>& warnings) {
    TableLayout layout;
    if (filledWidth(titles) > limits::tableColumns)
        refuseLine(line, tr("at most %1 columns are allowed", limits::tableColumns));
    if (std::ranges::count_if(titles, isNameTitle) > 1)
        refuseLine(line, tr("two columns are titled \"name\""));
    std::vector<std::string> unknown;
    for (const std::string_view title : titles.first(filledWidth(titles))) {
        const TitledColumn titled = columnTitled(kind, title, line);
        const ObjectField* field = titled.field();
        if (isNameTitle(title)) layout.nameColumn = layout.columns.size();
        if (!titled.column && !title.empty() && !isNameTitle(title)) unknown.emplace_back(title);
        if (field && std::ranges::count(layout.columns, field, &TitledColumn::field) > 0)
            refuseLine(line, tr("two columns are for %1", field->key));
        layout.columns.push_back(titled);
    }
    if (std::ranges::none_of(layout.columns, &TitledColumn::field))
        refuseLine(line, tr("none of its titles is a parameter, such as speed or mass"));
    if (!unknown.empty())
        warnings.push_back(
            tr("these columns are no parameters, and are passed over: %1", quotedList(unknown, 8)));
    return layout;
}

std::string foldedCase(const std::string& name) {
    return QString::fromStdString(name).toCaseFolded().toStdString();
}

// That of the first row which names something in the scene.
MoverKind kindOfRows(std::string_view text, const Scene& scene) {
    if (scene.aircraft.empty() && scene.missiles.empty()) return MoverKind::body;
    std::map<std::string, MoverKind> kinds;
    for (const MoverKind kind : {MoverKind::body, MoverKind::aircraft, MoverKind::missile}) {
        for (const Object* mover : moversOf(scene, kind)) {
            kinds[mover->name] = kind;
            kinds.emplace(foldedCase(mover->name), kind);
        }
    }
    LineReader lines(text);
    CsvRows rows(lines, findTitles(lines));
    const Cells titles = rows.read();
    const auto column =
        static_cast<std::size_t>(std::ranges::find_if(titles, isNameTitle) - titles.begin());
    while (lines.next()) {
        const Cells row = rows.read();
        const std::string name(column < row.size() ? withoutGuard(row[column]) : "");
        for (const std::string& spelling : {name, foldedCase(name)}) {
            if (kinds.contains(spelling)) return kinds[spelling];
        }
    }
    return MoverKind::body;
}

std::vector<TextCell> cellsIn(std::string_view text, const Scene& scene, MoverKind kind,
                              std::vector<std::string>& warnings) {
    LineReader lines(text);
    CsvRows rows(lines, findTitles(lines));
    const TableLayout layout = layoutOf(kind, rows.read(), lines.number(), warnings);
    const Names names = namesIn(scene);
    std::multimap<std::string, std::string> byFoldedName;
    forEachMover(scene, [&](const Object& mover) {
        byFoldedName.emplace(foldedCase(mover.name), mover.name);
    });
    const auto bodyNamed = [&](const std::string& name) {
        const std::string folded = foldedCase(name);
        return names.contains(name) || byFoldedName.count(folded) != 1
                   ? name
                   : byFoldedName.find(folded)->second;
    };

    std::vector<TextCell> cells;
    std::map<std::string, std::size_t> lineOfBody;
    while (lines.next()) {
        const std::size_t line = lines.number();
        const Cells row = rows.read();
        if (filledWidth(row) == 0) continue;
        if (row.size() < layout.columns.size() || filledWidth(row) > layout.columns.size())
            refuseLine(line, tr("it has %1 cells, and there are %2 titles", row.size(),
                                layout.columns.size()));
        const std::string body = bodyNamed(std::string(withoutGuard(row[layout.nameColumn])));
        if (body.empty()) refuseLine(line, tr("its name is empty"));
        if (const auto [first, isNew] = lineOfBody.emplace(body, line); !isNew)
            refuseLine(line, tr("\"%1\" is on line %2 too", body, first->second));
        if (lineOfBody.size() > limits::bodies)
            refuseLine(line, tr("at most %1 rows are allowed", limits::bodies));
        const std::string place = tr("line %1", line);
        for (std::size_t column = 0; column < layout.columns.size(); ++column) {
            const ObjectField* field = layout.columns[column].field();
            if (!field) continue;
            const std::string cell(withoutGuard(row[column]));
            const bool namesBody = field->key == "basedOn" || field->key == "launcher.object" ||
                                   field->key.ends_with("target");
            cells.push_back({body, field, namesBody ? bodyNamed(cell) : cell,
                             layout.columns[column].unitSize, place});
        }
    }
    if (cells.empty()) throw FileError(tr("it has no rows below its titles"));
    return cells;
}

}  // namespace

ImportedTable readWeaponTable(const Scene& scene, std::string_view text) try {
    std::vector<std::string> warnings;
    const MoverKind kind = kindOfRows(text, scene);
    Scene edited = withCells(scene, kind, cellsIn(text, scene, kind, warnings));
    return {std::move(edited), std::move(warnings)};
} catch (const Malformed& error) {
    throw FileError(error.what());
}

ImportedTable importWeaponTable(const Scene& scene, const QString& path) {
    const std::string bytes = readFile(path, limits::tableMebibytes);
    QStringDecoder decoder(
        QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    const QString text = decoder(bytes);
    try {
        if (decoder.hasError()) throw FileError(tr("it is not Unicode text; save it as CSV UTF-8"));
        return readWeaponTable(scene, text.toStdString());
    } catch (const FileError& error) {
        throw FileError(path.toStdString() + ": " + error.what());
    }
}

CellBlock readCellBlock(std::string_view text) try {
    LineReader lines(text);
    CsvRows rows(lines, '\t');
    CellBlock block;
    while (lines.next()) {
        std::vector<std::string>& row = block.emplace_back();
        for (const std::string_view cell : rows.read()) row.emplace_back(withoutGuard(cell));
        if (row.empty()) row.emplace_back();
    }
    return block;
} catch (const Malformed& error) {
    throw FileError(error.what());
}

std::string writeCellBlock(const CellBlock& block) {
    std::string text;
    for (const std::vector<std::string>& row : block) {
        for (const std::string& cell : row) {
            const std::string written = csvValueCell(cell);
            const bool needsQuotes =
                cell.find('\t') != std::string::npos && !written.starts_with('"');
            (text += needsQuotes ? inQuotes(written) : written) +=
                &cell == &row.back() ? '\n' : '\t';
        }
    }
    return text;
}

}  // namespace arcwright
