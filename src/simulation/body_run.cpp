#include "physics/speed_cap.h"
#include "scene/launch.h"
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

template <typename Item>
std::span<const Item> atStep(std::span<const Item> items, std::int64_t step) {
    return {std::ranges::lower_bound(items, step, {}, &Item::step),
            std::ranges::upper_bound(items, step, {}, &Item::step)};
}

void warnOfContacts(const Scene& scene, const Body& body, Outcome& outcome) {
    const auto deep = std::ranges::find_if(outcome.events, [](const Event& event) {
        return event.impact && event.impact->sankPastCentre;
    });
    if (deep != outcome.events.end() && !body.ending.atFirstHit) {
        const bool isMesh = findNamed(scene.obstacles, deep->other)->shape == Shape::mesh;
        outcome.warnings.push_back(inQuotes(body.name) + " sinks past its centre into " +
                                   inQuotes(deep->other) + " at " + roundedText(deep->time, 4) +
                                   (isMesh ? " s, and in the game it may fall through the mesh"
                                           : " s, so the engine's bounce is erratic") +
                                   "; a larger radius or a shorter timestep steadies it");
    }
    const auto tunnelling = std::ranges::find(outcome.events, EventKind::tunnel, &Event::kind);
    if (tunnelling != outcome.events.end()) {
        outcome.warnings.push_back(
            inQuotes(body.name) + " passes through " + inQuotes(tunnelling->other) + " at " +
            roundedText(tunnelling->time, 4) + " s: this engine misses it between two steps");
    }
}

}  // namespace

Outcome simulateObject(const Stage& stage, const Body& body, const RunOptions& options,
                       const SampleSink& sink) {
    static const Encounters none;
    const Scene& scene = stage.scene;
    const auto met = stage.meetings.byBody.find(body.name);
    const Encounters& encounters = met == stage.meetings.byBody.end() ? none : met->second;
    const double dt = scene.world.timestep;
    const std::int64_t fuseStep = fuseStepOf(scene.world, body);
    const Ball start = ballOf(scene.world, body);
    EventFinder finder(scene, stage.colliders, body, start);
    Outcome outcome;
    std::int64_t step = 0;
    glm::dquat orientation = Sample{}.orientation;
    const auto record = [&](const Motion<float>& ball) {
        if (step % options.every != 0) return;
        sink(step, {static_cast<double>(step) * dt, toDouble(ball.position),
                    toDouble(ball.velocity), orientation, glm::length(toDouble(ball.velocity))});
    };
    float topSquared = 0.0F;
    std::optional<Event> end;
    const auto endsWith = [&](const Ball& ball) {
        const bool isHit = hasEnding(body) && body.ending.atFirstHit && finder.firstHit();
        if (!isHit && step < fuseStep) return false;
        end = {EventKind::end, step, static_cast<double>(step) * dt,
               isHit ? placeOf(*finder.firstHit()) : toDouble(ball.position),
               isHit ? finder.firstHit()->other : ""};
        return true;
    };

    record(start);
    stepInBatches(
        *startStepping(scene, stage.colliders, body), options.steps, encounters.nudges,
        [&](std::span<const Ball> states, std::span<const Touch> touches) {
            for (const Ball& ball : states) {
                ++step;
                if (!isFinite(ball)) {
                    outcome.warnings.push_back(inQuotes(body.name) + " overflows float32 at step " +
                                               std::to_string(step) + ", so its track ends there");
                    return false;
                }
                topSquared = std::max(topSquared, lengthSquared(ball.velocity));
                orientation = turnedBy(orientation, ball.spin, dt);
                finder.observe(ball, atStep(touches, step), atStep<Event>(encounters.events, step));
                if (endsWith(ball)) return false;
                record(ball);
            }
            return options.proceed(std::ssize(states));
        });

    outcome.events = finder.takeEvents();
    if (end) {
        for (Event& event : outcome.events) {
            if (event.step == step && event.impact) event.impact->bounced = false;
        }
        outcome.events.push_back(*end);
        const std::int64_t last = options.repeatsEnd ? options.steps : step;
        for (; step <= last; ++step) record({toFloat(end->position), {}});
    }
    warnOfContacts(scene, body, outcome);
    if (auto warning = speedCapWarning(scene.world, body, std::sqrt(topSquared)))
        outcome.warnings.push_back(std::move(*warning));
    return outcome;
}

}  // namespace arcwright
