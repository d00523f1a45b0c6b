#include "timeline/timeline.h"

#include "timeline/plot_stack.h"
#include "timeline/ruler.h"
#include "timeline/transport.h"
#include "widgets/actions.h"

#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace arcwright::ui {

Timeline::Timeline(Workspace& workspace)
    : m_axis(workspace.document, workspace.playhead),
      m_transport(makeTransportActions(workspace, this)),
      m_zooms(makeZoomActions(workspace.playhead)) {
    QToolBar* bar = makeBar(workspace.playhead);
    auto* strips = new PlotStack(workspace, m_axis);
    connect(strips, &PlotStack::needsRoom, this, &Timeline::needsRoom);
    connect(&workspace.comparer, &Comparer::aligned, this, [this, &workspace] {
        const std::optional<TimeSpan> shared = workspace.comparer.sharedTime();
        if (!shared || 4.0 * (shared->to - shared->from) > m_axis.span()) return;
        workspace.playhead.seek(shared->from);
        m_axis.show(shared->from, 1.2 * (shared->to - shared->from));
    });
    constexpr qsizetype plotsInBar = 3;
    m_plotToggles = strips->toggles();
    for (QAction* toggle : m_plotToggles.first(plotsInBar)) {
        bar->addAction(toggle);
        bar->widgetForAction(toggle)->setFocusPolicy(Qt::TabFocus);
    }
    auto* menu = new QMenu(this);
    menu->setObjectName("morePlots");
    connect(menu, &QMenu::aboutToShow, this, [menu, strips] {
        menu->clear();
        strips->fillMenu(*menu, plotsInBar);
    });
    auto* more = new QToolButton;
    more->setText(tr("More…"));
    more->setMenu(menu);
    more->setPopupMode(QToolButton::InstantPopup);
    bar->addWidget(more);
    showPlots({"height", "speed"});

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(bar);
    layout->addWidget(new Ruler(workspace, m_axis));
    layout->addWidget(strips, 1);
}

QList<QAction*> Timeline::makeZoomActions(const Playhead& playhead) {
    return {makeAction(this, "zoom-time-in", tr("&Zoom In on the Playhead"), {Qt::Key_BracketRight},
                       [this, &playhead] { m_axis.zoom(0.5, playhead.time()); }),
            makeAction(this, "zoom-time-out", tr("Zoom &Out"), {Qt::Key_BracketLeft},
                       [this, &playhead] { m_axis.zoom(2.0, playhead.time()); })};
}

QToolBar* Timeline::makeBar(Playhead& playhead) {
    auto* speed = new QComboBox;
    speed->setObjectName("playbackSpeed");
    speed->setToolTip(tr("Playback speed"));
    speed->setFocusPolicy(Qt::TabFocus);
    for (const double factor : {0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 15.0, 60.0, 300.0}) {
        speed->addItem(tr("%1× speed").arg(factor), factor);
    }
    speed->setCurrentIndex(speed->findData(1.0));
    connect(speed, &QComboBox::currentIndexChanged, this,
            [speed, &playhead] { playhead.setSpeed(speed->currentData().toDouble()); });

    auto* caption = new QLabel(tr("Plots"));
    caption->setProperty("role", "quiet");
    caption->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    caption->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);

    auto* bar = new QToolBar;
    bar->setIconSize({16, 16});
    bar->addActions(m_transport);
    bar->addWidget(speed);
    bar->addWidget(caption);
    return bar;
}

QStringList Timeline::shownPlots() const {
    QStringList ids;
    for (const QAction* toggle : m_plotToggles) {
        if (toggle->isChecked()) ids.push_back(toggle->data().toString());
    }
    return ids;
}

void Timeline::showPlots(const QStringList& ids) {
    for (QAction* toggle : m_plotToggles) {
        toggle->setChecked(ids.contains(toggle->data().toString()));
    }
}

}  // namespace arcwright::ui
