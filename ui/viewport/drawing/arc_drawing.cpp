#include "viewport/drawing/arc_drawing.h"

#include "collision/shape_queries.h"
#include "document/palette.h"
#include "viewport/drawing/shape_drawing.h"
#include "widgets/display_text.h"
#include "widgets/theme.h"

namespace arcwright::ui {
namespace {

constexpr std::size_t marksInScene = 4'000;

void addShadow(std::vector<Primitive>& layer, std::span<const glm::dvec3> points,
               const Prediction& prediction, const glm::vec4& color) {
    std::optional<glm::dvec3> previous;
    for (const glm::dvec3& point : points) {
        const std::optional<glm::dvec3> shadow = shadowUnder(prediction, point);
        if (previous && shadow) {
            const glm::dvec3 step = *shadow - *previous;
            const bool dropsOffAnEdge = step.y * step.y > 4.0 * (step.x * step.x + step.z * step.z);
            if (!dropsOffAnEdge) layer.push_back(line(*previous, *shadow, color, 2.0));
        }
        previous = shadow;
    }
}

void addTicks(const Track& track, double interval, const glm::vec4& color, double size,
              Drawing& drawing) {
    constexpr int mostTicks = 100;
    glm::dvec3 previous = track.samples.front().position;
    double longest = 0.1;
    for (int tick = 1; tick <= mostTicks && tick * interval <= track.samples.back().time; ++tick) {
        const glm::dvec3 position = sampleAt(track, tick * interval).position;
        const double stride = glm::distance(std::exchange(previous, position), position);
        longest = std::max(longest, stride);
        if (stride < longest / 8.0) continue;  // a slow roll would be all dots
        drawing[Layer::marks].push_back(marker(position, Mark::dot, color, size));
    }
}

bool isFault(EventKind kind) {
    return kind == EventKind::crash || kind == EventKind::tunnel || kind == EventKind::destroyed;
}

Mark markOf(EventKind kind) {
    if (kind == EventKind::rest || kind == EventKind::end || kind == EventKind::landed)
        return Mark::square;
    return kind == EventKind::apex || isFault(kind) || kind == EventKind::hit ? Mark::diamond
                                                                              : Mark::ring;
}

void addEventMarks(const Track& track, const QColor& color, bool emphasised,
                   const Prediction& prediction, Drawing& drawing) {
    std::vector<Primitive>& marks = drawing[Layer::marks];
    const double scale = emphasised ? 1.0 : 0.75;
    for (const Event& event : track.events) {
        if (marks.size() >= marksInScene) return;
        const glm::dvec3 place = placeOf(event);
        if (event.kind == EventKind::waypoint) continue;  // the waypoint itself is marked
        marks.push_back(marker(place, markOf(event.kind),
                               vectorOf(isFault(event.kind) ? theme::danger : color),
                               12.0 * scale));
        if (event.kind != EventKind::apex) continue;
        if (const auto shadow = shadowUnder(prediction, place); shadow && emphasised) {
            drawing[Layer::outlines].push_back(line(place, *shadow, faded(color, 0.3), 1.0));
        }
    }
}

void drawGhosts(const Prediction& ghost, const Prediction& now, Drawing& drawing) {
    // A gesture changes values, never the list of bodies.
    if (ghost.run.tracks.size() != now.run.tracks.size()) return;
    for (std::size_t index = 0; index < ghost.paths.size(); ++index) {
        if (ghost.paths[index].empty() || ghost.paths[index] == now.paths[index]) continue;
        const Track& track = ghost.run.tracks[index];
        const glm::vec4 color = faded(theme::text, 0.4);
        addPolyline(drawing[Layer::outlines], ghost.paths[index], color, 2.0);
        if (const Event* impact = firstEvent(track, EventKind::contact)) {
            drawing[Layer::marks].push_back(marker(placeOf(*impact), Mark::ring, color, 11.0));
        }
    }
}

// A shape's attitude along its arc, as in a photograph with a strobe.
void addPoses(const World& world, const Body& body, const Track& track, double interval,
              Drawing& drawing) {
    constexpr int maxPoses = 40;
    const Collider shape = visibleCollider(world, body);
    glm::dvec3 previous = track.samples.front().position;
    for (int tick = 1; tick <= maxPoses && tick * interval <= track.samples.back().time; ++tick) {
        const Sample sample = sampleAt(track, tick * interval);
        if (glm::distance(sample.position, previous) < 2.0 * outerRadiusOf(shape)) continue;
        previous = sample.position;
        addWireframe(drawing[Layer::outlines],
                     placedAt(shape, {sample.position, sample.orientation}),
                     faded(colorOf(body), 0.4), 1.0);
    }
}

// Thinner than the shot without spread, each with a dot where it first hits or ends.
void addBurst(const BurstShots& burst, const QColor& color, bool emphasised, Drawing& drawing) {
    for (std::size_t shot = 0; shot < burst.paths.size(); ++shot) {
        addPolyline(drawing[Layer::arcs], burst.paths[shot], faded(color, emphasised ? 0.55 : 0.35),
                    1.2);
        const Event* stop = firstEvent(burst.tracks[shot], EventKind::contact);
        if (!stop) stop = firstEvent(burst.tracks[shot], EventKind::end);
        if (stop && drawing[Layer::marks].size() < marksInScene)
            drawing[Layer::marks].push_back(
                marker(placeOf(*stop), Mark::dot, vectorOf(color), 6.0));
    }
}

// From where its nudged copies part, the line fades into theirs.
void addUncertainPath(std::span<const glm::dvec3> path, const Track& track,
                      const Uncertainty& uncertainty, const QColor& color, Drawing& drawing) {
    const glm::dvec3 parting = sampleAt(track, uncertainty.partsAt.value_or(0.0)).position;
    const auto nearest = std::ranges::min_element(
        path, {}, [&](const glm::dvec3& point) { return glm::distance(point, parting); });
    const auto sure = static_cast<std::size_t>(nearest - path.begin());
    for (std::size_t index = 1; index < path.size(); ++index) {
        const double fade = index <= sure ? 0.0
                                          : static_cast<double>(index - sure) /
                                                static_cast<double>(path.size() - sure);
        drawing[Layer::arcs].push_back(
            line(path[index - 1], path[index], faded(color, 1.0 - 0.6 * fade), 3.0 - 1.5 * fade));
    }
    for (const std::vector<glm::dvec3>& copy : uncertainty.paths) {
        addPolyline(drawing[Layer::outlines], copy, faded(color, 0.16), 1.2);
        drawing[Layer::marks].push_back(marker(copy.back(), Mark::dot, faded(color, 0.5), 5.0));
    }
}

}  // namespace

void drawArcs(const Workspace& workspace, std::optional<std::size_t> leftOut, Drawing& drawing) {
    const Prediction& prediction = workspace.predictor.prediction();
    const Scene& scene = *prediction.scene;
    for (const auto& [name, pin] : workspace.pins.all()) {
        addPolyline(drawing[Layer::outlines], pin.path, faded(theme::text, 0.5), 2.0);
    }
    std::size_t points = 0;
    for (const auto& path : prediction.paths) points += path.size();
    drawing[Layer::arcs].reserve(points);
    drawing[Layer::outlines].reserve(drawing[Layer::outlines].size() + points);
    const Emphasis isEmphasised(workspace.document);

    if (const Prediction* ghost = workspace.predictor.ghost()) {
        drawGhosts(*ghost, prediction, drawing);
    }
    const double interval = tickInterval(prediction);
    const bool isCrowded = prediction.paths.size() > 4;
    for (std::size_t index = 0; index < prediction.paths.size(); ++index) {
        const std::vector<glm::dvec3>& path = prediction.paths[index];
        const Object& mover = prediction.objectAt(index);
        if (path.empty() || index == leftOut || !workspace.flight.tracksOf(mover).empty()) continue;
        const Track& track = prediction.run.tracks[index];
        const Body* body = prediction.as<Body>(index);
        // Hundreds of rounds would bury the fight.
        if (body && isOnTrigger(body->launcher) && !workspace.document.isSelected(mover)) continue;
        const QColor color = colorOf(mover);
        const bool emphasised = isEmphasised(mover);
        if (const auto burst = prediction.bursts.find(index); burst != prediction.bursts.end())
            addBurst(burst->second, color, emphasised, drawing);
        if (path.size() == 1 && track.samples.front().time > scene.world.duration) continue;
        addShadow(drawing[Layer::outlines], path, prediction,
                  faded(color.darker(130), emphasised ? 0.45 : 0.28));
        const std::optional<Uncertainty>& uncertainty = workspace.studies.results().uncertainty;
        if (emphasised && mover.name == workspace.studies.subject() && uncertainty &&
            uncertainty->partsAt) {
            addUncertainPath(path, track, *uncertainty, color, drawing);
        } else {
            addPolyline(drawing[Layer::arcs], path,
                        faded(color, emphasised          ? 1.0
                                     : isCrowded && body ? 0.35
                                                         : 0.8),
                        emphasised ? 3.0 : 2.0);
        }
        if (body && body->shape != BodyShape::sphere && mover.name == workspace.studies.subject())
            addPoses(scene.world, *body, track, interval, drawing);
        if (drawing[Layer::marks].size() >= marksInScene || (isCrowded && !emphasised && body))
            continue;
        drawing[Layer::marks].push_back(marker(path.front(), Mark::dot, vectorOf(color), 9.0));
        if (emphasised || !isCrowded)
            addTicks(track, interval, vectorOf(color.lighter(150)), emphasised ? 7.5 : 6.0,
                     drawing);
        addEventMarks(track, color, emphasised, prediction, drawing);
    }
}

// With nothing below a point, its shadow falls on the grid.
std::optional<glm::dvec3> shadowUnder(const Prediction& prediction, const glm::dvec3& point) {
    const auto isShown = [&](std::uint32_t obstacle) {
        return !isObstacleHidden(*prediction.scene, obstacle);
    };
    const std::optional<RayHit> hit =
        prediction.visibleLevel->castRay({.origin = point}, 1e300, std::cref(isShown));
    const double ground = hit ? point.y - hit->distance : 0.0;
    return ground <= point.y ? std::optional(glm::dvec3(point.x, ground, point.z)) : std::nullopt;
}

double tickInterval(const Prediction& prediction) {
    double longestFlight = 0.0;
    for (std::size_t index = 0; index < prediction.measures.size(); ++index) {
        const ShotMeasures& measures = prediction.measures[index];
        const double end =
            measures.restTime.value_or(prediction.run.tracks[index].samples.back().time);
        longestFlight =
            std::max(longestFlight,
                     measures.landing ? std::max(measures.landing->time, std::min(end, 2.0)) : end);
    }
    return roundStep(std::max(longestFlight / 18.0, prediction.scene->world.timestep));
}

}  // namespace arcwright::ui
