#include "timeline/plot.h"
#include "widgets/display_text.h"
#include "widgets/theme.h"

#include <QPainter>

namespace arcwright::ui {

QuantityPlot::QuantityPlot(Workspace& workspace, TimeAxis& axis, Quantity quantity)
    : Plot(workspace, axis, quantity.label, quantity.unit), m_quantity(std::move(quantity)) {}

std::vector<Plot::Curve> QuantityPlot::curves() const {
    constexpr std::size_t mostActors = 8;
    const ActorList& actors = workspace().actors;
    const Prediction* ghost = workspace().predictor.ghost();
    const Comparison& comparison = workspace().document.scene().comparison;
    const auto isCompared = [&](const Actor& actor) {
        return actor.name == comparison.first || actor.name == comparison.second;
    };
    const Emphasis isEmphasised(workspace().document);
    // Either of the compared tracks brings the other with it.
    const auto bringsOther = [&](const std::string& name) {
        const Actor* actor = name.empty() ? nullptr : actors.find(name);
        return actor && isEmphasised(*actor);
    };
    const bool showsCompared = bringsOther(comparison.first) || bringsOther(comparison.second);

    // Of a whole recording with many tracks, one will do: the rest would be a tangle.
    const std::optional<std::size_t> focus = workspace().focus();
    const auto isWanted = [&](std::size_t index) {
        const Actor& actor = actors[index];
        if (showsCompared && isCompared(actor)) return true;
        const bool isInCrowd = actor.source && actor.source->run.tracks.size() > 4;
        return isInCrowd ? index == focus.value_or(0) ||
                               workspace().document.selection().contains(actor.name)
                         : isEmphasised(actor);
    };

    std::vector<Curve> curves;
    const auto addGhost = [&](const Track& track) {
        if (const auto series = m_quantity.of({&track}))
            curves.push_back({*series, theme::disabled, true});
    };
    std::vector<QColor> colors;
    for (std::size_t index = 0; index < actors.size() && colors.size() < mostActors; ++index) {
        const Actor& actor = actors[index];
        if (actor.hidden || !isWanted(index)) continue;
        const PlacedTrack track = workspace().placedAt(index);
        std::optional<Series> series = m_quantity.of(track);
        if (!series) continue;
        if (ghost && !actor.recording && index < ghost->size()) addGhost(ghost->run.tracks[index]);
        if (const Pin* pin = workspace().pins.find(actor.name)) addGhost(pin->track);
        const Peaks* peaks = actor.detail ? &coarsen(*series, track, *actor.detail) : nullptr;
        // Friends in a recording share a colour.
        const auto twins = std::ranges::count(colors, actor.color);
        colors.push_back(actor.color);
        curves.push_back({*series, twins % 2 == 0 ? actor.color : actor.color.lighter(145), false,
                          peaks, track});
    }
    return curves;
}

const Peaks& QuantityPlot::coarsen(Series& series, const PlacedTrack& track,
                                   const TrackDetail& detail) const {
    const std::string id = m_quantity.id.toStdString();
    if (std::ranges::count(TrackDetail::mainIds, id) == 0)
        return detail.peaksOf(id, series.size, series.value);
    const double from = axis().from() - track.placement.delay;
    const TrackDetail& level =
        detail.levelFor({from, from + axis().span()}, static_cast<std::size_t>(timeArea().width()));
    const auto exactly = series.at;
    series = m_quantity.of({&level.track(), track.placement}).value_or(series);
    series.at = exactly;
    return level.peaksOf(id, series.size, series.value);
}

SeparationPlot::SeparationPlot(Workspace& workspace, TimeAxis& axis)
    : Plot(workspace, axis, tr("Distance apart"), "m") {
    connect(&workspace.comparer, &Comparer::changed, this, &SeparationPlot::invalidate);
}

std::vector<Plot::Curve> SeparationPlot::curves() const {
    const Comparer& comparer = workspace().comparer;
    const Comparer::Result* result = comparer.result();
    if (!result || result->separation.distances.empty()) return {};
    const std::vector<Channel::Change>& distances = result->separation.distances;
    return {{{distances.size(), [&](std::size_t index) { return distances[index].time; },
              [&](std::size_t index) { return distances[index].value; },
              [&](double time) { return comparer.distanceAt(time).value_or(qQNaN()); }},
             theme::text,
             false,
             &result->peaks}};
}

double SeparationPlot::leastTop() const {
    const Comparer::Result* result = workspace().comparer.result();
    return result ? std::min(1.1 * result->threshold, 20.0 * result->separation.greatest.value)
                  : 0.0;
}

void SeparationPlot::paintContent(QPainter& painter) {
    Plot::paintContent(painter);
    const Comparer::Result* result = workspace().comparer.result();
    if (result) paintThreshold(painter, result->threshold, result->separation.exceedsAt);
}

}  // namespace arcwright::ui
