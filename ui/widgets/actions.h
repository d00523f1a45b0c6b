#pragma once

#include <QAction>

#include <functional>

class QMenu;
class QPushButton;

namespace arcwright::ui {

// `id` is its object name, and the name of its icon if there is one. Its tooltip gives the
// shortcut.
QAction* makeAction(QObject* parent, const QString& id, const QString& text,
                    const QList<QKeySequence>& shortcuts, std::function<void()> trigger);

// The same, at the end of a menu.
QAction* addItem(QMenu* menu, const QString& id, const QString& text,
                 const QList<QKeySequence>& shortcuts, std::function<void()> trigger);

// The platform's own keys, and one that designers use everywhere.
QList<QKeySequence> standardKeys(QKeySequence::StandardKey standard, const QKeySequence& also = {});

// A push button that stands for the action, and is named after it.
QPushButton* makeButton(QAction* action);

}  // namespace arcwright::ui
