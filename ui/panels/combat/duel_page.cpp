#include "document/palette.h"
#include "panels/combat/combat_pages.h"
#include "panels/results/goal_dialog.h"
#include "tuning/duel.h"
#include "widgets/display_text.h"
#include "widgets/notes.h"
#include "widgets/tables.h"
#include "widgets/theme.h"

#include <QComboBox>
#include <QPainter>
#include <QPushButton>
#include <QTableWidget>

namespace arcwright::ui {
namespace {

// Wins, draws and losses, side by side.
class ShareBar final : public QWidget {
public:
    ShareBar() { setFixedHeight(14); }

    void showShares(QList<std::pair<double, QColor>> shares) {
        m_shares = std::move(shares);
        update();
    }

private:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), theme::well);
        for (double left = 0.0; const auto& [percent, color] : m_shares) {
            painter.fillRect(QRectF(left, 0, width() * percent / 100.0, height()), color);
            left += width() * percent / 100.0;
        }
    }

    QList<std::pair<double, QColor>> m_shares;
};

class DuelPage final : public TuneForm {
    Q_DECLARE_TR_FUNCTIONS(DuelPage)

public:
    explicit DuelPage(Workspace& workspace) : TuneForm(workspace) {
        addRow(tr("Against"), m_opponents, "duelOpponent", tr("The aircraft that it fights."));
        addRow(m_bar, "duelBar");
        addRow(m_table, "duelResult");
        m_note = addNote("duelNote");
        m_addGoal = addButton(
            tr("Make it a goal…"), "duelGoal",
            tr("Keeps the share that it wins between two limits."), [this] {
                addGoal(this->workspace(),
                        Goal{subject()->name, Figure::winShare, {}, {}, {}, {}, m_opponent}, this);
            });
        connect(m_opponents, &QComboBox::activated, this, [this] {
            m_opponent = m_opponents->currentData().toString().toStdString();
            refreshIfShown();
        });
    }

private:
    const Aircraft* subject() const {
        return moverToTune(workspace().document.scene().aircraft, workspace().document);
    }

    // The one chosen here, or else its pilot's target, or else any.
    const Aircraft* chooseOpponent(const Scene& scene, const Aircraft& own) {
        const Aircraft* chosen = findNamed(scene.aircraft, m_opponent);
        if (!chosen || chosen == &own) chosen = opponentOf(scene, own);
        m_opponents->clear();
        for (const Aircraft& other : scene.aircraft) {
            if (&other == &own) continue;
            if (!chosen) chosen = &other;
            m_opponents->addItem(oneLine(other.name), toQt(other.name));
        }
        m_opponent = chosen ? chosen->name : "";
        m_opponents->setCurrentIndex(m_opponents->findData(toQt(m_opponent)));
        return chosen;
    }

    void refreshIfShown() override {
        if (!isVisible() || !subject()) return;
        const std::shared_ptr<const Scene> scene = workspace().document.snapshot();
        const Question question{scene, subject(), findNamed(scene->aircraft, m_opponent)};
        if (question == m_question) return;
        const Aircraft* own = subject();
        const Aircraft* opponent = chooseOpponent(*scene, *own);
        m_question = {scene, own, opponent};
        const bool canFight = opponent && (isArmed(*scene, *own) || isArmed(*scene, *opponent));
        for (QWidget* widget : QWidgetList{m_bar, m_table, m_addGoal}) widget->setVisible(canFight);
        showRow(m_opponents, opponent != nullptr);
        m_worker.supersede();
        if (!canFight) {
            m_worker.cancel();
            return showNote(*m_note, opponent
                                         ? tr("Neither has a weapon on its trigger. Add a gun or a "
                                              "missile with Add section, in the inspector.")
                                         : tr("A duel needs a second aircraft."));
        }
        showNote(*m_note, tr("Fighting…"));
        m_worker.start(
            [scene, own, opponent](const KeepGoing& keepGoing) {
                return runDuels(*scene, *own, *opponent, {}, keepGoing);
            },
            [this, scene, own, opponent](const DuelResult& result) {
                showResult(*own, *opponent, result);
            });
    }

    void showResult(const Aircraft& own, const Aircraft& opponent, const DuelResult& result) {
        const auto showSide = [&](int row, const QString& name, const QColor& color,
                                  const DuelResult::Side& side) {
            setCell(*m_table, row, 0, name);
            m_table->item(row, 0)->setForeground(color);
            setCell(*m_table, row, 1, figureText(result.shareOf(side.wins), 1) + '%');
            setCell(*m_table, row, 2,
                    side.timeToKill ? timeText(*side.timeToKill, 1) : QString(u'—'));
            return std::pair(result.shareOf(side.wins), color);
        };
        m_bar->showShares({showSide(0, oneLine(own.name), colorOf(own), result.first),
                           showSide(2, tr("Draws"), theme::disabled, {result.draws()}),
                           showSide(1, oneLine(opponent.name), colorOf(opponent), result.second)});
        showNote(*m_note, tr("From %1 seeded starts over level ground. Both chase, unless a pilot "
                             "evades. After %2 s it is a draw.")
                              .arg(result.duels)
                              .arg(longestDuel));
    }

    using Question = std::tuple<std::shared_ptr<const Scene>, const Aircraft*, const Aircraft*>;

    QComboBox* m_opponents = makeChoice();
    ShareBar* m_bar = new ShareBar;
    QTableWidget* m_table = makeTable({QString(), tr("Won"), tr("Time to kill")}, 3);
    QLabel* m_note = nullptr;
    QPushButton* m_addGoal = nullptr;
    std::string m_opponent;
    Question m_question;
    Worker m_worker;
};

}  // namespace

TuneForm* makeDuelPage(Workspace& workspace) { return new DuelPage(workspace); }

}  // namespace arcwright::ui
