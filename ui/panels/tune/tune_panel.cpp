#include "panels/tune/tune_panel.h"

#include "document/editing/edits.h"
#include "panels/combat/combat_pages.h"
#include "panels/tune/pages.h"
#include "widgets/display_text.h"

#include <QLabel>
#include <QScrollArea>
#include <QTabBar>
#include <QVBoxLayout>

namespace arcwright::ui {

TunePanel::TunePanel(Workspace& workspace)
    : m_workspace(workspace),
      m_tabs(new QTabBar),
      m_title(new QLabel),
      m_pages{{MoverKind::body, tr("Aim"), makeAimPage(workspace)},
              {MoverKind::body, tr("Spread"), makeSpreadPage(workspace)},
              {MoverKind::body, tr("Fit"), makeFitPage(workspace)},
              {MoverKind::body, tr("Port"), makePortPage(workspace)},
              {MoverKind::aircraft, tr("Test card"), makeTestCardPage(workspace)},
              {MoverKind::aircraft, tr("Duel"), makeDuelPage(workspace)},
              {MoverKind::missile, tr("Envelope"), makeEnvelopePage(workspace)}} {
    m_tabs->setObjectName("tuneTabs");
    m_tabs->setDrawBase(false);
    m_title->setProperty("role", "title");
    m_title->setTextFormat(Qt::PlainText);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* contents = new QWidget;
    auto* stack = new QVBoxLayout(contents);
    stack->setContentsMargins({});
    for (const Page& page : m_pages) stack->addWidget(page.widget);
    stack->addStretch(1);
    auto* scroll = new QScrollArea;
    scroll->setWidget(contents);
    scroll->setWidgetResizable(true);
    scroll->setFocusPolicy(Qt::ClickFocus);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setMinimumWidth(300);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_tabs, m_title, scroll})
        layout->addWidget(widget);

    connect(m_tabs, &QTabBar::currentChanged, this, &TunePanel::refresh);
    connect(&workspace.studies, &Studies::changed, this, &TunePanel::refresh);
    connect(&workspace.document, &Document::selectionChanged, this, &TunePanel::refresh);
    connect(&workspace.document, &Document::sceneChanged, this, &TunePanel::refresh);
    refresh();
}

// Only a body is fitted or ported, so those tabs bring it forward.
void TunePanel::showTab(TuneTab tab) {
    const std::string& body = m_workspace.studies.subject();
    if (tab >= TuneTab::fit && m_kind != MoverKind::body && !body.empty())
        m_workspace.document.select({body});
    m_tabs->setCurrentIndex(static_cast<int>(tab));
}

void TunePanel::refresh() {
    const Document& document = m_workspace.document;
    const MoverKind kind = kindInFocus(document);
    if (std::exchange(m_kind, kind) != kind) {
        const QSignalBlocker silence(m_tabs);
        while (m_tabs->count() > 0) m_tabs->removeTab(0);
        for (const Page& page : m_pages) {
            if (page.kind == kind) m_tabs->addTab(page.label);
        }
    }
    const std::string& subject = kind == MoverKind::body ? m_workspace.studies.subject()
                                 : kind == MoverKind::aircraft
                                     ? moverToTune(document.scene().aircraft, document)->name
                                     : moverToTune(document.scene().missiles, document)->name;
    m_title->setText(subject.empty() ? tr("Add a body, an aircraft or a missile")
                                     : shortName(subject, 32));
    for (int tab = 0; const Page& page : m_pages)
        page.widget->setVisible(page.kind == kind && tab++ == m_tabs->currentIndex() &&
                                !subject.empty());
}

}  // namespace arcwright::ui
