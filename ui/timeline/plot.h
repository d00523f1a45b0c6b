// One quantity against time, for the selected movers, with its value at the playhead.
#pragma once

#include "timeline/quantities.h"
#include "timeline/time_strip.h"

namespace arcwright::ui {

class Plot final : public TimeStrip {
    Q_OBJECT

public:
    Plot(Workspace& workspace, TimeAxis& axis, const Quantity& quantity);

    // Of each plotted mover, at the playhead.
    std::vector<double> values() const;

private:
    void paintContent(QPainter& painter) override;
    void paintAtPlayhead(QPainter& painter) override;

    std::vector<std::size_t> plottedMovers() const;
    QPolygonF curveOf(const Track& track) const;  // x in pixels, y in the quantity's unit
    double yOf(double value) const;

    const Quantity& m_quantity;
    double m_low = 0.0;
    double m_high = 1.0;
};

}  // namespace arcwright::ui
