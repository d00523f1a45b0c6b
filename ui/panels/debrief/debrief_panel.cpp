#include "panels/debrief/debrief_panel.h"

#include "document/editing/combat_edits.h"
#include "panels/debrief/entry_list.h"
#include "widgets/actions.h"
#include "widgets/display_text.h"
#include "widgets/notes.h"
#include "widgets/theme.h"

#include <QGridLayout>
#include <QPushButton>
#include <QStackedLayout>
#include <QTabBar>

namespace arcwright::ui {
namespace {

enum DebriefTab { shotsTab, eventsTab, bookmarksTab };

}  // namespace

DebriefPanel::DebriefPanel(Workspace& workspace)
    : m_workspace(workspace),
      m_tabs(new QTabBar),
      m_shots(new EntryList(workspace, "shotLog",
                            tr("No shots. Missiles, what aircraft fire, and the weapons of an ACMI "
                               "recording are listed here."))),
      m_events(new EntryList(workspace, "eventList", tr("Nothing happens within the duration."))),
      m_bookmarks(
          new EntryList(workspace, "bookmarkList", tr("Press M to bookmark the playhead."))),
      m_trim(makeNote("trimNote")),
      m_marks(makeMarkActions()) {
    for (const QString& label : {tr("Shots"), tr("Events"), tr("Bookmarks")}) m_tabs->addTab(label);
    m_tabs->setObjectName("debriefTabs");
    m_tabs->setDrawBase(false);
    auto* pages = new QStackedLayout;
    for (QWidget* page : QWidgetList{m_shots, m_events, makeBookmarksPage()})
        pages->addWidget(page);
    for (EntryList* list : {m_shots, m_events})
        list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_tabs);
    layout->addLayout(pages);

    connect(m_tabs, &QTabBar::currentChanged, pages, &QStackedLayout::setCurrentIndex);
    connect(m_tabs, &QTabBar::currentChanged, this, &DebriefPanel::refresh);
    connect(&workspace.actors, &ActorList::changed, this, &DebriefPanel::refresh);
    connect(&workspace.document, &Document::sceneChanged, this, [this] {
        if (m_tabs->currentIndex() == bookmarksTab) refresh();
    });
}

QList<QAction*> DebriefPanel::makeMarkActions() {
    Document& document = m_workspace.document;
    const Playhead& playhead = m_workspace.playhead;
    return {makeAction(this, "add-bookmark", tr("Add Book&mark"), {Qt::Key_M},
                       [this] { bookmarkPlayhead(); }),
            makeAction(this, "set-in", tr("Set &In Point"), {Qt::Key_I},
                       [&] { setInPoint(document, playhead.time()); }),
            makeAction(this, "set-out", tr("Set O&ut Point"), {Qt::Key_O},
                       [&] { setOutPoint(document, playhead.time()); }),
            makeAction(this, "clear-in-out", tr("&Clear In and Out"), {Qt::SHIFT | Qt::Key_I},
                       [&] { clearInAndOut(document); })};
}

QWidget* DebriefPanel::makeBookmarksPage() {
    const auto edit = [this](const QString& description, int row, const auto& change) {
        if (row < 0 || std::cmp_greater_equal(row, m_workspace.document.scene().bookmarks.size()))
            return;
        m_workspace.document.edit(description, [&](Scene& scene) {
            change(scene.bookmarks, scene.bookmarks.begin() + row);
        });
    };
    connect(m_bookmarks, &QListWidget::itemChanged, this, [=, this](const QListWidgetItem* item) {
        edit(tr("Change Note"), m_bookmarks->row(item),
             [note = item->text().toStdString()](auto& /*all*/, auto bookmark) {
                 bookmark->note = note;
             });
    });
    auto* remove = new QPushButton(tr("Remove Bookmark"));
    remove->setObjectName("removeBookmark");
    remove->setFocusPolicy(Qt::TabFocus);
    remove->setEnabled(false);
    connect(remove, &QPushButton::clicked, this, [=, this] {
        edit(tr("Remove Bookmark"), m_bookmarks->currentRow(),
             [](auto& all, auto bookmark) { all.erase(bookmark); });
    });
    connect(m_bookmarks->selectionModel(), &QItemSelectionModel::currentChanged, remove,
            [remove](const QModelIndex& current) { remove->setEnabled(current.isValid()); });

    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins(6, 0, 6, 6);
    grid->setSpacing(4);
    grid->addWidget(m_bookmarks, 0, 0, 1, 2);
    grid->addWidget(makeButton(m_marks[0]), 1, 0);
    grid->addWidget(remove, 1, 1);
    grid->addWidget(makeButton(m_marks[1]), 2, 0);
    grid->addWidget(makeButton(m_marks[2]), 2, 1);
    grid->addWidget(m_trim, 3, 0, 1, 2);
    return page;
}

// In flight it only marks the moment, and leaves the keys to the pilot.
void DebriefPanel::bookmarkPlayhead() {
    const auto row =
        static_cast<int>(addBookmark(m_workspace.document, m_workspace.playhead.time()));
    if (m_workspace.flight.isActive()) return;
    m_tabs->setCurrentIndex(bookmarksTab);
    emit wantsAttention();
    refresh();
    m_bookmarks->setCurrentRow(row);
    if (row < m_bookmarks->count()) m_bookmarks->editItem(m_bookmarks->item(row));
}

void DebriefPanel::showEvent(QShowEvent* /*event*/) { refresh(); }

void DebriefPanel::refresh() {
    if (!isVisible()) return;
    if (m_tabs->currentIndex() == eventsTab)
        return m_events->showEntries(eventEntriesOf(m_workspace));
    if (m_tabs->currentIndex() == shotsTab) {
        m_worker.supersede();
        return m_worker.start(
            [work = shotEntriesOf(m_workspace)](const KeepGoing& /*keepGoing*/) { return work(); },
            [this](const std::vector<DebriefEntry>& entries) { m_shots->showEntries(entries); });
    }
    const Scene& scene = m_workspace.document.scene();
    std::vector<DebriefEntry> entries;
    entries.reserve(scene.bookmarks.size());
    for (const Bookmark& bookmark : scene.bookmarks)
        entries.push_back({bookmark.time, toQt(bookmark.note), {}, theme::accent});
    m_bookmarks->showEntries(std::move(entries));
    const auto [from, to] = m_workspace.playhead.trimmedSpan();
    showNote(*m_trim, scene.trim.in || scene.trim.out
                          ? tr("Playback and saved runs go from %1 to %2. Shift+I clears that.")
                                .arg(timeText(from, 2), timeText(to, 2))
                          : tr("In and out points trim playback and saved runs."));
}

}  // namespace arcwright::ui
