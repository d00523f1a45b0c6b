// Runs a scene's `Simulation` into tracks. The same scene gives the same bits, on any thread.
#pragma once

#include "scene/scene.h"
#include "simulation/muzzle.h"
#include "simulation/outcome.h"

#include <cstdint>
#include <functional>
#include <span>

namespace arcwright {

struct RunOptions {
    std::int64_t steps = 0;
    std::int64_t every = 1;  // samples are taken at steps 0, every, 2 * every...

    // Called every so often with the steps taken since the last call, counted for each object.
    // False ends the run early.
    std::function<bool(std::int64_t)> proceed = [](std::int64_t) { return true; };

    bool keepsChannels = true;
    bool keepsLaunch = false;   // an object's first sample is taken, whatever its step
    bool endsAtRest = false;    // without `repeatsEnd`, a body at rest counts as finished
    bool repeatsEnd = true;     // a body that has ended has samples until the last step
    bool warnsByLabel = false;  // a warning names a parameter as the inspector does, not by its key
};

struct Run {
    std::vector<Track> tracks;  // the bodies' shots, then the aircraft, then the missiles
    std::vector<std::string> warnings;
};

Run simulate(const Scene& scene, const RunOptions& options);

// Every step of the scene's duration.
Run simulate(const Scene& scene);

// `index` is the object's place among the names.
using SampleSink = std::function<void(std::size_t index, std::int64_t step, const Sample&)>;

// Runs these bodies, aircraft and missiles, with all that can act on them, and keeps no samples. A
// body's name stands for its first shot. A shot has samples from its launch on, and a missile only
// while it flies.
std::vector<Outcome> simulateObjects(const Scene& scene, std::span<const std::string> names,
                                     const RunOptions& options, const SampleSink& sink);

// The same for one of them, with its samples.
Track simulateObject(const Scene& scene, const std::string& name, const RunOptions& options);

class Simulation;
// Spawns or schedules these, with all that can act on them. Returns their ids.
std::vector<std::size_t> spawnObjects(Simulation& simulation, const Scene& scene,
                                      std::span<const std::string> names);

// In the order of a run's tracks.
std::vector<std::string> trackNamesOf(const Scene& scene);

// Of the body's first shot, or nothing if that is not launched within that many steps.
std::optional<Muzzle> muzzleOf(const Scene& scene, const Body& body, std::int64_t steps);
// The same for each of the shots of one of the scene's bodies that are launched.
std::vector<Muzzle> muzzlesOf(const Scene& scene, const Body& body, std::int64_t steps);

}  // namespace arcwright
