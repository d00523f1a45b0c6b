#include "tuning/uncertainty.h"

#include "physics/profile.h"
#include "scene/objects.h"
#include "scene/shots.h"
#include "scene/world.h"
#include "simulation/simulate.h"
#include "track/decimation.h"
#include "track/measures.h"

#include <numbers>

namespace arcwright {
namespace {

// Spread evenly over a sphere by the golden angle, or round a circle in a 2D world.
glm::dvec3 directionOf(const World& world, int index, int count) {
    const double middle = (index + 0.5) / count;
    if (isPlanar(world))
        return {std::cos(2.0 * std::numbers::pi * middle),
                std::sin(2.0 * std::numbers::pi * middle), 0.0};
    const double y = 1.0 - 2.0 * middle;
    const double angle = index * std::numbers::pi * (3.0 - std::sqrt(5.0));
    return glm::dvec3(std::cos(angle), 0.0, std::sin(angle)) * std::sqrt(1.0 - y * y) +
           glm::dvec3(0.0, y, 0.0);
}

bool stops(const Track& track) {
    return firstEvent(track, EventKind::end) || measureShot(track).restTime;
}

}  // namespace

void forEachNudge(const Scene& scene, const Body& body, std::int64_t steps,
                  const std::function<bool(const Scene&, const Body&)>& visit) {
    constexpr std::int64_t budget = 2'000'000;  // steps of one body
    const std::int64_t bodies =
        body.ignoresBodies ? 1 : std::ranges::count(scene.bodies, false, &Body::ignoresBodies);
    const auto count =
        static_cast<int>(std::clamp<std::int64_t>(budget / (steps * bodies + 1), 2, 24));
    double error = profileOf(scene.world.engine).contacts.error;
    if (usesShapes(scene)) error = std::max(error, claimOnShapes(scene.world).error);
    // Far from the origin, float32 would round a smaller one away.
    error = std::max(error, 2e-7 * glm::length(body.position));

    const std::shared_ptr<const CollisionWorld> level = levelOf(scene);  // for every copy
    Scene nudged = withoutBursts(scene);
    Body& copy = *findNamed(nudged.bodies, body.name);
    for (int index = 0; index < count; ++index) {
        copy.position = body.position + directionOf(scene.world, index, count) * error;
        if (!visit(nudged, copy)) return;
    }
}

Uncertainty uncertaintyOf(const Scene& scene, const Body& body,
                          const std::function<bool()>& proceed) {
    constexpr double noticeable = 0.03;  // m
    constexpr std::int64_t maxSamples = 5'000;
    const std::int64_t steps = stepCount(scene.world);
    const RunOptions options{.steps = steps,
                             .every = steps / maxSamples + 1,
                             .proceed = [&](std::int64_t /*steps*/) { return proceed(); }};
    const Track own = simulateObject(withoutBursts(scene), body.name, options);
    Uncertainty result{.end = own.samples.back().position, .allStop = stops(own)};

    std::vector<Track> copies;
    std::size_t parting = own.samples.size();
    forEachNudge(scene, body, steps, [&](const Scene& nudged, const Body& copy) {
        const Track& track = copies.emplace_back(simulateObject(nudged, copy.name, options));
        result.radius =
            std::max(result.radius, glm::distance(track.samples.back().position, result.end));
        result.allStop = result.allStop && stops(track);
        for (std::size_t index = 0; index < std::min(parting, track.samples.size()); ++index) {
            if (glm::distance(track.samples[index].position, own.samples[index].position) >
                noticeable)
                parting = index;
        }
        return proceed();
    });
    if (parting == own.samples.size()) return result;

    result.partsAt = own.samples[parting].time;
    for (Track& track : copies) {
        if (track.samples.size() <= parting) continue;
        track.samples.erase(track.samples.begin(),
                            track.samples.begin() + static_cast<std::ptrdiff_t>(parting));
        std::erase_if(track.events,
                      [&](const Event& event) { return event.time <= *result.partsAt; });
        result.paths.push_back(decimatePath(track, 100));
    }
    return result;
}

}  // namespace arcwright
