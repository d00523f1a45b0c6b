#include "document/palette.h"
#include "panels/combat/combat_pages.h"
#include "panels/combat/speed_chart.h"
#include "panels/results/goal_dialog.h"
#include "panels/results/solve_dialog.h"
#include "panels/tune/weapon_table_dialog.h"
#include "tuning/test_card.h"
#include "widgets/display_text.h"
#include "widgets/notes.h"
#include "widgets/tables.h"

#include <QHeaderView>
#include <QPushButton>
#include <QTableWidget>

namespace arcwright::ui {
namespace {

constexpr std::size_t mostOverlaid = 8;

// From the take-off speed to the top speed.
SpeedChart::Curve turnCurveOf(const Aircraft& aircraft, double TurnPerformance::*value) {
    constexpr int stretches = 60;
    const Airframe& airframe = aircraft.airframe;
    std::set speeds{
        std::clamp(airframe.energy.cornerSpeed, airframe.takeoffSpeed, airframe.maxSpeed)};
    for (int index = 0; index <= stretches; ++index)
        speeds.insert(
            std::lerp(airframe.takeoffSpeed, airframe.maxSpeed, index / double{stretches}));
    SpeedChart::Curve curve{{},
                            {airframe.cruiseSpeed, turnAt(airframe, airframe.cruiseSpeed).*value},
                            colorOf(aircraft)};
    for (const double speed : speeds) {
        if (const double y = turnAt(airframe, speed).*value; std::isfinite(y))
            curve.points << QPointF(speed, y);
    }
    return curve;
}

class TestCardPage final : public TuneForm {
    Q_DECLARE_TR_FUNCTIONS(TestCardPage)

public:
    explicit TestCardPage(Workspace& workspace) : TuneForm(workspace) {
        addRow(m_rates, "turnRateChart");
        addRow(m_radii, "turnRadiusChart");
        addRow(m_cards, "testCards");
        showNote(*addNote("testCardNote"),
                 tr("A dot is the cruise speed. Select several aircraft to show only those."));
        m_solve = addButton(tr("Solve its goals…"), "solveAircraft",
                            tr("Finds the smallest change that meets goals such as a take-off run "
                               "and a turn radius."),
                            [this] { solve(); });
        addButton(tr("Show all in the table…"), "aircraftTable",
                  tr("Every aircraft, with any parameters and results."),
                  [this] { showWeaponTable(this->workspace(), window()); });
    }

private:
    const Aircraft* subject() const {
        return moverToTune(workspace().document.scene().aircraft, workspace().document);
    }

    bool hasGoals() const {
        return std::ranges::count(workspace().document.scene().goals, subject()->name,
                                  &Goal::object) > 0;
    }

    void solve() {
        const std::string name = subject()->name;
        hasGoals() ? showSolver(workspace(), name, this)
                   : addGoal(workspace(), name, Figure::turnRadius, this);
    }

    // The selected come first, and stand alone if there are several.
    std::vector<const Aircraft*> overlaid() const {
        const Document& document = workspace().document;
        std::vector<const Aircraft*> all;
        for (const Aircraft& aircraft : document.scene().aircraft) all.push_back(&aircraft);
        const auto others = std::ranges::stable_partition(
            all, [&](const Aircraft* each) { return document.isSelected(*each); });
        if (others.begin() - all.begin() > 1) all.erase(others.begin(), others.end());
        all.resize(std::min(all.size(), mostOverlaid));
        return all;
    }

    void refreshIfShown() override {
        if (!isVisible() || !subject()) return;
        m_solve->setText(hasGoals() ? tr("Solve its goals…") : tr("Add a goal to solve for…"));
        const std::vector<const Aircraft*> shown = overlaid();
        for (const auto& [chart, value] :
             {std::pair(m_rates, &TurnPerformance::rate), {m_radii, &TurnPerformance::radius}}) {
            std::vector<SpeedChart::Curve> curves;
            for (const Aircraft* aircraft : shown)
                curves.emplace_back(turnCurveOf(*aircraft, value)).isEmphasised =
                    aircraft == subject() || workspace().document.isSelected(*aircraft);
            chart->showCurves(std::move(curves));
        }
        m_cards->setRowCount(static_cast<int>(shown.size()));
        m_cards->setFixedHeight((m_cards->rowCount() + 1) * m_cards->horizontalHeader()->height() +
                                2);
        for (int row = 0; const Aircraft* aircraft : shown) {
            const TestCard card =
                flyTestCard(aircraft->airframe, workspace().document.scene().world);
            const auto textOf = [](const std::optional<double>& value, const char* unit) {
                return value ? figureText(*value, 0, unit) : QString(u'—');
            };
            setCell(*m_cards, row, 0, oneLine(aircraft->name));
            m_cards->item(row, 0)->setForeground(colorOf(*aircraft));
            setCell(*m_cards, row, 1, textOf(card.takeoffRun, "m"));
            setCell(*m_cards, row, 2, textOf(card.turnRadius, "m"));
            setCell(*m_cards, row++, 3, textOf(card.climbRate, "m/s"));
        }
    }

    SpeedChart* m_rates = new SpeedChart(tr("Turn rate"), "°/s");
    SpeedChart* m_radii = new SpeedChart(tr("Turn radius"), "m");
    QTableWidget* m_cards = makeTable({tr("Aircraft"), tr("Take-off"), tr("Turn"), tr("Climb")}, 1);
    QPushButton* m_solve = nullptr;
};

}  // namespace

TuneForm* makeTestCardPage(Workspace& workspace) { return new TestCardPage(workspace); }

}  // namespace arcwright::ui
