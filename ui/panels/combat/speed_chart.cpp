#include "panels/combat/speed_chart.h"

#include "widgets/display_text.h"
#include "widgets/theme.h"

#include <QPainter>

namespace arcwright::ui {

SpeedChart::SpeedChart(const QString& title, std::string_view unit) : m_unit(unit) {
    setAccessibleName(title);
    setFixedHeight(132);
}

void SpeedChart::showCurves(std::vector<Curve> curves) {
    m_curves = std::move(curves);
    update();
}

void SpeedChart::paintEvent(QPaintEvent* /*event*/) {
    QSizeF most(1.0, 1e-3);
    for (const Curve& curve : m_curves) {
        const QPointF corner = curve.points.boundingRect().bottomRight();
        most = most.expandedTo({1.03 * corner.x(), 1.1 * corner.y()});
    }
    const QRectF plot = QRectF(rect()).adjusted(42, 18, -4, -17);
    const QTransform toPixels(plot.width() / most.width(), 0, 0, -plot.height() / most.height(),
                              plot.left(), plot.bottom());
    QPainter painter(this);
    painter.fillRect(plot, theme::well);
    painter.setFont(theme::smallFont());
    painter.setPen(theme::quiet);
    painter.drawText(rect(), Qt::AlignTop | Qt::AlignLeft,
                     titleWithUnit(accessibleName(), toQt(m_unit)));
    painter.drawText(rect(), Qt::AlignTop | Qt::AlignRight,
                     titleWithUnit(QObject::tr("against speed"), "m/s"));
    const double speedStep = roundStep(most.width() / 6.0, "m/s");
    for (int tick = 0; tick * speedStep < 0.97 * most.width(); ++tick) {
        const double x = toPixels.map(QPointF(tick * speedStep, 0)).x();
        painter.fillRect(QRectF(qRound(x), plot.top(), 1, plot.height()), theme::panel);
        painter.drawText(QRectF(x - 25, plot.bottom() + 2, 50, 14), Qt::AlignCenter,
                         tickText(tick * speedStep, speedStep, shownUnit("m/s")));
    }
    const double step = roundStep(most.height() / 4.5, m_unit);
    for (int tick = 0; tick * step < 0.97 * most.height(); ++tick) {
        const double y = toPixels.map(QPointF(0, tick * step)).y();
        painter.fillRect(QRectF(plot.left(), qRound(y), plot.width(), 1), theme::panel);
        painter.drawText(QRectF(0, y - 7, plot.left() - 4, 14), Qt::AlignRight | Qt::AlignVCenter,
                         tickText(tick * step, step, shownUnit(m_unit)));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Curve& curve : m_curves) {
        painter.setPen(QPen(theme::withAlpha(curve.color, curve.isEmphasised ? 1.0 : 0.7),
                            curve.isEmphasised ? 2.2 : 1.3));
        painter.setBrush(curve.color);
        painter.drawPolyline(toPixels.map(curve.points));
        if (!curve.points.isEmpty()) painter.drawEllipse(toPixels.map(curve.cruise), 2.5, 2.5);
    }
}

}  // namespace arcwright::ui
