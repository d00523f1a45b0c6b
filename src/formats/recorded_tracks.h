// The tracks of a scene's recordings, by the names that the scene knows them by.
#pragma once

#include "scene/scene.h"
#include "track/placed_track.h"
#include "track/recorded_run.h"

namespace arcwright {

Placement placementOf(const Recording& recording);

// Reads each file when it is first asked for. What can't be read throws a FileError.
class RecordedTracks {
public:
    explicit RecordedTracks(const Scene& scene) : m_scene(scene) {}

    // "shot", or one of several: "sortie/F-14B".
    std::optional<PlacedTrack> find(const std::string& name);

private:
    const Scene& m_scene;
    std::map<std::string, RecordedRun> m_runs;
};

// Gives each missile that chases a recorded track that track. It throws a FileError.
void loadRecordedTargets(Scene& scene);
// Whether its target is in one of the scene's recordings.
bool chasesRecording(const Scene& scene, const Missile& missile);

// The names of its tracks, made distinct.
std::vector<std::string> trackNamesOf(const RecordedRun& run);

}  // namespace arcwright
