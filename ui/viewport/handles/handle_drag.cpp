#include "viewport/handles/handle_drag.h"

#include "document/editing/outline_edits.h"
#include "scene/launch.h"
#include "scene/world.h"
#include "widgets/display_text.h"

namespace arcwright::ui {
namespace {

constexpr double leastFacing =
    0.25;  // a plane seen more edge-on than this is too twitchy to drag in

bool isMove(Grip grip) { return grip <= Grip::moveFreely; }

void shift(glm::dvec3& point, const glm::dvec3& offset) {
    for (int axis = 0; axis < 3; ++axis) {
        if (offset[axis] != 0.0) point[axis] = roundedTo(point[axis] + offset[axis], 1e-6);
    }
}

// Each scales a shape that is made of points or of colliders, and says whether it is one.
bool scaleParts(Obstacle& obstacle, double factor) {
    if (!hasPoints(obstacle)) return false;
    for (glm::dvec2& point : obstacle.points) point = glm::round(point * factor * 1e4) / 1e4;
    return true;
}

bool scaleParts(Body& body, double factor) {
    if (body.shape != BodyShape::compound) return false;
    for (BodyCollider& collider : body.colliders) {
        collider.position *= factor;
        collider.size *= factor;
        collider.radius *= factor;
        collider.height *= factor;
        for (glm::dvec3& point : collider.points) point *= factor;
    }
    return true;
}

}  // namespace

HandleDrag::HandleDrag(const Workspace& workspace, Handle handle, const Camera& camera,
                       const glm::dvec2& pixel)
    : m_handle(std::move(handle)),
      m_camera(camera),
      m_normal(dragPlaneNormal(isPlanar(workspace.document.scene().world))),
      m_grabbedAt(pointUnder(pixel)) {
    if (m_handle.grip >= Grip::landing && m_handle.grip <= Grip::target) {
        m_outcome = std::make_shared<OutcomeDrag>(workspace, m_handle, camera, pixel);
    }
}

QString HandleDrag::description() const {
    if (m_handle.waypoint) return Document::tr("Move Waypoint");
    if (m_handle.grip == Grip::point) return Document::tr("Move Point");
    if (m_handle.grip == Grip::target) return Document::tr("Move Target");
    if (m_handle.grip == Grip::turn) return Document::tr("Rotate");
    if (m_handle.grip == Grip::resize) return Document::tr("Resize");
    return isMove(m_handle.grip) ? Document::tr("Move") : Document::tr("Aim");
}

glm::dvec3 HandleDrag::dragPlaneNormal(bool planar) const {
    const glm::dvec3 sight = m_camera.isOrthographic()
                                 ? m_camera.forward()
                                 : glm::normalize(m_handle.knob - m_camera.eye());
    const auto unlessEdgeOn = [&](const glm::dvec3& normal) {
        return std::abs(glm::dot(normal, sight)) > leastFacing ? normal : sight;
    };
    const glm::dvec3 arrow = m_handle.knob - m_handle.origin;
    switch (m_handle.grip) {
        case Grip::heading: return up;
        case Grip::point:
        case Grip::turn: return unlessEdgeOn(m_handle.axis);
        case Grip::moveFreely: return unlessEdgeOn(planar ? glm::dvec3(0, 0, 1) : up);
        case Grip::launch:
            return unlessEdgeOn(velocityOf({.speed = 1.0, .heading = aimOf(arrow).heading + 90.0}));
        default:
            return glm::normalize(glm::cross(
                arrow, glm::cross(sight, arrow)));  // holds the axis, and faces the camera
    }
}

std::optional<glm::dvec3> HandleDrag::pointUnder(const glm::dvec2& pixel) const {
    return m_camera.crossing(m_camera.rayThrough(pixel), m_handle.knob, m_normal);
}

std::optional<Document::Edit> HandleDrag::editFor(const glm::dvec2& pixel, const Names& selection,
                                                  bool snap) {
    if (m_outcome) return m_outcome->editFor(pixel, snap);
    const std::optional<glm::dvec3> point = pointUnder(pixel);
    if (!point || !m_grabbedAt) return std::nullopt;
    glm::dvec3 offset = *point - *m_grabbedAt;
    if (m_handle.grip == Grip::point) return movePoint(m_handle.knob + offset, snap);
    if (m_handle.grip == Grip::turn) return turn(offset, snap);
    if (m_handle.grip == Grip::resize) return resize(offset, snap);
    if (m_handle.grip == Grip::moveFreely && !m_camera.isOrthographic() && m_normal != up &&
        m_normal.z != 1.0) {
        // The level is seen too edge-on to drag in, so up the screen stands for further away.
        const glm::dvec3 away = glm::normalize(glm::dvec3(m_normal.x, 0.0, m_normal.z));
        offset += (away / leastFacing - up) * offset.y;
    }
    return isMove(m_handle.grip) ? move(offset, selection, snap)
                                 : aim(m_handle.knob + offset - m_handle.origin, snap);
}

Document::Edit HandleDrag::move(glm::dvec3 offset, const Names& selection, bool snap) const {
    const double fine = fineStep(m_camera, m_handle.origin);
    for (int axis = 0; axis < 3; ++axis) {
        const bool isFree =
            m_handle.grip == Grip::moveFreely || m_handle.grip == static_cast<Grip>(axis);
        const double from = m_handle.origin[axis];
        offset[axis] = isFree && std::abs(offset[axis]) > fine / 100.0
                           ? roundedTo(from + offset[axis], snap ? gridStep(m_camera) : fine) - from
                           : 0.0;
    }
    if (m_handle.waypoint) {
        return [offset, name = m_handle.object, index = *m_handle.waypoint](Scene& scene) {
            if (Aircraft* aircraft = findNamed(scene.aircraft, name)) {
                shift(aircraft->pilot.waypoints.at(index), offset);
            }
        };
    }
    return [offset, selection, handle = m_handle](Scene& scene) {
        forEachObject(scene, [&]<typename Kind>(Kind& object) {
            if (std::is_same_v<Kind, GameLevel> || !selection.contains(object.name)) return;
            if constexpr (requires { object.launcher; }) {
                if (selection.contains(object.launcher.object)) return;  // it goes along anyway
            }
            shift(object.position, inWorld(scene.world, object.name == handle.object
                                                            ? glm::conjugate(handle.frame) * offset
                                                            : offset));
        });
    };
}

Document::Edit HandleDrag::movePoint(glm::dvec3 place, bool snap) const {
    const double step = snap ? gridStep(m_camera) / 2.0 : fineStep(m_camera, place);
    place = glm::round(place / step) * step;
    return [place, handle = m_handle](Scene& scene) {
        Obstacle* outline = findNamed(scene.obstacles, handle.object);
        if (!outline) return;
        // The two sides of a slit share their ends, and stay together.
        const glm::dvec2 old = outline->points.at(static_cast<std::size_t>(handle.component));
        std::ranges::replace(outline->points, old, pointAt(scene.world, *outline, place));
    };
}

Document::Edit HandleDrag::aim(const glm::dvec3& arrow, bool snap) const {
    const double metresPerPixel = m_camera.metresPerPixel(m_handle.origin);
    return [arrow, snap, metresPerPixel, handle = m_handle](Scene& scene) {
        if (Aircraft* aircraft = findNamed(scene.aircraft, handle.object)) {
            aircraft->heading = roundedTo(aimOf(arrow).heading, snap ? 5.0 : 0.5);
        }
        Body* body = findNamed(scene.bodies, handle.object);
        if (!body) return;
        const glm::dvec3 launch = launchVelocity(scene.world, *body);
        const Aim pointed = aimOf(inWorld(scene.world, glm::conjugate(handle.frame) * arrow));
        const double angleStep = snap ? 5.0 : 0.1;
        Aim aim = aimOf(launch);
        if (std::abs(pointed.heading - aim.heading) > 0.01) {
            aim.heading = roundedTo(pointed.heading, angleStep);
        }
        if (handle.grip == Grip::launch) {
            aim.speed = roundedTo(speedForArrow(pointed.speed / metresPerPixel),
                                  roundStep(snap ? 1.0 : 0.05, "m/s"));
            aim.elevation = roundedTo(pointed.elevation, angleStep);
        }
        // The arrow shows the whole launch, so the velocity is what remains after its other parts.
        body->velocity = velocityOf(aim) - (launch - inWorld(scene.world, body->velocity));
    };
}

// The pointer goes round a ring that faces the camera, and along one that is seen edge-on.
Document::Edit HandleDrag::turn(const glm::dvec3& offset, bool snap) const {
    const glm::dvec3 spoke = m_handle.knob - m_handle.origin;
    const glm::dvec3 tangent = glm::cross(m_handle.axis, spoke);
    const double radians =
        m_normal == m_handle.axis
            ? std::atan2(glm::dot(offset, tangent), glm::dot(spoke + offset, spoke))
            : glm::dot(offset, tangent) / glm::dot(spoke, spoke);
    return [radians, snap, handle = m_handle](Scene& scene) {
        forEachSolid(scene, [&](auto& solid) {
            if (solid.name != handle.object) return;
            double& angle = solid.rotation[handle.component];
            angle =
                roundedTo(std::remainder(angle + glm::degrees(radians), 360.0), snap ? 15.0 : 0.5);
        });
    };
}

// An obstacle's face moves, and the one opposite stays where it is. All else grows from its centre.
Document::Edit HandleDrag::resize(const glm::dvec3& offset, bool snap) const {
    const double step = snap ? gridStep(m_camera) / 2.0 : fineStep(m_camera, m_handle.origin);
    return
        [outward = glm::dot(offset, m_handle.axis), step, snap, handle = m_handle](Scene& scene) {
            const std::optional<Obstacle> like = solidNamed(scene, handle.object);
            const auto grown = [&](double length, double sides) {
                return std::max(step, roundedTo(length + sides * outward, step));
            };
            forEachSolid(scene, [&]<typename Solid>(Solid& solid) {
                if (!like || solid.name != handle.object) return;
                const double factor =
                    std::max(0.01, 1.0 + outward / glm::distance(handle.knob, handle.origin));
                if (scaleParts(solid, factor)) return;
                if (hasFile(*like)) {
                    const double scale = solid.scale * factor;
                    solid.scale = roundedTo(scale, roundStep(scale / (snap ? 10.0 : 500.0)));
                } else if (like->shape == Shape::box) {
                    constexpr bool isBody = std::is_same_v<Solid, Body>;
                    double& length = solid.size[handle.component];
                    const double before = std::exchange(length, grown(length, isBody ? 2.0 : 1.0));
                    if (!isBody) shift(solid.position, handle.axis * ((length - before) / 2.0));
                } else if (handle.component == 1) {
                    solid.height = grown(solid.height, 2.0);
                } else {
                    solid.radius = grown(solid.radius, 1.0);
                }
                if (like->shape == Shape::capsule)
                    solid.height = std::max(solid.height, 2.0 * solid.radius);
            });
        };
}

}  // namespace arcwright::ui
