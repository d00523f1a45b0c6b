// What a window offers its user, found by walking it, so that a new panel needs no listing.
#pragma once

#include <QWidget>

namespace arcwright::test {

struct Control {
    QObject* object;  // an action or a widget
    // Those that do the same share one, as x, y and z do. A named action's is its name, and a
    // widget's starts with that of its panel or dialog and a slash.
    QString id;
};

// All that is shown and enabled, with the actions of its menus. The controls that a button or a
// table is made of are not listed.
std::vector<Control> controlsOf(QWidget& window);

// Its labels, tips, actions and cells, but not what has been typed into it.
QStringList textsOf(const QWidget& widget);

}  // namespace arcwright::test
