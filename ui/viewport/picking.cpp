#include "viewport/picking.h"

#include "viewport/models.h"
#include "viewport/obstacle_drawing.h"
#include "viewport/recording_drawing.h"

namespace arcwright::ui {
namespace {

constexpr double reach = 6.0;  // px

std::optional<Pick> pickBody(const Workspace& workspace, const Camera& camera,
                             const glm::dvec2& pixel) {
    const Prediction& prediction = workspace.predictor.prediction();
    const Projection project(camera);
    std::optional<Pick> best;
    double nearest = reach;
    for (std::size_t index = 0; index < prediction.paths.size(); ++index) {
        const std::vector<glm::dvec3>& points = prediction.paths[index];
        if (points.empty()) continue;
        const Body* body = prediction.as<Body>(index);
        const auto consider = [&](double distance, bool canBeDragged) {
            if (distance >= nearest) return;
            nearest = distance;
            best = {prediction.objectAt(index).name, canBeDragged};
        };
        const auto considerBall = [&](const glm::dvec3& centre, bool canBeDragged) {
            const double radius = (body ? drawnRadius(*body, centre, camera)
                                        : wingSpan / 3.0 * magnificationAt(centre, camera)) /
                                  camera.metresPerPixel(centre);
            if (const auto at = project(centre)) {
                consider(glm::distance(*at, pixel) - radius, canBeDragged);
            }
        };
        considerBall(points.front(), true);
        considerBall(sampleAt(prediction.run.tracks[index], workspace.playhead.time()).position,
                     false);
        for (std::size_t point = 1; point < points.size(); ++point) {
            const auto from = project(points[point - 1]);
            const auto to = project(points[point]);
            if (from && to) consider(distanceToSegment(pixel, *from, *to), false);
        }
    }
    return best;
}

std::optional<Pick> pickRecorded(const Workspace& workspace, const Camera& camera,
                                 const glm::dvec2& pixel) {
    constexpr double objectRadius = 12.0;  // px
    const Projection project(camera);
    std::optional<Pick> best;
    double nearest = reach;
    const auto consider = [&](const Actor& actor, double distance) {
        if (distance >= nearest) return;
        nearest = distance;
        best = {actor.name};
    };
    for (const Actor* actor : presentActors(workspace)) {
        if (const auto at = project(actor->track.at(workspace.playhead.time()).position)) {
            consider(*actor, glm::distance(*at, pixel) - objectRadius);
        }
    }
    if (camera.isRiding()) return best;
    for (const auto& [actor, path] : wholePaths(workspace)) {
        for (std::size_t point = 1; point < path.size(); ++point) {
            const auto from = project(path[point - 1].position);
            const auto to = project(path[point].position);
            if (from && to && path[point].isJoined)
                consider(*actor, distanceToSegment(pixel, *from, *to));
        }
    }
    return best;
}

// So that a model fits in the view, even if it only stands there.
void addRoomAround(const glm::dvec3& position, std::vector<glm::dvec3>& points) {
    for (const double side : {-1.0, 1.0})
        points.push_back(position + glm::dvec3(4.0, 0.0, 4.0) * wingSpan * side);
}

// Its target, its blast and, roughly, its spread.
void addTuningBounds(const Body& body, const Track& track, const ShotMeasures& measures,
                     std::vector<glm::dvec3>& points) {
    const auto addBall = [&](const glm::dvec3& centre, double radius) {
        points.insert(points.end(), {centre - glm::dvec3(radius, 0.0, 0.0),
                                     centre + glm::dvec3(radius, radius, 0.0)});
    };
    if (body.target.kind == TargetKind::point) addBall(body.target.position, body.target.radius);
    if (const Event* end = firstEvent(track, EventKind::end))
        addBall(end->position, 1.3 * body.ending.blastRadius);
    if (measures.landing) {
        const double share =
            std::min(0.5, 2.0 * glm::radians(body.spread.angle) + 4.0 * body.spread.speed);
        addBall(measures.landing->position, share * measures.landing->range);
    }
}

void addRecordedBounds(const Workspace& workspace, const Names& names,
                       std::vector<glm::dvec3>& points) {
    const std::span<const Actor> recorded = workspace.cast.recorded();
    for (const Actor& actor : recorded) {
        const bool isWanted =
            names.contains(actor.name) ||
            (!actor.hidden && (names.empty() || names.contains(actor.object->name)));
        if (!isWanted) continue;
        const std::size_t budget = std::clamp<std::size_t>(3000 / recorded.size(), 3, 100);
        for (const std::size_t index : actor.detail->outline(0, actor.track.size(), budget)) {
            points.push_back(actor.track[index].position);
        }
        if (actor.model != Model::ball) addRoomAround(actor.track[0].position, points);
    }
}

std::optional<Pick> pickObstacle(const Scene& scene, const Camera& camera,
                                 const glm::dvec2& pixel) {
    const Ray ray = camera.rayThrough(pixel);
    std::optional<Pick> best;
    double nearest = std::numeric_limits<double>::infinity();
    for (const Obstacle& obstacle : scene.obstacles) {
        const Collider collider = visibleCollider(scene.world, obstacle);
        const bool isPlane = obstacle.shape == Shape::plane;
        std::optional<double> distance = castRay(collider, ray);
        // Seen edge-on, a plane is the filled area beneath it, behind all else.
        const bool isEdgeOn = isPlane && camera.isOrthographic() &&
                              std::abs(glm::dot(collider.axes[1], ray.direction)) < 1e-4;
        if (isEdgeOn && nearestSurface(collider, ray.origin).distance < 0.0) {
            distance = std::numeric_limits<double>::max();
        }
        if (obstacle.hidden || !distance || *distance >= nearest) continue;
        nearest = *distance;
        best = {obstacle.name, !isPlane && obstacle.shape != Shape::mesh};
    }
    return best;
}

// A shot that never lands, or rolls on and on, would leave its arc a speck. So a flight counts up
// to where it rests, or else for half as long again as it takes to come down.
double interestingUntil(const Track& track, const ShotMeasures& measures) {
    if (measures.restTime) return *measures.restTime;
    const auto lastBounce =
        std::find_if(track.events.rbegin(), track.events.rend(),
                     [](const Event& event) { return event.impact.has_value(); });
    if (lastBounce != track.events.rend()) return std::max(1.0, 1.25 * lastBounce->time);
    return track.events.empty() ? track.samples.back().time
                                : std::max(1.0, 3.0 * track.events.front().time);
}

// After its last waypoint or input, an aircraft only flies on.
double routeEnd(const Track& track, const Aircraft* aircraft, double timestep) {
    constexpr double aftermath = 3.0;  // s
    if (aircraft && aircraft->pilot.kind == PilotKind::none && !aircraft->inputs.empty()) {
        const Input& last = aircraft->inputs.back();
        if (last.step > 0) return static_cast<double>(last.step) * timestep + aftermath;
    }
    return !track.events.empty() && track.events.back().kind == EventKind::waypoint
               ? track.events.back().time
               : track.samples.back().time;
}

}  // namespace

std::optional<Pick> pick(const Workspace& workspace, const Camera& camera,
                         const glm::dvec2& pixel) {
    if (auto body = pickBody(workspace, camera, pixel)) return body;
    if (auto recorded = pickRecorded(workspace, camera, pixel)) return recorded;
    return pickObstacle(workspace.document.scene(), camera, pixel);
}

std::optional<Pick> pickDraggable(const Workspace& workspace, const Camera& camera,
                                  const glm::dvec2& pixel) {
    std::optional<Pick> picked = pickBody(workspace, camera, pixel);
    if (!picked) picked = pickObstacle(workspace.document.scene(), camera, pixel);
    return picked && picked->canBeDragged ? picked : std::nullopt;
}

std::vector<glm::dvec3> boundsOf(const Workspace& workspace, const Names& names) {
    const auto isWanted = [&](const Object& object) {
        return names.empty() ? !object.hidden : names.contains(object.name);
    };
    const Prediction& prediction = workspace.predictor.prediction();
    std::vector<glm::dvec3> points;
    for (std::size_t index = 0; index < prediction.run.tracks.size(); ++index) {
        if (!isWanted(prediction.objectAt(index))) continue;
        if (const auto* aircraft = prediction.as<Aircraft>(index)) {
            addRoomAround(aircraft->position, points);
            if (aircraft->pilot.kind != PilotKind::none) {
                std::ranges::copy(aircraft->pilot.waypoints, std::back_inserter(points));
            }
        }
        const Track& track = prediction.run.tracks[index];
        if (const Body* body = prediction.as<Body>(index))
            addTuningBounds(*body, track, prediction.measures[index], points);
        const std::size_t last = indexAt(
            track, prediction.as<Body>(index) ? interestingUntil(track, prediction.measures[index])
                                              : routeEnd(track, prediction.as<Aircraft>(index),
                                                         prediction.scene->world.timestep));
        for (std::size_t part = 0; part <= 64; ++part) {
            points.push_back(track.samples[last * part / 64].position);
        }
    }
    addRecordedBounds(workspace, names, points);
    for (const auto& [name, pin] : workspace.pins.all()) {
        if (names.empty() || names.contains(name)) {
            std::ranges::copy(pin.path, std::back_inserter(points));
        }
    }
    // A box that serves as the ground is far larger than what happens on it, and a hill goes
    // deeper.
    double extent = 0.0;
    double lowest = points.empty() ? -std::numeric_limits<double>::infinity() : 0.0;
    for (const glm::dvec3& point : points) {
        extent = std::max(extent, glm::distance(point, points.front()));
        lowest = std::min(lowest, point.y);
    }
    const Scene& scene = workspace.document.scene();
    for (const Obstacle& obstacle : scene.obstacles) {
        const Collider collider = visibleCollider(scene.world, obstacle);
        const std::array<glm::dvec3, 8> corners = cornersOf(collider);
        const double size = obstacle.shape == Shape::sphere
                                ? 2.0 * collider.radius
                                : glm::distance(corners.front(), corners.back());
        const bool isBackground = obstacle.shape == Shape::plane || (extent > 0.0 && size > extent);
        if (!isWanted(obstacle) || (names.empty() && isBackground)) continue;
        // A mesh's handles are at its origin, which may be beside its triangles.
        if (!names.empty() && glm::distance(collider.centre, corners.front()) < 2.0 * size)
            points.push_back(collider.centre);
        for (glm::dvec3 corner : corners) {
            if (names.empty()) corner.y = std::max(corner.y, lowest);
            points.push_back(corner);
        }
    }
    return points;
}

double distanceToSegment(const glm::dvec2& point, const glm::dvec2& from, const glm::dvec2& to) {
    const glm::dvec2 segment = to - from;
    const double share = std::clamp(
        glm::dot(point - from, segment) / std::max(glm::dot(segment, segment), 1e-9), 0.0, 1.0);
    return glm::distance(point, from + segment * share);
}

}  // namespace arcwright::ui
