#pragma once

#include "document/document.h"
#include "document/files/autosave.h"
#include "document/files/game_levels.h"
#include "document/files/meshes.h"
#include "document/files/preset_shelf.h"
#include "document/link/game_view.h"
#include "document/playhead.h"
#include "document/prediction/comparer.h"
#include "document/prediction/live_flight.h"
#include "document/prediction/pins.h"
#include "document/prediction/predictor.h"
#include "document/prediction/studies.h"

namespace arcwright::ui {

// All that one window's panels show. They talk to it, and never to each other.
struct Workspace {
    Document document;
    Autosave autosave{document};
    Meshes meshes{document};
    GameLevels levels{document};
    Predictor predictor{document};
    Playhead playhead{document};
    Recordings recordings{document};
    ActorList actors{document, predictor, recordings, playhead};
    Comparer comparer{document, actors};
    Studies studies{document, predictor, actors};
    Pins pins{document};
    LiveFlight flight{document, playhead, pins};
    LiveLink link{document};
    GameView game{document, link, playhead};
    PresetShelf shelf;

    // The actor list's track of that index, unless it takes part in a live flight.
    PlacedTrack placedAt(std::size_t index) const;
    // The same for all the shots of one of the prediction's movers.
    std::span<const Track> shotsAt(std::size_t index) const;

    // The index of what a camera follows: the aircraft being flown, or else a selected actor.
    std::optional<std::size_t> focus() const;

    // Of the scene as it is now.
    std::shared_ptr<const CollisionWorld> visibleLevel() const {
        return predictor.isCurrent() ? predictor.prediction().visibleLevel
                                     : visibleLevelOf(document.scene());
    }

    bool isBusy() const {
        return predictor.isBusy() || recordings.isBusy() || meshes.isBusy() || levels.isBusy() ||
               comparer.isBusy() || studies.isBusy() || game.isBusy();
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
