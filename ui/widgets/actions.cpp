#include "widgets/actions.h"

#include "widgets/theme.h"

#include <QFile>
#include <QMenu>
#include <QPushButton>

namespace arcwright::ui {

QAction* makeAction(QObject* parent, const QString& id, const QString& text,
                    const QList<QKeySequence>& shortcuts, std::function<void()> trigger) {
    auto* action = new QAction(text, parent);
    action->setObjectName(id);
    action->setShortcuts(shortcuts);
    if (QFile::exists(":/icons/" + id + ".svg")) action->setIcon(theme::icon(id));
    if (!shortcuts.isEmpty()) {
        action->setToolTip(action->toolTip() + " (" +
                           shortcuts.front().toString(QKeySequence::NativeText) + ')');
    }
    QObject::connect(action, &QAction::triggered, parent, std::move(trigger));
    return action;
}

QAction* addItem(QMenu* menu, const QString& id, const QString& text,
                 const QList<QKeySequence>& shortcuts, std::function<void()> trigger) {
    QAction* action = makeAction(menu, id, text, shortcuts, std::move(trigger));
    menu->addAction(action);
    return action;
}

QList<QKeySequence> standardKeys(QKeySequence::StandardKey standard, const QKeySequence& also) {
    QList<QKeySequence> all = QKeySequence::keyBindings(standard);
    if (!also.isEmpty() && !all.contains(also)) all.push_back(also);
    return all;
}

QPushButton* makeButton(QAction* action) {
    auto* button = new QPushButton(action->iconText());
    button->setObjectName(action->objectName() + " button");
    button->setToolTip(action->toolTip());
    button->setFocusPolicy(Qt::TabFocus);
    button->setEnabled(action->isEnabled());
    QObject::connect(action, &QAction::changed, button, [action, button] {
        button->setText(action->iconText());
        button->setEnabled(action->isEnabled());
    });
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

}  // namespace arcwright::ui
