#include "panels/results/goal_dialog.h"

#include "panels/long_work.h"
#include "scene/figures.h"
#include "scene/text.h"
#include "scene/validation.h"
#include "widgets/display_text.h"
#include "widgets/number_parser.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace arcwright::ui {
namespace {

class GoalDialog final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(GoalDialog)

public:
    enum { removed = Accepted + 1 };

    GoalDialog(const Workspace& workspace, Goal goal, bool isNew, QWidget* parent)
        : QDialog(parent),
          m_scene(workspace.document.snapshot()),
          m_findRecorded(workspace.studies.recordedTargets()),
          m_goal(std::move(goal)) {
        setWindowTitle(tr("Goal for %1").arg(shortName(m_goal.object, 32)));
        for (const Figure figure : figuresOf(workspace.document.scene(), m_goal.object)) {
            m_figure->addItem(translated(infoOf(figure).label), static_cast<int>(figure));
        }
        m_figure->setCurrentIndex(std::max(0, m_figure->findData(static_cast<int>(m_goal.figure))));
        m_figure->setObjectName("figure");
        m_least->setObjectName("least");
        m_most->setObjectName("most");
        m_help->setProperty("role", "note");
        m_help->setWordWrap(true);
        m_help->setMinimumSize(300, 40);
        auto* form = new QFormLayout(this);
        form->addRow(tr("Result"), m_figure);
        if (findNamed(workspace.document.scene().bodies, m_goal.object)) addOutcomeRow(*form);
        if (findNamed(workspace.document.scene().aircraft, m_goal.object))
            addOpponentRow(*form, workspace.document.scene());
        form->addRow(tr("At least"), m_least);
        form->addRow(tr("At most"), m_most);
        form->addRow(m_help);
        form->addRow(m_buttons);
        if (!isNew) {
            QPushButton* remove = m_buttons->addButton(tr("Remove"), QDialogButtonBox::ResetRole);
            remove->setObjectName("removeGoal");
            connect(remove, &QPushButton::clicked, this, [this] { done(removed); });
        }
        for (QLineEdit* field : {m_least, m_most}) {
            field->setPlaceholderText(tr("no limit"));
            connect(field, &QLineEdit::textEdited, this, [this] { read(); });
        }
        connect(m_figure, &QComboBox::currentIndexChanged, this, [this] { suggestBounds(); });
        connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        if (!isNew) measure();
        isNew ? suggestBounds() : showBounds();
    }

    const Goal& goal() const { return m_goal; }

private:
    void addOutcomeRow(QFormLayout& form) {
        const ParameterInfo& info = parameterOf<Goal>("outcome").info;
        auto* box = new QComboBox;
        box->setObjectName("goalOutcome");
        box->setToolTip(toolTipText(translated(info.label), translated(info.help)));
        for (const Option& option : info.options) box->addItem(translated(option.label));
        box->setCurrentIndex(static_cast<int>(m_goal.outcome));
        connect(box, &QComboBox::currentIndexChanged, this, [this](int index) {
            m_goal.outcome = static_cast<OutcomeKind>(index);
            suggestBounds();
        });
        form.addRow(translated(info.label), box);
    }

    void addOpponentRow(QFormLayout& form, const Scene& scene) {
        m_opponent = new QComboBox;
        m_opponent->setObjectName("goalOpponent");
        for (const Aircraft& other : scene.aircraft) {
            if (other.name != m_goal.object)
                m_opponent->addItem(oneLine(other.name), toQt(other.name));
        }
        const Aircraft* usual = opponentOf(scene, *findNamed(scene.aircraft, m_goal.object));
        const QString chosen =
            toQt(m_goal.opponent.empty() && usual ? usual->name : m_goal.opponent);
        m_opponent->setCurrentIndex(std::max(0, m_opponent->findData(chosen)));
        m_opponent->setEnabled(m_goal.figure >= Figure::winShare);
        connect(m_opponent, &QComboBox::currentIndexChanged, this, [this] { suggestBounds(); });
        form.addRow(tr("Duel against"), m_opponent);
    }

    // A figure of the spread takes thousands of shots.
    void measure() {
        const auto evaluate = [this](const KeepGoing& keepGoing) {
            return FigureEvaluator(*m_scene, m_findRecorded, keepGoing)
                .judgeOf(m_goal)
                .measure(m_goal.object, m_goal.figure)
                .value;
        };
        m_value = doLongWork(tr("Firing the shots…"), this, evaluate).value_or(std::nullopt);
    }

