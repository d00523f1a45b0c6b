// A band of the timeline: names on the left, and time from there to the right edge. Dragging
// scrubs, the wheel zooms, and the middle or right button pans.
#pragma once

#include "document/workspace.h"
#include "timeline/time_axis.h"

#include <QPixmap>
#include <QWidget>

namespace arcwright::ui {

class TimeStrip : public QWidget {
    Q_OBJECT

public:
    static constexpr int headerWidth = 200;
    static constexpr int endMargin = 16;  // room for a scroll bar

    TimeStrip(Workspace& workspace, TimeAxis& axis);

    double xOf(double time) const;

protected:
    // What stays the same while the playhead moves. It is kept as a picture.
    virtual void paintContent(QPainter& painter) = 0;
    virtual void paintAtPlayhead(QPainter& painter);
    void invalidate();

    double timeAt(double x) const;
    QRect timeArea() const;
    double tickStep() const;  // seconds
    std::vector<double> ticks(double step) const;
    bool showsClock() const;  // and not just seconds
    // From top to bottom, the stretches in view where the track is there.
    std::vector<QRect> presenceOf(const PlacedTrack& track) const;
    void paintTimeGrid(QPainter& painter) const;

    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

    Workspace& workspace() const { return m_workspace; }
    TimeAxis& axis() const { return m_axis; }

private:
    Workspace& m_workspace;
    TimeAxis& m_axis;
    QPixmap m_content;
    std::optional<double> m_lastX;  // during a drag
};

}  // namespace arcwright::ui
