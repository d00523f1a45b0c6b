#include "scene/launch.h"
#include "scene/world.h"
#include "viewport/handles/handles.h"
#include "widgets/display_text.h"

namespace arcwright::ui {
namespace {

QString shapeReadout(const Obstacle& obstacle, const Handle& handle) {
    const int component = handle.component;
    if (handle.grip == Grip::turn) {
        const QStringList names{Document::tr("pitch"), Document::tr("yaw"), Document::tr("roll")};
        return names.at(component) + ' ' + figureText(obstacle.rotation[component], 1, "°");
    }
    if (hasFile(obstacle)) return Document::tr("scale %1").arg(obstacle.scale);
    if (hasPoints(obstacle)) {
        const auto [left, right] = std::ranges::minmax(
            obstacle.points, {}, [](const glm::dvec2& point) { return point.x; });
        return Document::tr("width %1").arg(figureText(right.x - left.x, 2, "m"));
    }
    if (obstacle.shape != Shape::box && component == 1)
        return Document::tr("height %1").arg(figureText(obstacle.height, 2, "m"));
    if (obstacle.shape != Shape::box)
        return Document::tr("radius %1").arg(figureText(obstacle.radius, 2, "m"));
    const QStringList names{Document::tr("width"), Document::tr("height"), Document::tr("depth")};
    return names.at(component) + ' ' + figureText(obstacle.size[component], 2, "m");
}

}  // namespace

QString readoutOf(const Scene& scene, const Handle& handle) {
    if (handle.grip == Grip::point) {
        return Document::tr("x %1  y %2")
            .arg(shownNumber(handle.knob.x, 2, "m"), shownNumber(handle.knob.y, 2, "m"));
    }
    if (const auto obstacle = solidNamed(scene, handle.object);
        obstacle && handle.grip >= Grip::turn) {
        return shapeReadout(*obstacle, handle);
    }
    if (handle.grip == Grip::landing) return Document::tr("Drag to where it should land");
    if (handle.grip == Grip::stop) return Document::tr("Drag to where it should end up");
    if (handle.grip == Grip::apex) return Document::tr("Drag the apex up or down");
    if (handle.grip == Grip::target) return Document::tr("Drag the target");
    if (handle.waypoint) {
        const auto along = [&](int axis) { return shownNumber(handle.origin[axis], 0, "m"); };
        return Document::tr("waypoint %1:  x %2  y %3  z %4")
            .arg(*handle.waypoint + 1)
            .arg(along(0), along(1), along(2));
    }
    const Aircraft* aircraft = findNamed(scene.aircraft, handle.object);
    if (aircraft && handle.grip == Grip::heading) {
        return Document::tr("heading %1").arg(figureText(aircraft->heading, 1, "°"));
    }
    const Body* body = findNamed(scene.bodies, handle.object);
    if (!body || (handle.grip != Grip::launch && handle.grip != Grip::heading)) {
        const int axis = static_cast<int>(handle.grip);
        return QString(QChar('x' + axis)) + ' ' + figureText(handle.origin[axis], 2, "m");
    }
    const Aim aim = aimOf(launchVelocity(scene.world, *body));
    if (handle.grip == Grip::heading) {
        return Document::tr("heading %1").arg(figureText(aim.heading, 1, "°"));
    }
    const bool isLeftward =
        isPlanar(scene.world) && aim.heading < 0.0;  // 2D has one angle, all the way round
    const double elevation =
        isLeftward ? std::copysign(180.0, aim.elevation) - aim.elevation : aim.elevation;
    return Document::tr("%1 at %2")
        .arg(figureText(aim.speed, 2, "m/s"), figureText(elevation, 1, "°"));
}

}  // namespace arcwright::ui
