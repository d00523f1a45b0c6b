#include "viewport/drawing/flight_drawing.h"

#include "document/palette.h"
#include "viewport/drawing/models.h"
#include "widgets/theme.h"

namespace arcwright::ui {
namespace {

constexpr std::size_t slatsInScene = 1200;
constexpr std::size_t slatsInTrail = 300;
constexpr double followedTrail = 5.0;  // s; a whole trail would fill a following camera's view

// A ribbon that lies in the plane of the wings. Its slats keep their times as it grows.
void drawTrail(const Track& track, double from, double to, std::size_t slats, const QColor& color,
               const Camera& camera, Drawing& drawing) {
    if (to <= from) return;
    const double interval =
        std::exp2(std::ceil(std::log2((to - from) / static_cast<double>(slats))));
    const glm::vec4 fill = vectorOf(theme::withAlpha(color, 0.13));
    const glm::vec4 edge = vectorOf(theme::withAlpha(color, 0.4));
    std::optional<std::pair<glm::dvec3, glm::dvec3>> previous;
    for (auto slat = static_cast<std::int64_t>(from / interval);
         static_cast<double>(slat - 1) * interval < to; ++slat) {
        const Sample sample = sampleAt(track, std::min(static_cast<double>(slat) * interval, to));
        const double halfWidth =
            std::max(wingSpan / 2.0, 8.0 * camera.metresPerPixel(sample.position));
        const glm::dvec3 wing = sample.orientation * glm::dvec3(halfWidth, 0.0, 0.0);
        const glm::dvec3 left = sample.position - wing;
        const glm::dvec3 right = sample.position + wing;
        if (previous && previous->first != left) {
            // From close behind, a filled ribbon would tint the whole view.
            if (!camera.isRiding()) {
                drawing[Layer::trails].push_back(
                    triangle(previous->first, previous->second, left, fill));
                drawing[Layer::trails].push_back(triangle(previous->second, right, left, fill));
            }
            drawing[Layer::dropLines].push_back(line(previous->first, left, edge, 1.0));
            drawing[Layer::dropLines].push_back(line(previous->second, right, edge, 1.0));
            if (slat % 4 == 0 && !camera.isRiding()) {
                drawing[Layer::dropLines].push_back(line(left, right, edge, 1.2));
            }
        }
        previous = {left, right};
    }
}

// In place of a missile's arc, which isn't known yet in a live flight.
void drawSmoke(const Track& track, double time, const QColor& color, Drawing& drawing) {
    constexpr int puffs = 20;
    constexpr double apart = 0.1;  // s
    for (int puff = 0; puff < puffs && time - puff * apart > track.samples.front().time; ++puff) {
        drawing[Layer::dropLines].push_back(
            line(sampleAt(track, time - puff * apart).position,
                 sampleAt(track, time - (puff + 1) * apart).position,
                 vectorOf(theme::withAlpha(color, 1.0 - puff / double{puffs})), 2.5));
    }
}

// From a seat, others must be small enough to aim at.
double spanToDraw(const Aircraft* aircraft, const Camera& camera) {
    return (aircraft ? 1.0 : 0.75) * (camera.isRiding() ? 0.5 : 1.0) * usualLeastSpan;
}

}  // namespace

void drawFlights(const Workspace& workspace, const Camera& camera, Drawing& drawing) {
    const Prediction& prediction = workspace.predictor.prediction();
    const double time = workspace.playhead.time();
    const std::optional<std::size_t> focus = workspace.focus();
    const std::size_t slats = std::min(
        slatsInTrail, slatsInScene / std::max<std::size_t>(prediction.scene->aircraft.size(), 1));
    for (std::size_t index = prediction.scene->bodies.size(); index < prediction.size(); ++index) {
        const Object& object = prediction.objectAt(index);
        if (object.hidden) continue;
        const Track& track = *workspace.placedAt(index).track;
        const double end = track.samples.back().time;
        const auto* aircraft = prediction.as<Aircraft>(index);
        const Model model = aircraft ? Model::aircraft : Model::missile;
        const auto draw = [&](const Sample& pose, const QColor& color) {
            drawModel(model, pose, color, camera, drawing[Layer::models],
                      spanToDraw(aircraft, camera),
                      aircraft ? aircraft->model : AircraftModel::generic);
        };
        const Sample pose = sampleAt(track, time);
        const bool isInside = camera.view == View::cockpit && index == focus;
        const bool isOnRail = !aircraft &&
                              !prediction.as<Missile>(index)->launcher.object.empty() &&
                              time < track.samples.front().time;
        if (!isInside && !isOnRail && (aircraft || time <= end))
            draw(pose, isInBand(track, BandKind::down, time) ? theme::disabled : colorOf(object));
        if (!aircraft && workspace.flight.isActive() && time <= end)
            drawSmoke(track, time, colorOf(object), drawing);
        if (model == Model::aircraft && slats >= 16 && !isInside) {
            const bool isShort = camera.follows();
            drawTrail(track, isShort ? std::max(0.0, time - followedTrail) : 0.0,
                      isShort ? std::min(time, end) : end, isShort ? slats / 4 : slats,
                      colorOf(object), camera, drawing);
        }
        const Pin* pin = workspace.pins.find(object.name);
        if (!pin || time > pin->track.samples.back().time) continue;
        const Sample ghost = sampleAt(pin->track, time);
        if (glm::distance(ghost.position, pose.position) > 0.01) {
            draw(ghost, theme::quiet);
        }
    }
}

}  // namespace arcwright::ui
