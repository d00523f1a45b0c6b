#include "shell/panel_focus.h"

#include <QDockWidget>
#include <QKeyEvent>
#include <QMainWindow>

namespace arcwright::ui {
namespace {

// Null if nothing in it takes the keyboard.
QWidget* firstStopIn(QWidget& panel) {
    if ((panel.focusPolicy() & Qt::TabFocus) != 0) return &panel;
    for (QWidget* each = panel.nextInFocusChain(); each != &panel;
         each = each->nextInFocusChain()) {
        const bool takesKeys = (each->focusPolicy() & Qt::TabFocus) != 0 && each->isEnabled();
        if (takesKeys && panel.isAncestorOf(each) && each->isVisibleTo(&panel)) return each;
    }
    return nullptr;
}

}  // namespace

void focusNextPanel(QMainWindow& window, int direction) {
    QWidgetList panels{window.centralWidget()};
    QList<QDockWidget*> docks = window.findChildren<QDockWidget*>();
    std::ranges::sort(docks, {}, [&](QDockWidget* dock) {
        return std::pair(window.dockWidgetArea(dock), dock->y());
    });
    for (QDockWidget* dock : docks) {
        if (!dock->isHidden() && firstStopIn(*dock)) panels.push_back(dock);
    }
    const auto current = std::ranges::find_if(
        panels, [&](const QWidget* panel) { return panel->isAncestorOf(window.focusWidget()); });
    const qsizetype index = current == panels.end() ? 0 : current - panels.begin();
    QWidget& next = *panels.at((index + direction + panels.size()) % panels.size());
    firstStopIn(next)->setFocus(Qt::TabFocusReason);
}

bool isSpaceForControl(const QEvent& event, const QWidget* focused) {
    return event.type() == QEvent::ShortcutOverride &&
           static_cast<const QKeyEvent&>(event).key() == Qt::Key_Space && focused &&
           focused->focusPolicy() == Qt::TabFocus &&
           (focused->inherits("QAbstractButton") || focused->inherits("QComboBox"));
}

}  // namespace arcwright::ui
