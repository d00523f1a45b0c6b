// A missile's envelope from above, with the target in the middle, flying up.
#pragma once

#include "tuning/envelope.h"

#include <QWidget>

namespace arcwright::ui {

class EnvelopeView : public QWidget {
public:
    EnvelopeView();
    void showEnvelope(Envelope envelope);
    const Envelope& envelope() const { return m_envelope; }

private:
    QPointF centre() const { return QRectF(rect()).center(); }
    double radius() const;
    // The aspect's index and the range's.
    std::optional<std::pair<std::size_t, std::size_t>> cellAt(const QPointF& pixel) const;
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

    Envelope m_envelope;
};

}  // namespace arcwright::ui
