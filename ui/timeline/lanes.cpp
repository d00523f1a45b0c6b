#include "timeline/lanes.h"

#include "document/palette.h"
#include "timeline/event_marks.h"
#include "widgets/display_text.h"
#include "widgets/theme.h"

#include <QCoreApplication>
#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace arcwright::ui {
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
    const auto lanes = std::clamp<std::ptrdiff_t>(
        static_cast<std::ptrdiff_t>(moverCount(workspace().document.scene())), 1, mostLanes);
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
        paintLane(painter, prediction.objectAt(index), workspace().trackAt(index), lane);
    }
}

void Lanes::paintLane(QPainter& painter, const Object& mover, const Track& track,
                      const QRect& lane) const {
    const QColor color = mover.hidden ? theme::disabled : colorOf(mover);
    const double middle = QRectF(lane).center().y();
    if (workspace().document.isSelected(mover)) {
        painter.fillRect(lane, theme::withAlpha(theme::selected, 0.5));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawEllipse(QPointF(15, middle), 4.5, 4.5);
    painter.setPen(mover.hidden ? theme::disabled : theme::text);
    const QRect name(28, lane.top(), headerWidth - 34, laneHeight);
    painter.drawText(name, Qt::AlignVCenter,
                     fontMetrics().elidedText(oneLine(mover.name), Qt::ElideRight, name.width()));

    painter.setClipRect(timeArea());
    const bool rests = !track.events.empty() && track.events.back().kind == EventKind::rest;
    const double end = rests ? track.events.back().time : track.samples.back().time;
    painter.fillRect(QRectF(QPointF(std::clamp<double>(xOf(track.samples.front().time), 0, width()),
                                    middle - 1.5),
                            QPointF(std::clamp<double>(xOf(end), 0, width()), middle + 1.5)),
                     theme::withAlpha(color, 0.5));
    for (const Band& band : track.bands) {
        const QRectF box =
            QRectF(QPointF(xOf(band.from), middle - 7), QPointF(xOf(band.to), middle + 7)) &
            timeArea();
        painter.fillRect(box, colorOf(band.kind));
        const double half = fontMetrics().horizontalAdvance(labelOf(band.kind)) / 2.0 + 7.0;
        const auto coversLabel = [&](const Event& event) {
            return event.kind != EventKind::stall &&
                   std::abs(xOf(event.time) - box.center().x()) < half;
        };
        if (box.width() > 2.0 * half && std::ranges::none_of(track.events, coversLabel)) {
            painter.drawText(box.translated(0, -1), Qt::AlignCenter, labelOf(band.kind));
        }
    }
    double lastX = 0.0;
    for (const Event& event : track.events) {
        const double x = xOf(event.time);
        if (x > width()) break;
        if (x - lastX < 7.0 && &event != &track.events.back() && event.kind != EventKind::crash) {
            continue;  // zooming in shows the rest
        }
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
        if (findObject(workspace().document.scene(), track->name)) {
            workspace().document.select({track->name});
        }
    } else if (const Event* under = track ? eventAt(event->pos()) : nullptr) {
        workspace().playhead.setPlaying(false);
        workspace().playhead.seek(under->time);
    } else {
        TimeStrip::mousePressEvent(event);
    }
}

// The wheel scrolls lanes that don't all fit, and Ctrl makes it zoom as it does elsewhere.
void Lanes::wheelEvent(QWheelEvent* event) {
    if (!m_scrollBar->isVisible() || event->modifiers() != Qt::NoModifier) {
        return TimeStrip::wheelEvent(event);
    }
    m_scrollBar->setValue(m_scrollBar->value() - event->angleDelta().y() * laneHeight / 120);
}

void Lanes::resizeEvent(QResizeEvent* /*event*/) { updateScrollBar(); }

void Lanes::updateScrollBar() {
    const int needed =
        static_cast<int>(workspace().predictor.prediction().run.tracks.size()) * laneHeight;
    m_scrollBar->setGeometry(width() - 10, 0, 10, height());
    const int hidden = std::max(0, needed - height());
    if (hidden != m_scrollBar->maximum()) {
        m_scrollBar->setRange(0, hidden);
        scrollToSelection();
    }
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
    return row < tracks.size() ? &workspace().trackAt(row) : nullptr;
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
