// Hits over launch angle and speed. A wide band around the cross is a forgiving shot.
#pragma once

#include "scene/launch.h"
#include "tuning/spread.h"

#include <QImage>
#include <QWidget>

namespace arcwright::ui {

class HitMapView : public QWidget {
    Q_OBJECT

public:
    HitMapView();

    void showMap(const HitMap& map, const Aim& launch, const Spread& spread);

signals:
    void picked(double angle, double speed);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QRectF plot() const;
    QPointF pixelOf(double angle, double speed) const;

    HitMap m_map;
    QImage m_image;
    Aim m_launch;
    Spread m_spread;
};

}  // namespace arcwright::ui
