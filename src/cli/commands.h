// What each command prints. Bad input throws a FileError.
#pragma once

#include "scene/scene.h"
#include "track/recorded_run.h"

#include <iosfwd>
#include <stdexcept>

namespace arcwright {

// There is no solution, or a goal is missed.
struct NotMet : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct Console {
    std::ostream& results;
    std::ostream& messages;

    void warn(const std::string& path, const std::vector<std::string>& warnings) const;
    // It throws if the results can't be written. It comes before a save, so that a command that
    // fails has changed nothing.
    void flush() const;
};

struct RunRequest {
    std::string scenePath;
    std::optional<std::int64_t> steps;
    std::int64_t every = 1;
};

struct RecordingRequest {
    std::string path;
    ImportOptions options;
    std::string outputPath;
};

// With its meshes and levels. These print what there is to say about the file.
Scene openScene(const std::string& path, const Console& console);
struct Run;
// Every step of its duration.
Run runOfScene(const Scene& scene, const std::string& path, const Console& console);
void printShotLog(const RecordingRequest& request, const Console& console);
RecordedRun openRecording(const RecordingRequest& request, const Console& console);

void printSamples(const RunRequest& request, const Console& console);
void printEvents(const RunRequest& request, const Console& console);
void printInfo(const RecordingRequest& request, const Console& console);
void convertRun(const RecordingRequest& request, const Console& console);

}  // namespace arcwright
