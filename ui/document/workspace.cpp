#include "document/workspace.h"

namespace arcwright::ui {

const Track& Workspace::trackAt(std::size_t index) const {
    const Prediction& prediction = predictor.prediction();
    return flight.isFlying(prediction.objectAt(index)) ? flight.track()
                                                       : prediction.run.tracks[index];
}

std::optional<std::size_t> Workspace::focus() const {
    const Prediction& prediction = predictor.prediction();
    for (std::size_t index = 0; index < prediction.size(); ++index) {
        const Object& object = prediction.objectAt(index);
        if (flight.isActive() ? flight.isFlying(object) : document.isSelected(object)) return index;
    }
    return std::nullopt;
}

void Workspace::pinSelection() {
    for (const Track& track : predictor.prediction().run.tracks) {
        if (document.selection().contains(track.name)) pins.pin(track);
    }
}

Emphasis::Emphasis(const Document& document) : m_document(document) {
    forEachMover(document.scene(),
                 [&](const Object& mover) { m_anySelected |= document.isSelected(mover); });
}

}  // namespace arcwright::ui
