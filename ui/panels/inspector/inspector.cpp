#include "panels/inspector/inspector.h"

#include "document/editing/level_edits.h"
#include "document/editing/recording_edits.h"
#include "panels/inspector/sections.h"
#include "widgets/actions.h"
#include "widgets/display_text.h"

#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QScrollArea>
#include <QShortcut>
#include <QToolButton>
#include <QVBoxLayout>

namespace arcwright::ui {

Inspector::Inspector(Workspace& workspace, const QWidgetList& cards)
    : m_workspace(workspace),
      m_document(workspace.document),
      m_title(new QLabel),
      m_addSection(new QToolButton),
      m_search(new QLineEdit),
      m_pages(new QWidget) {
    m_title->setProperty("role", "title");
    m_title->setTextFormat(Qt::PlainText);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    (new QVBoxLayout(m_pages))->setContentsMargins({});
    m_pages->layout()->setAlignment(Qt::AlignTop);
    for (QWidget* card : cards) m_pages->layout()->addWidget(card);

    auto* menu = new QMenu(m_addSection);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        addSectionActions(*menu, m_document);
    });
    m_addSection->setObjectName("addSection");
    m_addSection->setProperty("role", "link");
    m_addSection->setText(tr("Add section"));
    m_addSection->setToolTip(
        tr("Such as air, a motor or a launcher; for an aircraft, energy or a weapon"));
    m_addSection->setFocusPolicy(Qt::TabFocus);
    m_addSection->setPopupMode(QToolButton::InstantPopup);
    m_addSection->setMenu(menu);

    m_search->setObjectName("inspectorSearch");
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAccessibleName(tr("Search the parameters"));
    m_search->setClearButtonEnabled(true);
    m_search->setFixedSize(96, 22);
    connect(m_search, &QLineEdit::textChanged, this, &Inspector::refresh);
    connect(&m_document, &Document::wasReset, m_search, &QLineEdit::clear);
    new QShortcut(Qt::Key_Escape, m_search, m_search, &QLineEdit::clear, Qt::WidgetShortcut);
    addAction(makeAction(this, "find-parameter", tr("Find a &Parameter"),
                         {Qt::CTRL | Qt::SHIFT | Qt::Key_F}, [this] {
                             m_search->setFocus();
                             m_search->selectAll();
                         }));

    auto* scroll = new QScrollArea;
    scroll->setWidget(m_pages);
    scroll->setWidgetResizable(true);
    scroll->setFocusPolicy(Qt::ClickFocus);  // a click beside a field ends the typing in it
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setMinimumWidth(300);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    auto* top = new QHBoxLayout;
    top->setContentsMargins(0, 0, 8, 0);
    top->addWidget(m_title, 1);
    top->addWidget(m_addSection, 0, Qt::AlignBottom);
    top->addSpacing(6);
    top->addWidget(m_search, 0, Qt::AlignBottom);
    layout->addLayout(top);
    layout->addWidget(scroll);

    connect(&m_document, &Document::selectionChanged, this,
            [this, scroll, last = Subject::world]() mutable {
                if (std::exchange(last, subjectOf(m_document)) != subjectOf(m_document))
                    scroll->ensureVisible(0, 0);
            });
    connect(&m_document, &Document::sceneChanged, this, &Inspector::refresh);
    connect(&m_document, &Document::selectionChanged, this, &Inspector::refresh);
    refresh();
}

void Inspector::refresh() {
    const Subject subject = subjectOf(m_document);
    InspectorPage*& current = m_pageOf[subject];
    if (!current) {
        current = new InspectorPage(propertiesOf(subject, m_document), m_workspace);
        if (subject == Subject::world) current->addEngineNotes();
        m_pages->layout()->addWidget(current);
    }
    for (const auto& [other, page] : m_pageOf) {
        if (page != current) page->hide();
    }
    current->setSearch(m_search->text());
    current->refresh();
    // A part has only its card: the parameters are its level's.
    current->setVisible(subject != Subject::levels ||
                        !hasParts(m_document.scene(), m_document.selection()));
    m_title->setText(title());
    m_addSection->setVisible(subject >= Subject::bodies && subject <= Subject::planarMissiles);
}

QString Inspector::title() const {
    const Names& selection = m_document.selection();
    if (selection.empty()) return tr("World");
    const Recording* recording = selectedRecording(m_document);
    if (recording && subjectOf(m_document) == Subject::recordings)
        return shortName(recording->name, 32);
    if (selection.size() == 1 && hasParts(m_document.scene(), selection))
        return shortName(selection.begin()->substr(selection.begin()->rfind('/') + 1), 32);
    if (selection.size() == 1) return shortName(*selection.begin(), 32);
    return tr("%1 objects").arg(selection.size());
}

}  // namespace arcwright::ui
