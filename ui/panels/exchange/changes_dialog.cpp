#include "panels/exchange/changes_dialog.h"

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

bool confirmChanges(const ImportUpdate& update, QWidget* parent) {
    QDialog dialog(parent);
    dialog.setWindowTitle(QDialog::tr("What Changed in the Game"));
    QTableWidget* table =
        makeReadOnlyTable({QDialog::tr("Of"), QDialog::tr("Parameter"), QDialog::tr("Was"),
                           QDialog::tr("Is now"), QDialog::tr("Here")});
    table->setObjectName("gameChanges");
    table->setRowCount(static_cast<int>(update.changes.size()));
    for (int row = 0; const auto& [object, label, before, now, kept] : update.changes) {
        const QStringList cells{object.empty() ? QDialog::tr("World") : shortName(object, 24),
                                translated(label), shortName(before, 32), shortName(now, 32),
                                kept ? QDialog::tr("Your %1 stays").arg(shortName(*kept, 32))
                                     : QDialog::tr("Follows the game")};
        for (int column = 0; column < cells.size(); ++column)
            table->setItem(row, column, new QTableWidgetItem(cells[column]));
        table->item(row++, 4)->setForeground(kept ? theme::caution : theme::quiet);
    }
    table->resizeColumnsToContents();
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table->horizontalHeader()->setStretchLastSection(true);

    QLabel* problems = makeNote("gameProblems");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(QDialog::tr("Update the Scene"), QDialogButtonBox::AcceptRole)
        ->setObjectName("takeChanges");
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(&dialog);
    for (QWidget* widget : QWidgetList{table, problems, buttons}) layout->addWidget(widget);
    QStringList lines;
    for (const std::string& sentence :
         std::span(update.unread).first(std::min<std::size_t>(update.unread.size(), 6)))
        lines << oneLine(sentence);
    showNote(*problems, lines.join('\n'), "warning");
    dialog.resize(720, 360);
    return dialog.exec() == QDialog::Accepted;
}

}  // namespace arcwright::ui
