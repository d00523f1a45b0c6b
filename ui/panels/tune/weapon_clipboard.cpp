#include "panels/tune/weapon_clipboard.h"

#include "formats/file_error.h"
#include "scene/text.h"
#include "widgets/display_text.h"
#include "widgets/notes.h"
#include "widgets/tables.h"
#include "widgets/theme.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace arcwright::ui {
namespace {

// Columns are its x, and rows its y.
QRect rectangleAround(const QModelIndexList& cells) {
    QRect box;
    for (const QModelIndex& cell : cells) box |= QRect(cell.column(), cell.row(), 1, 1);
    return box;
}

std::vector<TextCell> cellsToFill(const WeaponModel& model, const QModelIndexList& selected,
                                  const CellBlock& block) {
    std::vector<TextCell> cells;
    const auto fill = [&](const std::string& body, int column, const std::string& text) {
        const TableColumn* target = model.columnAt(column);
        if (target && target->field)
            cells.push_back({body, target->field, text, shownUnit(target->unit).size,
                             QDialog::tr("the clipboard").toStdString()});
    };
    if (block.size() == 1 && block[0].size() == 1) {
        for (const QModelIndex& cell : selected)
            fill(model.row(cell.row()).name, cell.column(), block[0][0]);
        return cells;
    }
    const QPoint corner = rectangleAround(selected).topLeft();
    for (int row = corner.y(); const std::vector<std::string>& texts : block) {
        if ((corner.x() > 0 && row >= model.rowCount()) ||
            corner.x() + std::ssize(texts) > model.columnCount())
            throw FileError(
                WeaponModel::tr("the clipboard's cells don't fit into the table from here")
                    .toStdString());
        // Rows that bring their names may have been sorted another way.
        const std::string& body = corner.x() == 0 ? texts.front() : model.row(row).name;
        for (int column = corner.x(); const std::string& text : texts) fill(body, column++, text);
        ++row;
    }
    return cells;
}

}  // namespace

std::string copyCells(const WeaponModel& model, const QModelIndexList& cells) {
    const QRect box = rectangleAround(cells);
    CellBlock block;
    if (box.left() == 0 && box.width() > 1) {
        block.push_back({"name"});
        for (int column = 1; column <= box.right(); ++column)
            block.back().push_back(csvTitleOf(*model.columnAt(column)));
    }
    for (int row = box.top(); row <= box.bottom(); ++row) {
        block.emplace_back();
        for (int column = box.left(); column <= box.right(); ++column)
            block.back().push_back(model.textAt(model.index(row, column)));
    }
    return writeCellBlock(block);
}

void pasteCells(WeaponModel& model, const QModelIndexList& cells, const std::string& text) {
    model.edit(WeaponModel::tr("Paste"), [&](const Scene& scene) {
        const CellBlock block = readCellBlock(text);
        const auto isNameTitle = [](const std::string& cell) {
            return equalButForCase(cell, "name");
        };
        const bool hasTitles = block.size() > 1 && std::ranges::any_of(block.front(), isNameTitle);
        if (hasTitles) return readWeaponTable(scene, text).scene;
        if (block.empty() || cells.isEmpty()) return scene;
        return withCells(scene, model.kind(), cellsToFill(model, cells, block));
    });
}

bool confirmTableChanges(const Scene& scene, const ImportedTable& table, QWidget* parent) {
    constexpr std::size_t mostListed = 2000;
    const std::vector<TableChange> changes = changesBetween(scene, table.scene);
    QDialog dialog(parent);
    dialog.setWindowTitle(QDialog::tr("What the Table Changes"));
    QTableWidget* list = makeReadOnlyTable({QDialog::tr("Name"), QDialog::tr("Parameter"),
                                            QDialog::tr("Before"), QDialog::tr("After")});
    list->setObjectName("tableChanges");
    list->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    list->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    list->setRowCount(static_cast<int>(std::min(changes.size(), mostListed)));
    for (int row = 0; row < list->rowCount(); ++row) {
        const auto& [body, field, before, after] = changes[static_cast<std::size_t>(row)];
        const QStringList cells{
            oneLine(body), field ? toQt(field->translatedLabel()) : QDialog::tr("New variant of"),
            oneLine(before), oneLine(after)};
        for (int column = 0; column < cells.size(); ++column)
            list->setItem(row, column, new QTableWidgetItem(cells[column]));
        list->item(row, 3)->setForeground(theme::accent);
    }
    QStringList notes{changes.empty() ? QDialog::tr("It changes nothing.")
                                      : QDialog::tr("Values that change: %1.").arg(changes.size())};
    for (const std::string& warning : table.warnings) notes << sentenceOf(warning);
    QLabel* note = makeNote("tableChangesNote");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* take =
        buttons->addButton(QDialog::tr("Change the Scene"), QDialogButtonBox::AcceptRole);
    take->setObjectName("takeChanges");
    take->setEnabled(!changes.empty());
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(&dialog);
    for (QWidget* widget : QWidgetList{list, note, buttons}) layout->addWidget(widget);
    showNote(*note, notes.join(' '), table.warnings.empty() ? "note" : "warning");
    dialog.resize(640, 380);
    return dialog.exec() == QDialog::Accepted;
}

}  // namespace arcwright::ui
