#include "timeline/lanes.h"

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
    setMouseTracking(true);
    m_scrollBar->setSingleStep(laneHeight / 2);
    connect(m_scrollBar, &QScrollBar::valueChanged, this, &Lanes::invalidate);
    connect(&workspace.actors, &ActorList::changed, this, &Lanes::updateScrollBar);
    connect(&workspace.document, &Document::selectionChanged, this, &Lanes::scrollToSelection);
}

QSize Lanes::sizeHint() const {
    constexpr std::ptrdiff_t mostLanes = 4;
    const auto lanes = std::clamp<std::ptrdiff_t>(
        static_cast<std::ptrdiff_t>(moverCount(workspace().document.scene()) +
                                    workspace().actors.recorded().size()) +
            extraLanes(),
        1, mostLanes);
    return {600, static_cast<int>(lanes) * laneHeight};
}

void Lanes::paintContent(QPainter& painter) {
    paintTimeGrid(painter);
    const ActorList& actors = workspace().actors;
    for (int row = m_scrollBar->value() / laneHeight; std::cmp_less(row, actors.size()); ++row) {
        const QRect lane(0, row * laneHeight - m_scrollBar->value(), width(), laneHeight);
        if (lane.top() > height()) break;
        const auto index = static_cast<std::size_t>(row);
        paintName(painter, actors[index], lane);
        const QColor color = actors[index].hidden ? theme::disabled : actors[index].color;
        paintTrack(painter, workspace().placedAt(index), color, lane);
        if (!workspace().flight.tracksOf(*actors[index].object).empty()) continue;
        for (double last = headerWidth;
             const LaunchMark& mark : launchMarksOf(workspace().predictor.prediction(), index)) {
            if (std::abs(xOf(mark.time) - last) < 4.0 || xOf(mark.time) < headerWidth) continue;
            paintLaunchMark(painter, {last = xOf(mark.time), QRectF(lane).center().y()}, color);
        }
    }
    const int below = static_cast<int>(actors.size()) * laneHeight - m_scrollBar->value();
    paintFirstPart(painter, {0, below, width(), laneHeight});
}

// A bar for what is read, and dashes from there on.
void Lanes::paintFirstPart(QPainter& painter, const QRect& lane) const {
    const std::optional<Recordings::FirstPart>& part = workspace().recordings.firstPart();
    if (!part) return;
    Actor standIn;
    standIn.label = workspace().recordings.fileBeingRead().simplified();
    standIn.color = theme::quiet;
    paintName(painter, standIn, lane);
    const auto xWithin = [this](double time) {
        return std::clamp<double>(xOf(time), headerWidth, width());
    };
    const double middle = QRectF(lane).center().y();
    const double start = part->recording.timeShift;
    const double end = xWithin(start + part->loaded->duration);
    painter.fillRect(QRectF(QPointF(xWithin(start), middle - 1.5), QPointF(end, middle + 1.5)),
                     theme::quiet);
    const QString note = tr("The rest is loading…");
    const QRectF box(end, lane.top(), fontMetrics().horizontalAdvance(note) + 16, laneHeight);
    painter.setPen(QPen(theme::quiet, 1.0, Qt::DashLine));
    painter.drawText(box, Qt::AlignCenter, note);
    painter.drawLine(QLineF(box.right(), middle, std::max<double>(box.right(), width()), middle));
}

void Lanes::paintName(QPainter& painter, const Actor& actor, const QRect& lane) const {
    if (workspace().document.selection().contains(actor.name)) {
        painter.fillRect(lane, theme::withAlpha(theme::selected, 0.5));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(actor.hidden ? theme::disabled : actor.color);
    painter.drawEllipse(QPointF(15, QRectF(lane).center().y()), 4.5, 4.5);
    painter.setPen(actor.hidden ? theme::disabled : theme::text);
    const QRect name(28, lane.top(), headerWidth - 34, laneHeight);
    painter.drawText(name, Qt::AlignVCenter,
                     fontMetrics().elidedText(actor.label, Qt::ElideRight, name.width()));
}

void Lanes::paintTrack(QPainter& painter, const PlacedTrack& placed, const QColor& color,
                       const QRect& lane) const {
    const Track& track = *placed.track;
    const double middle = QRectF(lane).center().y();
    const auto paintBar = [&](double left, double right) {
        painter.fillRect(QRectF(QPointF(left, middle - 1.5), QPointF(right, middle + 1.5)),
                         theme::withAlpha(color, 0.5));
    };
    painter.setClipRect(timeArea());
    for (const QRect& box : presenceOf(placed)) paintBar(box.left(), box.right() + 1);
    if (track.spans.empty()) {
        const bool rests = !track.events.empty() && (track.events.back().kind == EventKind::rest ||
                                                     track.events.back().kind == EventKind::end);
        const double end = rests ? track.events.back().time : track.samples.back().time;
        paintBar(std::clamp<double>(xOf(track.samples.front().time), 0, width()),
                 std::clamp<double>(xOf(end), 0, width()));
    }
    for (const Band& band : track.bands) {
        const QRectF box =
            QRectF(QPointF(xOf(band.from), middle - 7), QPointF(xOf(band.to), middle + 7)) &
            timeArea();
        if (box.isEmpty()) continue;
        const BandLook look = lookOf(band.kind);
        painter.fillRect(box, look.color);
        const double half = fontMetrics().horizontalAdvance(look.label) / 2.0 + 7.0;
        const auto coversLabel = [&](const Event& event) {
            return event.kind != EventKind::stall &&
                   std::abs(xOf(event.time) - box.center().x()) < half;
        };
        if (box.width() > 2.0 * half && std::ranges::none_of(track.events, coversLabel)) {
            painter.drawText(box.translated(0, -1), Qt::AlignCenter, look.label);
        }
    }
    paintMarks(
        painter, track.events, [&](const Event& event) { return xOf(placed.timeOf(event)); }, lane,
        color);
    painter.setClipping(false);
}

bool Lanes::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return TimeStrip::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::optional<std::size_t> actor = actorAt(help->pos().y());
    const Event* under = actor ? eventAt(*actor, help->pos().x()) : nullptr;
    QString text = under ? describe(*under, workspace().actors[*actor].track.placement) : QString();
    if (actor && !under) {
        for (const Band& band : workspace().placedAt(*actor).track->bands) {
            if (help->pos().x() < xOf(band.from) || help->pos().x() > xOf(band.to)) continue;
            text = toolTipText(lookOf(band.kind).label, lookOf(band.kind).help);
        }
    }
    if (const std::optional<LaunchMark> launch = launchAt(help->pos())) text = describe(*launch);
    QToolTip::showText(help->globalPos(), text, this);
    return true;
}

