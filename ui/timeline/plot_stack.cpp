#include "timeline/plot_stack.h"

#include "timeline/lanes.h"
#include "timeline/plot.h"
#include "widgets/display_text.h"

#include <QMenu>

namespace arcwright::ui {

PlotStack::PlotStack(Workspace& workspace, TimeAxis& axis)
    : QSplitter(Qt::Vertical), m_workspace(workspace), m_axis(axis) {
    setChildrenCollapsible(false);
    setHandleWidth(0);  // it can still be grabbed
    addWidget(new Lanes(workspace, axis));
    for (const Quantity& quantity : quantities()) m_toggles.push_back(addPlot(quantity));

    auto* separation = new SeparationPlot(workspace, axis);
    separation->setObjectName("plot separation");
    addStrip(separation);
    connect(&workspace.comparer, &Comparer::changed, this, [this, separation] {
        const bool isWanted = m_workspace.comparer.result() != nullptr;
        if (isWanted != separation->isHidden()) return;
        separation->setVisible(isWanted);
        shareRoom();
    });
    connect(&workspace.cast, &Cast::recordedChanged, this, &PlotStack::dropVanishedColumns);
    connect(&workspace.cast, &Cast::changed, this, [this] {
        if (m_roomOfLanes != widget(0)->sizeHint().height()) shareRoom();
    });
}

void PlotStack::addColumnsTo(QMenu& menu) {
    std::set<std::string> listed;
    const auto list = [&](const std::string& title) {
        if (!listed.insert(title).second) return;
        if (listed.size() == 1) menu.addSection(tr("Columns of the recording"));
        QAction* toggle = menu.addAction(shortName(title, 40).replace('&', "&&"));
        toggle->setObjectName("show column " + toQt(title));
        toggle->setCheckable(true);
        toggle->setChecked(m_columnPlots.contains(title));
        connect(toggle, &QAction::toggled, this, [this, title](bool isShown) {
            delete m_columnPlots[title];
            m_columnPlots.erase(title);
            if (isShown) {
                const Quantity quantity = columnQuantity(title);
                QWidget* plot = m_columnPlots[title] =
                    new QuantityPlot(m_workspace, m_axis, quantity);
                plot->setObjectName("plot " + quantity.id);
                addStrip(plot);
                plot->show();
            }
            shareRoom();
        });
    };
    const Emphasis isEmphasised(m_workspace.document);
    const std::span<const Actor> recorded = m_workspace.cast.recorded();
    const bool anyHasEmphasis = std::ranges::any_of(recorded, isEmphasised);
    for (const Actor& actor : recorded) {
        if (anyHasEmphasis && !isEmphasised(actor)) continue;
        for (const Channel& channel : actor.track.track->channels) list(channel.id);
    }
    for (const auto& [title, plot] : m_columnPlots) list(title);
}

QAction* PlotStack::addPlot(const Quantity& quantity) {
    auto* plot = new QuantityPlot(m_workspace, m_axis, quantity);
    plot->setObjectName("plot " + quantity.id);
    addStrip(plot);
    auto* toggle = new QAction(quantity.label, this);
    toggle->setObjectName("show " + quantity.id);
    toggle->setData(quantity.id);
    toggle->setCheckable(true);
    connect(toggle, &QAction::toggled, this, [this, plot](bool isShown) {
        plot->setVisible(isShown);
        shareRoom();
    });
    return toggle;
}

void PlotStack::addStrip(QWidget* strip) {
    addWidget(strip);
    setStretchFactor(count() - 1, 1);
    strip->hide();
}

void PlotStack::dropVanishedColumns() {
    for (auto entry = m_columnPlots.begin(); entry != m_columnPlots.end();) {
        const auto hasIt = [&](const Actor& actor) {
            return findChannel(*actor.track.track, entry->first) != nullptr;
        };
        if (std::ranges::any_of(m_workspace.cast.recorded(), hasIt)) {
            ++entry;
        } else {
            entry->second->deleteLater();
            entry = m_columnPlots.erase(entry);
        }
    }
}

// The lanes take the room that they need, and the plots share the rest.
void PlotStack::shareRoom() {
    m_roomOfLanes = widget(0)->sizeHint().height();
    int plots = 0;
    for (int index = 1; index < count(); ++index) plots += widget(index)->isHidden() ? 0 : 1;
    constexpr int roomOfPlot = 48;
    if (const int wanted = m_roomOfLanes + plots * roomOfPlot; wanted > height() && isVisible()) {
        emit needsRoom(wanted - height());
    }
    QList<int> sizes(count(),
                     std::max(roomOfPlot, (height() - m_roomOfLanes) / std::max(1, plots)));
    sizes.front() = m_roomOfLanes;
    setSizes(sizes);
}

}  // namespace arcwright::ui
