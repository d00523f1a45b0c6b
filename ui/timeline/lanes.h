// One lane for each actor, with its events. A click on an event jumps to it, and a launch can be
// dragged.
#pragma once

#include "timeline/launch_marks.h"
#include "timeline/time_strip.h"

class QScrollBar;

namespace arcwright::ui {

class Lanes final : public TimeStrip {
    Q_OBJECT

public:
    static constexpr int laneHeight = 22;

    Lanes(Workspace& workspace, TimeAxis& axis);

    QSize sizeHint() const override;

private:
    void paintContent(QPainter& painter) override;
    void paintName(QPainter& painter, const Actor& actor, const QRect& lane) const;
    void paintTrack(QPainter& painter, const PlacedTrack& placed, const QColor& color,
                    const QRect& lane) const;
    void paintFirstPart(QPainter& painter, const QRect& lane) const;
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

    // The first part of a file that is being read has one, below the actors'.
    int extraLanes() const { return workspace().recordings.firstPart() ? 1 : 0; }
    void updateScrollBar();
    void scrollToSelection();
    std::optional<std::size_t> actorAt(int y) const;
    const Event* eventAt(std::size_t actor, int x) const;

    std::optional<LaunchMark> launchAt(const QPoint& pixel) const;

    QScrollBar* m_scrollBar;
    std::optional<LaunchMark> m_draggedLaunch;
    double m_grabbedAt = 0.0;  // a time
};

}  // namespace arcwright::ui
