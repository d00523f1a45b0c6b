#include "panels/tune/drop_dialog.h"

#include "document/editing/shot_edits.h"
#include "panels/table_file.h"
#include "scene/launch.h"
#include "tuning/drop_table.h"
#include "widgets/notes.h"
#include "widgets/number_field.h"
#include "widgets/tables.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>

namespace arcwright::ui {
namespace {

class DropDialog final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(DropDialog)

public:
    DropDialog(Document& document, std::string body, QWidget* parent)
        : QDialog(parent), m_document(document), m_name(std::move(body)) {
        static const ParameterInfo zero{
            .key = "zeroDistance", .unit = "m", .range = {10, 600}, .limit = Limit::aboveZero};
        static const ParameterInfo height{.key = "sightHeight", .unit = "m", .range = {0, 0.3}};
        static const ParameterInfo speed{.key = "targetSpeed", .unit = "m/s", .range = {0, 20}};
        static const ParameterInfo step{
            .key = "rowStep", .unit = "m", .range = {1, 200}, .limit = Limit::aboveZero};
        setWindowTitle(tr("Drop Table of %1").arg(shortName(m_name, 32)));
        // The usual distances, or what is round and about as far in another unit.
        m_step = roundStep(0.6 * usualDistances(document.scene().world, this->body()).front(), "m");
        m_zero = std::min(roundStep(60.0, "m"), 5.0 * m_step);

        auto* zeroIt = new QPushButton(tr("Zero It"));
        zeroIt->setObjectName("zero");
        zeroIt->setToolTip(
            tr("Sets the launch angle, so that in still air it has no drop at that distance."));
        auto* zeroRow = new QHBoxLayout;
        zeroRow->addWidget(fieldFor(zero, m_zero), 1);
        zeroRow->addWidget(zeroIt);
        m_unit->setObjectName("dropUnit");
        m_unit->addItems({tr("Length"), tr("Mils (milliradians)"), tr("MOA (minutes of angle)")});
        m_table->setObjectName("drops");
        m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        QPushButton* save = buttons->addButton(tr("Save as CSV…"), QDialogButtonBox::ActionRole);
        save->setObjectName("saveTable");

        auto* form = new QFormLayout(this);
        form->addRow(tr("Zero at"), zeroRow);
        form->addRow(tr("Sight height"), fieldFor(height, m_sight.height));
        form->addRow(tr("Target's speed"), fieldFor(speed, m_sight.targetSpeed));
        form->addRow(tr("A row every"), fieldFor(step, m_step));
        form->addRow(tr("Unit"), m_unit);
        for (QWidget* widget : QWidgetList{m_table, m_status, buttons}) form->addRow(widget);
        // Enter belongs to the fields.
        for (QPushButton* button : findChildren<QPushButton*>()) button->setAutoDefault(false);

        connect(zeroIt, &QPushButton::clicked, this, [this] { zeroBody(); });
        connect(m_unit, &QComboBox::currentIndexChanged, this, [this] { fill(); });
        connect(save, &QPushButton::clicked, this, [this] {
            saveTable(dropTableCsv(m_rows, unit()), "drop-table.csv", m_document.scene(),
                      *m_status);
        });
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        fill();
        resize(680, 540);
    }

private:
    const Body& body() const { return *findNamed(m_document.scene().bodies, m_name); }
    DropUnit unit() const { return static_cast<DropUnit>(m_unit->currentIndex()); }

    NumberField* fieldFor(const ParameterInfo& info, double& value) {
        auto* field = new NumberField(info, {});
        field->setObjectName(toQt(info.key));
        field->showValue(value, false);
        const auto take = [this, field, &value](double number) {
            field->showValue(value = number, false);
            fill();
        };
        connect(field, &NumberField::entered, this, take);
        connect(field, &NumberField::dragged, this,
                [take](double /*from*/, double to) { take(to); });
        return field;
    }

    void zeroBody() {
        const AimResult result = zeroAt(m_document.scene().world, body(), m_sight, m_zero);
        if (!result.shot)
            return showNote(*m_status,
                            tr("It can't be zeroed there. %1").arg(sentenceOf(result.problem)),
                            "warning");
        m_document.edit(tr("Zero"), [&](Scene& scene) { takeShot(scene, m_name, *result.shot); });
        fill();
    }

    void fill() {
        std::array<double, 10> distances{};
        std::ranges::generate(distances, [this, count = 0]() mutable { return ++count * m_step; });
        m_rows = dropTable(m_document.scene().world, body(), m_sight, distances);
        m_table->setRowCount(static_cast<int>(m_rows.size()));
        for (int line = 0; const DropRow& row : m_rows) {
            const auto across = [&](double length) {
                return figureText(inUnit(length, row.distance, unit()),
                                  unit() == DropUnit::metres ? 3 : 2,
                                  QStringList{"m", "mil", "MOA"}.at(m_unit->currentIndex()));
            };
            const QStringList cells{figureText(row.distance, decimalsOf(m_step), "m"),
                                    across(row.drop),
                                    across(row.drift),
                                    across(row.lead),
                                    figureText(row.time, 3, "s"),
                                    figureText(row.speed, 0, "m/s"),
                                    figureText(row.energy, 0, "J")};
            for (int column = 0; column < cells.size(); ++column)
                setCell(*m_table, line, column, cells[column]);
            m_table->item(line++, 0)->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        }
        const Aim aim = aimOf(launchVelocity(m_document.scene().world, body()));
        showNote(*m_status,
                 tr("It leaves at %1, %2 above the level line of sight. Drop is below that line, "
                    "and drift to its right.")
                     .arg(figureText(aim.speed, 1, "m/s"), figureText(aim.elevation, 3, "°")));
    }

    Document& m_document;
    std::string m_name;
    Sight m_sight{.targetSpeed = 3.0};
    double m_zero;
    double m_step;
    std::vector<DropRow> m_rows;
    QComboBox* m_unit = new QComboBox;
    QTableWidget* m_table = makeReadOnlyTable({tr("Distance"), tr("Drop"), tr("Wind drift"),
                                               tr("Lead"), tr("Time"), tr("Speed"), tr("Energy")});
    QLabel* m_status = makeNote("tableStatus");
};

}  // namespace

void showDropTable(Document& document, const std::string& body, QWidget* parent) {
    DropDialog(document, body, parent).exec();
}

}  // namespace arcwright::ui
