#include "tuning/target.h"

#include "scene/objects.h"
#include "scene/validation.h"
#include "scene/world.h"
#include "tuning/free_path.h"

namespace arcwright {

namespace {

bool isSimulated(const Scene& scene, const Body& body) {
    const std::string& name = body.target.track;
    return body.target.kind == TargetKind::track && name != body.name &&
           (findNamed(scene.bodies, name) || findNamed(scene.aircraft, name) ||
            findNamed(scene.missiles, name));
}

// It keeps only the positions, which are a quarter of a track.
TargetPath simulatedPath(const Stage& stage, const std::string& name, const RunOptions& options) {
    const double timestep = stage.scene.world.timestep;
    const auto positions = std::make_shared<std::vector<glm::dvec3>>();
    TimeSpan life{1e30, 0.0};
    forEachMover(stage.scene, [&](const auto& mover) {
        if (mover.name != name) return;
        simulateObject(stage, mover, options, [&](std::int64_t /*step*/, const Sample& sample) {
            life = {std::min(life.from, sample.time), sample.time};
            positions->push_back(sample.position);
        });
    });
    // One that is still there when the run ends is not known to leave.
    if (life.to >= static_cast<double>(options.steps) * timestep) life.to += timestep;
    if (positions->empty()) positions->emplace_back(0.0);
    const auto at = [positions, timestep, from = life.from](double time) {
        const double steps =
            std::clamp((time - from) / timestep, 0.0, static_cast<double>(positions->size() - 1));
        const auto index = static_cast<std::size_t>(steps);
        return glm::mix((*positions)[index],
                        (*positions)[std::min(index + 1, positions->size() - 1)],
                        steps - std::floor(steps));
    };
    return {at, life};
}

bool isNearObstacle(std::span<const Collider> colliders, const glm::dvec3& point, double reach) {
    return std::ranges::any_of(colliders, [&](const Collider& collider) {
        return nearestSurface(collider, point).distance <= reach;
    });
}

}  // namespace

TargetPath steadyTarget(const glm::dvec3& position, const glm::dvec3& velocity) {
    return {[=](double time) { return position + velocity * time; }};
}

bool hasTarget(const Scene& scene, const Body& body, const FindRecorded& findRecorded) {
    return body.target.kind == TargetKind::point || isSimulated(scene, body) ||
           (body.target.kind == TargetKind::track && findRecorded &&
            findRecorded(body.target.track));
}

std::optional<TargetPath> targetIn(const Stage& stage, const Body& body,
                                   const FindRecorded& findRecorded, const RunOptions& options) {
    const Scene& scene = stage.scene;
    const Target& target = body.target;
    if (!hasTarget(scene, body, findRecorded)) return std::nullopt;
    TargetPath path;
    if (target.kind == TargetKind::point) {
        path = steadyTarget(inWorld(scene.world, target.position),
                            inWorld(scene.world, target.velocity));
        // A shot that bursts in the air arrives there too.
        path.isOnSurface =
            body.ending.fuse > 0.0 ||
            isNearObstacle(stage.colliders, path.at(0.0), body.radius + target.radius / 2.0);
    } else {
        if (isSimulated(scene, body)) {
            path = simulatedPath(stage, target.track, options);
        } else {
            const PlacedTrack track = findRecorded(target.track).value_or(PlacedTrack{});
            path = {[track](double time) { return track.at(time).position; }, track.life()};
        }
        path.name = target.track;
        path.isOnSurface = false;
    }
    path.radius = target.radius;
    return path;
}

std::optional<TargetPath> targetOf(const Scene& scene, const Body& body,
                                   const FindRecorded& findRecorded) {
    if (!isSimulated(scene, body))
        return targetIn({scene, collidersOf(scene)}, body, findRecorded, {});
    Scene undisturbed = scene;
    if (Body* shooter = findNamed(undisturbed.bodies, body.name)) shooter->ignoresBodies = true;
    undisturbed.world.duration = longestFlight;
    const RunOptions options{.steps = std::min(stepCount(undisturbed.world), limits::steps),
                             .keepsChannels = false};
    std::optional<TargetPath> path =
        targetIn(stageOf(undisturbed, options), body, findRecorded, options);
    // To touch a body is to hit it.
    if (const Body* other = findNamed(scene.bodies, body.target.track); other && path)
        path->radius = std::max(path->radius, body.radius + other->radius + 1e-3);
    return path;
}

}  // namespace arcwright
