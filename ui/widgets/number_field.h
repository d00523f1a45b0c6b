// A number that can be dragged sideways, or clicked and typed. It shows a value and asks for
// changes; it never stores one of its own.
#pragma once

#include "scene/parameter.h"
#include "widgets/display_text.h"
#include "widgets/number_parser.h"

#include <QLineEdit>

namespace arcwright::ui {

class NumberField : public QLineEdit {
    Q_OBJECT

public:
    // A component of a vector has an axis, and shows it in place of the unit and the slider.
    NumberField(const ParameterInfo& info, std::optional<int> axis, QWidget* parent = nullptr);

    // With `mixed`, the selected objects differ and `value` is the first one's.
    void showValue(double value, bool mixed);

    // Enters what has been typed, and says whether it was acceptable.
    bool commitText();
    void dropText();

    // The nearest value that the parameter allows.
    double withinLimit(double value) const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void entered(double value);
    // If nothing listens for this, the adjusted value is entered.
    void adjusted(const arcwright::ui::Adjustment& adjustment);
    void dragBegan();
    void dragged(double from, double to);
    void dragEnded();
    void dragCancelled();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    struct Drag {
        double lastX = 0.0;
        double start = 0.0;
        double value = 0.0;  // before rounding
        bool isMoving = false;
    };

    bool isTyping() const { return hasFocus() && !m_drag; }
    Unit unit() const { return shownUnit(m_info.unit); }
    double stepSize(Qt::KeyboardModifiers modifiers) const;
    void showText();
    void endDrag();

    const ParameterInfo& m_info;
    std::optional<int> m_axis;
    double m_value = 0.0;
    bool m_mixed = false;
    bool m_cameByKey = false;
    std::optional<Drag> m_drag;
};

}  // namespace arcwright::ui
