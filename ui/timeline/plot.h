// Curves against time, with their values at the playhead.
#pragma once

#include "timeline/quantities.h"
#include "timeline/time_strip.h"

namespace arcwright::ui {

class Plot : public TimeStrip {
    Q_OBJECT

public:
    Plot(Workspace& workspace, TimeAxis& axis, const QString& label, QString unit);

    // Of each curve but the ghosts, at the playhead. NaN where there is none.
    std::vector<double> values() const;

protected:
    struct Curve {
        Series series;
        QColor color;
        bool isGhost = false;
        const Peaks* peaks = nullptr;
        std::optional<PlacedTrack> track{};  // it is drawn only while that is there
    };

    virtual std::vector<Curve> curves() const = 0;
    // The scale reaches at least from 0 to this.
    virtual double leastTop() const { return 0.0; }
    void paintContent(QPainter& painter) override;
    double yOf(double value) const;
    // A distance, and the moment at which a curve first passes it.
    void paintThreshold(QPainter& painter, double metres, std::optional<double> moment) const;

private:
    void paintAtPlayhead(QPainter& painter) override;
    void paintScale(QPainter& painter, const std::vector<QPolygonF>& lines);
    QPolygonF lineOf(const Curve& curve) const;  // x in pixels, y in the unit
    double valueOf(const Curve& curve) const;

    QString m_unit;
    double m_low = 0.0;
    double m_high = 1.0;
};

// One quantity, for the selected actors.
class QuantityPlot final : public Plot {
public:
    QuantityPlot(Workspace& workspace, TimeAxis& axis, Quantity quantity);

private:
    std::vector<Curve> curves() const override;
    // Takes the series' points from the level of detail that suits the view, and returns their
    // peaks.
    const Peaks& coarsen(Series& series, const PlacedTrack& track, const TrackDetail& detail) const;

    Quantity m_quantity;
};

// The distance between the compared tracks, with the threshold and the moment that it is passed.
class SeparationPlot final : public Plot {
    Q_OBJECT

public:
    SeparationPlot(Workspace& workspace, TimeAxis& axis);

private:
    std::vector<Curve> curves() const override;
    double leastTop() const override;
    void paintContent(QPainter& painter) override;
};

}  // namespace arcwright::ui
