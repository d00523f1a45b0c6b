#include "scene/objects.h"
#include "scene/text.h"
#include "simulation/event_finder.h"
#include "simulation/simulate.h"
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

Outcome simulateObject(const Scene& scene, std::span<const Collider> colliders, const Body& body,
                       const RunOptions& options, const SampleSink& sink) {
    const double dt = scene.world.timestep;
    const Ball start = ballOf(scene.world, body);
    EventFinder finder(scene, colliders, body, start);
    Outcome outcome;
    std::int64_t step = 0;
    glm::dquat orientation = Sample{}.orientation;
    const auto record = [&](const Ball& ball) {
        sink(step, {static_cast<double>(step) * dt, toDouble(ball.position),
                    toDouble(ball.velocity), orientation, glm::length(toDouble(ball.velocity))});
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

}  // namespace arcwright
