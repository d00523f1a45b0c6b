// Curves of one value against speed, laid over each other.
#pragma once

#include <QWidget>

namespace arcwright::ui {

class SpeedChart : public QWidget {
public:
    struct Curve {
        QPolygonF points;  // speed and value
        QPointF cruise;
        QColor color;
        bool isEmphasised = true;
    };

    explicit SpeedChart(const QString& title);
    void showCurves(std::vector<Curve> curves);
    const std::vector<Curve>& curves() const { return m_curves; }

private:
    void paintEvent(QPaintEvent* event) override;

    std::vector<Curve> m_curves;
};

}  // namespace arcwright::ui
