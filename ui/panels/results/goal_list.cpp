#include "panels/results/goal_list.h"

#include "panels/results/goal_dialog.h"
#include "scene/figures.h"
#include "widgets/display_text.h"
#include "widgets/theme.h"

#include <QShortcut>
#include <numeric>

namespace arcwright::ui {

GoalList::GoalList(Workspace& workspace) : m_workspace(workspace) {
    setObjectName("goals");
    setAccessibleName(tr("Goals"));
    setFocusPolicy(Qt::TabFocus);
    setSelectionMode(NoSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setIconSize({13, 13});
    setUniformItemSizes(true);
    const auto edit = [this](QListWidgetItem* item) {
        editGoal(m_workspace, m_order.at(static_cast<std::size_t>(row(item))), this);
    };
    connect(this, &QListWidget::itemClicked, this, edit);
    auto* enter = new QShortcut(Qt::Key_Return, this, [this, edit] {
        if (currentItem()) edit(currentItem());
    });
    enter->setContext(Qt::WidgetShortcut);
    connect(&workspace.studies, &Studies::changed, this, &GoalList::refresh);
    hide();
}

void GoalList::refresh() {
    constexpr int rowHeight = 20;
    constexpr int mostRows = 4;
    const auto& verdicts = m_workspace.studies.results().verdicts;
    const int rows = static_cast<int>(verdicts.size());
    // If not all are in view, those that are missed are.
    m_order.resize(verdicts.size());
    std::iota(m_order.begin(), m_order.end(), 0U);
    if (rows > mostRows)
        std::ranges::stable_sort(m_order, {},
                                 [&](std::size_t index) { return verdicts[index].second.isMet; });
    const bool isAboutOne = moverCount(m_workspace.document.scene()) == 1;

    while (count() > rows) delete item(rows);
    while (count() < rows) (new QListWidgetItem(this))->setSizeHint({0, rowHeight});
    for (int line = 0; const std::size_t index : m_order) {
        const auto& [goal, verdict] = verdicts[index];
        QListWidgetItem& shown = *item(line++);
        const QString condition =
            (isAboutOne ? QString() : shortName(goal.object, 12) + ' ') + toQt(conditionOf(goal));
        shown.setText(verdict.isMet ? condition
                      : verdict.reading.empty()
                          ? tr("%1, but %2").arg(condition, toQt(verdict.outcome))
                          : tr("%1, but is %2").arg(condition, toQt(verdict.reading)));
        shown.setIcon(theme::icon(verdict.isMet ? "met" : "missed"));
        shown.setForeground(verdict.isMet ? theme::text : theme::danger.lighter(120));
        shown.setToolTip(toolTipText(verdict.isMet ? tr("Met") : tr("Missed"),
                                     tr("%1: %2.\nClick to change or remove the goal.")
                                         .arg(condition, toQt(verdict.outcome))));
    }
    setFixedHeight(std::min(rows, mostRows) * rowHeight + 2);
    setVisible(rows > 0);
}

}  // namespace arcwright::ui
