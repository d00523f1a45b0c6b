// What each command prints. Bad input throws a FileError.
#pragma once

#include "scene/scene.h"

#include <iosfwd>

namespace arcwright {

struct Console {
    std::ostream& results;
    std::ostream& messages;

    void warn(const std::string& path, const std::vector<std::string>& warnings) const;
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

void printSamples(const RunRequest& request, const Console& console);
void printEvents(const RunRequest& request, const Console& console);
void printInfo(const RecordingRequest& request, const Console& console);
void convertRun(const RecordingRequest& request, const Console& console);

}  // namespace arcwright
