#include "simulation/simulate.h"

#include "scene/objects.h"
#include "scene/world.h"
#include "simulation/advice.h"

namespace arcwright {
namespace {

template <typename Mover>
Track trackOf(const Stage& stage, const Mover& mover, const RunOptions& options,
              std::vector<std::string>& warnings) {
    constexpr bool isMissile = std::is_same_v<Mover, Missile>;
    std::vector<Sample> samples;
    if (!isMissile) samples.reserve(static_cast<std::size_t>(options.steps / options.every + 1));
    Outcome outcome = simulateObject(
        stage, mover, options,
        [&](std::int64_t /*step*/, const Sample& sample) { samples.push_back(sample); });
    if constexpr (isMissile) {
        if (samples.empty()) samples.push_back(launchOf(stage.scene.world, mover));
    }
    std::ranges::move(outcome.warnings, std::back_inserter(warnings));
    return {mover.name, std::move(samples), std::move(outcome.events), std::move(outcome.bands),
            std::move(outcome.channels)};
}

}  // namespace

Stage stageOf(const Scene& scene, const RunOptions& options) {
    Stage stage{scene, collidersOf(scene)};
    stage.meetings =
        findMeetings(scene, stage.colliders, options.steps, [&] { return options.proceed(0); });
    return stage;
}

std::vector<std::string> warningsOn(const Stage& stage) {
    std::vector<std::string> warnings = adviceOn(stage.scene, stage.colliders);
    warnings.insert(warnings.end(), stage.meetings.warnings.begin(), stage.meetings.warnings.end());
    return warnings;
}

std::optional<Track> simulateNamed(const Stage& stage, std::string_view name,
                                   const RunOptions& options) {
    std::optional<Track> track;
    std::vector<std::string> warnings;
    forEachMover(stage.scene, [&](const auto& mover) {
        if (mover.name == name) track = trackOf(stage, mover, options, warnings);
    });
    return track;
}

Run simulate(const Scene& scene, const RunOptions& options) {
    const Stage stage = stageOf(scene, options);
    Run run{.tracks = {}, .warnings = warningsOn(stage)};
    run.tracks.reserve(moverCount(scene));
    forEachMover(scene, [&](const auto& mover) {
        if (options.proceed(0)) run.tracks.push_back(trackOf(stage, mover, options, run.warnings));
    });
    return run;
}

Run simulate(const Scene& scene) { return simulate(scene, {.steps = stepCount(scene.world)}); }

}  // namespace arcwright