    // Round figures, about a twentieth to each side.
    void suggestBounds() {
        m_goal.figure = static_cast<Figure>(m_figure->currentData().toInt());
        m_goal.least = m_goal.most = std::nullopt;
        if (m_opponent) {
            m_opponent->setEnabled(m_goal.figure >= Figure::winShare);
            m_goal.opponent =
                m_opponent->isEnabled() ? m_opponent->currentData().toString().toStdString() : "";
        }
        measure();
        if (const std::optional<double> value = m_value;
            value && m_goal.figure != Figure::hitsTarget) {
            const double step = roundStep(std::max(std::abs(*value) / 25.0, 0.01), unit().base);
            const double margin = m_goal.figure == Figure::bounces ? 0.0 : step;
            m_goal.least = margin > 0.0 ? roundedTo(*value - margin, step) : *value;
            m_goal.most = margin > 0.0 ? roundedTo(*value + margin, step) : *value;
        }
        showBounds();
    }

    Unit unit() const { return shownUnit(infoOf(m_goal.figure).unit); }

    void showBounds() {
        const auto textOf = [unit = unit()](const std::optional<double>& bound) -> QString {
            if (!bound) return {};
            if (unit.size == 1.0) return toQt(shortestText(*bound));
            return toQt(withUnit(roundedText(*bound / unit.size, 7), unit.symbol));
        };
        m_least->setText(textOf(m_goal.least));
        m_most->setText(textOf(m_goal.most));
        read();
    }

    void read() {
        const bool hasBounds = m_goal.figure != Figure::hitsTarget;
        bool isValid = true;
        for (const auto& [field, bound] :
             {std::pair(m_least, &m_goal.least), {m_most, &m_goal.most}}) {
            field->setEnabled(hasBounds);
            *bound = parseNumber(field->text(), unit());
            isValid &=
                *bound ? !checkNumber(**bound, Limit::none) : field->text().trimmed().isEmpty();
        }
        isValid &= !hasBounds || m_goal.least || m_goal.most;
        isValid &= !m_goal.least || !m_goal.most || *m_goal.least <= *m_goal.most;
        m_buttons->button(QDialogButtonBox::Ok)->setEnabled(isValid);

        const FigureInfo& info = infoOf(m_goal.figure);
        const std::optional<double> value = hasBounds ? m_value : std::nullopt;
        m_help->setText(
            !isValid
                ? tr("Give a number for one limit or both, with the lower one first.")
                : translated(info.help) +
                      (value ? ' ' + tr("It is %1 now.")
                                         .arg(figureText(*value, info.decimals, toQt(info.unit)))
                             : QString()));
    }

    std::shared_ptr<const Scene> m_scene;
    FindRecorded m_findRecorded;
    Goal m_goal;
    std::optional<double> m_value;  // of its figure
    QComboBox* m_figure = new QComboBox;
    QComboBox* m_opponent = nullptr;  // only for an aircraft
    QLineEdit* m_least = new QLineEdit;
    QLineEdit* m_most = new QLineEdit;
    QLabel* m_help = new QLabel;
    QDialogButtonBox* m_buttons =
        new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
};

}  // namespace

void addGoal(Workspace& workspace, const std::string& object, std::optional<Figure> figure,
             QWidget* parent) {
    addGoal(workspace, Goal{object, figure.value_or(Figure::range), {}, {}, {}}, parent);
}

void addGoal(Workspace& workspace, const Goal& draft, QWidget* parent) {
    if (figuresOf(workspace.document.scene(), draft.object).empty()) return;
    GoalDialog dialog(workspace, draft, true, parent);
    if (dialog.exec() != QDialog::Accepted) return;
    workspace.document.edit(Document::tr("Add Goal"),
                            [&](Scene& scene) { scene.goals.push_back(dialog.goal()); });
}

void editGoal(Workspace& workspace, std::size_t index, QWidget* parent) {
    if (index >= workspace.document.scene().goals.size()) return;
    GoalDialog dialog(workspace, workspace.document.scene().goals[index], false, parent);
    const int answer = dialog.exec();
    if (answer == QDialog::Accepted) {
        workspace.document.edit(Document::tr("Change Goal"),
                                [&](Scene& scene) { scene.goals[index] = dialog.goal(); });
    } else if (answer == GoalDialog::removed) {
        workspace.document.edit(Document::tr("Remove Goal"), [&](Scene& scene) {
            scene.goals.erase(scene.goals.begin() + static_cast<std::ptrdiff_t>(index));
        });
    }
}

}  // namespace arcwright::ui
