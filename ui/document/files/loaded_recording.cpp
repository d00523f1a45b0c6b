#include "document/files/loaded_recording.h"

#include "formats/recorded_tracks.h"
#include "formats/run_file.h"

namespace arcwright::ui {
namespace {

// In a game's world, what stays within a few hundred metres is more likely thrown than flown.
Model modelOf(const RecordedRun& run, const Track& track, const TrackDetail& detail) {
    if (const std::optional<Model> model = modelOfType(track.look.type)) return *model;
    const bool isReal = run.origin && (run.origin->latitude != 0.0 || run.origin->longitude != 0.0);
    const auto isFar = [&](std::size_t index) {
        return glm::distance(track.samples[index].position, track.samples.front().position) > 300.0;
    };
    return isReal || std::ranges::any_of(detail.outline(0, track.samples.size(), 12), isFar)
               ? Model::aircraft
               : Model::ball;
}

void widen(Range& range, const Peaks::Extremes& extremes) {
    range = {std::min<double>(range.low, extremes.low),
             std::max<double>(range.high, extremes.high)};
}

}  // namespace

std::shared_ptr<const LoadedRecording> prepareForViewing(RecordedRun run, const Proceed& proceed) {
    auto loaded = std::make_shared<LoadedRecording>();
    loaded->run = std::move(run);
    constexpr double endless = std::numeric_limits<double>::infinity();
    loaded->heights = loaded->speeds = {endless, -endless};
    for (const Track& track : loaded->run.tracks) {
        report(proceed, 1.0);
        const TrackDetail& detail = loaded->details.emplace_back(track);
        loaded->models.push_back(modelOf(loaded->run, track, detail));
        loaded->samples += track.samples.size();
        loaded->duration = std::max(loaded->duration, lifeOf(track).to);
        widen(loaded->heights, detail.heights());
        widen(loaded->speeds, detail.speeds());
    }
    loaded->names = trackNamesOf(loaded->run);
    return loaded;
}

}  // namespace arcwright::ui
