// One lane for each mover, with its events. A click on an event jumps to it.
#pragma once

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
    void paintLane(QPainter& painter, const Object& mover, const Track& track,
                   const QRect& lane) const;
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

    void updateScrollBar();
    void scrollToSelection();
    const Track* trackAt(int y) const;
    const Event* eventAt(const QPoint& position) const;

    QScrollBar* m_scrollBar;
};

}  // namespace arcwright::ui
