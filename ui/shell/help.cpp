#include "shell/help.h"

#include "widgets/display_text.h"
#include "widgets/theme.h"

#include <QDialogButtonBox>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>
#include <QScreen>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace arcwright::ui {
namespace {

struct Section {
    QString title;
    QList<std::pair<QString, QString>> rows{};  // what, and how
};

QList<Section> sectionsOf(const QMenuBar& bar) {
    QList<Section> sections;
    QSet<const QAction*> listed;
    for (const QAction* menu : bar.actions()) {
        Section section{withoutMnemonic(menu->text())};
        for (const QAction* action : menu->menu()->actions()) {
            if (action->shortcut().isEmpty() || listed.contains(action)) continue;
            listed.insert(action);
            const QString name = action->property("sheetText").toString();
            section.rows.emplace_back(
                name.isEmpty() ? withoutMnemonic(action->text()).remove(u'…') : name,
                action->shortcut().toString(QKeySequence::NativeText));
        }
        if (!section.rows.isEmpty()) sections.push_back(section);
    }
    return sections;
}

QList<Section> otherSections() {
    return {{QObject::tr("In the viewport"),
             {{QObject::tr("Orbit"), QObject::tr("Drag, Alt-drag or Ctrl+arrows")},
              {QObject::tr("Pan"), QObject::tr("Middle- or Shift-drag, Ctrl+Shift+arrows")},
              {QObject::tr("Zoom"), QObject::tr("Wheel, + or −")},
              {QObject::tr("Select"), QObject::tr("Click; Shift-click adds")},
              {QObject::tr("Aim"), QObject::tr("Drag a knob, the landing or the apex")},
              {QObject::tr("Move"), QObject::tr("Drag an arrow, or the selection")},
              {QObject::tr("In a drag"), QObject::tr("Ctrl snaps; Esc cancels")},
              {QObject::tr("Waypoints, points"), QObject::tr("Double-click places or removes")}}},
            {QObject::tr("In a number"),
             {{QObject::tr("Drag"), QObject::tr("Sideways; Shift is finer, Ctrl coarser")},
              {QObject::tr("Nudge"), QObject::tr("Up, Down")},
              {QObject::tr("Type"), QObject::tr("2,5 or 12*0.8 or 2800 ft/s")},
              {QObject::tr("Change each"), QObject::tr("*1.1 or /2 or +=5 or +10%")}}},
            {QObject::tr("On the timeline"),
             {{QObject::tr("Scrub"), QObject::tr("Drag, or click an event")},
              {QObject::tr("Zoom, pan"), QObject::tr("Wheel, middle-drag")}}},
            {QObject::tr("While flying"),
             {{QObject::tr("Turn, pitch"), QObject::tr("Arrows")},
              {QObject::tr("Throttle"), QObject::tr("W, S")},
              {QObject::tr("Strafe; roll"), QObject::tr("A, D; comma, full stop")},
              {QObject::tr("Gun, missile, bomb, flare"), QObject::tr("X, C, V, Z")},
              {QObject::tr("Break"), QObject::tr("Q, E")},
              {QObject::tr("Half loop"), QObject::tr("R, F")},
              {QObject::tr("Pause, leave"), QObject::tr("Space, Esc")}}}};
}

QString columnOf(const QList<Section>& sections) {
    QString text = "<td><table cellspacing=1 style='white-space:nowrap; margin-right:14px'>";
    for (const auto& [title, rows] : sections) {
        text += "<tr><td colspan=2 style='padding-top:8px'><b>" + title.toHtmlEscaped() +
                "</b></td></tr>";
        for (const auto& [what, how] : rows) {
            text +=
                QString(
                    "<tr><td style='padding-right:12px'>%1</td><td style='color:%2'>%3</td></tr>")
                    .arg(what.toHtmlEscaped(), theme::accent.name(), how.toHtmlEscaped());
        }
    }
    return text + "</table></td>";
}

}  // namespace

void showControls(QMainWindow& window) {
    const QList<Section> menus = sectionsOf(*window.menuBar());
    auto* sheet = new QTextBrowser;
    sheet->setObjectName("shortcuts");
    sheet->setFrameShape(QFrame::NoFrame);
    sheet->setHtml("<table><tr>" + columnOf(menus.mid(0, 3)) + columnOf(menus.mid(3, 2)) +
                   columnOf(menus.mid(5)) + columnOf(otherSections()) + "</tr></table>");
    QDialog dialog(&window);
    dialog.setWindowTitle(QObject::tr("Keyboard and Mouse"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(sheet);
    layout->addWidget(buttons);
    dialog.resize(QSize(1180, 570).boundedTo(window.screen()->availableSize()));
    dialog.exec();
}

void showAbout(QWidget& window) {
    QMessageBox::about(
        &window, QObject::tr("About Arcwright"),
        QObject::tr(
            "<b>Arcwright %1</b><p>Tune a projectile, and see the arc that your game's engine will "
            "produce.</p><p>Built with Qt %2, under the LGPL.</p>")
                .arg(ARCWRIGHT_VERSION, qVersion()) +
            "<p>" + QObject::tr("The Chinese translation was written by a language model.") +
            "</p>");
}

}  // namespace arcwright::ui
