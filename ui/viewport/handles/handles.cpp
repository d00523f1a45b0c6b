#include "viewport/handles/handles.h"

#include "document/editing/outline_edits.h"
#include "document/palette.h"
#include "scene/launch.h"
#include "scene/world.h"
#include "viewport/drawing/obstacle_drawing.h"
#include "viewport/handles/picking.h"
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
    if (!followsWaypoints(aircraft.pilot)) return;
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

// A launched body's handles are where it leaves its launcher.
template <typename Add>
void addInLauncherFrame(const Prediction& prediction, const Body& body,
                        std::vector<Handle>& handles, const Add& add) {
    const Muzzle frame = prediction.frameOf(body);
    const std::size_t first = handles.size();
    add(firedFrom(frame, body));
    for (Handle& handle : std::span(handles).subspan(first)) handle.frame = frame.orientation;
}

void addOutcomeHandles(const Prediction& prediction, const Body& body,
                       std::vector<Handle>& handles) {
    const glm::dvec3 origin = inWorld(prediction.scene->world, body.position);
    const ShotMeasures* measures = prediction.measuresOf(body.name);
    const std::optional<Landing> landing =
        measures && isDynamic(body) ? measures->landing : std::nullopt;
    if (landing) {
        handles.push_back({Grip::landing, body.name, origin, landing->position});
        const Event* apex = firstEvent(*prediction.trackOf(body.name), EventKind::apex);
        if (apex && apex->time < landing->time)
            handles.push_back({Grip::apex, body.name, origin, apex->position});
    }
    if (const auto stop = isJudgedAfterBounces(body) ? prediction.outcomeOf(body) : std::nullopt)
        handles.push_back({Grip::stop, body.name, origin, *stop});
    if (body.target.kind == TargetKind::point) {
        handles.push_back({Grip::target, body.name, origin,
                           inWorld(prediction.scene->world, body.target.position)});
    }
}

// Each ring changes one angle, so it lies where the angles before that one have turned it to.
void addTurnHandles(const World& world, const Obstacle& obstacle, const Camera& camera,
                    std::vector<Handle>& handles) {
    const glm::dvec3 origin = inWorld(world, obstacle.position);
    const glm::dvec3 angles = turnInWorld(world, obstacle.rotation);
    const std::array before{glm::dvec3(0, angles.y, 0), glm::dvec3(0),
                            glm::dvec3(angles.x, angles.y, 0)};
    for (int component = isPlanar(world) ? 2 : 0; component < 3; ++component) {
        const glm::dmat3 axes =
            glm::mat3_cast(orientationOf(before.at(static_cast<std::size_t>(component))));
        handles.push_back({Grip::turn,
                           obstacle.name,
                           origin,
                           origin + axes[(component + 1) % 3] *
                                        (headingRingPixels * camera.metresPerPixel(origin)),
                           {},
                           component,
                           axes[component]});
    }
}

void addResizeHandles(const World& world, const Obstacle& obstacle, const Camera& camera,
                      std::vector<Handle>& handles) {
    const Collider collider = visibleCollider(world, obstacle);
    const glm::dvec3& origin = collider.centre;
    if (obstacle.shape == Shape::capsule || obstacle.shape == Shape::cylinder) {
        const double margin = 12.0 * camera.metresPerPixel(origin);
        const glm::dvec3& along = collider.axes[1];
        const glm::dvec3 aside = glm::cross(along, camera.forward());
        const glm::dvec3 across =
            glm::length(aside) > 0.2 ? glm::normalize(aside) : camera.axes()[0];
        handles.push_back({Grip::resize,
                           obstacle.name,
                           origin,
                           origin + across * (obstacle.radius + margin),
                           {},
                           0,
                           across});
        if (glm::length(aside) > 0.2)
            handles.push_back({Grip::resize,
                               obstacle.name,
                               origin,
                               origin + along * (obstacle.height / 2.0 + margin),
                               {},
                               1,
                               along});
        return;
    }
    if (obstacle.shape != Shape::box) {
        const glm::dvec3 right = camera.axes()[0];
        const double reach = obstacle.shape == Shape::sphere
                                 ? std::max(obstacle.radius, 20.0 * camera.metresPerPixel(origin))
                                 : headingRingPixels * camera.metresPerPixel(origin);
        handles.push_back(
            {Grip::resize, obstacle.name, origin, origin + right * reach, {}, 0, right});
        return;
    }
    for (int component = 0; component < (isPlanar(world) ? 2 : 3); ++component) {
        if (std::abs(glm::dot(camera.forward(), collider.axes[component])) > 0.98) continue;
        // Clear of its opposite, however thin the box is.
        const double reach = collider.halfSize[component] + 12.0 * camera.metresPerPixel(origin);
        for (const glm::dvec3& axis : {collider.axes[component], -collider.axes[component]}) {
            handles.push_back(
                {Grip::resize, obstacle.name, origin, origin + axis * reach, {}, component, axis});
        }
    }
}

