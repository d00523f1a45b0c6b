#include "timeline/plot_stack.h"

#include "timeline/game_strips.h"
#include "timeline/lanes.h"
#include "timeline/plot.h"
#include "widgets/display_text.h"
#include "widgets/tables.h"

#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QVBoxLayout>
#include <QWidgetAction>

namespace arcwright::ui {

PlotStack::PlotStack(Workspace& workspace, TimeAxis& axis)
    : QSplitter(Qt::Vertical), m_workspace(workspace), m_axis(axis) {
    setChildrenCollapsible(false);
    setHandleWidth(0);  // it can still be grabbed
    addWidget(new Lanes(workspace, axis));
    addGameStrips();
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
    connect(&workspace.actors, &ActorList::recordedChanged, this, &PlotStack::dropVanishedColumns);
    connect(&workspace.actors, &ActorList::changed, this, [this] {
        if (m_roomOfLanes != widget(0)->sizeHint().height()) shareRoom();
    });
}

void PlotStack::fillMenu(QMenu& menu, qsizetype first) {
    const ActorList& actors = m_workspace.actors;
    const std::vector<Quantity> all = quantities();
    for (qsizetype index = first; index < m_toggles.size(); ++index) {
        const Quantity& quantity = all[static_cast<std::size_t>(index)];
        bool isOfUse =
            m_toggles[index]->isChecked() || !m_workspace.document.scene().aircraft.empty();
        for (std::size_t actor = 0; actor < actors.size() && !isOfUse; ++actor)
            isOfUse = quantity.of(actors[actor].track).has_value();
        if (isOfUse) menu.addAction(m_toggles[index]);
    }
    const std::vector<std::string> titles = columnsOnOffer();
    if (titles.empty()) return;

    // A file can have hundreds, so they are a list that scrolls and can be searched.
    auto* list = new QListWidget;
    list->setObjectName("columns");
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const std::string& title : titles) {
        auto* item = new QListWidgetItem(oneLine(title), list);
        item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
        item->setCheckState(m_columnPlots.contains(title) ? Qt::Checked : Qt::Unchecked);
    }
    list->setFixedSize(250, std::min(list->count(), 12) * list->sizeHintForRow(0) + 6);
    const auto toggle = [this, list, titles](const QModelIndex& index) {
        QListWidgetItem& item = *list->item(index.row());
        const bool isShown = item.checkState() != Qt::Checked;
        item.setCheckState(isShown ? Qt::Checked : Qt::Unchecked);
        showColumn(titles.at(static_cast<std::size_t>(index.row())), isShown);
    };
    connect(list, &QListWidget::clicked, this, toggle);
    onEnter(*list, toggle);
    auto* filter = new QLineEdit;
    filter->setPlaceholderText(tr("Find a column of the recording"));
    connect(filter, &QLineEdit::textChanged, list, [list](const QString& text) {
        for (int row = 0; row < list->count(); ++row) {
            list->setRowHidden(row, !list->item(row)->text().contains(text, Qt::CaseInsensitive));
        }
    });
    auto* action = new QWidgetAction(&menu);
    action->setDefaultWidget(new QWidget);
    auto* layout = new QVBoxLayout(action->defaultWidget());
    layout->addWidget(filter);
    layout->addWidget(list);
    menu.addSeparator();
    menu.addAction(action);
    QTimer::singleShot(0, filter, qOverload<>(&QWidget::setFocus));
}

// Those of the selected recordings, or of all if none is, and any that is shown already.
std::vector<std::string> PlotStack::columnsOnOffer() const {
    std::vector<std::string> titles;
    std::set<std::string_view> listed;
    const auto list = [&](const std::string& title) {
        if (listed.insert(title).second) titles.push_back(title);
    };
    const Emphasis isEmphasised(m_workspace.document);
    const std::span<const Actor> recorded = m_workspace.actors.recorded();
    const bool anyHasEmphasis = std::ranges::any_of(recorded, isEmphasised);
    for (const Actor& actor : recorded) {
        if (anyHasEmphasis && !isEmphasised(actor)) continue;
        for (const Channel& channel : actor.track.track->channels) list(channel.id);
    }
    for (const auto& [title, plot] : m_columnPlots) list(title);
    return titles;
}

void PlotStack::showColumn(const std::string& title, bool isShown) {
    delete m_columnPlots[title];
    m_columnPlots.erase(title);
    if (isShown) {
        const Quantity quantity = columnQuantity(title);
        QWidget* plot = m_columnPlots[title] = new QuantityPlot(m_workspace, m_axis, quantity);
        plot->setObjectName("plot " + quantity.id);
        addStrip(plot);
        plot->show();
    }
    shareRoom();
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

void PlotStack::addGameStrips() {
    auto* lanes = new GameLanes(m_workspace, m_axis);
    addWidget(lanes);
    lanes->hide();
    auto* plot = new GameErrorPlot(m_workspace, m_axis);
    plot->setObjectName("plot game");
    addStrip(plot);
    connect(&m_workspace.game, &GameView::changed, this, [=, this] {
        const bool isWanted = !m_workspace.game.flights().empty();
        if (isWanted != lanes->isHidden()) return;
        lanes->setVisible(isWanted);
        plot->setVisible(isWanted);
        shareRoom();
    });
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
        if (std::ranges::any_of(m_workspace.actors.recorded(), hasIt)) {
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
    const int roomOfGame = widget(1)->isHidden() ? 0 : widget(1)->sizeHint().height();
    const int taken = m_roomOfLanes + roomOfGame;
    int plots = 0;
    for (int index = 2; index < count(); ++index) plots += widget(index)->isHidden() ? 0 : 1;
    constexpr int roomOfPlot = 48;
    if (const int wanted = taken + plots * roomOfPlot; wanted > height() && isVisible()) {
        emit needsRoom(wanted - height());
    }
    QList<int> sizes(count(), std::max(roomOfPlot, (height() - taken) / std::max(1, plots)));
    sizes[0] = m_roomOfLanes;
    sizes[1] = roomOfGame;
    setSizes(sizes);
}

}  // namespace arcwright::ui
