#include "timeline/timeline.h"

#include "timeline/lanes.h"
#include "timeline/plot.h"
#include "timeline/ruler.h"
#include "timeline/transport.h"

#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QSplitter>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace arcwright::ui {

Timeline::Timeline(Workspace& workspace)
    : m_axis(workspace.document, workspace.playhead),
      m_transport(makeTransportActions(workspace, this)) {
    QToolBar* bar = makeBar(workspace.playhead);
    auto* lanes = new Lanes(workspace, m_axis);
    auto* strips = new QSplitter(Qt::Vertical);
    strips->setChildrenCollapsible(false);
    strips->setHandleWidth(0);  // it can still be grabbed
    strips->addWidget(lanes);
    constexpr qsizetype plotsInBar = 3;
    auto* more = new QToolButton;
    more->setText(tr("More…"));
    more->setMenu(new QMenu(more));
    more->setPopupMode(QToolButton::InstantPopup);
    for (const Quantity& quantity : quantities()) {
        auto* plot = new Plot(workspace, m_axis, quantity);
        plot->setObjectName("plot " + quantity.id);
        strips->addWidget(plot);
        strips->setStretchFactor(strips->count() - 1, 1);
        plot->hide();
        QWidget* home =
            m_plotToggles.size() < plotsInBar ? static_cast<QWidget*>(bar) : more->menu();
        QAction* toggle = m_plotToggles.emplace_back(home->addAction(quantity.label));
        toggle->setObjectName("show " + quantity.id);
        toggle->setData(quantity.id);
        toggle->setCheckable(true);
        connect(toggle, &QAction::toggled, plot, &QWidget::setVisible);
    }
    bar->addWidget(more);
    // The lanes take the room that they need, and the plots share the rest.
    const auto shareRoom = [strips, lanes] {
        const int forLanes = lanes->sizeHint().height();
        int plots = 0;
        for (int index = 1; index < strips->count(); ++index) {
            plots += strips->widget(index)->isHidden() ? 0 : 1;
        }
        QList<int> sizes(strips->count(),
                         std::max(1, strips->height() - forLanes) / std::max(1, plots));
        sizes.front() = forLanes;
        strips->setSizes(sizes);
    };
    for (QAction* toggle : m_plotToggles) connect(toggle, &QAction::toggled, this, shareRoom);
    connect(
        &workspace.document, &Document::sceneChanged, this,
        [shareRoom, lanes, shared = 0]() mutable {
            if (std::exchange(shared, lanes->sizeHint().height()) != lanes->sizeHint().height()) {
                shareRoom();
            }
        });
    showPlots({"height", "speed"});

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(bar);
    layout->addWidget(new Ruler(workspace, m_axis));
    layout->addWidget(strips, 1);
}

QToolBar* Timeline::makeBar(Playhead& playhead) {
    auto* speed = new QComboBox;
    speed->setObjectName("playbackSpeed");
    speed->setToolTip(tr("Playback speed"));
    speed->setFocusPolicy(Qt::TabFocus);
    for (const double factor : {0.1, 0.25, 0.5, 1.0, 2.0, 4.0}) {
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