// Only those in view, and no closer together than can be told apart.
void addPointHandles(const World& world, const Obstacle& outline, const Camera& camera,
                     std::vector<Handle>& handles) {
    constexpr double leastPixels = 7.0;
    const Projection project(camera);
    const glm::dvec3 normal =
        orientationOf(turnInWorld(world, outline.rotation)) * glm::dvec3(0, 0, 1);
    glm::dvec2 last(-1e6);
    for (int index = -1; const glm::dvec2& point : outline.points) {
        ++index;
        const glm::dvec3 place = placeOfPoint(world, outline, point);
        const auto pixel = project(place);
        if (!pixel || *pixel != glm::clamp(*pixel, glm::dvec2(0.0), camera.size) ||
            glm::distance(*pixel, last) < leastPixels)
            continue;
        last = *pixel;
        handles.push_back({Grip::point, outline.name, place - normal, place, {}, index, normal});
    }
}

std::vector<glm::dvec3> ringOf(const Handle& handle) {
    return circle(handle.origin, handle.grip == Grip::turn ? handle.axis : glm::dvec3(0, 1, 0),
                  glm::distance(handle.origin, handle.knob));
}

// The shaft starts clear of the object, so that the object itself can be grabbed.
glm::dvec3 shaftStart(const Handle& handle, const Camera& camera) {
    const glm::dvec3 arrow = handle.knob - handle.origin;
    return handle.origin +
           arrow * std::min(1.0, 13.0 * camera.metresPerPixel(handle.origin) / glm::length(arrow));
}

}  // namespace

std::optional<Obstacle> solidNamed(const Scene& scene, std::string_view name) {
    if (const Body* body = findNamed(scene.bodies, name)) {
        Obstacle solid = obstacleLike(scene.world, *body);
        solid.position = body->position;
        return solid;
    }
    const Obstacle* obstacle = findNamed(scene.obstacles, name);
    return obstacle ? std::optional(*obstacle) : std::nullopt;
}

