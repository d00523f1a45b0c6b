#include "timeline/lanes.h"

#include "document/palette.h"
#include "widgets/display_text.h"
#include "widgets/theme.h"

#include <QCoreApplication>
#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace arcwright::ui {
namespace {

// The same shapes as in the viewport.
void paintMark(QPainter& painter, EventKind kind, const QPointF& at, const QColor& color) {
    painter.setPen(QPen(theme::well, 1.5));
    painter.setBrush(color);
    switch (kind) {
        case EventKind::apex:
            return painter.drawPolygon(
                QPolygonF({{0, -6.5}, {6.5, 0}, {0, 6.5}, {-6.5, 0}}).translated(at));
        case EventKind::rest: return painter.drawRect(QRectF(-5, -5, 10, 10).translated(at));
        case EventKind::contact:
            painter.setPen(QPen(color, 2));
            painter.setBrush(theme::well);
            return painter.drawEllipse(at, 4, 4);
    }
}

QString describe(const Event& event) {
    const QString when =
        Lanes::tr("%1, step %2").arg(figureText(event.time, 3, "s")).arg(event.step);
    if (event.impact) {
        return toolTipText(Lanes::tr("Contact with %1").arg(oneLine(event.other)),
                           when + '\n' +
                               Lanes::tr("Arrives at %1")
                                   .arg(figureText(glm::length(event.impact->velocity), 1, "m/s")));
    }
    return toolTipText(
        event.kind == EventKind::apex ? Lanes::tr("Apex") : Lanes::tr("Comes to rest"),
        when + '\n' + Lanes::tr("Height %1").arg(figureText(event.position.y, 2, "m")));
}

}  // namespace

Lanes::Lanes(Workspace& workspace, TimeAxis& axis)
    : TimeStrip(workspace, axis), m_scrollBar(new QScrollBar(this)) {
    setMinimumHeight(laneHeight);
    setAccessibleName(tr("Lanes"));
    m_scrollBar->setSingleStep(laneHeight / 2);
    connect(m_scrollBar, &QScrollBar::valueChanged, this, &Lanes::invalidate);
    connect(&workspace.predictor, &Predictor::changed, this, &Lanes::updateScrollBar);
    connect(&workspace.document, &Document::selectionChanged, this, &Lanes::scrollToSelection);
}

QSize Lanes::sizeHint() const {
    constexpr std::ptrdiff_t mostLanes = 4;
    const auto lanes =
        std::clamp<std::ptrdiff_t>(std::ssize(workspace().document.scene().bodies), 1, mostLanes);
    return {600, static_cast<int>(lanes) * laneHeight};
}

void Lanes::paintContent(QPainter& painter) {
    paintTimeGrid(painter);
    const Prediction& prediction = workspace().predictor.prediction();
    for (int row = m_scrollBar->value() / laneHeight; row < std::ssize(prediction.run.tracks);
         ++row) {
        const QRect lane(0, row * laneHeight - m_scrollBar->value(), width(), laneHeight);
        if (lane.top() > height()) break;
        const auto index = static_cast<std::size_t>(row);
        paintLane(painter, prediction.scene->bodies[index], prediction.run.tracks[index], lane);
    }
}

void Lanes::paintLane(QPainter& painter, const Body& body, const Track& track,
                      const QRect& lane) const {
    const QColor color = body.hidden ? theme::disabled : colorOf(body);
    const double middle = QRectF(lane).center().y();
    if (workspace().document.isSelected(body))
        painter.fillRect(lane, theme::withAlpha(theme::selected, 0.5));
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawEllipse(QPointF(15, middle), 4.5, 4.5);
    painter.setPen(body.hidden ? theme::disabled : theme::text);
    const QRect name(28, lane.top(), headerWidth - 34, laneHeight);
    painter.drawText(name, Qt::AlignVCenter,
                     fontMetrics().elidedText(oneLine(body.name), Qt::ElideRight, name.width()));

    painter.setClipRect(timeArea());
    const bool rests = !track.events.empty() && track.events.back().kind == EventKind::rest;
    const double end = rests ? track.events.back().time : track.samples.back().time;
    painter.fillRect(QRectF(QPointF(std::max(xOf(0.0), 0.0), middle - 1.5),
                            QPointF(std::clamp<double>(xOf(end), 0, width()), middle + 1.5)),
                     theme::withAlpha(color, 0.5));
    double lastX = 0.0;
    for (const Event& event : track.events) {
        const double x = xOf(event.time);
        if (x > width()) break;
        if (x - lastX < 7.0 && &event != &track.events.back())
            continue;  // zooming in shows the rest
        paintMark(painter, event.kind, {x, middle}, color);
        lastX = x;
    }
    painter.setClipping(false);
}

bool Lanes::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return TimeStrip::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const Event* under = eventAt(help->pos());
    QToolTip::showText(help->globalPos(), under ? describe(*under) : QString(), this);
    return true;
}

void Lanes::mousePressEvent(QMouseEvent* event) {
    const Track* track = event->button() == Qt::LeftButton ? trackAt(event->pos().y()) : nullptr;
    if (track && event->pos().x() < headerWidth) {
        if (findObject(workspace().document.scene(), track->name))
            workspace().document.select({track->name});
    } else if (const Event* under = track ? eventAt(event->pos()) : nullptr) {
        workspace().playhead.setPlaying(false);
        workspace().playhead.seek(under->time);
    } else {
        TimeStrip::mousePressEvent(event);
    }
}

// The wheel scrolls lanes that don't all fit, and Ctrl makes it zoom as it does elsewhere.
void Lanes::wheelEvent(QWheelEvent* event) {
    if (!m_scrollBar->isVisible() || event->modifiers() != Qt::NoModifier)
        return TimeStrip::wheelEvent(event);
    m_scrollBar->setValue(m_scrollBar->value() - event->angleDelta().y() * laneHeight / 120);
}

void Lanes::resizeEvent(QResizeEvent* /*event*/) { updateScrollBar(); }

void Lanes::updateScrollBar() {
    const int needed =
        static_cast<int>(workspace().predictor.prediction().run.tracks.size()) * laneHeight;
    m_scrollBar->setGeometry(width() - 10, 0, 10, height());
    m_scrollBar->setRange(0, std::max(0, needed - height()));
    m_scrollBar->setPageStep(height());
    m_scrollBar->setVisible(needed > height());
}

void Lanes::scrollToSelection() {
    const std::vector<Track>& tracks = workspace().predictor.prediction().run.tracks;
    const auto first = std::ranges::find_if(tracks, [&](const Track& track) {
        return workspace().document.selection().contains(track.name);
    });
    if (first == tracks.end()) return;
    const int top = static_cast<int>(first - tracks.begin()) * laneHeight;
    m_scrollBar->setValue(
        std::clamp(m_scrollBar->value(), std::min(top, top + laneHeight - height()), top));
}

const Track* Lanes::trackAt(int y) const {
    const std::vector<Track>& tracks = workspace().predictor.prediction().run.tracks;
    const auto row = static_cast<std::size_t>((y + m_scrollBar->value()) / laneHeight);
    return row < tracks.size() ? &tracks[row] : nullptr;
}

const Event* Lanes::eventAt(const QPoint& position) const {
    const Track* track = trackAt(position.y());
    if (!track || track->events.empty() || position.x() < headerWidth) return nullptr;
    const auto distance = [&](const Event& event) {
        return std::abs(xOf(event.time) - position.x());
    };
    const Event& nearest = *std::ranges::min_element(track->events, {}, distance);
    return distance(nearest) <= 7.0 ? &nearest : nullptr;
}

}  // namespace arcwright::ui
