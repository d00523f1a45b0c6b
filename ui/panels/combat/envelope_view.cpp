#include "panels/combat/envelope_view.h"

#include "widgets/display_text.h"
#include "widgets/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace arcwright::ui {

EnvelopeView::EnvelopeView() {
    setFixedHeight(270);
    setAccessibleName(QObject::tr("Hits by range and aspect"));
}

void EnvelopeView::showEnvelope(Envelope envelope) {
    m_envelope = std::move(envelope);
    update();
}

double EnvelopeView::radius() const { return std::min(width() / 2.0 - 2.0, height() / 2.0 - 16.0); }

// The two sides are mirror images.
std::optional<std::pair<std::size_t, std::size_t>> EnvelopeView::cellAt(
    const QPointF& pixel) const {
    const QPointF offset = pixel - centre();
    const double range =
        std::hypot(offset.x(), offset.y()) / radius() * static_cast<double>(m_envelope.ranges);
    if (m_envelope.cells.empty() || range >= static_cast<double>(m_envelope.ranges))
        return std::nullopt;
    const double aspect = std::atan2(std::abs(offset.x()), offset.y()) / std::numbers::pi;
    return std::pair(std::lround(aspect * static_cast<double>(m_envelope.aspects - 1)),
                     static_cast<std::size_t>(range));
}

void EnvelopeView::paintEvent(QPaintEvent* /*event*/) {
    if (m_envelope.cells.empty()) return;
    const double scale = devicePixelRatioF();
    QImage map(size() * scale, QImage::Format_ARGB32);
    for (int y = 0; y < map.height(); ++y) {
        for (int x = 0; x < map.width(); ++x) {
            const auto cell = cellAt(QPointF(x + 0.5, y + 0.5) / scale);
            const bool hits = cell && m_envelope.at(cell->first, cell->second).hits;
            map.setPixel(x, y,
                         hits   ? theme::good.darker(125).rgb()
                         : cell ? theme::well.rgb()
                                : 0U);
        }
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.drawImage(rect(), map);
    painter.setFont(theme::smallFont());
    const double least = m_envelope.farthest / 4.0;
    const Unit unit = least > 0.5 * distanceUnit().size ? distanceUnit() : shownUnit("m");
    const double step = roundStep(least / unit.size) * unit.size;
    for (int ring = 1; ring * step <= m_envelope.farthest; ++ring) {
        const double pixels = radius() * ring * step / m_envelope.farthest;
        painter.setPen(theme::withAlpha(theme::text, 0.3));
        painter.drawEllipse(centre(), pixels, pixels);
        const QString text = tickText(ring * step, step, unit) + ' ' + toQt(unit.symbol);
        QRectF box({}, painter.fontMetrics().size(0, text) + QSize(6, 0));
        box.moveCenter(centre() + QPointF(0.5, -0.866) * pixels);
        painter.fillRect(box, theme::withAlpha(theme::well, 0.8));
        painter.setPen(theme::text);
        painter.drawText(box, Qt::AlignCenter, text);
    }
    painter.setPen(theme::quiet);
    painter.drawText(rect(), Qt::AlignTop | Qt::AlignHCenter, QObject::tr("head-on"));
    painter.drawText(rect(), Qt::AlignBottom | Qt::AlignHCenter, QObject::tr("from behind"));
    painter.setPen(theme::well);
    painter.setBrush(theme::text);
    painter.drawPolygon(QPolygonF({{0, -8}, {6, 7}, {0, 3}, {-6, 7}}).translated(centre()));
}

bool EnvelopeView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QString text;
    if (const auto cell = cellAt(help->pos())) {
        const auto [hits, time, miss] = m_envelope.at(cell->first, cell->second);
        text = toolTipText(QObject::tr("From %1, %2 off its tail")
                               .arg(lengthText(m_envelope.rangeAt(cell->second)),
                                    figureText(m_envelope.aspectAt(cell->first), 0, "°")),
                           hits ? QObject::tr("Hits after %1").arg(timeText(time, 1))
                                : QObject::tr("Misses by %1").arg(lengthText(miss)));
    }
    QToolTip::showText(help->globalPos(), text, this);
    return true;
}

}  // namespace arcwright::ui
