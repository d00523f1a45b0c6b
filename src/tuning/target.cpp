#include "tuning/target.h"

#include "flight/homing.h"
#include "scene/objects.h"
#include "scene/validation.h"
#include "scene/world.h"
#include "simulation/simulate.h"
#include "tuning/free_path.h"

namespace arcwright {

TargetPath steadyTarget(const glm::dvec3& position, const glm::dvec3& velocity) {
    return {[=](double time) { return position + velocity * time; }};
}

std::optional<TargetPath> targetAmong(const World& world, std::span<const Track> tracks,
                                      const Body& body, const FindRecorded& findRecorded) {
    const Target& target = body.target;
    if (target.kind == TargetKind::point) {
        TargetPath path =
            steadyTarget(inWorld(world, target.position), inWorld(world, target.velocity));
        path.radius = target.radius;
        return path;
    }
    if (target.kind == TargetKind::none || target.track == body.name) return std::nullopt;
    std::optional<PlacedTrack> track;
    if (const auto found = std::ranges::find(tracks, target.track, &Track::name);
        found != tracks.end()) {
        track = {&*found};
    } else if (findRecorded) {
        track = findRecorded(target.track);
    }
    if (!track) return std::nullopt;
    return TargetPath{[placed = *track](double time) { return placed.at(time).position; },
                      track->life(), target.track, target.radius};
}

std::optional<TargetPath> targetOf(const Scene& scene, const Body& body,
                                   const FindRecorded& findRecorded) {
    const auto simulated = std::make_shared<std::vector<Track>>();
    if (body.target.kind == TargetKind::track && !findNamed(scene.recordings, body.target.track) &&
        findObject(scene, body.target.track)) {
        Scene undisturbed = scene;
        if (Body* shooter = findNamed(undisturbed.bodies, body.name)) shooter->ignoresBodies = true;
        undisturbed.world.duration = longestFlight;
        const RunOptions options{.steps = std::min(stepCount(undisturbed.world), limits::steps),
                                 .keepsChannels = false};
        if (auto track = simulateNamed(stageOf(undisturbed, options), body.target.track, options)) {
            simulated->push_back(std::move(*track));
        }
    }
    std::optional<TargetPath> path = targetAmong(scene.world, *simulated, body, findRecorded);
    if (path && !simulated->empty()) {
        path->at = [simulated](double time) { return sampleAt(simulated->front(), time).position; };
    }
    // To touch a body is to hit it.
    if (const Body* other = path ? findNamed(scene.bodies, path->name) : nullptr) {
        path->radius = std::max(path->radius, body.radius + other->radius + 1e-3);
    }
    return path;
}

std::optional<Approach> closestApproach(const Track& track, const TargetPath& target) {
    std::optional<Approach> least;
    for (std::size_t index = 1; index < track.samples.size(); ++index) {
        const double from = std::max(track.samples[index - 1].time, target.life.from);
        const double to = std::min(track.samples[index].time, target.life.to);
        if (from > to) continue;
        const glm::dvec3 before = sampleAt(track, from).position - target.at(from);
        const Pass pass = passOf(before, sampleAt(track, to).position - target.at(to), 0.0);
        if (!least || pass.distance < least->distance)
            least = {pass.distance, std::lerp(from, to, pass.share)};
    }
    return least;
}

}  // namespace arcwright
