#include "formats/recorded_tracks.h"

#include "collision/collider.h"
#include "formats/file_error.h"
#include "formats/recording_file.h"
#include "formats/run_file.h"
#include "scene/objects.h"
#include "scene/text.h"
#include "scene/translation.h"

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

bool chasesRecording(const Scene& scene, const Missile& missile) {
    return recordingOf(scene, missile.target) && !findNamed(scene.aircraft, missile.target) &&
           !findNamed(scene.bodies, missile.target);
}

void loadRecordedTargets(Scene& scene) {
    const auto recorded = std::make_shared<RecordedTracks>(scene);
    for (std::size_t index = 0; index < scene.missiles.size(); ++index) {
        Missile& missile = scene.missiles[index];
        if (!chasesRecording(scene, missile)) continue;
        const std::optional<PlacedTrack> track = recorded->find(missile.target);
        if (!track) {
            throw FileError(itemOf("missiles", index) + ".target: " +
                            tr("there is no recorded track %1; one of several is named as "
                               "\"recording/track\", without its pilot (in %2)",
                               inQuotes(missile.target), inQuotes(missile.name)));
        }
        missile.recordedTarget = sharedWith(recorded, *track);
    }
}

std::vector<std::string> trackNamesOf(const RecordedRun& run) {
    std::vector<std::string> names(run.tracks.size());
    std::ranges::transform(run.tracks, names.begin(), &Track::name);
    return distinctNames(std::move(names));
}

}  // namespace arcwright
