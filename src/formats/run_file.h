// Saving any run, predicted or recorded, as ACMI, CSV or a glTF animation.
#pragma once

#include "formats/files.h"
#include "formats/progress.h"
#include "scene/scene.h"
#include "track/placed_track.h"
#include "track/recorded_run.h"

#include <QStringList>
#include <deque>

namespace arcwright {

// It refers to tracks, which must outlive it.
struct RunToSave {
    struct Item {
        std::string name;
        Look look;
        PlacedTrack track;
        double radius = 0.0;     // a body's
        std::string launcher{};  // the name of the item that a predicted shot leaves from
    };

    std::vector<Item> items;
    std::vector<Landmark> landmarks;
    std::vector<Event> events;
    GeoPoint origin;              // a game's world lies at 0°N 0°E
    std::optional<double> epoch;  // when its times read 0, in Unix seconds
    QStringList inputs{};         // files that it must not replace
    TimeSpan span{0.0, std::numeric_limits<double>::infinity()};  // `saveRun` leaves out all else
};

// In Tacview's tags.
std::string typeOf(Model model);
std::optional<Model> modelOfType(std::string_view tags);

// The track of a shot that still waits at the end of a run has one sample, which is later.
bool isLaunchedIn(const World& world, const Track& track);

// Of a body's, an aircraft's or a missile's.
template <typename Mover>
RunToSave::Item itemToSave(const World& world, const Mover& mover, const Track& track);

Event eventOf(const Bookmark& bookmark);
TimeSpan spanOf(const Trim& trim);
// Without what lies outside its span. `shortened` holds the tracks that had to be copied.
RunToSave trimmed(RunToSave run, std::deque<Track>& shortened);

// `tracks` are those of a run of the scene.
RunToSave runToSave(const Scene& scene, const std::vector<Track>& tracks);
RunToSave runToSave(const RecordedRun& recorded);

// Refuses a path that has the ending of none of the formats, or that the output guard refuses.
void checkRunOutput(const QString& path, const QStringList& inputs);
// In the format of the path's ending, atomically. It throws a FileError, or Cancelled.
void saveRun(const QString& path, const RunToSave& whole, const Proceed& proceed = {});

// Each hands the file over in pieces, of about a sample each.
void writeAcmi(const RunToSave& run, const Write& write);
void writeCsv(const RunToSave& run, const Write& write);
void writeGltf(const RunToSave& run, const Write& write);

// The names, numbered where they are the same: "flare", "flare 2".
std::vector<std::string> distinctNames(std::vector<std::string> names);
std::vector<std::string> distinctNames(const RunToSave& run);

}  // namespace arcwright
