#include "viewport/drawing/recording_drawing.h"

#include "formats/recorded_tracks.h"
#include "viewport/drawing/models.h"
#include "widgets/theme.h"

namespace arcwright::ui {
namespace {

// Drawing is what costs, so the lines of each kind share a budget of points.
constexpr std::size_t pointsInPaths = 6000;
constexpr std::size_t pointsInTrails = 3000;
constexpr std::size_t mostLines = 1500;

bool isSingledOut(const Workspace& workspace, const Actor& actor) {
    return workspace.document.selection().contains(actor.name);
}

// Those that are singled out take half of it.
template <typename Draw>
void shareBudget(const Workspace& workspace, std::vector<const Actor*> actors, std::size_t budget,
                 Draw draw) {
    const auto others =
        std::stable_partition(actors.begin(), actors.end(),
                              [&](const Actor* actor) { return isSingledOut(workspace, *actor); });
    const auto singledOut = static_cast<std::size_t>(others - actors.begin());
    actors.resize(std::min(actors.size(), mostLines));
    for (std::size_t index = 0; index < actors.size(); ++index) {
        const std::size_t sharers = index < singledOut ? singledOut : actors.size() - singledOut;
        const std::size_t fraction = sharers == actors.size() ? budget : budget / 2;
        draw(*actors[index], std::max<std::size_t>(fraction / sharers, 6));
    }
}

glm::vec4 colorAt(const Actor& actor, const TrailPoint& point, double alpha) {
    const TrailColor by = actor.recording->trailColor;
    if (by == TrailColor::object) return faded(actor.color, alpha);
    const auto [low, high] = trailRange(actor);
    const double value = by == TrailColor::speed ? point.speed : point.position.y;
    return faded(theme::trail(high > low ? (value - low) / (high - low) : 0.5), alpha);
}

glm::dvec3 onGround(const glm::dvec3& point) { return {point.x, std::min(point.y, 0.0), point.z}; }

void drawTrails(const Workspace& workspace, const Camera& camera, Drawing& drawing) {
    const double now = workspace.playhead.time();
    std::vector<const Actor*> actors;
    for (const Actor& actor : workspace.actors.recorded()) {
        const double length = actor.recording->trailLength;
        const auto [from, to] = actor.track.life();
        if (!actor.hidden && length > 0.0 && from < now && now - length < to)
            actors.push_back(&actor);
    }
    const bool isCrowded = actors.size() > mostModels;
    std::vector<Primitive>& lines = drawing[Layer::recordedTrails];
    shareBudget(
        workspace, std::move(actors), pointsInTrails, [&](const Actor& actor, std::size_t budget) {
            const bool standsOut = isSingledOut(workspace, actor);
            if (standsOut && camera.view == View::cockpit) return;
            const double length = actor.recording->trailLength;
            const std::vector<TrailPoint> trail =
                trailOf(actor.track, *actor.detail, {now - length, now}, budget);
            const double width = standsOut ? 3.0 : isCrowded ? 1.3 : 2.2;
            for (std::size_t index = 1; index < trail.size(); ++index) {
                const TrailPoint& point = trail[index];
                if (!point.isJoined) continue;
                const double age = (now - point.time) / length;
                lines.push_back(
                    line(trail[index - 1].position, point.position,
                         colorAt(actor, point,
                                 (isCrowded && !standsOut ? 0.6 : 1.0) * (1.0 - 0.75 * age * age)),
                         width));
            }
        });
}

}  // namespace

std::vector<WholePath> wholePaths(const Workspace& workspace) {
    std::vector<const Actor*> actors;
    for (const Actor& actor : workspace.actors.recorded()) {
        const bool isPicked = actor.name != actor.object->name && isSingledOut(workspace, actor);
        if (!actor.hidden && (actor.recording->showsPath || isPicked)) actors.push_back(&actor);
    }
    std::vector<WholePath> paths;
    shareBudget(workspace, std::move(actors), pointsInPaths,
                [&](const Actor& actor, std::size_t budget) {
                    paths.push_back(
                        {&actor, trailOf(actor.track, *actor.detail, actor.track.life(), budget)});
                });
    return paths;
}

std::vector<const Actor*> presentActors(const Workspace& workspace) {
    std::vector<const Actor*> actors;
    for (const Actor& actor : workspace.actors.recorded()) {
        if (!actor.hidden && actor.track.existsAt(workspace.playhead.time()))
            actors.push_back(&actor);
    }
    return actors;
}

void drawRecordedPaths(const Workspace& workspace, Drawing& drawing) {
    const Emphasis isEmphasised(workspace.document);
    const std::vector<WholePath> paths = wholePaths(workspace);
    for (const auto& [actor, path] : paths) {
        const bool isBright = isEmphasised(*actor) || paths.size() == 1;
        const bool castsShadow = isBright && paths.size() <= mostModels;
        const double alpha = !isBright                                            ? 0.3
                             : actor->recording->trailColor == TrailColor::object ? 0.6
                                                                                  : 0.85;
        for (std::size_t index = 1; index < path.size(); ++index) {
            if (!path[index].isJoined) continue;
            const glm::dvec3& from = path[index - 1].position;
            const glm::dvec3& to = path[index].position;
            drawing[Layer::arcs].push_back(
                line(from, to, colorAt(*actor, path[index], alpha), 1.6));
            if (!castsShadow) continue;
            drawing[Layer::outlines].push_back(
                line(onGround(from), onGround(to), faded(actor->color.darker(140), 0.3), 1.4));
        }
    }
    for (const Landmark& landmark : workspace.actors.landmarks()) {
        const QColor color = landmark.look.rgb ? QColor::fromRgb(*landmark.look.rgb) : theme::quiet;
        drawing[Layer::marks].push_back(
            marker(landmark.position, Mark::ring, vectorOf(color), 10.0));
    }
}

void drawRecorded(const Workspace& workspace, const Camera& camera, Drawing& drawing) {
    drawTrails(workspace, camera, drawing);
    const std::vector<const Actor*> actors = presentActors(workspace);
    const std::optional<std::size_t> focus =
        camera.view == View::cockpit ? workspace.focus() : std::nullopt;
    const double leastSpan = actors.size() <= 3 ? usualLeastSpan : 34.0;
    std::size_t models = 0;
    for (const Actor* actor : actors) {
        if (focus && actor == &workspace.actors[*focus]) continue;
        const Sample pose = actor->track.at(workspace.playhead.time());
        const bool standsOut = isSingledOut(workspace, *actor);
        const bool isDistant = magnificationAt(pose.position, camera, leastSpan) > 8.0;
        if ((actors.size() > mostModels && isDistant && !standsOut) || ++models > mostLines) {
            drawing[Layer::recordedMarks].push_back(
                marker(pose.position, Mark::dot, vectorOf(actor->color), 7.0));
            continue;
        }
        if (actor->model == Model::ball) {
            const double radius = std::max(0.05, 6.0 * camera.metresPerPixel(pose.position));
            drawing[Layer::bodies].push_back(sphere(pose.position, radius, pose.orientation,
                                                    vectorOf(actor->color),
                                                    {.selected = standsOut}));
        } else {
            drawModel(actor->model, pose, actor->color, camera, drawing[Layer::models],
                      standsOut ? usualLeastSpan : leastSpan);
        }
        drawing[Layer::dropLines].push_back(
            line(pose.position, onGround(pose.position), faded(actor->color, 0.4), 1.2));
    }
}

std::vector<std::vector<TrailPoint>> firstPartPaths(const Workspace& workspace,
                                                    std::size_t budget) {
    const std::optional<Recordings::FirstPart>& part = workspace.recordings.firstPart();
    if (!part) return {};
    std::vector<std::vector<TrailPoint>> paths(
        std::min(part->loaded->run.tracks.size(), mostLines));
    for (std::size_t index = 0; index < paths.size(); ++index) {
        const PlacedTrack track{&part->loaded->run.tracks[index], placementOf(part->recording)};
        paths[index] = trailOf(track, part->loaded->details[index], track.life(),
                               std::max<std::size_t>(budget / paths.size(), 6));
    }
    return paths;
}

void drawFirstPart(const Workspace& workspace, Drawing& drawing) {
    const glm::vec4 color = vectorOf(theme::quiet);
    for (const std::vector<TrailPoint>& path : firstPartPaths(workspace, pointsInPaths)) {
        for (std::size_t index = 1; index < path.size(); ++index) {
            if (!path[index].isJoined) continue;
            drawing[Layer::recordedTrails].push_back(
                line(path[index - 1].position, path[index].position, color, 1.6));
        }
        if (!path.empty())
            drawing[Layer::recordedMarks].push_back(
                marker(path.back().position, Mark::ring, color, 10.0));
    }
}

std::optional<std::array<glm::dvec3, 2>> comparedPositions(const Workspace& workspace) {
    const double time = workspace.playhead.time();
    if (!workspace.comparer.distanceAt(time)) return std::nullopt;
    const Comparison& comparison = workspace.document.scene().comparison;
    const Actor* first = workspace.actors.find(comparison.first);
    const Actor* second = workspace.actors.find(comparison.second);
    if (!first || !second || first->hidden || second->hidden) return std::nullopt;
    return std::array{first->track.at(time).position, second->track.at(time).position};
}

void drawComparison(const Workspace& workspace, Drawing& drawing) {
    const auto ends = comparedPositions(workspace);
    if (!ends) return;
    const Comparison& comparison = workspace.document.scene().comparison;
    const bool isBeyond = glm::distance((*ends)[0], (*ends)[1]) > comparison.threshold;
    drawing[Layer::recordedTrails].push_back(
        line((*ends)[0], (*ends)[1], vectorOf(isBeyond ? theme::caution : theme::text), 1.6));
    const Comparer::Result* result = workspace.comparer.result();
    if (const std::optional<double> moment = result ? result->separation.exceedsAt : std::nullopt) {
        const glm::dvec3 place =
            workspace.actors.find(comparison.second)->track.at(*moment).position;
        drawing[Layer::recordedMarks].push_back(
            marker(place, Mark::ring, vectorOf(theme::caution), 14.0));
    }
}

Range trailRange(const Actor& actor) {
    if (actor.recording->trailColor == TrailColor::speed) return actor.source->speeds;
    const double lift = actor.track.placement.offset.y;
    return {actor.source->heights.low + lift, actor.source->heights.high + lift};
}

// From violet through teal to yellow: it brightens all the way, so it reads without telling hues
// apart.
}  // namespace arcwright::ui
