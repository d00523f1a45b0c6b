#include "cli/commands.h"

#include "formats/file_error.h"
#include "formats/run_csv.h"
#include "formats/scene_file.h"
#include "scene/validation.h"
#include "scene/world.h"
#include "simulation/advice.h"
#include "simulation/simulate.h"

#include <algorithm>
#include <ostream>

namespace arcwright {
namespace {

void warn(const std::vector<std::string>& warnings, const RunRequest& request,
          const Console& console) {
    for (const std::string& warning : warnings) {
        console.messages << request.scenePath + ": warning: " + warning + '\n';
    }
}

std::pair<Scene, RunOptions> prepareRun(const RunRequest& request, const Console& console) {
    LoadedScene loaded = loadScene(QString::fromStdString(request.scenePath));
    const std::int64_t steps = request.steps.value_or(stepCount(loaded.scene.world));
    if (const auto cause = checkSteps(static_cast<double>(steps), loaded.scene.bodies.size())) {
        throw FileError(request.scenePath + ": --steps: " + *cause);
    }
    warn(loaded.warnings, request, console);
    return {std::move(loaded.scene), RunOptions{.steps = steps, .every = request.every}};
}

}  // namespace

void printSamples(const RunRequest& request, const Console& console) {
    auto [scene, options] = prepareRun(request, console);
    options.proceed = [&](std::int64_t /*steps*/) { return console.results.good(); };
    warn(adviceOn(scene), request, console);
    const std::vector<Collider> colliders = collidersOf(scene);
    console.results << sampleCsvHeader;
    for (const Body& body : scene.bodies) {
        const auto print = [&](std::int64_t step, const Sample& sample) {
            console.results << sampleCsvRow(body.name, step, sample);
        };
        warn(simulateBody(scene, colliders, body, options, print).warnings, request, console);
    }
}

void printEvents(const RunRequest& request, const Console& console) {
    auto [scene, options] = prepareRun(request, console);
    options.every = options.steps + 1;  // no samples are wanted
    const Run run = simulate(scene, options);
    warn(run.warnings, request, console);

    std::vector<std::pair<const Track*, const Event*>> events;
    for (const Track& track : run.tracks) {
        for (const Event& event : track.events) events.emplace_back(&track, &event);
    }
    std::ranges::stable_sort(events, {}, [](const auto& entry) { return entry.second->step; });
    console.results << eventCsvHeader;
    for (const auto& [track, event] : events) console.results << eventCsvRow(track->name, *event);
}

}  // namespace arcwright
