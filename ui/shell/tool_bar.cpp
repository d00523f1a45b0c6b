#include "shell/tool_bar.h"

#include <QLayout>
#include <QToolButton>

namespace arcwright::ui {

ToolBar::ToolBar(const QString& title) : QToolBar(title) {
    setObjectName("toolbar");
    setMovable(false);
    setIconSize({16, 16});
    toggleViewAction()->setVisible(false);
}

void ToolBar::showText(const QList<QAction*>& actions) {
    for (QAction* action : actions) {
        auto* button = qobject_cast<QToolButton*>(widgetForAction(action));
        if (!button || action->actionGroup()) continue;
        button->setPopupMode(QToolButton::InstantPopup);
        m_worded.push_back(button);
    }
}

void ToolBar::resizeEvent(QResizeEvent* event) {
    for (QToolButton* button : m_worded) button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    for (QToolButton* button : m_worded) {
        layout()->invalidate();
        if (sizeHint().width() <= width()) break;
        button->setToolButtonStyle(Qt::ToolButtonIconOnly);
    }
    QToolBar::resizeEvent(event);
}

}  // namespace arcwright::ui
