#include "timeline/event_marks.h"

#include "scene/translation.h"
#include "widgets/display_text.h"
#include "widgets/event_text.h"
#include "widgets/theme.h"

#include <QObject>
#include <QPainter>

namespace arcwright::ui {
namespace {

constexpr double markWidth = 7.0;  // px

bool isGrave(EventKind kind) {
    return kind == EventKind::crash || kind == EventKind::destroyed || kind == EventKind::tunnel;
}

void paintMark(QPainter& painter, EventKind kind, const QPointF& at, const QColor& color) {
    const auto polygon = [&](const QList<QPointF>& corners) {
        painter.drawPolygon(QPolygonF(corners).translated(at));
    };
    painter.setPen(QPen(theme::well, 1.5));
    painter.setBrush(isGrave(kind) ? theme::danger : color);
    switch (kind) {
        case EventKind::apex:
        case EventKind::waypoint: return polygon({{0, -6.5}, {6.5, 0}, {0, 6.5}, {-6.5, 0}});
        case EventKind::rest:
        case EventKind::end:
        case EventKind::landed: return polygon({{-5, -5}, {5, -5}, {5, 5}, {-5, 5}});
        case EventKind::takeoff: return polygon({{0, -6.5}, {7, 5.5}, {-7, 5.5}});
        case EventKind::touchdown: return polygon({{0, 6.5}, {7, -5.5}, {-7, -5.5}});
        case EventKind::message:
        case EventKind::bookmark:
            return polygon({{-4.5, -6}, {4.5, -6}, {4.5, 7}, {0, 3}, {-4.5, 7}});
        case EventKind::crash:
        case EventKind::destroyed:
        case EventKind::tunnel:
        case EventKind::hit:
            return polygon({{0, -4}, {8, -8}, {4, 0}, {8, 8}, {0, 4}, {-8, 8}, {-4, 0}, {-8, -8}});
        case EventKind::stall: return;  // its band shows it
        case EventKind::contact:
        case EventKind::leftArea:
        case EventKind::timeout:
        case EventKind::lockLost:
        case EventKind::decoyed:
        case EventKind::waypointSkipped:
        case EventKind::miss:
            painter.setPen(QPen(color, 2));
            painter.setBrush(theme::well);
            return painter.drawEllipse(at, 4, 4);
    }
}

}  // namespace

void paintMarks(QPainter& painter, std::span<const Event> events, const PixelOf& xOf,
                const QRectF& lane, const QColor& color) {
    double lastX = lane.left();
    for (const Event& event :
         std::span(std::ranges::lower_bound(events, lane.left(), {}, xOf), events.end())) {
        const double x = xOf(event);
        if (x > lane.right()) break;
        if (x - lastX < markWidth && &event != &events.back() && !isGrave(event.kind)) continue;
        paintMark(painter, event.kind, {x, lane.center().y()}, color);
        lastX = x;
    }
}

const Event* markAt(std::span<const Event> events, const PixelOf& xOf, double x) {
    const auto distance = [&](const Event& event) { return std::abs(xOf(event) - x); };
    const auto nearest = std::ranges::min_element(events, {}, distance);
    return nearest != events.end() && distance(*nearest) <= markWidth ? &*nearest : nullptr;
}

QString describe(const Event& event, const Placement& placement) {
    if (event.step == noStep) {
        const QString text = toQt(event.other).left(1000);
        return toolTipText(headingOf(event), timeText(event.time + placement.delay, 2) +
                                                 (text.isEmpty() ? "" : "\n") + text);
    }
    const QString when =
        QObject::tr("%1, step %2").arg(figureText(event.time, 3, "s")).arg(event.step);
    const QString detail = !event.reason.empty() ? sentenceOf(arcwright::tr(event.reason))
                           : event.impact
                               ? QObject::tr("Arrives at %1")
                                     .arg(figureText(glm::length(event.impact->velocity), 1, "m/s"))
                               : QObject::tr("Height %1").arg(figureText(event.position.y, 2, "m"));
    return toolTipText(headingOf(event), when + '\n' + detail);
}

BandLook lookOf(BandKind kind) {
    switch (kind) {
        case BandKind::ground:
            return {{0x45, 0x4d, 0x5c},
                    QObject::tr("ground"),
                    QObject::tr("It is on its wheels, which don't steer.")};
        case BandKind::stall:
            return {{0x84, 0x3c, 0x3c},
                    QObject::tr("stall"),
                    QObject::tr("It is below its take-off speed, and sinks.")};
        case BandKind::stunt:
            return {{0x57, 0x46, 0x8c},
                    QObject::tr("stunt"),
                    QObject::tr("It is in a break or a half loop.")};
        case BandKind::avoiding:
            return {{0x85, 0x5c, 0x22},
                    QObject::tr("avoiding"),
                    QObject::tr(
                        "The way is blocked by an obstacle or an aircraft, so the pilot takes the "
                        "smallest swerve or climb that is clear. More waypoints, or a "
                        "higher turn rate, keep it on course.")};
        case BandKind::makingRoom:
            return {{0x2a, 0x5c, 0x80},
                    QObject::tr("making room"),
                    QObject::tr("The waypoint or the target is inside its tightest turn, or the "
                                "approach is too short. It flies on, to come back.")};
        case BandKind::defending:
            return {{0x80, 0x3f, 0x6c},
                    QObject::tr("defending"),
                    QObject::tr("It breaks from a missile or from an aircraft that points at it.")};
        case BandKind::down:
            return {{0x3c, 0x2c, 0x2e},
                    QObject::tr("down"),
                    QObject::tr("It has been shot down, or has crashed.")};
        case BandKind::keepingClear:
            return {{0x36, 0x69, 0x45},
                    QObject::tr("keeping clear"),
                    QObject::tr("The ground is near, so the navigator holds the nose higher than "
                                "its course asks.")};
    }
    return {};
}

}  // namespace arcwright::ui
