// How events and bands look in a lane, and what their tooltips say.
#pragma once

#include "track/placed_track.h"

#include <QColor>
#include <QString>

#include <functional>
#include <span>

class QPainter;
class QRectF;

namespace arcwright::ui {

// Events are in order of time, and this gives the pixel of each.
using PixelOf = std::function<double(const Event&)>;

// Along the middle of `lane`. Of marks that would overlap only some are drawn: zooming in shows the
// rest.
void paintMarks(QPainter& painter, std::span<const Event> events, const PixelOf& xOf,
                const QRectF& lane, const QColor& color);
const Event* markAt(std::span<const Event> events, const PixelOf& xOf, double x);

QString describe(const Event& event, const Placement& placement);

struct BandLook {
    QColor color;
    QString label;
    QString help;
};

BandLook lookOf(BandKind kind);

}  // namespace arcwright::ui
