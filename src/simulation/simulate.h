// Steps a scene into tracks. The same scene gives the same bits, on any thread.
#pragma once

#include "geometry/collider.h"
#include "track/track.h"

#include <functional>
#include <span>

namespace arcwright {

struct RunOptions {
    std::int64_t steps = 0;
    std::int64_t every = 1;  // samples are taken at steps 0, every, 2 * every...
    // Called every so often with the steps taken since the last call. False ends the run early.
    std::function<bool(std::int64_t)> proceed = [](std::int64_t) { return true; };
    bool keepsChannels = true;
};

struct Run {
    std::vector<Track> tracks;  // the bodies, then the aircraft, then the missiles
    std::vector<std::string> warnings;
};

Run simulate(const Scene& scene, const RunOptions& options);

// Every step of the scene's duration.
Run simulate(const Scene& scene);

struct Outcome {
    std::vector<Event> events;
    std::vector<Band> bands;
    std::vector<Channel> channels;
    std::vector<std::string> warnings;
};

using SampleSink = std::function<void(std::int64_t step, const Sample&)>;

// One object, without keeping its samples. `colliders` are those of the scene's obstacles.
Outcome simulateObject(const Scene& scene, std::span<const Collider> colliders, const Body& body,
                       const RunOptions& options, const SampleSink& sink);
Outcome simulateObject(const Scene& scene, std::span<const Collider> colliders,
                       const Aircraft& aircraft, const RunOptions& options, const SampleSink& sink);
// A missile has samples only while it flies.
Outcome simulateObject(const Scene& scene, std::span<const Collider> colliders,
                       const Missile& missile, const RunOptions& options, const SampleSink& sink);

Sample launchOf(const World& world, const Missile& missile);

}  // namespace arcwright
