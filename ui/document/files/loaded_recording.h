// A recording's file once it is read, with what drawing it needs.
#pragma once

#include "formats/progress.h"
#include "scene/parameter.h"
#include "track/recorded_run.h"
#include "track/track_detail.h"

#include <memory>

namespace arcwright::ui {

struct LoadedRecording {
    RecordedRun run;
    // For each track. The names are distinct.
    std::vector<std::string> names;
    std::vector<Model> models;
    std::vector<TrackDetail> details;

    std::size_t samples = 0;
    double duration = 0.0;
    Range heights;
    Range speeds;
};

// It may throw Cancelled.
std::shared_ptr<const LoadedRecording> prepareForViewing(RecordedRun run,
                                                         const Proceed& proceed = {});

}  // namespace arcwright::ui
