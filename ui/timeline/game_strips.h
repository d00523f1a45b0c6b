// What the linked game has flown, each flight in the time since its own launch.
#pragma once

#include "timeline/plot.h"

class QScrollBar;

namespace arcwright::ui {

// A lane for each, the latest on top: the game's flight over the line of its prediction.
class GameLanes final : public TimeStrip {
    Q_OBJECT

public:
    GameLanes(Workspace& workspace, TimeAxis& axis);

    QSize sizeHint() const override;

private:
    void paintContent(QPainter& painter) override;
    void paintName(QPainter& painter, const GameFlight& flight, const QRect& lane) const;
    void paintFlight(QPainter& painter, const GameFlight& flight, const QRect& lane) const;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

    void updateScrollBar();
    const GameFlight* flightIn(std::int64_t row) const;

    QScrollBar* m_scrollBar;
    std::int64_t m_latest = 0;  // the number of the flight in the top lane
};

// The distance between the flight in focus and its prediction.
class GameErrorPlot final : public Plot {
    Q_OBJECT

public:
    GameErrorPlot(Workspace& workspace, TimeAxis& axis);

private:
    std::vector<Curve> curves() const override;
    double leastTop() const override;
    void paintContent(QPainter& painter) override;
};

}  // namespace arcwright::ui
