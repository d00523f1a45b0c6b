#include "ui/driver.h"

#include "panels/outliner/outliner.h"
#include "widgets/number_field.h"

#include <QApplication>
#include <QLineEdit>
#include <QPointer>
#include <QScreen>
#include <QScrollArea>

namespace arcwright::test {

Driver::Driver(bool usesOpenGl) {
    if (!usesOpenGl) viewport().findChild<QWidget*>()->hide();
    m_window.files().open(ui::SceneFiles::welcomePath());
    m_window.resize(1366, 768);
    m_window.show();
    activate(m_window);
    settle();
}

void Driver::show(const Scene& scene) {
    document().reset(scene, "Test", {});
    settle();
}

void Driver::settle() {
    if (!QTest::qWaitFor([this] { return !workspace().isBusy(); }, 60'000)) {
        throw std::runtime_error("the prediction didn't end");
    }
    // A frame is drawn by a timer of 0 ms, which may itself be set by a posted event.
    for (int round = 0; round < 3; ++round) QApplication::processEvents();
}

void Driver::press(const QKeySequence& keys) {
    activate(m_window);  // with no window manager, nothing gives the focus back after a dialog
    QTest::keySequence(m_window.focusWidget() ? m_window.focusWidget() : &m_window, keys);
    settle();
}

QLineEdit& Driver::clickInto(const QString& field) {
    auto& edit = find<QLineEdit>(field);
    for (QScrollArea* area : m_window.findChildren<QScrollArea*>()) {
        if (area->isAncestorOf(&edit)) area->ensureWidgetVisible(&edit);
    }
    // Without a window manager, a popup that has closed may take the focus away late. The click's
    // selection is then lost, and the text would be appended.
    for (int attempt = 0; attempt < 3; ++attempt) {
        activate(*edit.window());
        click(edit, edit.rect().center());
        if (edit.hasFocus() && edit.selectedText() == edit.text()) break;
        if (!qobject_cast<ui::NumberField*>(&edit)) break;  // only that selects all on a click
        edit.clearFocus();
    }
    return edit;
}

void Driver::type(const QString& field, const QString& text) {
    QTest::keyClicks(&clickInto(field), text);
    press(Qt::Key_Return);
}

void Driver::trigger(const QString& action) {
    auto* found = m_window.findChild<QAction*>(action);
    if (!found) throw std::runtime_error("no action is named " + action.toStdString());
    found->trigger();
    settle();
}

void Driver::click(QWidget& widget, const QPoint& at, Qt::KeyboardModifiers modifiers) {
    QTest::mouseClick(&widget, Qt::LeftButton, modifiers, at);
    settle();
}

void Driver::clickRow(int row, Qt::KeyboardModifiers modifiers) {
    ui::Outliner& outliner = m_window.outliner();
    outliner.scrollTo(outliner.model()->index(row, 0));
    click(*outliner.viewport(), outliner.visualRect(outliner.model()->index(row, 0)).center(),
          modifiers);
}

void Driver::beginDrag(QWidget& widget, const QPoint& from, const QPoint& to,
                       Qt::MouseButton button) {
    m_dragged = &widget;
    m_button = button;
    QTest::mousePress(&widget, button, {}, from);
    dragTo((from + to) / 2);
    dragTo(to);
}

void Driver::dragTo(const QPoint& to, Qt::KeyboardModifiers modifiers) {
    m_pointer = to;
    QMouseEvent move(QEvent::MouseMove, to, m_dragged->mapToGlobal(to), Qt::NoButton, m_button,
                     modifiers);
    QApplication::sendEvent(m_dragged, &move);
    settle();
}

void Driver::release() {
    QTest::mouseRelease(m_dragged, m_button, {}, m_pointer);
    settle();
}

void Driver::drag(QWidget& widget, const QPoint& from, const QPoint& to, Qt::MouseButton button) {
    beginDrag(widget, from, to, button);
    release();
}

void Driver::turnWheel(QWidget& widget, const QPoint& at, int notches) {
    QWheelEvent wheel(at, widget.mapToGlobal(at), {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase,
                      false);
    QApplication::sendEvent(&widget, &wheel);
}

QPoint Driver::pixelOf(const glm::dvec3& point) const {
    const glm::dvec2 pixel = ui::Projection(viewport().camera())(point).value_or(glm::dvec2(-1));
    return QPointF(pixel.x, pixel.y).toPoint();
}

// From the screen, so that it shows what was drawn without anyone asking for a frame.
QImage Driver::viewportPixels() const {
    const QRect area = viewport().geometry();
    return m_window.screen()
        ->grabWindow(m_window.winId(), area.x(), area.y(), area.width(), area.height())
        .toImage();
}

// qWaitForWindowActive won't do: it takes a window and its dialogs to be active together.
void activate(QWidget& window) {
    window.activateWindow();
    if (!QTest::qWaitFor([&] { return QApplication::activeWindow() == &window; }))
        throw std::runtime_error("the window isn't active");
}

void onNextDialog(std::function<void(QWidget&)> answer) {
    QTimer::singleShot(
        10, qApp, [answer = std::move(answer), old = QPointer(QApplication::activeModalWidget())] {
            QWidget* dialog = QApplication::activeModalWidget();
            dialog&& dialog != old ? answer(*dialog) : onNextDialog(answer);
        });
}

}  // namespace arcwright::test
