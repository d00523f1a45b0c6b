#include "viewport/handles/outcome_drag.h"

#include "document/editing/shot_edits.h"
#include "scene/launch.h"
#include "scene/world.h"
#include "tuning/free_path.h"
#include "viewport/drawing/obstacle_drawing.h"
#include "widgets/display_text.h"

namespace arcwright::ui {

OutcomeDrag::OutcomeDrag(const Workspace& workspace, Handle handle, const Camera& camera,
                         const glm::dvec2& pixel)
    : m_scene(workspace.document.snapshot()),
      m_body(*findNamed(m_scene->bodies, handle.object)),
      m_level(workspace.visibleLevel()),
      m_shape(colliderOf(m_scene->world, m_body)),
      m_fixed(workspace.studies.fixedInDrags),
      m_handle(std::move(handle)),
      m_camera(camera),
      m_grabbedAt(pixel) {
    if (const ShotMeasures* measures = workspace.predictor.prediction().measuresOf(m_body.name))
        m_measures = *measures;
    if (m_handle.grip != Grip::stop) m_body.outcome = OutcomeKind::impact;
    // It is likely to arrive turned as it does now.
    const Actor* actor = workspace.actors.find(m_body.name);
    if (actor && m_measures.landing)
        m_shape.axes = glm::mat3_cast(actor->track.at(m_measures.landing->time).orientation);
}

// From the body's centre to a surface that it touches.
double OutcomeDrag::standOff(const glm::dvec3& normal) const {
    return glm::dot(m_shape.centre - supportOf(m_shape, -normal), normal) + m_shape.radius;
}

// Where the body is as it touches the first surface on the ray.
std::optional<glm::dvec3> OutcomeDrag::centreOn(const Ray& ray) const {
    const auto isShown = [this](std::uint32_t obstacle) {
        return !isObstacleHidden(*m_scene, obstacle);
    };
    const std::optional<RayHit> hit =
        m_level->seenBy(m_body).castRay(ray, m_camera.farthest(), isShown);
    if (!hit) return std::nullopt;
    const glm::dvec3 point = ray.origin + ray.direction * hit->distance;
    const glm::dvec3 normal =
        nearestSurface(m_level->collider(hit->obstacle), point - ray.direction * 1e-4).normal;
    return point + normal * standOff(normal);
}

// The upright plane through the knob that faces the camera.
std::optional<glm::dvec3> OutcomeDrag::pointInFlightPlane(const Ray& ray) const {
    const glm::dvec3 facing =
        isPlanar(m_scene->world) ? glm::dvec3(0, 0, 1) : glm::cross(m_camera.axes()[0], up);
    return m_camera.crossing(ray, m_handle.knob, facing);
}

// On what is under the pointer. From the side, that is what lies below it.
std::optional<glm::dvec3> OutcomeDrag::restingPlace(const glm::dvec2& pixel, bool snap) const {
    const Ray ray = m_camera.rayThrough(pixel);
    std::optional<glm::dvec3> place;
    if (isPlanar(m_scene->world) || m_camera.view == View::side) {
        place = pointInFlightPlane(ray);
        if (!place || m_handle.grip == Grip::target) return place;
        std::vector<std::uint32_t> around;
        m_level->seenBy(m_body).findOverlaps({*place, *place}, around);
        for (const std::uint32_t obstacle : around) {
            const Surface surface = nearestSurface(m_level->collider(obstacle), *place);
            if (surface.distance < 0.0 && !isObstacleHidden(*m_scene, obstacle))
                return *place + surface.normal * (standOff(surface.normal) - surface.distance);
        }
        place = centreOn({.origin = *place}).value_or(*place);
    } else {
        place = centreOn(ray);
        if (!place) place = m_camera.crossing(ray, m_handle.knob, up);
    }
    if (!place || !snap) return place;
    const double step = gridStep(m_camera);
    const glm::dvec3 above(roundedTo(place->x, step), place->y + step, roundedTo(place->z, step));
    return centreOn({.origin = above}).value_or(*place);
}

// What the drag holds fixed comes first. The others get over an obstacle, or up to a roof.
std::vector<AimRequest> OutcomeDrag::requestsToTry() const {
    const glm::dvec3 launch = launchVelocity(m_scene->world, m_body);
    const Aim own = aimOf(launch);
    const double time = m_measures.landing ? m_measures.landing->time - m_measures.launchTime : 1.0;
    // What is given stays if a nearby launch allows it. A bank shot needs a free hand.
    if (m_handle.grip == Grip::stop) {
        const AimRequest given{m_fixed,
                               own.speed,
                               own.elevation > 45.0 ? Arc::high : Arc::low,
                               own.elevation,
                               time,
                               m_measures.apex,
                               0};
        return {given, {.by = AimBy::nothing, .effort = 1000}};
    }
    if (m_fixed == AimBy::time) return {{.by = AimBy::time, .time = time}};
    if (m_fixed == AimBy::apex) return {{.by = AimBy::apex, .apex = m_measures.apex}};
    const ClosedForm form(m_scene->world, m_body);
    if (m_fixed == AimBy::speed || !form.isPulled()) {
        // On the high arc, arriving later takes more speed. Air would only move where that begins.
        const glm::dvec3 landing = form.positionAt(time, launch);
        const bool isHigh = glm::length(form.velocityTo(landing, 1.01 * time)) > own.speed;
        return {{.speed = own.speed, .arc = isHigh ? Arc::high : Arc::low},
                {.speed = own.speed, .arc = isHigh ? Arc::low : Arc::high}};
    }
    const double elevation = own.speed > 0.0 ? own.elevation : 45.0;
    std::vector<AimRequest> requests{{.by = AimBy::angle, .angle = elevation}};
    for (int angle = -85; angle < 90; angle += hasScriptForces(m_body) ? 15 : 5) {
        if (angle > elevation + 1.0) requests.push_back({.by = AimBy::angle, .angle = 1.0 * angle});
    }
    return requests;
}

std::optional<Document::Edit> OutcomeDrag::solve(const glm::dvec3& point,
                                                 std::span<const AimRequest> requests) {
    constexpr double shortestTimestep = 2e-4;  // s; with less, each move of the pointer would stall
    if (m_scene->world.timestep < shortestTimestep) {
        m_note = Document::tr("the timestep is too short for dragging; use Tune > Aim");
        return std::nullopt;
    }
    // Barely steep enough takes an absurd speed, so a steeper angle is better then.
    const double sensibleSpeed =
        2.5 * std::sqrt(glm::length(m_scene->world.gravity) * std::abs(m_body.gravityScale) *
                        glm::distance(point, m_handle.origin)) +
        2.0 * glm::length(launchVelocity(m_scene->world, m_body));
    std::optional<AimResult> chosen;
    for (const AimRequest& request : requests) {
        AimResult result = aim(*m_scene, m_body, steadyTarget(point), request);
        const bool isGood =
            result.shot && result.arrives() && glm::length(result.shot->velocity) <= sensibleSpeed;
        if (isGood || !chosen || (result.arrives() && !chosen->arrives()))
            chosen = std::move(result);
        if (isGood) break;
    }
    if (!chosen) return std::nullopt;
    m_note = oneLine(chosen->problem);
    if (!chosen->shot) return std::nullopt;
    const Shot shot = *chosen->shot;
    const Aim launch = aimOf(shot.velocity);
    // The next move starts from this shot, and so keeps to the same bounces.
    if (m_handle.grip == Grip::stop) apply(shot, m_body);
    m_note =
        shot.blockedBy.empty()
            ? Document::tr("%1 at %2")
                  .arg(figureText(launch.speed, 2, "m/s"), figureText(launch.elevation, 1, "°"))
            : Document::tr("blocked by %1").arg(shortName(shot.blockedBy, 24));
    return [shot, name = m_body.name](Scene& scene) { takeShot(scene, name, shot); };
}

std::optional<Document::Edit> OutcomeDrag::editFor(const glm::dvec2& pixel, bool snap) {
    if (m_handle.grip == Grip::apex) {
        const auto from = pointInFlightPlane(m_camera.rayThrough(m_grabbedAt));
        const auto to = pointInFlightPlane(m_camera.rayThrough(pixel));
        if (!from || !to || !m_measures.landing) return std::nullopt;
        const double fine = fineStep(m_camera, m_handle.knob);
        const double height =
            roundedTo(m_handle.knob.y + to->y - from->y, snap ? gridStep(m_camera) / 2.0 : fine);
        return solve(m_measures.landing->position,
                     std::array{AimRequest{.by = AimBy::apex, .apex = height}});
    }
    const std::optional<glm::dvec3> place = restingPlace(pixel, snap);
    if (!place) return std::nullopt;
    const glm::dvec3 point = inWorld(m_scene->world, *place);
    if (m_handle.grip != Grip::target) return solve(point, requestsToTry());
    const glm::dvec3 tidy(roundedTo(point.x, 1e-3), roundedTo(point.y, 1e-3),
                          roundedTo(point.z, 1e-3));
    m_note = Document::tr("x %1  y %2  z %3")
                 .arg(shownNumber(tidy.x, 2, "m"), shownNumber(tidy.y, 2, "m"),
                      shownNumber(tidy.z, 2, "m"));
    return [tidy, name = m_body.name](Scene& scene) {
        if (Body* body = findNamed(scene.bodies, name)) body->target.position = tidy;
    };
}

}  // namespace arcwright::ui
