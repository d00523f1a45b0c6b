#include "document/prediction/actor_list.h"

#include "document/palette.h"
#include "formats/recorded_tracks.h"
#include "formats/run_file.h"

namespace arcwright::ui {
namespace {

QString labelOf(const std::string& name, const std::string& pilot = {}) {
    return QString::fromStdString(withPilot(name, pilot)).simplified();
}

}  // namespace

bool isSelected(const Document& document, const Actor& actor) {
    return document.selection().contains(actor.name) || document.isSelected(*actor.object);
}

ActorList::ActorList(Document& document, const Predictor& predictor, const Recordings& recordings,
                     Playhead& playhead)
    : m_document(document), m_predictor(predictor), m_recordings(recordings), m_playhead(playhead) {
    connect(&predictor, &Predictor::changed, this, &ActorList::takeMovers);
    connect(&recordings, &Recordings::changed, this, &ActorList::takeRecordings);
    connect(&recordings, &Recordings::firstPartChanged, this, [this] {
        setRecordedEnd();
        emit changed();
    });
    connect(&document, &Document::sceneChanged, this, &ActorList::takeRecordings);
}

const Actor* ActorList::find(std::string_view name) const {
    for (const std::vector<Actor>* actors : {&m_movers, &m_recorded}) {
        const auto found = std::ranges::find(*actors, name, &Actor::name);
        if (found != actors->end()) return &*found;
    }
    return nullptr;
}

std::shared_ptr<const void> ActorList::ownerOf(const Actor& actor) const {
    if (!actor.recording) return m_prediction;
    return m_loaded.at(static_cast<std::size_t>(actor.recording - m_placed.data()));
}

void ActorList::takeMovers() {
    m_prediction = m_predictor.snapshot();
    m_movers.clear();
    for (std::size_t index = 0; index < m_prediction->size(); ++index) {
        const Object& mover = m_prediction->objectAt(index);
        const Model model = m_prediction->as<Aircraft>(index)  ? Model::aircraft
                            : m_prediction->as<Missile>(index) ? Model::missile
                                                               : Model::ball;
        m_movers.push_back({mover.name,
                            &mover,
                            labelOf(mover.name),
                            colorOf(mover),
                            mover.hidden,
                            model,
                            {&m_prediction->run.tracks[index]}});
    }
    emit changed();
}

void ActorList::takeRecordings() {
    const std::vector<Recording>& recordings = m_document.scene().recordings;
    std::vector<std::shared_ptr<const LoadedRecording>> loaded;
    loaded.reserve(recordings.size());
    for (const Recording& recording : recordings)
        loaded.push_back(m_recordings.statusOf(recording).loaded);
    if (recordings == m_placed && loaded == m_loaded) {
        if (m_bookmarks != m_document.scene().bookmarks) {
            takeGeneralEvents();
            emit changed();
        }
        return giveMissilesTheirTracks();
    }
    m_placed = recordings;
    m_loaded = std::move(loaded);
    m_recorded.clear();
    m_landmarks.clear();
    for (std::size_t index = 0; index < m_placed.size(); ++index) {
        if (m_loaded[index]) addTracks(m_placed[index], *m_loaded[index]);
    }
    takeGeneralEvents();
    setRecordedEnd();
    emit recordedChanged();
    emit changed();
    giveMissilesTheirTracks();
}

void ActorList::setRecordedEnd() {
    // After a first part, there is room to say that more is coming.
    const std::optional<Recordings::FirstPart>& part = m_recordings.firstPart();
    double end = part ? part->recording.timeShift + 2.0 * part->loaded->duration : 0.0;
    for (std::size_t index = 0; index < m_placed.size(); ++index) {
        if (m_loaded[index])
            end = std::max(end, m_placed[index].timeShift + m_loaded[index]->duration);
    }
    m_playhead.setRecordedEnd(end);
}

void ActorList::takeGeneralEvents() {
    m_bookmarks = m_document.scene().bookmarks;
    m_generalEvents.clear();
    for (std::size_t index = 0; index < m_placed.size(); ++index) {
        if (!m_loaded[index] || m_placed[index].hidden) continue;
        for (const Event& event : m_loaded[index]->run.events)
            m_generalEvents.emplace_back(event).time += m_placed[index].timeShift;
    }
    std::ranges::transform(m_bookmarks, std::back_inserter(m_generalEvents), eventOf);
    std::ranges::stable_sort(m_generalEvents, {}, &Event::time);
}

void ActorList::giveMissilesTheirTracks() {
    const auto targetOf = [this](const Missile& missile) {
        return chasesRecording(m_document.scene(), missile) ? find(missile.target) : nullptr;
    };
    const auto hasItsTrack = [&](const Missile& missile) {
        const Actor* target = targetOf(missile);
        const PlacedTrack* held = missile.recordedTarget.get();
        return target && held ? held->track == target->track.track &&
                                    held->placement == target->track.placement
                              : !target && !held;
    };
    if (std::ranges::all_of(m_document.scene().missiles, hasItsTrack)) return;
    m_document.amend([&](Scene& scene) {
        for (Missile& missile : scene.missiles) {
            const Actor* target = targetOf(missile);
            missile.recordedTarget = target ? sharedWith(ownerOf(*target), target->track) : nullptr;
        }
    });
}

void ActorList::addTracks(const Recording& recording, const LoadedRecording& loaded) {
    const Placement placement = placementOf(recording);
    const bool isAlone = loaded.run.tracks.size() == 1;
    for (std::size_t index = 0; index < loaded.run.tracks.size(); ++index) {
        const Track& track = loaded.run.tracks[index];
        const std::string& name = loaded.names[index];
        m_recorded.push_back(
            {isAlone ? recording.name : trackName(recording.name, name),
             &recording,
             isAlone ? labelOf(recording.name) : labelOf(name, track.look.pilot),
             track.look.rgb && !isAlone ? QColor::fromRgb(*track.look.rgb)
                                        : colorAfter(colorOf(recording), index),
             recording.hidden || (!isAlone && recording.hiddenTracks.contains(name)),
             recording.model == Model::automatic ? loaded.models[index] : recording.model,
             {&track, placement},
             &recording,
             &loaded,
             &loaded.details[index]});
    }
    if (recording.hidden) return;
    for (const Landmark& landmark : loaded.run.landmarks) {
        m_landmarks.emplace_back(landmark).position = placement(landmark.position);
    }
}

}  // namespace arcwright::ui
