#pragma once

#include <QAction>

#include <functional>

class QPushButton;

namespace arcwright::ui {

// `id` is its object name, and the name of its icon if there is one. Its tooltip gives the
// shortcut.
QAction* makeAction(QObject* parent, const QString& id, const QString& text,
                    const QList<QKeySequence>& shortcuts, std::function<void()> trigger);

// A push button that stands for the action, and is named after it.
QPushButton* makeButton(QAction* action);

}  // namespace arcwright::ui
