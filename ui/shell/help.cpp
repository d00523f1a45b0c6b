#include "shell/help.h"

#include <QApplication>
#include <QMessageBox>

namespace arcwright::ui {

void showControls(QWidget& window) {
    QString table;
    const auto heading = [&](const QString& text) {
        table += "<tr><td colspan=2 style='padding-top:8px'><b>" + text + "</b></td></tr>";
    };
    const auto row = [&](const QString& what, const QString& how) {
        table += "<tr><td style='padding-right:18px'>" + what + "</td><td>" + how + "</td></tr>";
    };
    heading(QObject::tr("Viewport"));
    row(QObject::tr("Orbit"), QObject::tr("Drag, or Alt-drag in the side and top views"));
    row(QObject::tr("Pan"), QObject::tr("Middle-drag or Shift-drag"));
    row(QObject::tr("Zoom"), QObject::tr("Wheel"));
    row(QObject::tr("Select"), QObject::tr("Click; Shift-click adds"));
    row(QObject::tr("Aim"), QObject::tr("Drag the large knob; the one on the ring turns"));
    row(QObject::tr("Land"),
        QObject::tr("Drag the landing point onto any surface, or the apex up"));
    row(QObject::tr("Move"), QObject::tr("Drag an arrow, or the selected object"));
    row(QObject::tr("Obstacles"), QObject::tr("W moves, E rotates and R resizes"));
    row(QObject::tr("While dragging"), QObject::tr("Ctrl snaps; Esc cancels"));
    row(QObject::tr("Waypoints"),
        QObject::tr("Double-click to place or remove one; drag to move it"));
    heading(QObject::tr("Numbers"));
    row(QObject::tr("Drag"), QObject::tr("Sideways; Shift is finer, Ctrl coarser"));
    row(QObject::tr("Type"), QObject::tr("Click, then 2.5, 2,5 or 1/60"));
    heading(QObject::tr("Timeline"));
    row(QObject::tr("Scrub"), QObject::tr("Drag, or click an event"));
    row(QObject::tr("Zoom, pan"), QObject::tr("Wheel, middle-drag"));
    QMessageBox(QMessageBox::NoIcon, QObject::tr("Mouse Controls"),
                "<table cellspacing=3 style='white-space:nowrap'>" + table + "</table>",
                QMessageBox::Close, &window)
        .exec();
}

void showAbout(QWidget& window) {
    QMessageBox::about(
        &window, QObject::tr("About Arcwright"),
        QObject::tr(
            "<b>Arcwright %1</b><p>Tune a projectile, and see the arc that your game's engine will "
            "produce.</p><p>Built with Qt %2, under the LGPL.</p>")
            .arg(ARCWRIGHT_VERSION, qVersion()));
}

}  // namespace arcwright::ui
