#include "tuning/target.h"

#include "collision/collision_world.h"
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
TargetPath simulatedPath(const Scene& scene, const std::string& name, const RunOptions& options) {
    const double timestep = scene.world.timestep;
    const auto positions = std::make_shared<std::vector<glm::dvec3>>();
    TimeSpan life{1e30, 0.0};
    simulateObjects(scene, {&name, 1}, options,
                    [&](std::size_t /*index*/, std::int64_t /*step*/, const Sample& sample) {
                        life = {std::min(life.from, sample.time), sample.time};
                        positions->push_back(sample.position);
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

bool isNearObstacle(const CollisionWorld& level, const glm::dvec3& point, double reach) {
    std::vector<std::uint32_t> near;
    level.findOverlaps(sweptAabb(point, point, reach), near);
    return std::ranges::any_of(near, [&](std::uint32_t obstacle) {
        return nearestSurface(level.collider(obstacle), point).distance <= reach;
    });
}

double radiusOf(const World& world, const Body& body) {
    return outerRadiusOf(colliderOf(world, body));
}

const LevelPart* triggerOf(const Scene& scene, const Body& body) {
    const LevelPart* part =
        body.target.kind == TargetKind::trigger ? findPart(scene, body.target.track) : nullptr;
    return part && part->role == PartRole::trigger ? part : nullptr;
}

// The game's trigger fires when the body's collider touches it.
TargetPath pathOfTrigger(const World& world, const Body& body, const LevelPart& part) {
    const Collider volume = colliderOf(world, part);
    const Aabb box = aabbOf(volume);
    TargetPath path = steadyTarget(
        volume.hull || volume.mesh ? inWorld(world, (box.low + box.high) / 2.0) : volume.centre);
    path.name = body.target.track;
    path.radius = innerRadiusOf(colliderOf(world, body));
    path.isOnSurface = isJudgedAfterBounces(body);
    path.trigger = volume;
    return path;
}

}  // namespace

double distanceToTrigger(const Collider& trigger, const glm::dvec3& position) {
    return std::max(0.0, nearestSurface(trigger, position).distance);
}

double distanceTo(const TargetPath& target, const glm::dvec3& position, double time) {
    if (time < target.life.from || time > target.life.to)
        return std::numeric_limits<double>::infinity();
    return target.trigger ? distanceToTrigger(*target.trigger, position)
                          : glm::distance(position, target.at(time));
}

TargetPath steadyTarget(const glm::dvec3& position, const glm::dvec3& velocity) {
    return {[=](double time) { return position + velocity * time; }};
}

TargetPath afterLaunch(TargetPath target, double launchTime) {
    if (launchTime == 0.0) return target;
    target.at = [at = std::move(target.at), launchTime](double time) {
        return at(time + launchTime);
    };
    target.life = {target.life.from - launchTime, target.life.to - launchTime};
    return target;
}

bool hasTarget(const Scene& scene, const Body& body, const FindRecorded& findRecorded) {
    return body.target.kind == TargetKind::point || isSimulated(scene, body) ||
           triggerOf(scene, body) ||
           (body.target.kind == TargetKind::track && findRecorded &&
            findRecorded(body.target.track));
}

std::optional<TargetPath> targetIn(const Scene& scene, const Body& body,
                                   const FindRecorded& findRecorded, const RunOptions& options) {
    const Target& target = body.target;
    if (!hasTarget(scene, body, findRecorded)) return std::nullopt;
    if (const LevelPart* trigger = triggerOf(scene, body))
        return pathOfTrigger(scene.world, body, *trigger);
    TargetPath path;
    if (target.kind == TargetKind::point) {
        path = steadyTarget(inWorld(scene.world, target.position),
                            inWorld(scene.world, target.velocity));
        // A shot that bursts in the air arrives there too.
        path.isOnSurface = body.ending.fuse > 0.0 ||
                           isNearObstacle(levelOf(scene)->seenBy(body), path.at(0.0),
                                          radiusOf(scene.world, body) + target.radius / 2.0);
    } else {
        if (isSimulated(scene, body)) {
            path = simulatedPath(scene, target.track, options);
        } else {
            const PlacedTrack track = findRecorded(target.track).value_or(PlacedTrack{});
            path = {[track](double time) { return track.at(time).position; }, track.life()};
        }
        path.name = target.track;
        path.isOnSurface = false;
    }
    path.isOnSurface |= isJudgedAfterBounces(body);
    path.radius = target.radius;
    return path;
}

std::optional<TargetPath> targetOf(const Scene& scene, const Body& body,
                                   const FindRecorded& findRecorded) {
    if (!isSimulated(scene, body)) return targetIn(scene, body, findRecorded, {});
    Scene undisturbed = scene;
    if (Body* shooter = findNamed(undisturbed.bodies, body.name)) {
        shooter->ignoresBodies = true;
        shooter->damage = {};
    }
    undisturbed.world.duration = longestFlight;
    const RunOptions options{.steps = std::min(stepCount(undisturbed.world), limits::steps),
                             .keepsChannels = false};
    std::optional<TargetPath> path = targetIn(undisturbed, body, findRecorded, options);
    // To touch a body is to hit it.
    if (const Body* other = findNamed(scene.bodies, body.target.track); other && path) {
        const double touching = innerRadiusOf(colliderOf(scene.world, body)) +
                                innerRadiusOf(colliderOf(scene.world, *other));
        path->radius = std::max(path->radius, touching + 1e-3);
        if (!moves(*other)) path->staticBody = colliderOf(scene.world, *other);
        if (moves(*other) && body.ending.atFirstHit && !body.ignoresBodies && !other->ignoresBodies)
            path->contact = {touching, touching};
    }
    const Aircraft* aircraft = findNamed(scene.aircraft, body.target.track);
    if (aircraft && path && body.damage.amount > 0.0) {
        path->radius = std::max(path->radius, aircraft->radius);
        path->contact = {aircraft->radius, 0.0};
    }
    return path;
}

}  // namespace arcwright
