#include "cli/commands.h"

#include "cli/ordered_output.h"
#include "exchange/levels/level_file.h"
#include "formats/file_error.h"
#include "formats/meshes/mesh_file.h"
#include "formats/recorded_tracks.h"
#include "formats/run_csv.h"
#include "formats/scenes/scene_file.h"
#include "scene/objects.h"
#include "scene/shots.h"
#include "scene/text.h"
#include "scene/validation.h"
#include "scene/world.h"
#include "simulation/advice.h"
#include "simulation/simulate.h"

#include <algorithm>
#include <ostream>

namespace arcwright {
namespace {

std::int64_t stepsOf(const RunRequest& request, const Scene& scene) {
    return request.steps.value_or(stepCount(scene.world));
}

Scene prepareScene(const RunRequest& request, const Console& console) {
    Scene scene = openScene(request.scenePath, console);
    if (const auto cause =
            checkSteps(static_cast<double>(stepsOf(request, scene)), trackCount(scene))) {
        throw FileError(request.scenePath + ": --steps: " + *cause);
    }
    return scene;
}

}  // namespace

void Console::warn(const std::string& path, const std::vector<std::string>& warnings) const {
    for (const std::string& warning : warnings)
        messages << path << ": warning: " << warning << '\n';
}

void Console::flush() const {
    if (!results.flush()) throw FileError("the results could not be written");
}

Scene openScene(const std::string& path, const Console& console) {
    LoadedScene loaded = loadScene(QString::fromStdString(path));
    try {
        loadMeshes(loaded.scene);
        loadLevels(loaded.scene);
        loadRecordedTargets(loaded.scene);
    } catch (const FileError& error) {
        throw FileError(path + ": " + error.what());
    }
    console.warn(path, loaded.warnings);
    for (const GameLevel& level : loaded.scene.levels)
        console.warn(level.file, level.contents->warnings);
    return std::move(loaded.scene);
}

void printSamples(const RunRequest& request, const Console& console) {
    const Scene scene = prepareScene(request, console);
    const RunOptions options{
        .steps = stepsOf(request, scene),
        .every = request.every,
        .proceed = [&](std::int64_t /*steps*/) { return console.results.good(); },
        .keepsChannels = false};
    const std::shared_ptr<const CollisionWorld> level = levelOf(scene);
    console.warn(request.scenePath, adviceOn(scene, *level));

    console.results << sampleCsvHeader;
    const std::vector<std::string> names = trackNamesOf(scene);
    OrderedOutput output(console.results, names.size());
    const auto print = [&](std::size_t index, std::int64_t step, const Sample& sample) {
        output.add(index, sampleCsvRow(names[index], step, sample));
    };
    for (const Outcome& outcome : simulateObjects(scene, names, options, print))
        console.warn(request.scenePath, outcome.warnings);
    output.finish();
}

void printEvents(const RunRequest& request, const Console& console) {
    const Scene scene = prepareScene(request, console);
    const std::int64_t steps = stepsOf(request, scene);
    const Run run = simulate(
        scene,
        {.steps = steps, .every = steps + 1, .keepsChannels = false});  // no samples are wanted
    console.warn(request.scenePath, run.warnings);

    std::vector<std::pair<const Track*, const Event*>> events;
    for (const Track& track : run.tracks) {
        for (const Event& event : track.events) events.emplace_back(&track, &event);
    }
    std::ranges::stable_sort(events, {}, [](const auto& entry) { return entry.second->step; });
    console.results << eventCsvHeader;
    for (const auto& [track, event] : events) {
        console.results << eventCsvRow(track->name, *event);
        if (!event->reason.empty()) {
            console.messages << inQuotes(track->name)
                             << (event->kind == EventKind::lockLost
                                     ? " loses its lock on " + inQuotes(event->other)
                                     : " skips waypoint " + event->other)
                             << ": " << event->reason << '\n';
        }
        if (event->kind != EventKind::miss) continue;
        console.messages << inQuotes(track->name) + " misses " + inQuotes(event->other) + " by " +
                                roundedText(event->distance, 9) + " m\n";
    }
}

}  // namespace arcwright