void Lanes::mousePressEvent(QMouseEvent* event) {
    const std::optional<std::size_t> index = actorAt(event->pos().y());
    if (!index || event->button() != Qt::LeftButton) return TimeStrip::mousePressEvent(event);
    const Actor& actor = workspace().actors[*index];
    if (event->pos().x() < headerWidth) {
        Document& document = workspace().document;
        Names selection =
            event->modifiers().testFlag(Qt::ControlModifier) ? document.selection() : Names{};
        if (selection.erase(actor.name) == 0) selection.insert(actor.name);
        if (findObject(document.scene(), actor.object->name)) document.select(std::move(selection));
    } else if (const std::optional<LaunchMark> launch = launchAt(event->pos())) {
        m_draggedLaunch = launch;
        m_grabbedAt = timeAt(event->position().x());
        workspace().playhead.setPlaying(false);
        workspace().document.beginGesture(tr("Move Launch"));
    } else if (const Event* under = eventAt(*index, event->pos().x())) {
        workspace().playhead.setPlaying(false);
        workspace().playhead.seek(actor.track.timeOf(*under));
    } else {
        TimeStrip::mousePressEvent(event);
    }
}

void Lanes::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::NoButton)
        setCursor(launchAt(event->pos()) ? Qt::SizeHorCursor : Qt::ArrowCursor);
    if (!m_draggedLaunch) return TimeStrip::mouseMoveEvent(event);
    const double seconds = timeAt(event->position().x()) - m_grabbedAt;
    if (seconds != 0.0) workspace().document.updateGesture(moveLaunch(*m_draggedLaunch, seconds));
}

void Lanes::mouseReleaseEvent(QMouseEvent* event) {
    TimeStrip::mouseReleaseEvent(event);
    const std::optional<LaunchMark> mark = std::exchange(m_draggedLaunch, std::nullopt);
    if (!mark) return;
    workspace().document.endGesture();
    if (timeAt(event->position().x()) == m_grabbedAt) workspace().playhead.seek(mark->time);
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
    const int needed = (static_cast<int>(workspace().actors.size()) + extraLanes()) * laneHeight;
    m_scrollBar->setGeometry(width() - 10, 0, 10, height());
    const int hidden = std::max(0, needed - height());
    if (hidden != m_scrollBar->maximum()) {
        m_scrollBar->setRange(0, hidden);
        extraLanes() > 0 ? m_scrollBar->setValue(hidden) : scrollToSelection();
    }
    m_scrollBar->setPageStep(height());
    m_scrollBar->setVisible(needed > height());
}

void Lanes::scrollToSelection() {
    const std::optional<std::size_t> focus = workspace().focus();
    if (!focus) return;
    const int top = static_cast<int>(*focus) * laneHeight;
    m_scrollBar->setValue(
        std::clamp(m_scrollBar->value(), std::min(top, top + laneHeight - height()), top));
}

std::optional<std::size_t> Lanes::actorAt(int y) const {
    const auto row = static_cast<std::size_t>((y + m_scrollBar->value()) / laneHeight);
    return row < workspace().actors.size() ? std::optional(row) : std::nullopt;
}

std::optional<LaunchMark> Lanes::launchAt(const QPoint& pixel) const {
    const std::optional<std::size_t> index = actorAt(pixel.y());
    if (!index || pixel.x() < headerWidth || workspace().flight.isActive()) return std::nullopt;
    const std::vector<LaunchMark> marks = launchMarksOf(workspace().predictor.prediction(), *index);
    const auto distance = [&](const LaunchMark& mark) {
        return std::abs(xOf(mark.time) + 2.0 - pixel.x());
    };
    const auto nearest = std::ranges::min_element(marks, {}, distance);
    return nearest != marks.end() && distance(*nearest) <= 6.0 ? std::optional(*nearest)
                                                               : std::nullopt;
}

const Event* Lanes::eventAt(std::size_t actor, int x) const {
    if (x < headerWidth) return nullptr;
    const PlacedTrack placed = workspace().placedAt(actor);
    return markAt(
        placed.track->events, [&](const Event& event) { return xOf(placed.timeOf(event)); }, x);
}

}  // namespace arcwright::ui
