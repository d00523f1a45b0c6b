// Who fired what at whom, and how it ended, in a prediction or a recording.
#pragma once

#include "scene/scene.h"
#include "track/placed_track.h"
#include "track/recorded_run.h"

#include <span>

namespace arcwright {

enum class ShotResult { none, inFlight, miss, lockLost, decoyed, hit, kill };

// The rounds of one squeeze of a trigger are one entry.
struct LoggedShot {
    double time = 0.0;
    std::string shooter{};  // each is empty if it is not known
    std::string weapon{};
    std::string target{};
    std::size_t rounds = 1;
    std::size_t hits = 0;
    // From the shot to its target, at the launch.
    std::optional<double> range{};
    std::optional<double> aspect{};
    ShotResult result = ShotResult::none;
    std::optional<double> miss{};  // m, of the nearest round
    double endTime = 0.0;
    std::string shootersPilot{};  // in a recording
    std::string targetsPilot{};
};

// Of missiles, and of bodies that an aircraft launches. `tracks` are of a run of the scene, in any
// order.
std::vector<LoggedShot> shotLogOf(const Scene& scene, std::span<const Track* const> tracks);

// Of the weapons and decoys in it. What its file doesn't say is taken from the paths: the shooter
// is the nearest at the launch, and the target the one that the shot passes nearest.
std::vector<LoggedShot> shotLogOf(const RecordedRun& run, const Placement& placement = {});

std::string_view idOf(ShotResult result);

// time,shooter,weapon,rounds,target,range,aspect,result,hits,miss
std::string shotLogCsv(std::span<const LoggedShot> log);

}  // namespace arcwright
