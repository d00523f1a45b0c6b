// Steps a scene into tracks. The same scene gives the same bits, on any thread.
#pragma once

#include "collision/collider.h"
#include "simulation/meetings.h"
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
    bool repeatsEnd = true;  // a body that has ended has samples until the last step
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

// What the runs of a scene's objects have in common.
struct Stage {
    const Scene& scene;
    std::vector<Collider> colliders;  // those of its obstacles
    Meetings meetings{};
};

Stage stageOf(const Scene& scene, const RunOptions& options);

// What to know before relying on any of those runs.
std::vector<std::string> warningsOn(const Stage& stage);

// One object, without keeping its samples.
Outcome simulateObject(const Stage& stage, const Body& body, const RunOptions& options,
                       const SampleSink& sink);
Outcome simulateObject(const Stage& stage, const Aircraft& aircraft, const RunOptions& options,
                       const SampleSink& sink);
// A missile has samples only while it flies.
Outcome simulateObject(const Stage& stage, const Missile& missile, const RunOptions& options,
                       const SampleSink& sink);

// The track of the body, aircraft or missile of that name, if there is one.
std::optional<Track> simulateNamed(const Stage& stage, std::string_view name,
                                   const RunOptions& options);

Sample launchOf(const World& world, const Missile& missile);

}  // namespace arcwright
