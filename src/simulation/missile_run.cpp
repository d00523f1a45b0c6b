#include "collision/casts.h"
#include "flight/homing.h"
#include "scene/launch.h"
#include "scene/objects.h"
#include "scene/world.h"
#include "simulation/simulate.h"

namespace arcwright {
namespace {

// The target's state at every step from `first` to `last`. Its track may end sooner.
std::vector<Moving> pathOf(const Stage& stage, std::string_view name, std::int64_t first,
                           std::int64_t last, const RunOptions& options) {
    std::vector<Moving> path;
    const RunOptions whole{.steps = last,
                           .proceed = [&](std::int64_t /*steps*/) { return options.proceed(0); },
                           .keepsChannels = false};
    const auto keep = [&](std::int64_t step, const Sample& sample) {
        if (step >= first) path.push_back({sample.position, sample.velocity});
    };
    if (const Body* body = findNamed(stage.scene.bodies, name)) {
        simulateObject(stage, *body, whole, keep);
    }
    if (const Aircraft* aircraft = findNamed(stage.scene.aircraft, name)) {
        simulateObject(stage, *aircraft, whole, keep);
    }
    return path;
}

std::int64_t stepsIn(double seconds, double dt) {
    return std::llround(std::min(seconds / dt, 1e15));
}

std::pair<double, const Obstacle*> firstObstacle(const Scene& scene,
                                                 std::span<const Collider> colliders,
                                                 const glm::dvec3& from, const glm::dvec3& to) {
    std::pair<double, const Obstacle*> first(1.0, nullptr);
    for (std::size_t index = 0; index < colliders.size(); ++index) {
        const std::optional<double> share = entryOf(colliders[index], from, to);
        if (share && *share <= first.first) first = {*share, &scene.obstacles[index]};
    }
    return first;
}

}  // namespace

Sample launchOf(const World& world, const Missile& missile) {
    const glm::dvec3 velocity = inWorld(world, missile.velocity);
    const Aim aim = aimOf(velocity);
    return {static_cast<double>(stepsIn(missile.launchDelay, world.timestep)) * world.timestep,
            inWorld(world, missile.position), velocity,
            orientationOf({-aim.elevation, aim.heading, 0.0}), aim.speed};
}

Outcome simulateObject(const Stage& stage, const Missile& missile, const RunOptions& options,
                       const SampleSink& sink) {
    const Scene& scene = stage.scene;
    const double dt = scene.world.timestep;
    const std::int64_t launch = stepsIn(missile.launchDelay, dt);
    const std::int64_t last = std::min(options.steps, launch + stepsIn(missile.lifetime, dt));
    Outcome outcome;
    if (launch > last) return outcome;
    const std::vector<Moving> path = pathOf(stage, missile.target, launch, last, options);
    Sample sample = launchOf(scene.world, missile);
    if (launch % options.every == 0) sink(launch, sample);

    Seeker seeker(missile, dt);
    std::optional<Event> closest;
    for (std::int64_t step = launch + 1;
         step <= last && outcome.events.empty() && options.proceed(1); ++step) {
        const auto flown = static_cast<std::size_t>(step - launch);
        const bool hasTarget = flown < path.size();
        const glm::dvec3 from = sample.position;
        if (hasTarget) {
            const glm::dvec3 velocity = seeker.steer({from, sample.velocity}, path[flown - 1]);
            if (velocity != sample.velocity) {
                sample.orientation = glm::normalize(
                    glm::dquat(sample.velocity / sample.speed, velocity / sample.speed) *
                    sample.orientation);
            }
            sample.velocity = velocity;
        }
        const glm::dvec3 to = from + sample.velocity * dt;
        const auto [share, obstacle] = firstObstacle(scene, stage.colliders, from, to);
        sample.time = static_cast<double>(step) * dt;
        sample.position = obstacle ? glm::mix(from, to, share) : to;
        if (obstacle) {
            outcome.events = {
                {EventKind::crash, step, sample.time, sample.position, obstacle->name}};
        }
        if (hasTarget) {
            const glm::dvec3 targetAtEnd =
                glm::mix(path[flown - 1].position, path[flown].position, share);
            const Pass pass = passOf(path[flown - 1].position - from, targetAtEnd - sample.position,
                                     missile.hitRadius);
            const Event event{pass.hits ? EventKind::hit : EventKind::miss,
                              step,
                              sample.time,
                              glm::mix(from, sample.position, pass.share),
                              missile.target,
                              {},
                              pass.distance};
            if (pass.hits || !closest || pass.distance < closest->distance) closest = event;
            if (pass.hits) {
                sample.position = event.position;
                outcome.events = {event};
            }
        }
        if (step % options.every == 0) sink(step, sample);
    }
    // A missile that still flies when the run ends hasn't missed yet, unless it has been nearer.
    const bool isOver = !outcome.events.empty() || last < options.steps ||
                        last == launch + stepsIn(missile.lifetime, dt);
    if (closest && closest->kind == EventKind::miss && (isOver || closest->step < last)) {
        outcome.events.insert(outcome.events.begin(), *closest);
    }
    return outcome;
}

}  // namespace arcwright
