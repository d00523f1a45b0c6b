#include "panels/exchange/project_dialog.h"

#include "formats/file_error.h"
#include "panels/exchange/scale_field.h"
#include "widgets/dialogs.h"
#include "widgets/display_text.h"
#include "widgets/notes.h"
#include "widgets/tables.h"
#include "widgets/theme.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QHeaderView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace arcwright::ui {

ProjectDialog::ProjectDialog(const QString& path, QWidget* parent)
    : QDialog(parent),
      m_import(importFile(path)),
      m_values(makeReadOnlyTable({tr("Of"), tr("Parameter"), tr("Value"), tr("From")})),
      m_unread(new QPlainTextEdit),
      m_ground(new QCheckBox(tr("&Ready to throw"))) {
    setWindowTitle(tr("Import %1").arg(QFileInfo(path).fileName().simplified()));
    QLabel* project = makeNote("importProject");
    m_values->setObjectName("importValues");
    m_values->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_values->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_values->horizontalHeader()->setStretchLastSection(true);
    auto* heading = new QLabel(tr("Not understood, or not predicted"));
    heading->setProperty("role", "heading");
    m_unread->setObjectName("importUnread");
    m_unread->setAccessibleName(heading->text());
    m_unread->setReadOnly(true);
    m_unread->setFixedHeight(92);
    m_ground->setObjectName("importGround");
    m_ground->setChecked(true);
    m_ground->setToolTip(
        tr("A new scene gets a ground. A body that has no launch starts above the origin, and gets "
           "one to tune."));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* open = buttons->addButton(tr("Open as a New Scene"), QDialogButtonBox::AcceptRole);
    QPushButton* add = buttons->addButton(tr("&Add to This Scene"), QDialogButtonBox::ActionRole);
    open->setObjectName("importNew");
    add->setObjectName("importAdd");
    add->setToolTip(
        tr("This scene also takes the project's engine, timestep and gravity. It can be undone."));
    connect(add, &QPushButton::clicked, this, [this] { done(intoThisScene); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* end = new QHBoxLayout;
    end->addWidget(m_ground);
    if (m_import.hasPixels) {
        end->addSpacing(12);
        end->addWidget(new QLabel(tr("Pixels per metre")));
        end->addWidget(makeScaleField(usualPixelsPerMetre, [this, path](double scale) {
            try {
                m_import = importFile(path, scale);
                fill();
            } catch (const FileError& error) {
                showError(this, tr("The file can't be read at that scale."), error.what());
            }
        }));
    }
    end->addWidget(buttons, 1);
    auto* layout = new QVBoxLayout(this);
    for (QWidget* widget : std::initializer_list<QWidget*>{project, m_values, heading, m_unread})
        layout->addWidget(widget);
    layout->addLayout(end);
    open->setDefault(true);
    const bool isFound = !m_import.project.isEmpty();
    showNote(*project,
             isFound
                 ? tr("The project is %1").arg(QDir::toNativeSeparators(m_import.project))
                 : tr("No project was found around this file, so check the timestep and gravity."),
             isFound ? "note" : "warning");
    fill();
    resize(920, 560);
}

bool ProjectDialog::wantsThrow() const { return m_ground->isChecked(); }

void ProjectDialog::fill() {
    m_values->setRowCount(static_cast<int>(m_import.findings.size()));
    for (int row = 0; const auto& [object, label, value, source] : m_import.findings) {
        const QStringList cells{object.empty() ? tr("World") : shortName(object, 24),
                                translated(label), shortName(value, 48), oneLine(source)};
        for (int column = 0; column < cells.size(); ++column)
            m_values->setItem(row, column, new QTableWidgetItem(cells[column]));
        m_values->item(row, 3)->setForeground(theme::quiet);
        m_values->item(row++, 3)->setToolTip(toolTipText(cells[1], cells[3]));
    }
    for (int column = 0; column < 3; ++column) m_values->resizeColumnToContents(column);
    QStringList unread;
    for (const std::string& each : m_import.unread) unread << "•  " + oneLine(each);
    m_unread->setPlainText(unread.isEmpty() ? tr("Nothing that bears on the flight was left out.")
                                            : unread.join('\n'));
}

}  // namespace arcwright::ui
