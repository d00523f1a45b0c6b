#include "document/editing/recording_edits.h"

#include "formats/recording_file.h"
#include "track/separation.h"

namespace arcwright::ui {
namespace {

struct Pair {
    const Actor* moved = nullptr;  // the recorded one, if either is
    const Actor* fixed = nullptr;

    bool isWhole() const { return moved && fixed; }
    bool canAlign() const {
        return isWhole() && moved->recording && moved->object != fixed->object;
    }
};

Pair pairOf(const Actor* first, const Actor* second) {
    return second && second->recording ? Pair{second, first} : Pair{first, second};
}

Pair comparedPair(const Document& document, const ActorList& actors) {
    const Comparison& comparison = document.scene().comparison;
    return pairOf(actors.find(comparison.first), actors.find(comparison.second));
}

// A selected one, or the one that it is compared with, or its namesake, or else one of its kind.
const Actor* partnerOf(const Actor& actor, const Document& document, const ActorList& actors) {
    const Comparison& comparison = document.scene().comparison;
    const auto merit = [&](const Actor& other) {
        return std::tuple(document.selection().contains(other.name), other.object != actor.object,
                          !other.recording != !actor.recording, !other.hidden,
                          other.name == comparison.first || other.name == comparison.second,
                          other.track.track->name == actor.track.track->name,
                          other.model == actor.model);
    };
    const Actor* best = nullptr;
    for (std::size_t index = 0; index < actors.size(); ++index) {
        if (&actors[index] != &actor && (!best || merit(actors[index]) > merit(*best)))
            best = &actors[index];
    }
    return best;
}

Pair selectedPair(const Document& document, const ActorList& actors) {
    const Actor* first = nullptr;
    for (std::size_t index = 0; index < actors.size(); ++index) {
        const Actor& actor = actors[index];
        const bool isBetter = !first || (actor.recording && !first->recording);
        if (isBetter && isSelected(document, actor)) first = &actor;
    }
    if (!first && actors.size() > 0) first = &actors[0];
    return pairOf(first, first ? partnerOf(*first, document, actors) : nullptr);
}

void compare(Scene& scene, const Pair& pair) {
    scene.comparison.first = pair.fixed->name;
    scene.comparison.second = pair.moved->name;
}

void align(Workspace& workspace, const Pair& pair) {
    Document& document = workspace.document;
    if (!pair.canAlign()) return;
    const Placement placement = alignedTo(pair.moved->track, pair.fixed->track);
    const auto tidy = [](double number) { return std::round(number * 1e6) / 1e6; };
    document.editAndSelect(Document::tr("Align Recording"), [&](Scene& scene) {
        Recording& recording = *findNamed(scene.recordings, pair.moved->recording->name);
        recording.timeShift = tidy(placement.delay);
        for (int axis = 0; axis < 3; ++axis)
            recording.position[axis] = tidy(placement.offset[axis]);
        compare(scene, pair);
        return document.selection();
    });
    emit workspace.comparer.aligned();
}

}  // namespace

void prepareNewRecording(Recording& recording, const LoadedRecording& loaded,
                         const Recording* neighbour, const LoadedRecording* neighbourLoaded) {
    constexpr std::size_t mostPaths = 30;
    constexpr std::array<double, 7> trailLengths{20, 60, 120, 300, 600, 1800, 3600};
    recording.showsPath = loaded.run.tracks.size() <= mostPaths;
    for (const double length : trailLengths) {
        if (recording.showsPath && length <= loaded.duration / 8.0) recording.trailLength = length;
    }

    ImportOptions& options = recording.options;
    const std::optional<GeoPoint>& origin = loaded.run.origin;
    if (!neighbour || !origin || origin->latitude != options.originLatitude ||
        origin->longitude != options.originLongitude) {
        options.originLatitude = options.originLongitude = std::nullopt;
        return;
    }
    recording.position = neighbour->position;
    recording.heading = neighbour->heading;
    const auto startOf = [](const RecordedRun& run) {
        return run.epoch.value_or(unknown) + run.clockAtStart;
    };
    const double later = startOf(loaded.run) - startOf(neighbourLoaded->run);
    if (later < neighbourLoaded->duration && -later < loaded.duration) {
        recording.timeShift = neighbour->timeShift + later;
    }
}

std::string putRecording(Document& document, const Recording& recording) {
    std::string name = recording.name;
    if (!name.empty() && !findNamed(document.scene().recordings, name)) return {};
    const bool isNew = name.empty();
    const bool isDone = document.editAndSelect(
        isNew ? QObject::tr("Add Recording") : QObject::tr("Change Recording"),
        [&](Scene& scene) {
            if (isNew) {
                name = freeName(namesIn(scene),
                                recordingNameOf(QString::fromStdString(recording.file)));
                scene.recordings.emplace_back(recording).name = name;
                // One that began before the others takes the start of the timeline.
                for (Recording& each : scene.recordings)
                    each.timeShift -= std::min(recording.timeShift, 0.0);
            }
            Recording& inScene = *findNamed(scene.recordings, name);
            inScene.file = recording.file;
            inScene.options = recording.options;
            return Names{name};
        });
    return isDone ? name : "";
}

const Recording* selectedRecording(const Document& document) {
    const Recording* found = nullptr;
    for (const Recording& recording : document.scene().recordings) {
        if (!document.isSelected(recording)) continue;
        if (found) return nullptr;
        found = &recording;
    }
    return found;
}

bool compareSelection(Document& document, const ActorList& actors) {
    const Pair pair = selectedPair(document, actors);
    return pair.isWhole() &&
           document.edit(Document::tr("Compare"), [&](Scene& scene) { compare(scene, pair); });
}

bool canAlign(const Document& document, const ActorList& actors) {
    return comparedPair(document, actors).canAlign();
}

void alignCompared(Workspace& workspace) {
    align(workspace, comparedPair(workspace.document, workspace.actors));
}

void alignSelection(Workspace& workspace) {
    Pair pair = selectedPair(workspace.document, workspace.actors);
    if (pair.isWhole() && !isSelected(workspace.document, *pair.moved))
        std::swap(pair.moved, pair.fixed);
    align(workspace, pair);
}

}  // namespace arcwright::ui
