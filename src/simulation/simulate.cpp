#include "simulation/simulate.h"

#include "scene/objects.h"
#include "scene/text.h"
#include "scene/world.h"
#include "simulation/advice.h"
#include "simulation/event_finder.h"
#include "simulation/stepping.h"

namespace arcwright {
namespace {

bool isFinite(const Ball& ball) {
    const glm::dvec3 sum = toDouble(ball.position) + toDouble(ball.velocity) + ball.spin;
    return std::isfinite(sum.x + sum.y + sum.z);
}

glm::dquat turnedBy(const glm::dquat& orientation, const glm::dvec3& spin, double dt) {
    const double rate = glm::length(spin);
    if (rate < 1e-12) return orientation;
    return glm::normalize(glm::angleAxis(rate * dt, spin / rate) * orientation);
}

std::span<const Touch> touchesAt(std::span<const Touch> touches, std::int64_t step) {
    return {std::ranges::lower_bound(touches, step, {}, &Touch::step),
            std::ranges::upper_bound(touches, step, {}, &Touch::step)};
}

}  // namespace

BodyOutcome simulateBody(const Scene& scene, std::span<const Collider> colliders, const Body& body,
                         const RunOptions& options, const SampleSink& sink) {
    const double dt = scene.world.timestep;
    const Ball start = ballOf(scene.world, body);
    EventFinder finder(scene, colliders, body, start);
    BodyOutcome outcome;
    std::int64_t step = 0;
    glm::dquat orientation = Sample{}.orientation;
    const auto record = [&](const Ball& ball) {
        sink(step, {static_cast<double>(step) * dt, toDouble(ball.position),
                    toDouble(ball.velocity), orientation});
    };

    record(start);
    stepInBatches(
        *startStepping(scene, colliders, body), options.steps,
        [&](std::span<const Ball> states, std::span<const Touch> touches) {
            for (const Ball& ball : states) {
                ++step;
                if (!isFinite(ball)) {
                    outcome.warnings.push_back(inQuotes(body.name) + " overflows float32 at step " +
                                               std::to_string(step) + ", so its track ends there");
                    return false;
                }
                orientation = turnedBy(orientation, ball.spin, dt);
                if (isDynamic(body)) finder.observe(ball, touchesAt(touches, step));
                if (step % options.every == 0) record(ball);
            }
            return options.proceed(std::ssize(states));
        });

    outcome.events = finder.takeEvents();
    const auto deep = std::ranges::find_if(outcome.events, [](const Event& event) {
        return event.impact && event.impact->sankPastCentre;
    });
    if (deep != outcome.events.end()) {
        outcome.warnings.push_back(inQuotes(body.name) + " sinks past its centre into " +
                                   inQuotes(deep->other) + " at " + roundedText(deep->time, 4) +
                                   " s, so the engine's bounce is erratic; a larger radius or a "
                                   "shorter timestep steadies it");
    }
    if (const auto& tunnelling = finder.firstTunnelling()) {
        outcome.warnings.push_back(inQuotes(body.name) + " passes through " +
                                   inQuotes(scene.obstacles[tunnelling->obstacle].name) + " at " +
                                   roundedText(tunnelling->time, 4) +
                                   " s: this engine misses it between two steps");
    }
    return outcome;
}

Run simulate(const Scene& scene, const RunOptions& options) {
    const std::vector<Collider> colliders = collidersOf(scene);
    Run run{.tracks = {}, .warnings = adviceOn(scene)};
    run.tracks.reserve(scene.bodies.size());
    for (const Body& body : scene.bodies) {
        if (!options.proceed(0)) break;
        Track& track = run.tracks.emplace_back();
        track.name = body.name;
        track.samples.reserve(static_cast<std::size_t>(options.steps / options.every + 1));
        BodyOutcome outcome = simulateBody(
            scene, colliders, body, options,
            [&](std::int64_t /*step*/, const Sample& sample) { track.samples.push_back(sample); });
        track.events = std::move(outcome.events);
        std::ranges::move(outcome.warnings, std::back_inserter(run.warnings));
    }
    return run;
}

Run simulate(const Scene& scene) { return simulate(scene, {.steps = stepCount(scene.world)}); }

}  // namespace arcwright
