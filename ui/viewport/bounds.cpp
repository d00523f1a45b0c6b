#include "viewport/bounds.h"

#include "document/editing/level_edits.h"
#include "formats/run_file.h"
#include "track/separation.h"
#include "viewport/drawing/game_drawing.h"
#include "viewport/drawing/models.h"
#include "viewport/drawing/obstacle_drawing.h"

namespace arcwright::ui {
namespace {

// So that a model fits in the view, even if it only stands there.
void addRoomAround(const glm::dvec3& position, std::vector<glm::dvec3>& points) {
    for (const double x : {-4.0, 4.0}) {
        for (const double z : {-4.0, 4.0})
            points.push_back(position + glm::dvec3(x, 0.0, z) * wingSpan);
    }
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
        const double fraction =
            std::min(0.5, 2.0 * glm::radians(body.spread.angle) + 4.0 * body.spread.speed);
        addBall(measures.landing->position, fraction * std::abs(measures.landing->range));
    }
}

void addRecordedBounds(const Workspace& workspace, const Names& names,
                       std::vector<glm::dvec3>& points) {
    const std::span<const Actor> recorded = workspace.actors.recorded();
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

// Of the named levels, groups and parts; with no names, of every level in view.
void addLevelBounds(const Scene& scene, const Names& names, std::vector<glm::dvec3>& points) {
    Aabb box;
    for (const GameLevel& level : scene.levels) {
        const bool isWhole = names.empty() ? !level.hidden : names.contains(level.name);
        for (const LevelPart& part : partsOf(level)) {
            const bool isWanted =
                isWhole ? part.role == PartRole::solid : isPartAmong(names, level, part);
            if (!isWanted || part.shape == Shape::plane) continue;
            for (const glm::dvec2& point : part.points)
                box = merged(box, part.position + glm::dvec3(point, 0.0));
            if (!hasPoints(part)) box = merged(box, aabbOf(colliderOf(World{}, part)));
        }
    }
    for (unsigned corner = 0; corner < 8 && box.low.x <= box.high.x; ++corner)
        points.push_back(
            glm::mix(box.low, box.high, glm::dvec3(corner & 1U, corner >> 1U & 1U, corner >> 2U)));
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

// A shot at an aircraft matters until just after it has passed it.
std::optional<double> passingTimeOf(const Workspace& workspace, const Body& body,
                                    const Track& track) {
    const Actor* target =
        body.target.kind == TargetKind::track ? workspace.actors.find(body.target.track) : nullptr;
    if (!target || target->model != Model::aircraft) return std::nullopt;
    const double launch = track.samples.front().time;
    return launch +
           std::max(1.0, 1.3 * (separationOf({&track}, target->track, 0.0).least.time - launch));
}

// A winner only flies on.
double fightEndOf(const Prediction& prediction) {
    constexpr double aftermath = 6.0;  // s
    double last = 0.0;
    std::size_t flying = 0;
    for (std::size_t index = 0; index < prediction.size(); ++index) {
        if (!prediction.as<Aircraft>(index)) continue;
        const Event* loss = firstEvent(prediction.run.tracks[index], EventKind::destroyed);
        flying += loss ? 0 : 1;
        if (loss) last = std::max(last, loss->time);
    }
    return last > 0.0 && flying <= 1 ? last + aftermath : std::numeric_limits<double>::infinity();
}

}  // namespace

std::vector<glm::dvec3> boundsOfPair(const Workspace& workspace) {
    const Comparison& comparison = workspace.document.scene().comparison;
    const Names& selection = workspace.document.selection();
    std::vector<std::size_t> indices(workspace.actors.size());
    std::iota(indices.begin(), indices.end(), 0);
    const auto pair = indices.begin() + std::min<std::ptrdiff_t>(2, std::ssize(indices));
    std::ranges::partial_sort(indices, pair, {}, [&](std::size_t index) {
        const Actor& actor = workspace.actors[index];
        const bool isSelected = selection.contains(actor.name);
        return std::tuple(!isSelected || selection.size() < 2,
                          actor.name != comparison.first && actor.name != comparison.second,
                          !isSelected, actor.model != Model::aircraft, index);
    });
    std::vector<glm::dvec3> points;
    for (const std::size_t index : std::span(indices.begin(), pair)) {
        const glm::dvec3 position =
            workspace.placedAt(index).at(workspace.playhead.time()).position;
        const double room = workspace.actors[index].model == Model::ball ? 1.0 : 3.0 * wingSpan;
        points.insert(points.end(), {position - room, position + room});
    }
    return points;
}

std::vector<glm::dvec3> boundsOf(const Workspace& workspace, const Names& names) {
    const auto isWanted = [&](const Object& object) {
        return names.empty() ? !object.hidden : names.contains(object.name);
    };
    const Prediction& prediction = workspace.predictor.prediction();
    const double fightEnd = fightEndOf(prediction);
    std::vector<glm::dvec3> points;
    for (std::size_t index = 0; index < prediction.run.tracks.size(); ++index) {
        if (!isWanted(prediction.objectAt(index))) continue;
        if (const auto* aircraft = prediction.as<Aircraft>(index)) {
            addRoomAround(aircraft->position, points);
            if (followsWaypoints(aircraft->pilot)) {
                std::ranges::copy(aircraft->pilot.waypoints, std::back_inserter(points));
            }
        }
        const Track& track = prediction.run.tracks[index];
        const Body* body = prediction.as<Body>(index);
        const bool isRound = body && isOnTrigger(body->launcher) && body->role != WeaponRole::bomb;
        if ((isRound && names.empty()) || !isLaunchedIn(prediction.scene->world, track)) continue;
        std::optional<double> until = body ? passingTimeOf(workspace, *body, track) : std::nullopt;
        if (body && !until) {
            addTuningBounds(*body, track, prediction.measures[index], points);
            for (const Track& shot : prediction.shotsOf(index)) {
                if (const Event* contact = firstEvent(shot, EventKind::contact))
                    points.push_back(contact->position);
            }
            until = interestingUntil(track, prediction.measures[index]);
        }
        if (!until)
            until = std::min(fightEnd, routeEnd(track, prediction.as<Aircraft>(index),
                                                prediction.scene->world.timestep));
        const std::size_t last = indexAt(track, *until);
        for (std::size_t part = 0; part <= 64; ++part) {
            points.push_back(track.samples[last * part / 64].position);
        }
    }
    addRecordedBounds(workspace, names, points);
    const GameFlight* flown = workspace.game.focus();
    if (flown && (names.empty() || names.contains(flown->start.name)))
        std::ranges::copy(pointsAlong(flown->track, 64), std::back_inserter(points));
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
    // A level is far larger than a throw in it.
    if (points.empty() || std::ranges::any_of(names, [&](const std::string& name) {
            return levelHolding(scene, name) != nullptr;
        }))
        addLevelBounds(scene, names, points);
    for (const Obstacle& obstacle : scene.obstacles) {
        if (!isWanted(obstacle)) continue;
        const Collider collider = visibleCollider(scene.world, obstacle);
        const std::array<glm::dvec3, 8> corners = cornersOf(collider);
        const double size = obstacle.shape == Shape::sphere
                                ? 2.0 * collider.radius
                                : glm::distance(corners.front(), corners.back());
        const bool isBackground = obstacle.shape == Shape::plane || (extent > 0.0 && size > extent);
        if (names.empty() && isBackground) continue;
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

}  // namespace arcwright::ui
