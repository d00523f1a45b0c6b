#include "document/prediction/pins.h"

#include "scene/text.h"
#include "scene/validation.h"
#include "track/decimation.h"
#include "tuning/figure_evaluator.h"

namespace arcwright::ui {
namespace {

// Every step if they are few, and else evenly spread ones and those of its events.
std::set<std::size_t> samplesToKeep(const Track& track) {
    constexpr std::size_t half = limits::ghostSamples / 2;
    const std::size_t last = track.samples.size() - 1;
    std::set<std::size_t> kept;
    for (std::size_t part = 0; part < half; ++part) kept.insert(last * part / (half - 1));
    for (const Event& event : std::span(track.events).first(std::min(track.events.size(), half)))
        kept.insert(indexAt(track, event.time));
    return kept;
}

Pin pinOf(const Ghost& ghost) {
    constexpr std::size_t points = 600;
    Pin pin{ghost, {}, {}};
    pin.track.name = ghost.object;
    for (const auto& [time, x, y, z, vx, vy, vz, qx, qy, qz, qw, speed] : ghost.samples) {
        pin.track.samples.push_back(
            {time, {x, y, z}, {vx, vy, vz}, glm::normalize(glm::dquat(qw, qx, qy, qz)), speed});
    }
    pin.path = decimatePath(pin.track, points);
    return pin;
}

}  // namespace

void pinTrack(Scene& scene, const CollisionWorld& level, const Track& track) {
    const auto isStorable = [](double number) { return !checkNumber(number, Limit::none); };
    Ghost ghost{track.name};
    for (const std::size_t index : samplesToKeep(track)) {
        const auto& [time, p, v, q, speed] = track.samples[index];
        GhostSample sample{time, p.x, p.y, p.z, v.x, v.y, v.z, q.x, q.y, q.z, q.w, speed};
        for (double& number : sample) number = std::round(number * 1e5) / 1e5 + 0.0;
        if (std::ranges::all_of(sample, isStorable)) ghost.samples.push_back(sample);
    }
    for (const auto& [figure, measurement] : keyFiguresOf(scene, level, track)) {
        if (measurement.value && isStorable(*measurement.value))
            ghost.figures[figure] = withDigits(*measurement.value, 9);
    }
    std::erase_if(scene.ghosts, [&](const Ghost& old) { return old.object == track.name; });
    if (!ghost.samples.empty()) scene.ghosts.push_back(std::move(ghost));
}

Pins::Pins(const Document& document) : m_document(document) {
    connect(&document, &Document::sceneChanged, this, &Pins::followScene);
}

const Pin* Pins::find(const std::string& name) const {
    const auto found = m_pins.find(name);
    return found == m_pins.end() ? nullptr : &found->second;
}

void Pins::followScene() {
    const std::vector<Ghost>& ghosts = m_document.scene().ghosts;
    const auto isKnown = [this](const Ghost& ghost) {
        const Pin* pin = find(ghost.object);
        return pin && pin->ghost == ghost;
    };
    if (ghosts.size() == m_pins.size() && std::ranges::all_of(ghosts, isKnown)) return;
    m_pins.clear();
    for (const Ghost& ghost : ghosts) m_pins[ghost.object] = pinOf(ghost);
    emit changed();
}

}  // namespace arcwright::ui
