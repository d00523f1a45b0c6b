#include "cli/commands.h"
#include "formats/file_error.h"
#include "formats/output_guard.h"
#include "formats/recording_file.h"
#include "formats/recordings/limits.h"
#include "formats/run_file.h"
#include "scene/objects.h"
#include "scene/shots.h"
#include "scene/text.h"
#include "scene/world.h"
#include "simulation/simulate.h"

#include <ostream>

namespace arcwright {
namespace {

Draft loadAndExplain(const RecordingRequest& request, bool keepsColumns, const Console& console) {
    Draft draft = loadDraft(QString::fromStdString(request.path), request.options, keepsColumns);
    for (const auto& [text, option] : draft.guesses) {
        console.messages << request.path << ": guess: " << text;
        if (!option.empty()) console.messages << "; set " << option << " if that is wrong";
        console.messages << '\n';
    }
    return draft;
}

void convertScene(const RecordingRequest& request, const Console& console) {
    const Scene scene = openScene(request.path, console);
    checkRunOutput(QString::fromStdString(request.outputPath), filesOf(scene));
    const Run run = runOfScene(scene, request.path, console);
    saveRun(QString::fromStdString(request.outputPath), runToSave(scene, run.tracks));
}

}  // namespace

Run runOfScene(const Scene& scene, const std::string& path, const Console& console) {
    if (sampleCountOf(scene) > static_cast<std::int64_t>(limits::samples)) {
        throw FileError(path + ": its run has too many samples; the limit is " +
                        std::to_string(limits::samples));
    }
    Run run = simulate(scene, {.steps = stepCount(scene.world), .keepsChannels = false});
    console.warn(path, run.warnings);
    return run;
}

RecordedRun openRecording(const RecordingRequest& request, const Console& console) {
    RecordedRun run = finish(loadAndExplain(request, true, console), request.options, {});
    console.warn(request.path, run.warnings);
    return run;
}

void printInfo(const RecordingRequest& request, const Console& console) {
    Draft draft = loadAndExplain(request, false, console);
    console.warn(request.path, draft.warnings);
    const Summary summary = summarise(draft);
    const auto text = [](const std::optional<double>& number) {
        return number ? decimalText(*number, 6) : "null";
    };
    console.results << "{\n  \"tracks\": " << std::to_string(summary.tracks)
                    << ",\n  \"samples\": " << std::to_string(summary.samples)
                    << ",\n  \"duration\": " << text(summary.duration)
                    << ",\n  \"minAltitude\": " << text(summary.minAltitude)
                    << ",\n  \"maxAltitude\": " << text(summary.maxAltitude);
    if (summary.sameTime > 0) {
        console.results << ",\n  \"sameTime\": " << std::to_string(summary.sameTime);
    }
    console.results << "\n}\n";
}

void convertRun(const RecordingRequest& request, const Console& console) {
    const QString output = QString::fromStdString(request.outputPath);
    checkRunOutput(output, {QString::fromStdString(request.path)});
    if (isSceneFile(QString::fromStdString(request.path))) return convertScene(request, console);
    const RecordedRun run = openRecording(request, console);
    saveRun(output, runToSave(run));
}

}  // namespace arcwright
