#include "viewport/handles.h"

#include "document/palette.h"
#include "scene/launch.h"
#include "scene/world.h"
#include "viewport/picking.h"
#include "widgets/theme.h"

namespace arcwright::ui {
namespace {

constexpr double moveArrowPixels = 52.0;
constexpr double headingRingPixels = 76.0;
constexpr std::size_t mostLaunchHandles = 4;

constexpr double arrowAtRest = 30.0;  // px
constexpr double arrowGrowth = 85.0;  // px each time a high speed is multiplied by e
constexpr double linearSpeeds = 8.0;  // m/s; below this the arrow grows in proportion

bool seesRingAt(const glm::dvec3& origin, const Camera& camera) {
    return std::abs(
               glm::normalize(camera.isOrthographic() ? camera.forward() : origin - camera.eye())
                   .y) > 0.08;
}

void addLaunchHandles(const World& world, const Body& body, const Camera& camera,
                      std::vector<Handle>& handles) {
    const glm::dvec3 origin = inWorld(world, body.position);
    const double scale = camera.metresPerPixel(origin);
    Aim aim = aimOf(launchVelocity(world, body));
    if (aim.speed == 0.0) aim.elevation = 45.0;  // clear of the move arrows
    handles.push_back(
        {Grip::launch, body.name, origin,
         origin + velocityOf({arrowPixelsFor(aim.speed) * scale, aim.elevation, aim.heading})});
    if (!isPlanar(world) && seesRingAt(origin, camera) && aim.speed > 0.0) {
        handles.push_back({Grip::heading, body.name, origin,
                           origin + velocityOf({headingRingPixels * scale, 0.0, aim.heading})});
    }
}

void addFlightHandles(const World& world, const Aircraft& aircraft, const Camera& camera,
                      std::vector<Handle>& handles) {
    const glm::dvec3 origin = inWorld(world, aircraft.position);
    if (seesRingAt(origin, camera)) {
        handles.push_back({Grip::heading, aircraft.name, origin,
                           origin + velocityOf({headingRingPixels * camera.metresPerPixel(origin),
                                                0.0, aircraft.heading})});
    }
    if (aircraft.pilot.kind == PilotKind::none) return;
    for (std::size_t index = 0; const glm::dvec3& waypoint : aircraft.pilot.waypoints) {
        handles.push_back({Grip::moveFreely, aircraft.name, waypoint, waypoint, index});
        const glm::dvec3 above(0.0, 0.7 * moveArrowPixels * camera.metresPerPixel(waypoint), 0.0);
        if (camera.view != View::top) {
            handles.push_back({Grip::moveY, aircraft.name, waypoint, waypoint + above, index});
        }
        ++index;
    }
}

void addMoveHandles(const World& world, const Object& object, const Camera& camera,
                    std::vector<Handle>& handles) {
    const glm::dvec3 origin = inWorld(world, object.position);
    for (int axis = 0; axis < (isPlanar(world) ? 2 : 3); ++axis) {
        if (std::abs(camera.forward()[axis]) > 0.98) continue;  // it points at the camera
        glm::dvec3 knob = origin;
        knob[axis] += moveArrowPixels * camera.metresPerPixel(origin);
        handles.push_back({static_cast<Grip>(axis), object.name, origin, knob});
    }
}

// The shaft starts clear of the object, so that the object itself can be grabbed.
glm::dvec3 shaftStart(const Handle& handle, const Camera& camera) {
    const glm::dvec3 arrow = handle.knob - handle.origin;
    return handle.origin +
           arrow * std::min(1.0, 13.0 * camera.metresPerPixel(handle.origin) / glm::length(arrow));
}

void drawRing(const Handle& handle, const glm::vec4& color, Drawing& drawing) {
    constexpr int slices = 64;
    const auto pointAt = [&](int slice) {
        return handle.origin +
               orientationOf({0.0, 360.0 * slice / slices, 0.0}) * (handle.knob - handle.origin);
    };
    for (int slice = 0; slice < slices; ++slice) {
        drawing[Layer::handleLines].push_back(line(pointAt(slice), pointAt(slice + 1), color, 1.2));
    }
}

}  // namespace

std::vector<Handle> handlesOf(const Document& document, const Camera& camera) {
    const Scene& scene = document.scene();
    std::vector<Handle> handles;
    for (std::size_t count = 0; const Body& body : scene.bodies) {
        if (!document.isSelected(body) || body.hidden || !moves(body) ||
            ++count > mostLaunchHandles) {
            continue;
        }
        addLaunchHandles(scene.world, body, camera, handles);
    }
    for (std::size_t count = 0; const Aircraft& aircraft : scene.aircraft) {
        if (document.isSelected(aircraft) && !aircraft.hidden && ++count <= mostLaunchHandles) {
            addFlightHandles(scene.world, aircraft, camera, handles);
        }
    }
    if (camera.isRiding()) {  // waypoints are worth seeing from there, and the rest would be in the
                              // way
        std::erase_if(handles,
                      [](const Handle& handle) { return handle.grip != Grip::moveFreely; });
        return handles;
    }
    // One set of arrows moves the whole selection.
    bool hasArrows = false;
    forEachObject(scene, [&]<typename Kind>(const Kind& object) {
        // A recording's position is an offset, and may be nowhere near its tracks.
        if constexpr (std::is_same_v<Kind, Recording>) return;
        if (document.isSelected(object) && !object.hidden && !std::exchange(hasArrows, true)) {
            addMoveHandles(scene.world, object, camera, handles);
        }
    });
    return handles;
}

std::optional<Handle> handleAt(std::span<const Handle> handles, const Camera& camera,
                               const glm::dvec2& pixel) {
    const Projection project(camera);
    std::optional<Handle> best;
    double nearest = 6.0;  // px
    for (const Handle& handle : handles) {
        const auto start = project(shaftStart(handle, camera));
        const auto knob = project(handle.knob);
        if (!start || !knob) continue;
        const bool isKnob = handle.grip >= Grip::moveFreely;
        const double distance =
            isKnob ? glm::distance(pixel, *knob) - 8.0 : distanceToSegment(pixel, *start, *knob);
        if (distance >= nearest) continue;
        nearest = distance;
        best = handle;
    }
    return best;
}

void drawHandles(const Document& document, const Camera& camera,
                 const std::optional<Handle>& active, Drawing& drawing) {
    std::vector<Primitive>& lines = drawing[Layer::handleLines];
    std::vector<Primitive>& knobs = drawing[Layer::handleKnobs];
    const glm::vec4 white = vectorOf(theme::text);
    for (const Handle& handle : handlesOf(document, camera)) {
        const bool isActive = handle.is(active);
        const glm::dvec3 start = shaftStart(handle, camera);
        if (handle.grip == Grip::launch) {
            lines.push_back(line(start, handle.knob, white, 2.0));
            knobs.push_back(marker(handle.knob, Mark::dot, white, isActive ? 22.0 : 18.0));
            knobs.push_back(marker(handle.knob, Mark::dot,
                                   vectorOf(colorOf(*findObject(document.scene(), handle.object))),
                                   isActive ? 15.0 : 12.0));
        } else if (handle.grip == Grip::moveFreely) {
            const QColor color = colorOf(*findObject(document.scene(), handle.object));
            lines.push_back(line(handle.knob, {handle.knob.x, 0.0, handle.knob.z},
                                 vectorOf(theme::withAlpha(color, 0.4)), 1.0));
            knobs.push_back(marker(handle.knob, Mark::diamond, white, isActive ? 25.0 : 20.0));
            knobs.push_back(
                marker(handle.knob, Mark::diamond, vectorOf(color), isActive ? 16.0 : 12.0));
        } else if (handle.grip == Grip::heading) {
            drawRing(handle, vectorOf(theme::withAlpha(theme::text, isActive ? 0.8 : 0.3)),
                     drawing);
            knobs.push_back(marker(handle.knob, Mark::dot, white, isActive ? 15.0 : 11.0));
        } else {
            const glm::vec4 color =
                isActive ? white : vectorOf(theme::axes.at(static_cast<std::size_t>(handle.grip)));
            const glm::dvec3 neck = glm::mix(handle.origin, handle.knob, 0.76);
            lines.push_back(line(start, neck, color, 2.2));
            lines.push_back(line(neck, handle.knob, color, 10.0, 0.0));
        }
    }
}

double arrowPixelsFor(double speed) {
    return arrowAtRest + arrowGrowth * std::asinh(speed / linearSpeeds);
}

double speedForArrow(double pixels) {
    return linearSpeeds * std::sinh(std::max(0.0, pixels - arrowAtRest) / arrowGrowth);
}

}  // namespace arcwright::ui
