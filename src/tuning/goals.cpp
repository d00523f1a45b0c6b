#include "tuning/goals.h"

#include "scene/figures.h"
#include "scene/objects.h"
#include "scene/text.h"

namespace arcwright {
namespace {

std::optional<double> ofMissile(const Track& track, Figure figure) {
    const Event* hit = firstEvent(track, EventKind::hit);
    const Event* miss = firstEvent(track, EventKind::miss);
    const Sample& launch = track.samples.front();
    switch (figure) {
        case Figure::hitsTarget: return hit ? 1.0 : 0.0;
        case Figure::hitTime: return hit ? std::optional(hit->time - launch.time) : std::nullopt;
        case Figure::closestApproach:
            return miss ? std::optional(miss->distance) : hit ? std::optional(0.0) : std::nullopt;
        case Figure::distanceFlown: return launch.speed * (track.samples.back().time - launch.time);
        default: return std::nullopt;
    }
}

Verdict verdictOnHit(const Goal& goal, bool hits, Judge& judge) {
    if (hits) return {1.0, true, "hits"};
    std::optional<double> distance = judge.valueOf(goal.object, Figure::targetDistance);
    if (!distance) distance = judge.valueOf(goal.object, Figure::closestApproach);
    return {0.0, false,
            distance ? "passes " + quantityText(*distance, "m") + " away" : "has no target to hit"};
}

Verdict verdictOn(const Goal& goal, Judge& judge) {
    const std::optional<double> value = judge.valueOf(goal.object, goal.figure);
    if (goal.figure == Figure::hitsTarget) return verdictOnHit(goal, value == 1.0, judge);
    if (!value || std::isnan(*value)) return {value, false, "doesn't happen"};
    const FigureInfo& info = infoOf(goal.figure);
    const double over = *value - goal.most.value_or(*value);
    const double under = goal.least.value_or(*value) - *value;
    std::string outcome = withUnit(decimalText(*value, std::max(info.decimals, 1)), info.unit);
    if (over > 0.0) outcome.append(", ").append(quantityText(over, info.unit)).append(" over");
    if (under > 0.0) outcome.append(", ").append(quantityText(under, info.unit)).append(" under");
    return {value, over <= 0.0 && under <= 0.0, outcome};
}

}  // namespace

std::optional<double> figureOf(const ShotMeasures& measures, Figure figure) {
    const auto atLanding = [&](double Landing::*member) {
        return measures.landing ? std::optional(*measures.landing.*member) : std::nullopt;
    };
    switch (figure) {
        case Figure::range: return atLanding(&Landing::range);
        case Figure::apex: return measures.apex;
        case Figure::flightTime: return atLanding(&Landing::time);
        case Figure::impactSpeed: return atLanding(&Landing::speed);
        case Figure::impactAngle: return atLanding(&Landing::angle);
        case Figure::bounces: return measures.bounces;
        case Figure::finalDistance: return measures.finalDistance;
        case Figure::restTime: return measures.restTime;
        default: return std::nullopt;
    }
}

Judge::Judge(const Scene& scene, std::span<const Track> tracks, FindRecorded findRecorded,
             std::function<bool()> proceed)
    : m_scene(scene),
      m_tracks(tracks),
      m_findRecorded(std::move(findRecorded)),
      m_proceed(std::move(proceed)) {}

std::optional<double> Judge::valueOf(const std::string& object, Figure figure) {
    if (const Aircraft* aircraft = findNamed(m_scene.aircraft, object))
        return ofAircraft(*aircraft, figure);
    const auto track = std::ranges::find(m_tracks, object, &Track::name);
    if (track == m_tracks.end()) return std::nullopt;
    const Body* body = findNamed(m_scene.bodies, object);
    return body ? ofBody(*body, *track, figure) : ofMissile(*track, figure);
}

std::optional<double> Judge::ofBody(const Body& body, const Track& track, Figure figure) {
    if (figure == Figure::targetDistance || figure == Figure::hitsTarget) {
        const std::optional<TargetPath> target =
            targetAmong(m_scene.world, m_tracks, body, m_findRecorded);
        const auto approach = target ? closestApproach(track, *target) : std::nullopt;
        if (!target || !approach) return std::nullopt;
        if (figure == Figure::targetDistance) return approach->distance;
        const auto touchesIt = [&](const Event& event) {
            return event.impact && event.other == target->name;
        };
        return approach->distance <= target->radius || std::ranges::any_of(track.events, touchesIt)
                   ? 1.0
                   : 0.0;
    }
    if (figure >= Figure::radius50 && figure <= Figure::hitShare) return ofSpread(body, figure);
    return figureOf(measureShot(track), figure);
}

std::optional<double> Judge::ofSpread(const Body& body, Figure figure) {
    if (!moves(body)) return std::nullopt;
    const auto [entry, isNew] = m_spreads.try_emplace(body.name);
    SpreadSummary& summary = entry->second;
    if (isNew) {
        Scatter scatter(m_scene, body, {});
        scatter.fireUntil(shotsForGoals, m_proceed);
        if (m_proceed && !m_proceed()) return std::nullopt;
        summary = scatter.summary(targetOf(m_scene, body, m_findRecorded));
    }
    if (figure == Figure::hitShare)
        return summary.hitShare ? std::optional(100.0 * *summary.hitShare) : std::nullopt;
    if (summary.landed == 0) return std::nullopt;
    return figure == Figure::radius50 ? summary.radius50 : summary.radius95;
}

std::optional<double> Judge::ofAircraft(const Aircraft& aircraft, Figure figure) {
    const auto [entry, isNew] = m_cards.try_emplace(aircraft.name);
    TestCard& card = entry->second;
    if (isNew) card = flyTestCard(aircraft.airframe, m_scene.world.timestep);
    switch (figure) {
        case Figure::takeoffRun: return card.takeoffRun;
        case Figure::timeToTopSpeed: return card.timeToTopSpeed;
        case Figure::turnRadius: return card.turnRadius;
        case Figure::halfTurnTime: return card.halfTurnTime;
        case Figure::climbRate: return card.climbRate;
        case Figure::stallSinkRate: return card.stallSinkRate;
        case Figure::landingRoll: return card.landingRoll;
        default: return std::nullopt;
    }
}

std::vector<Verdict> judgeGoals(const Scene& scene, std::span<const Track> tracks,
                                const FindRecorded& findRecorded,
                                const std::function<bool()>& proceed) {
    Judge judge(scene, tracks, findRecorded, proceed);
    std::vector<Verdict> verdicts;
    verdicts.reserve(scene.goals.size());
    for (const Goal& goal : scene.goals) verdicts.push_back(verdictOn(goal, judge));
    return verdicts;
}

}  // namespace arcwright
