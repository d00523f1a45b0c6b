#include "panels/tune/hit_map_view.h"

#include "widgets/display_text.h"
#include "widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace arcwright::ui {

HitMapView::HitMapView() {
    setFixedHeight(170);
    setCursor(Qt::CrossCursor);
    setAccessibleName(tr("Hits over angle and speed"));
}

void HitMapView::showMap(const HitMap& map, const Aim& launch, const Spread& spread) {
    m_launch = launch;
    m_spread = spread;
    update();
    if (map.distances == m_map.distances && map.radius == m_map.radius) return;
    m_map = map;
    m_image = QImage(HitMap::columns, HitMap::rows, QImage::Format_ARGB32);
    for (int index = 0; const float distance : map.distances) {
        // A near miss glows, so that a band thinner than a cell can still be followed.
        const QColor color =
            distance <= map.radius
                ? theme::good
                : theme::withAlpha(theme::accent, 0.75 * std::pow(map.radius / distance, 0.8));
        const auto [row, column] = std::div(index++, m_image.width());
        m_image.setPixelColor(column, m_image.height() - 1 - row, color);
    }
}

QRectF HitMapView::plot() const { return QRectF(rect()).adjusted(40, 16, -10, -18); }

QPointF HitMapView::pixelOf(double angle, double speed) const {
    return plot().bottomLeft() + QPointF(plot().width() * (angle - m_map.leastAngle) /
                                             (m_map.greatestAngle - m_map.leastAngle),
                                         -plot().height() * (speed - m_map.leastSpeed) /
                                             (m_map.greatestSpeed - m_map.leastSpeed));
}

void HitMapView::paintEvent(QPaintEvent* /*event*/) {
    if (!(m_map.greatestSpeed > m_map.leastSpeed)) return;
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.fillRect(plot(), theme::well);
    painter.drawImage(plot(), m_image);
    painter.setFont(theme::smallFont());
    painter.setPen(theme::quiet);
    const int angleStep = m_map.leastAngle < -30.0 ? 30 : 15;
    for (int angle = 90; angle >= m_map.leastAngle; angle -= angleStep) {
        painter.drawText(QRectF(pixelOf(angle, m_map.leastSpeed) + QPointF(-20, 2), QSizeF(40, 16)),
                         Qt::AlignCenter, figureText(angle, 0, "°"));
    }
    const double step = roundStep((m_map.greatestSpeed - m_map.leastSpeed) / 5.0, "m/s");
    const Unit unit = shownUnit("m/s");
    for (int tick = static_cast<int>(std::ceil(m_map.leastSpeed / step));
         tick * step <= m_map.greatestSpeed; ++tick) {
        painter.drawText(QRectF(0, pixelOf(0.0, tick * step).y() - 8, 36, 16),
                         Qt::AlignRight | Qt::AlignVCenter, tickText(tick * step, step, unit));
    }
    painter.drawText(QRectF(0, 0, 36, 12), Qt::AlignRight | Qt::AlignVCenter, toQt(unit.symbol));

    const QPointF own = pixelOf(m_launch.elevation, m_launch.speed);
    const QPointF reach = pixelOf(m_launch.elevation + 2.0 * m_spread.angle,
                                  m_launch.speed * (1.0 - 2.0 * m_spread.speed)) -
                          own;
    painter.setClipRect(plot());
    painter.setPen(QPen(theme::text, 1.2));
    painter.drawEllipse(own, reach.x(), reach.y());
    for (const QPointF arm : {QPointF(4, 0), QPointF(0, 4)}) painter.drawLine(own - arm, own + arm);
}

void HitMapView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !plot().contains(event->position())) return;
    const QPointF from = event->position() - plot().bottomLeft();
    emit picked(std::lerp(m_map.leastAngle, m_map.greatestAngle, from.x() / plot().width()),
                std::lerp(m_map.leastSpeed, m_map.greatestSpeed, -from.y() / plot().height()));
}

}  // namespace arcwright::ui
