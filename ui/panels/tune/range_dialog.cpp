#include "panels/tune/range_dialog.h"

#include "formats/csv/csv_rows.h"
#include "panels/long_work.h"
#include "panels/table_file.h"
#include "tuning/range_table.h"
#include "widgets/display_text.h"
#include "widgets/notes.h"
#include "widgets/tables.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace arcwright::ui {
namespace {

class RangeDialog final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(RangeDialog)

public:
    RangeDialog(Scene scene, Body body, QWidget* parent)
        : QDialog(parent), m_scene(std::move(scene)), m_body(std::move(body)) {
        setWindowTitle(tr("Range Table of %1").arg(shortName(m_body.name, 32)));
        auto* varied = new QComboBox;
        varied->setObjectName("varied");
        varied->addItems({tr("Each angle, at its speed"), tr("Each speed, at its angle")});
        m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        QPushButton* save = buttons->addButton(tr("Save as CSV…"), QDialogButtonBox::ActionRole);
        save->setObjectName("saveTable");

        auto* layout = new QVBoxLayout(this);
        for (QWidget* widget : std::initializer_list<QWidget*>{varied, m_table, m_status, buttons})
            layout->addWidget(widget);
        connect(varied, &QComboBox::currentIndexChanged, this,
                [this](int index) { fill(static_cast<Varied>(index)); });
        connect(save, &QPushButton::clicked, this, [this] {
            saveTable(rangeTableCsv(m_rows, csvCell), "range-table.csv", m_scene, *m_status);
        });
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        fill(Varied::angle);
        resize(560, 560);
    }

private:
    void fill(Varied varied) {
        m_rows = doLongWork(tr("Firing the shots…"), this, [&](const KeepGoing& keepGoing) {
                     return rangeTable(m_scene, m_body, varied,
                                       usualValues(m_scene.world, m_body, varied), keepGoing);
                 }).value_or(std::vector<RangeRow>());
        m_table->setRowCount(static_cast<int>(m_rows.size()));
        const QString nothing(u'—');
        for (int line = 0; const auto& [angle, speed, apex, landing] : m_rows) {
            const QStringList cells{
                figureText(angle, 1, "°"),
                figureText(speed, 2, "m/s"),
                landing ? figureText(landing->range, 2, "m") : nothing,
                figureText(apex, 2, "m"),
                landing ? figureText(landing->time, 2, "s") : nothing,
                landing && !landing->surface.empty() ? shortName(landing->surface, 14) : nothing};
            for (int column = 0; column < cells.size(); ++column)
                setCell(*m_table, line, column, cells[column]);
            m_table->item(line++, 0)->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        }
        showNote(*m_status, tr("Each row ends at its first impact. One that hits nothing ends at "
                               "the launch height."));
    }

    Scene m_scene;
    Body m_body;
    std::vector<RangeRow> m_rows;
    QTableWidget* m_table = makeReadOnlyTable(
        {tr("Angle"), tr("Speed"), tr("Range"), tr("Apex"), tr("Time"), tr("Hits")});
    QLabel* m_status = makeNote("tableStatus");
};

}  // namespace

void showRangeTable(const Scene& scene, const Body& body, QWidget* parent) {
    RangeDialog(scene, body, parent).exec();
}

}  // namespace arcwright::ui
