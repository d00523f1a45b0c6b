// All that is on the timeline, predicted or recorded, as one list.
#pragma once

#include "document/files/recordings.h"
#include "document/playhead.h"
#include "document/prediction/predictor.h"

#include <QColor>

namespace arcwright::ui {

struct Actor {
    std::string name;                // as the selection and the comparison have it
    const Object* object = nullptr;  // the mover, or the recording that it is in
    QString label;
    QColor color;
    bool hidden = false;
    Model model = Model::ball;
    PlacedTrack track;

    // Null unless it is recorded.
    const Recording* recording = nullptr;
    const LoadedRecording* source = nullptr;
    const TrackDetail* detail = nullptr;
};

// Itself, or the whole of its recording.
bool isSelected(const Document& document, const Actor& actor);

class ActorList : public QObject {
    Q_OBJECT

public:
    ActorList(Document& document, const Predictor& predictor, const Recordings& recordings,
              Playhead& playhead);

    // The prediction's movers come first, with the indices that they have there.
    std::size_t size() const { return m_movers.size() + m_recorded.size(); }
    const Actor& operator[](std::size_t index) const {
        return index < m_movers.size() ? m_movers[index] : m_recorded[index - m_movers.size()];
    }
    std::span<const Actor> recorded() const { return m_recorded; }
    const Actor* find(std::string_view name) const;

    // The scene's bookmarks, and what the visible recordings have besides their tracks, placed as
    // they are.
    const std::vector<Event>& generalEvents() const { return m_generalEvents; }
    const std::vector<Landmark>& landmarks() const { return m_landmarks; }

    // For as long as this is kept, the actor's track is.
    std::shared_ptr<const void> ownerOf(const Actor& actor) const;

signals:
    void changed();
    void recordedChanged();  // ahead of `changed`

private:
    void takeMovers();
    void takeRecordings();
    void setRecordedEnd();
    void giveMissilesTheirTracks();
    void takeGeneralEvents();
    void addTracks(const Recording& recording, const LoadedRecording& loaded);

    Document& m_document;
    const Predictor& m_predictor;
    const Recordings& m_recordings;
    Playhead& m_playhead;

    // The actors point into these.
    std::shared_ptr<const Prediction> m_prediction;
    std::vector<Recording> m_placed;
    std::vector<std::shared_ptr<const LoadedRecording>> m_loaded;

    std::vector<Actor> m_movers;
    std::vector<Actor> m_recorded;
    std::vector<Bookmark> m_bookmarks;
    std::vector<Event> m_generalEvents;
    std::vector<Landmark> m_landmarks;
};

}  // namespace arcwright::ui
