#include "shell/screenshot.h"

#include "shell/main_window.h"
#include "viewport/viewport.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QPainter>

namespace arcwright::ui {

QImage takeScreenshot(MainWindow& window, double time) {
    const auto runEvents = [] {
        QEventLoop loop;
        QTimer::singleShot(30, &loop, &QEventLoop::quit);
        loop.exec();
    };
    while (window.workspace().isBusy()) runEvents();
    window.workspace().playhead.seek(time);
    QImage view;
    for (const QDeadlineTimer patience(10'000); view.isNull() && !patience.hasExpired();) {
        runEvents();
        view = window.viewport().capture();
    }
    if (view.isNull()) return {};

    // A widget's own picture leaves the viewport blank.
    QImage image = window.grab().toImage().convertToFormat(QImage::Format_RGB32);
    QPainter(&image).drawImage(window.viewport().geometry(), view);
    return image;
}

}  // namespace arcwright::ui
