#include "timeline/ruler.h"

#include "scene/world.h"
#include "timeline/event_marks.h"
#include "widgets/display_text.h"
#include "widgets/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace arcwright::ui {

Ruler::Ruler(Workspace& workspace, TimeAxis& axis) : TimeStrip(workspace, axis) {
    setFixedHeight(24);
    setAccessibleName(tr("Time ruler"));
    connect(&workspace.document, &Document::sceneChanged, this, &Ruler::invalidate);
}

void Ruler::paintContent(QPainter& painter) {
    painter.fillRect(timeArea(), theme::raised);
    if (const Trim& trim = workspace().document.scene().trim; trim.in || trim.out) {
        const auto [from, to] = workspace().playhead.trimmedSpan();
        const QRectF kept = QRectF(QPointF(xOf(from), 0), QPointF(xOf(to), height())) & timeArea();
        painter.fillRect(kept, theme::selected);
        painter.fillRect(kept.adjusted(0, height() - 2, 0, 0), theme::accent);
    }
    const double step = tickStep();
    // Once they are far enough apart, the small ticks are the engine's steps.
    const double minorStep = std::max(step / 5.0, workspace().document.scene().world.timestep);
    for (const double time : ticks(minorStep)) {
        painter.fillRect(QRect(qRound(xOf(time)), height() - 4, 1, 4), theme::disabled);
    }
    painter.setFont(theme::smallFont());
    painter.setPen(theme::quiet);
    for (const double time : ticks(step)) {
        const int x = qRound(xOf(time));
        painter.fillRect(QRect(x, height() - 8, 1, 8), theme::quiet);
        const QString text =
            showsClock() ? clockText(time, decimalsOf(step)) : tickText(time, step) + " s";
        const int textWidth = painter.fontMetrics().horizontalAdvance(text);
        painter.drawText(std::clamp(x - textWidth / 2, headerWidth + 2, width() - textWidth - 2),
                         12, text);
    }
    painter.setClipRect(timeArea());
    paintMarks(
        painter, workspace().actors.generalEvents(),
        [this](const Event& event) { return xOf(event.time); },
        {0.0, height() - 13.0, static_cast<double>(width()), 12.0}, theme::text);
}

void Ruler::paintAtPlayhead(QPainter& painter) {
    const Playhead& playhead = workspace().playhead;
    const QRect header(10, 0, headerWidth - 20, height());
    painter.setPen(theme::quiet);
    const Scene& scene = workspace().document.scene();
    const bool isPredicted = moverCount(scene) > 0 && playhead.step() <= stepCount(scene.world);
    if (isPredicted || workspace().flight.isActive()) {
        painter.drawText(header, Qt::AlignVCenter | Qt::AlignRight,
                         tr("step %1").arg(playhead.step()));
    }
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    painter.setFont(bold);
    painter.setPen(theme::accent);
    painter.drawText(
        header, Qt::AlignVCenter,
        showsClock() ? clockText(playhead.time(), 2) : figureText(playhead.time(), 3, "s"));

    const double x = xOf(playhead.time()) + 0.25;
    if (x < headerWidth) return;
    const double bottom = height();
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::accent);
    painter.drawPolygon(QPolygonF({{x - 6, bottom - 10},
                                   {x + 6, bottom - 10},
                                   {x + 6, bottom - 6},
                                   {x, bottom + 1},
                                   {x - 6, bottom - 6}}));
}

bool Ruler::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return TimeStrip::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const Event* under = markAt(
        workspace().actors.generalEvents(), [this](const Event& each) { return xOf(each.time); },
        help->pos().x());
    QToolTip::showText(
        help->globalPos(),
        under ? describe(*under, {})
              : tr("Drag to scrub, and turn the wheel to zoom. Double-click to show it all."),
        this);
    return true;
}

void Ruler::mouseDoubleClickEvent(QMouseEvent* /*event*/) { axis().showAll(); }

}  // namespace arcwright::ui
