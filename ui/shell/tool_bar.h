// The window's toolbar. Where it would not fit, its buttons give up their words one by one.
#pragma once

#include <QToolBar>

class QToolButton;

namespace arcwright::ui {

class ToolBar : public QToolBar {
public:
    explicit ToolBar(const QString& title);

    // The buttons of these actions have their text beside their icon, if there is room. The first
    // loses it first.
    void showText(const QList<QAction*>& actions);

private:
    void resizeEvent(QResizeEvent* event) override;

    QList<QToolButton*> m_worded;
};

}  // namespace arcwright::ui
