#include "widgets/event_text.h"

#include "widgets/display_text.h"

#include <QObject>

namespace arcwright::ui {

QString wordOf(EventKind kind) {
    switch (kind) {
        case EventKind::apex: return QObject::tr("apex");
        case EventKind::contact: return QObject::tr("contact");
        case EventKind::rest: return QObject::tr("rest");
        case EventKind::takeoff: return QObject::tr("take-off");
        case EventKind::touchdown: return QObject::tr("touchdown");
        case EventKind::stall: return QObject::tr("stall");
        case EventKind::crash: return QObject::tr("crash");
        case EventKind::waypoint: return QObject::tr("waypoint");
        case EventKind::landed: return QObject::tr("landed");
        case EventKind::hit: return QObject::tr("hit");
        case EventKind::miss: return QObject::tr("miss");
        case EventKind::end: return QObject::tr("end");
        case EventKind::tunnel: return QObject::tr("tunnelling");
        case EventKind::lockLost: return QObject::tr("lock lost");
        case EventKind::decoyed: return QObject::tr("decoyed");
        case EventKind::waypointSkipped: return QObject::tr("waypoint skipped");
        case EventKind::message: return QObject::tr("message");
        case EventKind::bookmark: return QObject::tr("bookmark");
        case EventKind::destroyed: return QObject::tr("destroyed");
        case EventKind::leftArea: return QObject::tr("left the area");
        case EventKind::timeout: return QObject::tr("timeout");
    }
    return {};
}

QString headingOf(const Event& event) {
    const QString other = oneLine(event.other);
    switch (event.kind) {
        case EventKind::apex: return QObject::tr("Apex");
        case EventKind::contact: return QObject::tr("Contact with %1").arg(other);
        case EventKind::rest: return QObject::tr("Comes to rest");
        case EventKind::takeoff: return QObject::tr("Take-off");
        case EventKind::touchdown: return QObject::tr("Touchdown");
        case EventKind::stall: return QObject::tr("Stall");
        case EventKind::crash: return QObject::tr("Crash into %1").arg(other);
        case EventKind::waypoint: return QObject::tr("Waypoint %1").arg(other);
        case EventKind::landed: return QObject::tr("Landed");
        case EventKind::hit: return QObject::tr("Hits %1").arg(other);
        case EventKind::miss:
            return QObject::tr("Misses %1 by %2").arg(other, figureText(event.distance, 1, "m"));
        case EventKind::end:
            return other.isEmpty() ? QObject::tr("Fuse runs out")
                                   : QObject::tr("Ends on %1").arg(other);
        case EventKind::tunnel:
            return QObject::tr("Passes through %1 between two steps").arg(other);
        case EventKind::lockLost: return QObject::tr("Loses its lock on %1").arg(other);
        case EventKind::decoyed: return QObject::tr("Follows %1").arg(other);
        case EventKind::waypointSkipped: return QObject::tr("Skips waypoint %1").arg(other);
        case EventKind::message: return QObject::tr("Message");
        case EventKind::bookmark: return QObject::tr("Bookmark");
        case EventKind::destroyed:
            return event.step == noStep ? QObject::tr("Destroyed")
                                        : QObject::tr("Shot down by %1").arg(other);
        case EventKind::leftArea: return QObject::tr("Leaves the area");
        case EventKind::timeout: return QObject::tr("Shot's timeout");
    }
    return {};
}

}  // namespace arcwright::ui
