#include "document/workspace.h"

namespace arcwright::ui {

PlacedTrack Workspace::placedAt(std::size_t index) const {
    const Actor& actor = actors[index];
    const std::span<const Track> live =
        actor.recording ? std::span<const Track>() : flight.tracksOf(*actor.object);
    return live.empty() ? actor.track : PlacedTrack{live.data()};
}

std::span<const Track> Workspace::shotsAt(std::size_t index) const {
    const std::span<const Track> live = flight.tracksOf(predictor.prediction().objectAt(index));
    return live.empty() ? predictor.prediction().shotsOf(index) : live;
}

// Of a whole recording that is selected, the aircraft with the most samples is likeliest to matter.
std::optional<std::size_t> Workspace::focus() const {
    const auto merit = [](const Actor& actor) {
        return std::pair(actor.model == Model::aircraft, actor.track.size());
    };
    std::optional<std::size_t> best;
    for (std::size_t index = 0; index < actors.size(); ++index) {
        const Actor& actor = actors[index];
        if (flight.isActive() ? flight.isFlying(*actor.object)
                              : document.selection().contains(actor.name)) {
            return index;
        }
        const bool isBetter = !best || merit(actor) > merit(actors[*best]);
        if (isBetter && isSelected(document, actor)) best = index;
    }
    return best;
}

void Workspace::pinSelection() {
    document.edit(Document::tr("Pin as Ghost"), [this](Scene& scene) {
        const Prediction& prediction = predictor.prediction();
        for (const Track& track : prediction.run.tracks) {
            if (document.selection().contains(track.name) && findObject(scene, track.name))
                pinTrack(scene, *prediction.level, track);
        }
    });
}

Emphasis::Emphasis(const Document& document) : m_document(document) {
    forEachMover(document.scene(),
                 [&](const Object& mover) { m_anySelected |= document.isSelected(mover); });
    for (const Recording& recording : document.scene().recordings) {
        m_anySelected |= document.isSelected(recording);
    }
}

}  // namespace arcwright::ui
