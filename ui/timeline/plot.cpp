#include "timeline/plot.h"

#include "widgets/display_text.h"
#include "widgets/theme.h"

#include <QPainter>

#include <ranges>

namespace arcwright::ui {
namespace {

constexpr int padding = 6;  // px above and below the curves
constexpr int lineHeight = 16;

// The number of the series' points that are at or before a time.
std::size_t countUntil(const Series& series, double time) {
    const auto indices = std::views::iota(std::size_t{0}, series.size);
    const auto isReached = [&](std::size_t index) { return series.time(index) <= time; };
    return static_cast<std::size_t>(std::ranges::partition_point(indices, isReached) -
                                    indices.begin());
}

// Two hairlines side by side: Qt strokes a wider pen far more slowly. An unknown value breaks it.
void paintLine(QPainter& painter, const QPolygonF& line) {
    const auto isUnknown = [](const QPointF& point) { return std::isnan(point.y()); };
    for (auto first = line.begin(); first != line.end();) {
        const auto end = std::find_if(first, line.end(), isUnknown);
        const QPolygonF piece(QList<QPointF>(first, end));
        for (const double shift : {-0.25, 0.25})
            painter.drawPolyline(piece.translated(shift, shift));
        first = std::find_if_not(end, line.end(), isUnknown);
    }
}

}  // namespace

Plot::Plot(Workspace& workspace, TimeAxis& axis, const QString& label, QString unit)
    : TimeStrip(workspace, axis), m_unit(std::move(unit)) {
    setMinimumHeight(38);
    setAccessibleName(label);
}

std::vector<double> Plot::values() const {
    std::vector<double> values;
    for (const Curve& curve : curves()) {
        if (!curve.isGhost) values.push_back(valueOf(curve));
    }
    return values;
}

double Plot::valueOf(const Curve& curve) const {
    const double time = workspace().playhead.time();
    return !curve.track || curve.track->existsAt(time) ? curve.series.at(time) : qQNaN();
}

// Where many points share a column of pixels, its lowest and highest stand for them all.
QPolygonF Plot::lineOf(const Curve& curve) const {
    const Series& series = curve.series;
    const std::size_t first = std::max<std::size_t>(countUntil(series, timeAt(headerWidth)), 1) - 1;
    const std::size_t end = std::min(countUntil(series, timeAt(width())) + 1, series.size);
    const Peaks unprepared;
    QPolygonF line;
    const auto add = [&](double time, double value) {
        // Qt is slow to clip a line whose end is very far away.
        const double shown = std::clamp(time, timeAt(headerWidth), timeAt(width()));
        if (shown != time && !series.holds && !std::isnan(value)) value = series.at(shown);
        if (series.holds && !line.empty()) line.emplace_back(xOf(shown), line.back().y());
        line.emplace_back(xOf(shown), value);
    };
    const auto columns = static_cast<std::size_t>(timeArea().width());
    for (const std::size_t index :
         (curve.peaks ? *curve.peaks : unprepared).thin(first, end, columns, series.value)) {
        add(series.time(index), series.value(index));
    }
    // What stays after its last sample keeps that value.
    if (curve.track && end == series.size) add(curve.track->life().to, series.value(end - 1));
    return line;
}

double Plot::yOf(double value) const {
    return height() - padding - (value - m_low) / (m_high - m_low) * (height() - 2 * padding);
}

void Plot::paintContent(QPainter& painter) {
    const std::vector<Curve> shown = curves();
    std::vector<QPolygonF> lines;
    lines.reserve(shown.size());
    for (const Curve& curve : shown) lines.push_back(lineOf(curve));
    paintScale(painter, lines);
    for (std::size_t index = 0; index < shown.size(); ++index) {
        const Curve& curve = shown[index];
        QRegion present(timeArea());
        if (curve.track && !curve.track->track->spans.empty()) {
            const std::vector<QRect> boxes = presenceOf(*curve.track);
            present.setRects(boxes.data(), static_cast<int>(boxes.size()));
        }
        painter.setClipRegion(present);
        for (QPointF& point : lines[index]) point.setY(yOf(point.y()));
        painter.setPen(QPen(curve.color, 0));
        paintLine(painter, lines[index]);
    }
    painter.setClipRect(timeArea());
}

void Plot::paintThreshold(QPainter& painter, double metres, std::optional<double> moment) const {
    const double y = std::max(yOf(metres), -1.0);
    painter.setPen(QPen(theme::withAlpha(theme::caution, 0.6), 1, Qt::DashLine));
    painter.drawLine(QPointF(headerWidth, y), QPointF(width(), y));
    if (!moment || xOf(*moment) < 0.0 || xOf(*moment) > width()) return;
    const double x = xOf(*moment);
    painter.fillRect(QRectF(x - 0.5, 0, 1.5, height()), theme::caution);
    painter.setPen(theme::caution);
    const QString text =
        tr("more than %1 apart at %2").arg(errorText(metres), timeText(*moment, 2));
    const int textWidth = painter.fontMetrics().horizontalAdvance(text);
    const QRectF box(x + textWidth + 14 < width() ? x + 2 : x - textWidth - 10, 2, textWidth + 8,
                     16);
    painter.fillRect(box, theme::withAlpha(theme::well, 0.8));
    painter.drawText(box, Qt::AlignCenter, text);
}

void Plot::paintScale(QPainter& painter, const std::vector<QPolygonF>& lines) {
    m_low = 0.0;
    m_high = lines.empty() ? 1.0 : leastTop();
    for (const QPolygonF& line : lines) {
        for (const QPointF& point : line) {
            m_low = std::fmin(m_low, point.y());
            m_high = std::fmax(m_high, point.y());
        }
    }
    const Unit unit = shownUnit(m_unit.toStdString());
    const double step = roundStep(std::max(m_high - m_low, 0.01) / 10.0, unit.base);
    m_low = std::floor(m_low / step + 0.1) * step;  // a ripple below 0 fits in the padding
    m_high = std::max(std::ceil(m_high / step) * step, m_low + step);

    paintTimeGrid(painter);
    painter.fillRect(QRect(0, 0, width(), 1), theme::line);
    painter.fillRect(QRect(headerWidth, qRound(yOf(0.0)), width(), 1), theme::raised);
    painter.setPen(theme::quiet);
    const QRect title(10, 3, headerWidth - 54, lineHeight);
    painter.drawText(title, Qt::AlignVCenter,
                     fontMetrics().elidedText(titleWithUnit(accessibleName(), m_unit),
                                              Qt::ElideMiddle, title.width()));
    painter.setFont(theme::smallFont());
    const QRect scale(0, 2, headerWidth - 5, height() - 3);
    painter.drawText(scale, Qt::AlignRight | Qt::AlignTop, tickText(m_high, step, unit));
    painter.drawText(scale, Qt::AlignRight | Qt::AlignBottom, tickText(m_low, step, unit));
}

void Plot::paintAtPlayhead(QPainter& painter) {
    TimeStrip::paintAtPlayhead(painter);
    const double x = xOf(workspace().playhead.time());
    QPoint cursor(10, 3 + lineHeight);
    for (const Curve& curve : curves()) {
        if (curve.isGhost) continue;
        const double value = valueOf(curve);
        painter.setPen(QPen(theme::well, 1));
        painter.setBrush(curve.color);
        if (!std::isnan(value) && x >= headerWidth)
            painter.drawEllipse(QPointF(x, yOf(value)), 3.5, 3.5);

        const int decimals = m_high - m_low > 1000.0 ? 0 : m_high - m_low < 0.5 ? 3 : 2;
        const QString text = shownNumber(value, decimals, m_unit);
        const int textWidth = fontMetrics().horizontalAdvance(text);
        if (cursor.x() + textWidth > headerWidth - 36) cursor = {10, cursor.y() + lineHeight};
        if (cursor.y() + lineHeight > height()) continue;
        painter.setPen(curve.color);
        painter.drawText(QRect(cursor, QSize(textWidth + 2, lineHeight)), Qt::AlignVCenter, text);
        cursor.rx() += std::max(textWidth + 10, 48);
    }
}

}  // namespace arcwright::ui
