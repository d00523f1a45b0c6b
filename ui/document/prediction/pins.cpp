#include "document/prediction/pins.h"

#include "track/decimation.h"

namespace arcwright::ui {

Pins::Pins(const Document& document) : m_document(document) {
    connect(&document, &Document::wasReset, this, &Pins::clear);
}

const Pin* Pins::find(const std::string& name) const {
    const auto found = m_pins.find(name);
    return found == m_pins.end() ? nullptr : &found->second;
}

void Pins::pin(Track track) {
    constexpr std::size_t points = 600;
    Pin& pin = m_pins[track.name];
    pin.path = decimatePath(track, points);
    pin.track = std::move(track);
    pin.scene = m_document.snapshot();
    emit changed();
}

void Pins::clear() {
    m_pins.clear();
    emit changed();
}

}  // namespace arcwright::ui
