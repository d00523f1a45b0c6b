#include "timeline/time_strip.h"

#include "widgets/display_text.h"
#include "widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace arcwright::ui {
namespace {

constexpr int inset = 8;  // px, so that a mark at time 0 is whole

}  // namespace

TimeStrip::TimeStrip(Workspace& workspace, TimeAxis& axis) : m_workspace(workspace), m_axis(axis) {
    setFocusPolicy(Qt::ClickFocus);  // so that keys leave a field in the inspector
    setMinimumWidth(headerWidth + 120);
    connect(&axis, &TimeAxis::changed, this, &TimeStrip::invalidate);
    connect(&workspace.actors, &ActorList::changed, this, &TimeStrip::invalidate);
    connect(&workspace.document, &Document::selectionChanged, this, &TimeStrip::invalidate);
    connect(&workspace.flight, &LiveFlight::advanced, this, &TimeStrip::invalidate);
    connect(&workspace.flight, &LiveFlight::activeChanged, this, &TimeStrip::invalidate);
    connect(&workspace.pins, &Pins::changed, this, &TimeStrip::invalidate);
    connect(&workspace.playhead, &Playhead::moved, this, qOverload<>(&QWidget::update));
}

QRect TimeStrip::timeArea() const { return rect().adjusted(headerWidth, 0, 0, 0); }

double TimeStrip::xOf(double time) const {
    return headerWidth + inset +
           (time - m_axis.from()) / m_axis.span() * (timeArea().width() - inset - endMargin);
}

double TimeStrip::timeAt(double x) const {
    return m_axis.from() +
           (x - headerWidth - inset) / (timeArea().width() - inset - endMargin) * m_axis.span();
}

double TimeStrip::tickStep() const {
    const double least = m_axis.span() * (showsClock() ? 80.0 : 56.0) / timeArea().width();
    if (!showsClock() || least <= 10.0) return roundStep(least);
    for (const double step : {15, 30, 60, 120, 300, 600, 900, 1800}) {
        if (step >= least) return step;
    }
    return 3600.0 * roundStep(std::max(least / 3600.0, 1.0));
}

bool TimeStrip::showsClock() const { return m_axis.from() + m_axis.span() > 600.0; }

std::vector<QRect> TimeStrip::presenceOf(const PlacedTrack& track) const {
    std::vector<QRect> boxes;
    const auto columnOf = [&](double time) {
        return qRound(
            std::clamp<double>(xOf(time + track.placement.delay), headerWidth - 1, width()));
    };
    const std::vector<TimeSpan>& spans = track.track->spans;
    for (std::size_t index = track.spanAt(timeAt(headerWidth)); index < spans.size();) {
        const QRect box = QRect(QPoint(columnOf(spans[index].from), 0),
                                QPoint(columnOf(spans[index].to), height() - 1)) &
                          timeArea();
        if (!box.isEmpty() && !boxes.empty() && boxes.back().right() + 1 >= box.left()) {
            boxes.back() |= box;
        } else if (!box.isEmpty()) {
            boxes.push_back(box);
        }
        if (columnOf(spans[index].to) >= width()) break;
        // Spans that share a pixel are passed over.
        index = std::max(index + 1, track.spanAt(timeAt(columnOf(spans[index].to) + 1)));
    }
    return boxes;
}

std::vector<double> TimeStrip::ticks(double step) const {
    std::vector<double> times;
    const auto last = static_cast<std::int64_t>((m_axis.from() + m_axis.span()) / step + 1e-6);
    for (auto tick = static_cast<std::int64_t>(std::ceil(m_axis.from() / step)); tick <= last;
         ++tick) {
        times.push_back(static_cast<double>(tick) * step);
    }
    return times;
}

void TimeStrip::paintTimeGrid(QPainter& painter) const {
    painter.fillRect(timeArea(), theme::well);
    for (const double time : ticks(tickStep())) {
        painter.fillRect(QRect(qRound(xOf(time)), 0, 1, height()), theme::panel.lighter(112));
    }
}

void TimeStrip::paintAtPlayhead(QPainter& painter) {
    const double x = xOf(m_workspace.playhead.time());
    if (x >= headerWidth) painter.fillRect(QRectF(x - 0.5, 0, 1.5, height()), theme::accent);
}

void TimeStrip::invalidate() {
    m_content = {};
    update();
}

void TimeStrip::paintEvent(QPaintEvent* /*event*/) {
    if (const QSize pixels = size() * devicePixelRatio(); m_content.size() != pixels) {
        m_content = QPixmap(pixels);
        m_content.setDevicePixelRatio(devicePixelRatio());
        m_content.fill(theme::panel);
        QPainter painter(&m_content);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setFont(font());
        paintContent(painter);
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_content);
    painter.setRenderHint(QPainter::Antialiasing);
    paintAtPlayhead(painter);
}

void TimeStrip::mousePressEvent(QMouseEvent* event) {
    if (event->position().x() < headerWidth) return;
    m_lastX = event->position().x();
    if (event->button() == Qt::LeftButton) m_workspace.playhead.setPlaying(false);
    TimeStrip::mouseMoveEvent(event);
}

void TimeStrip::mouseMoveEvent(QMouseEvent* event) {
    if (!m_lastX || event->buttons() == Qt::NoButton) return;
    const double x = event->position().x();
    if (event->buttons().testFlag(Qt::LeftButton)) {
        m_workspace.playhead.seekNearestStep(
            std::clamp(timeAt(x), m_axis.from(), m_axis.from() + m_axis.span()));
    } else {
        m_axis.shift(timeAt(*m_lastX) - timeAt(x));
    }
    m_lastX = x;
}

void TimeStrip::mouseReleaseEvent(QMouseEvent* /*event*/) { m_lastX.reset(); }

void TimeStrip::wheelEvent(QWheelEvent* event) {
    const QPointF notches = QPointF(event->angleDelta()) / 120.0;
    if (event->modifiers().testFlag(Qt::ShiftModifier) ||
        std::abs(notches.x()) > std::abs(notches.y())) {
        m_axis.shift(-(notches.x() + notches.y()) * m_axis.span() / 10.0);
    } else {
        m_axis.zoom(std::pow(0.8, notches.y()),
                    timeAt(std::max<double>(event->position().x(), headerWidth)));
    }
}

}  // namespace arcwright::ui