std::vector<Handle> handlesOf(const Workspace& workspace, const Camera& camera, Tool tool) {
    const Document& document = workspace.document;
    const Scene& scene = document.scene();
    const Prediction& prediction = workspace.predictor.prediction();
    std::vector<Handle> handles;
    for (std::size_t count = 0; const Body& body : scene.bodies) {
        if (!document.isSelected(body) || body.hidden || !moves(body) ||
            ++count > mostLaunchHandles) {
            continue;
        }
        addInLauncherFrame(prediction, body, handles, [&](const Body& placed) {
            addLaunchHandles(scene.world, placed, camera, handles);
            addOutcomeHandles(prediction, placed, handles);
        });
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
    std::optional<Obstacle> only = document.selection().size() == 1
                                       ? solidNamed(scene, *document.selection().begin())
                                       : std::nullopt;
    if (const Body* body = only ? findNamed(scene.bodies, *document.selection().begin()) : nullptr)
        only->position = firedFrom(prediction.frameOf(*body), *body).position;
    if (only && !only->hidden && tool != Tool::move &&
        only->shape != (tool == Tool::turn ? Shape::sphere : Shape::plane)) {
        handles.clear();
        (tool == Tool::turn ? addTurnHandles : addResizeHandles)(scene.world, *only, camera,
                                                                 handles);
        return handles;
    }
    if (const Obstacle* outline = selectedOutline(document))
        addPointHandles(scene.world, *outline, camera, handles);
    // One set of arrows moves the whole selection.
    bool hasArrows = false;
    forEachObject(scene, [&]<typename Kind>(const Kind& object) {
        // A recording's position is an offset, which may be far from its tracks. A level stays put.
        if constexpr (std::is_same_v<Kind, Recording> || std::is_same_v<Kind, GameLevel>) return;
        if constexpr (std::is_same_v<Kind, Missile>) {
            if (!object.launcher.object.empty()) return;  // its position is an offset too
        }
        if (!document.isSelected(object) || object.hidden || std::exchange(hasArrows, true)) return;
        const auto add = [&](const Object& placed) {
            addMoveHandles(scene.world, placed, camera, handles);
        };
        if constexpr (std::is_same_v<Kind, Body>) {
            addInLauncherFrame(prediction, object, handles, add);
        } else {
            add(object);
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
        if (handle.grip == Grip::turn) {
            const std::vector<glm::dvec3> ring = ringOf(handle);
            for (std::size_t index = 1; index < ring.size(); ++index) {
                const auto from = project(ring[index - 1]);
                const auto to = project(ring[index]);
                if (!from || !to || distanceToSegment(pixel, *from, *to) >= nearest) continue;
                nearest = distanceToSegment(pixel, *from, *to);
                best.emplace(handle).knob = ring[index];
            }
            continue;
        }
        const auto start = project(shaftStart(handle, camera));
        const auto knob = project(handle.knob);
        if (!start || !knob) continue;
        const bool isKnob = handle.grip >= Grip::moveFreely;
        // On a target that is hit, it is the landing that is grabbed.
        const double knobRadius = handle.grip == Grip::target ? 7.0 : 8.0;
        const double distance = isKnob ? glm::distance(pixel, *knob) - knobRadius
                                       : distanceToSegment(pixel, *start, *knob);
        if (distance >= nearest) continue;
        nearest = distance;
        best = handle;
    }
    return best;
}

void drawHandles(const Scene& scene, std::span<const Handle> handles, const Camera& camera,
                 const std::optional<Handle>& active, Drawing& drawing) {
    std::vector<Primitive>& lines = drawing[Layer::handleLines];
    std::vector<Primitive>& knobs = drawing[Layer::handleKnobs];
    const glm::vec4 white = vectorOf(theme::text);
    for (const Handle& handle : handles) {
        const bool isActive = handle.is(active);
        const glm::dvec3 start = shaftStart(handle, camera);
        if (handle.grip == Grip::launch) {
            lines.push_back(line(start, handle.knob, white, 2.0));
            knobs.push_back(marker(handle.knob, Mark::dot, white, isActive ? 22.0 : 18.0));
            knobs.push_back(marker(handle.knob, Mark::dot,
                                   vectorOf(colorOf(*findObject(scene, handle.object))),
                                   isActive ? 15.0 : 12.0));
        } else if (handle.grip == Grip::moveFreely) {
            const QColor color = colorOf(*findObject(scene, handle.object));
            lines.push_back(line(handle.knob, {handle.knob.x, 0.0, handle.knob.z},
                                 vectorOf(theme::withAlpha(color, 0.4)), 1.0));
            knobs.push_back(marker(handle.knob, Mark::diamond, white, isActive ? 25.0 : 20.0));
            knobs.push_back(
                marker(handle.knob, Mark::diamond, vectorOf(color), isActive ? 16.0 : 12.0));
        } else if (handle.grip == Grip::point) {
            knobs.push_back(marker(handle.knob, Mark::square,
                                   isActive ? vectorOf(theme::accent) : white,
                                   isActive ? 14.0 : 9.0));
        } else if (handle.grip == Grip::heading) {
            addPolyline(lines, ringOf(handle), faded(theme::text, isActive ? 0.8 : 0.3), 1.2);
            knobs.push_back(marker(handle.knob, Mark::dot, white, isActive ? 15.0 : 11.0));
        } else if (handle.grip >= Grip::landing && handle.grip <= Grip::apex) {
            const Mark mark = handle.grip == Grip::apex   ? Mark::diamond
                              : handle.grip == Grip::stop ? Mark::square
                                                          : Mark::dot;
            knobs.push_back(marker(handle.knob, mark, white, isActive ? 22.0 : 18.0));
            knobs.push_back(marker(handle.knob, mark,
                                   vectorOf(colorOf(*findObject(scene, handle.object))),
                                   isActive ? 15.0 : 12.0));
        } else if (handle.grip == Grip::target) {
            knobs.insert(knobs.begin(), marker(handle.knob, Mark::ring,
                                               isActive ? white : vectorOf(theme::good), 25.0));
        } else if (handle.grip == Grip::turn || handle.grip == Grip::resize) {
            const glm::vec4 color =
                isActive ? white
                         : vectorOf(theme::axes.at(static_cast<std::size_t>(handle.component)));
            if (handle.grip == Grip::turn) addPolyline(lines, ringOf(handle), color, 2.4);
            if (handle.grip == Grip::resize) {
                lines.push_back(
                    line(handle.origin, handle.knob, color * glm::vec4(1, 1, 1, 0.5), 1.2));
                knobs.push_back(marker(handle.knob, Mark::square, color, isActive ? 16.0 : 13.0));
            }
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
