// How events and bands look in a lane, and what their tooltips say.
#pragma once

#include "track/track.h"

#include <QColor>
#include <QString>

class QPainter;
class QPointF;

namespace arcwright::ui {

void paintMark(QPainter& painter, EventKind kind, const QPointF& at, const QColor& color);
QString describe(const Event& event);

QColor colorOf(BandKind kind);
QString labelOf(BandKind kind);

}  // namespace arcwright::ui
