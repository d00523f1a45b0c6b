#pragma once

#include "document/autosave.h"
#include "document/comparer.h"
#include "document/document.h"
#include "document/levels.h"
#include "document/live_flight.h"
#include "document/pins.h"
#include "document/playhead.h"
#include "document/predictor.h"
#include "document/preset_shelf.h"
#include "document/studies.h"

namespace arcwright::ui {

// All that one window's panels show. They talk to it, and never to each other.
struct Workspace {
    Document document;
    Autosave autosave{document};
    Levels levels{document};
    Predictor predictor{document};
    Playhead playhead{document};
    Recordings recordings{document};
    Cast cast{document, predictor, recordings, playhead};
    Comparer comparer{document, cast};
    Studies studies{document, predictor, cast};
    Pins pins{document};
    LiveFlight flight{document, playhead, pins};
    PresetShelf shelf;

    // The cast's track of that index, unless it is being flown.
    PlacedTrack placedAt(std::size_t index) const;

    // The index of what a camera follows: the aircraft being flown, or else a selected actor.
    std::optional<std::size_t> focus() const;

    // Of the scene as it is now.
    std::shared_ptr<const CollisionWorld> visibleLevel() const {
        return predictor.isCurrent() ? predictor.prediction().visibleLevel
                                     : visibleLevelOf(document.scene());
    }

    bool isBusy() const {
        return predictor.isBusy() || recordings.isBusy() || levels.isBusy() || comparer.isBusy() ||
               studies.isBusy();
    }
    void pinSelection();
};

// Whether an actor's details are wanted: it is selected, or none is.
class Emphasis {
public:
    explicit Emphasis(const Document& document);

    bool operator()(const Object& mover) const {
        return !m_anySelected || m_document.isSelected(mover);
    }
    bool operator()(const Actor& actor) const {
        return !m_anySelected || isSelected(m_document, actor);
    }

private:
    const Document& m_document;
    bool m_anySelected = false;
};

}  // namespace arcwright::ui
