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

    SpeedChart(const QString& title, std::string_view unit);
    void showCurves(std::vector<Curve> curves);
    const std::vector<Curve>& curves() const { return m_curves; }

private:
    void paintEvent(QPaintEvent* event) override;

    std::string m_unit;
    std::vector<Curve> m_curves;
};

}  // namespace arcwright::ui
