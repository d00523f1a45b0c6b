#include "panels/results/solve_dialog.h"

#include "panels/long_work.h"
#include "panels/results/goal_dialog.h"
#include "scene/figures.h"
#include "scene/text.h"
#include "tuning/goal_solver.h"
#include "widgets/display_text.h"
#include "widgets/notes.h"
#include "widgets/tables.h"
#include "widgets/theme.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace arcwright::ui {
namespace {

class SolveDialog final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(SolveDialog)

public:
    SolveDialog(Workspace& workspace, std::string object, QWidget* parent)
        : QDialog(parent),
          m_workspace(workspace),
          m_scene(workspace.document.snapshot()),
          m_object(std::move(object)) {
        setWindowTitle(tr("Solve the Goals of %1").arg(shortName(m_object, 32)));
        listParameters();
        listGoals();
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        m_solve = buttons->addButton(tr("Solve"), QDialogButtonBox::ActionRole);
        m_keep = buttons->addButton(tr("Keep These Values"), QDialogButtonBox::AcceptRole);
        m_solve->setObjectName("solve");
        m_keep->setObjectName("keepSolution");
        m_keep->setEnabled(false);
        m_solve->setDefault(true);
        connect(m_solve, &QPushButton::clicked, this, [this] { solve(); });
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* layout = new QVBoxLayout(this);
        for (QWidget* widget : QWidgetList{m_goals, m_parameters, m_note, buttons})
            layout->addWidget(widget);
        showNote(*m_note, tr("Tick the parameters that may change, and press Solve. They change as "
                             "little as they can."));
        resize(530, 520);
        // Beside the shot, and not over it.
        const QRect window = parent->window()->geometry();
        move(window.right() - width() - 8, window.center().y() - height() / 2);
    }

private:
    static void arrange(QTableWidget& table, const char* name, int columnWidth) {
        table.setObjectName(name);
        table.setSelectionMode(QAbstractItemView::NoSelection);
        table.horizontalHeader()->setDefaultSectionSize(columnWidth);
        table.horizontalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
        table.horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
        table.horizontalHeaderItem(0)->setTextAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    }

    static QString valueText(const ObjectField& field, double value) {
        const Unit unit = shownUnit(field.info.unit);
        return toQt(withUnit(shortestText(withDigits(value / unit.size, 6) + 0.0), unit.symbol));
    }

    // Those that usually decide such goals come first, ticked.
    void listParameters() {
        const std::vector<const ObjectField*> usual = usualFieldsOf(*m_scene, m_object);
        const auto isUsual = [&](const ObjectField* field) {
            return std::ranges::count(usual, field) > 0;
        };
        m_fields = solvableFieldsOf(*m_scene, m_object);
        std::ranges::stable_partition(m_fields, isUsual);
        arrange(*m_parameters, "solveParameters", 125);
        m_parameters->setRowCount(static_cast<int>(m_fields.size()));
        for (int row = 0; const ObjectField* field : m_fields) {
            setCell(*m_parameters, row, 0, toQt(field->translatedLabel()));
            setCell(*m_parameters, row, 1,
                    valueText(*field,
                              field->numberIn(m_scene->world, *findObject(*m_scene, m_object))));
            m_parameters->item(row, 0)->setToolTip(
                toolTipText(toQt(field->translatedLabel()), translated(field->info.help)));
            m_parameters->item(row++, 0)->setCheckState(isUsual(field) ? Qt::Checked
                                                                       : Qt::Unchecked);
        }
    }

    void listGoals() {
        arrange(*m_goals, "solveGoalList", 135);
        const auto& verdicts = m_workspace.studies.results().verdicts;
        for (const Goal& goal : m_scene->goals) {
            if (goal.object != m_object) continue;
            const int row = m_goals->rowCount();
            m_goals->insertRow(row);
            setCell(*m_goals, row, 0, toQt(conditionOf(goal)));
            const auto known = std::ranges::find(verdicts, goal, &std::pair<Goal, Verdict>::first);
            if (known != verdicts.end()) showVerdict(row, 1, known->second);
        }
        m_goals->setFixedHeight(std::min(m_goals->rowCount(), 6) * m_goals->rowHeight(0) + 32);
    }

