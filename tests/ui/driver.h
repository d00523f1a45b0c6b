// Drives the real window as a user does: with the mouse and the keys.
#pragma once

#include "shell/main_window.h"
#include "viewport/viewport.h"

#include <QLabel>
#include <QLineEdit>
#include <QTest>

namespace arcwright::test {

class Driver {
public:
    // Without OpenGL it starts sooner, and the viewport works but shows nothing.
    explicit Driver(bool usesOpenGl = true);

    ui::MainWindow& window() { return m_window; }
    ui::Viewport& viewport() const { return m_window.viewport(); }
    ui::Workspace& workspace() { return m_window.workspace(); }
    ui::Document& document() { return workspace().document; }
    const Scene& scene() { return document().scene(); }

    void show(const Scene& scene);
    // Until the prediction is current and on screen.
    void settle();

    // The visible widget of that name. Throws if there is none.
    template <typename Widget = QWidget>
    Widget& find(const QString& name = {}) {
        for (Widget* widget : m_window.findChildren<Widget*>(name)) {
            if (widget->isVisible()) return *widget;
        }
        throw std::runtime_error("no visible widget is named " + name.toStdString());
    }
    QString textOf(const QString& label) { return find<QLabel>(label).text(); }

    void press(const QKeySequence& keys);
    QLineEdit& clickInto(const QString& field);
    void type(const QString& field, const QString& text);
    void trigger(const QString& action);
    void click(QWidget& widget, const QPoint& at, Qt::KeyboardModifiers modifiers = {});
    void clickRow(int row, Qt::KeyboardModifiers modifiers = {});

    // Presses and moves. `release` ends it.
    void beginDrag(QWidget& widget, const QPoint& from, const QPoint& to,
                   Qt::MouseButton button = Qt::LeftButton);
    void dragTo(const QPoint& to, Qt::KeyboardModifiers modifiers = {});
    void release();
    void drag(QWidget& widget, const QPoint& from, const QPoint& to,
              Qt::MouseButton button = Qt::LeftButton);
    static void turnWheel(QWidget& widget, const QPoint& at, int notches);

    // Where a point of the scene is in the viewport, and what is on screen there.
    QPoint pixelOf(const glm::dvec3& point) const;
    QImage viewportPixels() const;

private:
    ui::MainWindow m_window;
    QWidget* m_dragged = nullptr;
    Qt::MouseButton m_button = Qt::NoButton;
    QPoint m_pointer;
};

// Gives the keyboard to a window or a dialog.
void activate(QWidget& window);

// Runs `answer` on the next modal dialog, once it is open.
void onNextDialog(std::function<void(QWidget&)> answer);

}  // namespace arcwright::test
