#include "panels/tune/tune_panel.h"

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
      m_pages{makeAimPage(workspace), makeSpreadPage(workspace), makeFitPage(workspace),
              makePortPage(workspace)} {
    for (const QString& label : {tr("Aim"), tr("Spread"), tr("Fit"), tr("Port")})
        m_tabs->addTab(label);
    m_tabs->setObjectName("tuneTabs");
    m_tabs->setDrawBase(false);
    m_title->setProperty("role", "title");
    m_title->setTextFormat(Qt::PlainText);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* contents = new QWidget;
    auto* stack = new QVBoxLayout(contents);
    stack->setContentsMargins({});
    for (QWidget* page : m_pages) stack->addWidget(page);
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
    refresh();
}

void TunePanel::showTab(TuneTab tab) { m_tabs->setCurrentIndex(static_cast<int>(tab)); }

void TunePanel::refresh() {
    const std::string& subject = m_workspace.studies.subject();
    m_title->setText(subject.empty() ? tr("Add a body to tune") : shortName(subject, 32));
    for (int index = 0; QWidget * page : m_pages)
        page->setVisible(index++ == m_tabs->currentIndex() && !subject.empty());
}

}  // namespace arcwright::ui