    void showVerdict(int row, int column, const Verdict& verdict) {
        setCell(*m_goals, row, column, oneLine(verdict.outcome));
        m_goals->item(row, column)
            ->setToolTip(toolTipText(m_goals->item(row, 0)->text(), oneLine(verdict.outcome)));
        m_goals->item(row, column)->setForeground(verdict.isMet ? theme::good : theme::danger);
    }

    void solve() {
        std::vector<const ObjectField*> ticked;
        for (int row = 0; const ObjectField* field : m_fields) {
            if (m_parameters->item(row++, 0)->checkState() == Qt::Checked) ticked.push_back(field);
        }
        const std::optional<GoalSolution> solution = doLongWork(
            tr("Solving…"), this,
            [&, recorded = m_workspace.studies.recordedTargets()](const KeepGoing& keepGoing) {
                return solveGoals(*m_scene, m_object, ticked, recorded, keepGoing);
            });
        if (!solution) return;
        m_workspace.document.updateGesture(
            [&](Scene& scene) { apply(solution->changes, scene, m_object); });
        showSolution(*solution);
    }

    void showSolution(const GoalSolution& solution) {
        for (int row = 0; const GoalResult& result : solution.goals) {
            showVerdict(row, 1, result.before);
            showVerdict(row, 2, result.after);
            m_goals->item(row++, 0)->setIcon(result.isInConflict ? theme::icon("warning")
                                                                 : QIcon());
        }
        for (int row = 0; const ObjectField* field : m_fields) {
            const auto change = std::ranges::find(solution.changes, field, &FieldChange::field);
            setCell(
                *m_parameters, row, 2,
                change == solution.changes.end() ? QString() : valueText(*field, change->after));
            m_parameters->item(row++, 2)->setForeground(theme::accent);
        }
        m_keep->setEnabled(!solution.changes.empty());
        (solution.isSolved && m_keep->isEnabled() ? m_keep : m_solve)->setDefault(true);
        if (!solution.isSolved)
            return showNote(*m_note,
                            tr("%1 Loosen a marked goal, or tick more parameters. The values shown "
                               "come nearest.")
                                .arg(sentenceOf(conflictIn(solution))),
                            "warning");
        showNote(*m_note,
                 solution.changes.empty()
                     ? tr("Every goal is met already.")
                     : tr("Every goal is met. The viewport shows the shot before and after."),
                 "verdict");
    }

    Workspace& m_workspace;
    std::shared_ptr<const Scene> m_scene;  // as it was before
    std::string m_object;
    std::vector<const ObjectField*> m_fields;
    QTableWidget* m_goals = makeReadOnlyTable({tr("Goal"), tr("Before"), tr("After")});
    QTableWidget* m_parameters = makeReadOnlyTable({tr("May change"), tr("Before"), tr("After")});
    QLabel* m_note = makeNote("solveNote");
    QPushButton* m_solve;
    QPushButton* m_keep;
};

}  // namespace

void showSolver(Workspace& workspace, const std::string& object, QWidget* parent) {
    Document& document = workspace.document;
    document.finishEdits();  // first, as it may rename the object
    const auto hasGoals = [&] {
        return std::ranges::count(document.scene().goals, object, &Goal::object) > 0;
    };
    if (!hasGoals()) addGoal(workspace, object, {}, parent);
    if (!hasGoals()) return;
    SolveDialog dialog(workspace, object, parent);
    document.beginGesture(Document::tr("Solve"));
    dialog.exec() == QDialog::Accepted ? document.endGesture() : document.cancelGesture();
}

}  // namespace arcwright::ui
