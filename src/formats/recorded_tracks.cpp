#include "formats/recorded_tracks.h"

#include "collision/collider.h"
#include "formats/recording_file.h"
#include "formats/run_file.h"
#include "scene/objects.h"

namespace arcwright {

Placement placementOf(const Recording& recording) {
    return {recording.timeShift, recording.position, orientationOf({0.0, recording.heading, 0.0})};
}

std::optional<PlacedTrack> RecordedTracks::find(const std::string& name) {
    for (const Recording& recording : m_scene.recordings) {
        if (!belongsTo(name, recording.name)) continue;
        if (!m_runs.contains(recording.name)) {
            m_runs[recording.name] =
                loadRecording(QString::fromStdString(recording.file), recording.options);
        }
        const RecordedRun& run = m_runs[recording.name];
        const std::vector<std::string> names = trackNamesOf(run);
        for (std::size_t index = 0; index < names.size(); ++index) {
            if (name ==
                (names.size() == 1 ? recording.name : trackName(recording.name, names[index]))) {
                return PlacedTrack{&run.tracks[index], placementOf(recording)};
            }
        }
    }
    return std::nullopt;
}

std::vector<std::string> trackNamesOf(const RecordedRun& run) {
    std::vector<std::string> names(run.tracks.size());
    std::ranges::transform(run.tracks, names.begin(), &Track::name);
    return distinctNames(std::move(names));
}

}  // namespace arcwright
