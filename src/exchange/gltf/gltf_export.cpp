#include "exchange/export/export_claims.h"
#include "exchange/export/exporter.h"
#include "exchange/export/file_names.h"
#include "formats/file_error.h"
#include "formats/run_file.h"
#include "scene/shots.h"
#include "scene/translation.h"
#include "scene/world.h"
#include "simulation/simulate.h"

#include <nlohmann/json.hpp>

namespace arcwright {
namespace {

Destination asItIs(const World& world, const ExportOptions& /*options*/) {
    return {world.engine, world.timestep};
}

Names nodesIn(const std::string& gltf) {
    Names names;
    try {
        const auto json = nlohmann::json::parse(gltf);
        for (const nlohmann::json& node : json.at("nodes")) names.insert(node.value("name", ""));
    } catch (const nlohmann::json::exception&) {
        return {};
    }
    return names;
}

void write(ExportJob& job) {
    constexpr std::int64_t mostKeyframes = 2'000'000;
    const Scene& scene = job.scene;
    if (const auto cause = whyLevelIsMissing(scene)) throw FileError(*cause);
    const std::string path = scenePathOf(job, safeFileName(job.options.title), ".gltf");
    // The file is one run, so what it had before is flown again with what is chosen.
    Names objects = job.options.only.empty() ? Names() : nodesIn(job.oldContentsOf(path));
    for (const auto& [object, fileName] : job.fileNames) objects.insert(object);

    const std::int64_t steps = stepCount(scene.world);
    const std::int64_t every =
        steps * static_cast<std::int64_t>(trackCount(scene)) / mostKeyframes + 1;
    const Run run = simulate(scene, {.steps = steps, .every = every, .keepsChannels = false});
    std::deque<Track> shortened;
    RunToSave saved = trimmed(runToSave(scene, run.tracks), shortened);
    std::erase_if(saved.items, [&](const RunToSave::Item& item) {
        return !objects.contains(item.name) && !objects.contains(withoutShotNumber(item.name));
    });
    if (saved.items.empty())
        throw FileError(scene.trim.in || scene.trim.out
                            ? tr("nothing moves between the in and out points")
                            : tr("nothing is launched within the duration"));
    std::string text;
    writeGltf(saved, [&](std::string_view piece) { text += piece; });
    job.addForScene(path, std::move(text));

    for (const std::string& warning : run.warnings) job.note(tr("%1.", warning));
    job.note(tr("An animation holds the motion, and neither the parameters nor the obstacles."));
    if (every > 1) job.note(tr("The run is long, so one step in %1 is a keyframe.", every));
    if (!scene.recordings.empty()) {
        job.note(
            tr("Recordings are left out. Save the Run and the command \"convert\" write them as "
               "glTF."));
    }
}

}  // namespace

constexpr Exporter exporters::gltf{
    .option = {"gltf", translatable("glTF animation")},
    .provenance =
        translatable("Such files pass the Khronos validator, and were opened in Blender 3.4."),
    .destination = asItIs,
    .write = write};

}  // namespace arcwright
