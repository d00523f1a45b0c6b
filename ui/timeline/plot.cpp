#include "timeline/plot.h"

#include "document/palette.h"
#include "widgets/display_text.h"
#include "widgets/theme.h"

#include <QPainter>

namespace arcwright::ui {
namespace {

constexpr std::size_t mostCurves = 8;
constexpr int padding = 6;  // px above and below the curves
constexpr int lineHeight = 16;

}  // namespace

Plot::Plot(Workspace& workspace, TimeAxis& axis, const Quantity& quantity)
    : TimeStrip(workspace, axis), m_quantity(quantity) {
    setMinimumHeight(38);
    setAccessibleName(quantity.label);
}

std::vector<double> Plot::values() const {
    std::vector<double> values;
    for (const std::size_t index : plottedMovers()) {
        const Track& track = workspace().trackAt(index);
        values.push_back(m_quantity.of(sampleAt(track, workspace().playhead.time()), track));
    }
    return values;
}

std::vector<std::size_t> Plot::plottedMovers() const {
    const Prediction& prediction = workspace().predictor.prediction();
    const Emphasis isEmphasised(workspace().document);
    std::vector<std::size_t> indices;
    for (std::size_t index = 0; index < prediction.size() && indices.size() < mostCurves; ++index) {
        const Object& mover = prediction.objectAt(index);
        if (!mover.hidden && isEmphasised(mover)) indices.push_back(index);
    }
    return indices;
}

// Where many samples share a column of pixels, its lowest and highest stand for them all.
QPolygonF Plot::curveOf(const Track& track) const {
    const std::size_t first = indexAt(track, axis().from());
    const std::size_t end =
        std::min(indexAt(track, axis().from() + axis().span()) + 2, track.samples.size());
    const std::size_t perColumn = 1 + (end - first) / static_cast<std::size_t>(width());
    const auto valueOf = [&](const Sample& sample) { return m_quantity.of(sample, track); };
    QPolygonF curve;
    for (std::size_t index = first; index < end; index += perColumn) {
        const auto column =
            std::span(track.samples).subspan(index, std::min(perColumn, end - index));
        const auto [lowest, highest] = std::ranges::minmax_element(column, {}, valueOf);
        const Sample& earlier = *std::min(lowest, highest);
        const Sample& later = *std::max(lowest, highest);
        curve.emplace_back(xOf(earlier.time), valueOf(earlier));
        if (lowest != highest) curve.emplace_back(xOf(later.time), valueOf(later));
    }
    return curve;
}

double Plot::yOf(double value) const {
    return height() - padding - (value - m_low) / (m_high - m_low) * (height() - 2 * padding);
}

void Plot::paintContent(QPainter& painter) {
    const Prediction& prediction = workspace().predictor.prediction();
    const Prediction* ghost = workspace().predictor.ghost();
    std::vector<std::pair<QPolygonF, QColor>> curves;
    for (const std::size_t index : plottedMovers()) {
        if (ghost && index < ghost->run.tracks.size()) {
            curves.emplace_back(curveOf(ghost->run.tracks[index]), theme::disabled);
        }
        const Object& mover = prediction.objectAt(index);
        if (const Pin* pin = workspace().pins.find(mover.name)) {
            curves.emplace_back(curveOf(pin->track), theme::disabled);
        }
        curves.emplace_back(curveOf(workspace().trackAt(index)), colorOf(mover));
    }
    m_low = m_high = 0.0;
    for (const auto& [curve, color] : curves) {
        m_low = std::min(m_low, curve.boundingRect().top());
        m_high = std::max(m_high, curve.boundingRect().bottom());
    }
    const double step = roundStep(std::max(m_high - m_low, 0.1) / 10.0);
    m_low = std::floor(m_low / step) * step;
    m_high = std::max(std::ceil(m_high / step) * step, m_low + step);

    paintTimeGrid(painter);
    painter.fillRect(QRect(0, 0, width(), 1), theme::line);
    painter.fillRect(QRect(headerWidth, qRound(yOf(0.0)), width(), 1), theme::raised);
    painter.setPen(theme::quiet);
    painter.drawText(QRect(10, 3, headerWidth, lineHeight), Qt::AlignVCenter,
                     m_quantity.label + (m_quantity.unit.isEmpty() ? "" : ", ") + m_quantity.unit);
    painter.setFont(theme::smallFont());
    const QRect scale(0, 2, headerWidth - 5, height() - 3);
    painter.drawText(scale, Qt::AlignRight | Qt::AlignTop, tickText(m_high, step));
    painter.drawText(scale, Qt::AlignRight | Qt::AlignBottom, tickText(m_low, step));

    painter.setClipRect(timeArea());
    for (auto& [curve, color] : curves) {
        for (QPointF& point : curve) point.setY(yOf(point.y()));
        // Two hairlines side by side: Qt strokes a wider pen far more slowly.
        painter.setPen(QPen(color, 0));
        for (const double shift : {-0.25, 0.25}) {
            painter.drawPolyline(curve.translated(shift, shift));
        }
    }
}

void Plot::paintAtPlayhead(QPainter& painter) {
    TimeStrip::paintAtPlayhead(painter);
    const std::vector<std::size_t> movers = plottedMovers();
    const std::vector<double> now = values();
    const double x = xOf(workspace().playhead.time());
    QPoint cursor(10, 3 + lineHeight);
    for (std::size_t curve = 0; curve < movers.size(); ++curve) {
        const QColor color = colorOf(workspace().predictor.prediction().objectAt(movers[curve]));
        painter.setPen(QPen(theme::well, 1));
        painter.setBrush(color);
        const std::vector<Sample>& samples = workspace().trackAt(movers[curve]).samples;
        const bool exists =
            x > xOf(samples.front().time) - 1.0 && x < xOf(samples.back().time) + 1.0;
        if (exists && x >= headerWidth) painter.drawEllipse(QPointF(x, yOf(now[curve])), 3.5, 3.5);

        const QString text = exists ? figureText(now[curve], 2) : QString(u'—');
        const int textWidth = fontMetrics().horizontalAdvance(text);
        if (cursor.x() + textWidth > headerWidth - 36) cursor = {10, cursor.y() + lineHeight};
        if (cursor.y() + lineHeight > height()) continue;
        painter.setPen(color);
        painter.drawText(QRect(cursor, QSize(textWidth + 2, lineHeight)), Qt::AlignVCenter, text);
        cursor.rx() += std::max(textWidth + 10, 48);
    }
}

}  // namespace arcwright::ui
