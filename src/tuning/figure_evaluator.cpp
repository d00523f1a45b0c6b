#include "tuning/figure_evaluator.h"

#include "physics/speed_cap.h"
#include "scene/figures.h"
#include "scene/launch.h"
#include "scene/objects.h"
#include "scene/shots.h"
#include "scene/text.h"
#include "scene/translation.h"
#include "scene/world.h"
#include "simulation/advice.h"
#include "simulation/missile_run.h"
#include "tuning/uncertainty.h"

namespace arcwright {
namespace {

// The problem is translated only if there is one.
template <typename... Arguments>
Measurement valueOr(const std::optional<double>& value, std::string_view problem,
                    const Arguments&... arguments) {
    return value && !std::isnan(*value) ? Measurement{value}
                                        : Measurement{.problem = tr(problem, arguments...)};
}

}  // namespace

struct FigureEvaluator::Judge {
    Scene scene;
    std::optional<FigureEvaluator> evaluator{};
};

std::size_t shotsForGoals(const World& world, const Body& body) {
    return isJudgedAfterBounces(body)
               ? 2'000 / static_cast<std::size_t>(std::min(stepCostOf(world, body), 5))
               : 20'000;
}

FigureEvaluator::FigureEvaluator(const Scene& scene, FindRecorded findRecorded,
                                 std::function<bool()> proceed)
    : m_design(scene),
      m_withoutBursts(hasBursts(scene) ? std::make_shared<Scene>(withoutBursts(scene)) : nullptr),
      m_scene(m_withoutBursts ? *m_withoutBursts : scene),
      m_findRecorded(std::move(findRecorded)),
      m_proceed(std::move(proceed)),
      m_level(levelOf(scene)),
      m_missingLevel(whyLevelIsMissing(scene)) {
    for (const Goal& goal : scene.goals) expect(goal.object);
    if (!m_proceed) m_proceed = [] { return true; };
}

void FigureEvaluator::expectAll() {
    for (const Body& body : m_scene.bodies) m_allBodies[body.name] = &body;
}

Measurement FigureEvaluator::measure(const std::string& object, Figure figure) {
    if (const Aircraft* aircraft = findNamed(m_scene.aircraft, object))
        return figure >= Figure::winShare ? ofDuel(*aircraft, figure)
                                          : ofAircraft(*aircraft, figure);
    if (m_missingLevel) return {.problem = *m_missingLevel};
    if (const Missile* missile = findNamed(m_scene.missiles, object))
        return ofMissile(*missile, figure);
    const auto known = m_allBodies.find(object);
    const Body* body =
        known == m_allBodies.end() ? findNamed(m_scene.bodies, object) : known->second;
    if (!body) return {.problem = tr("is not in the scene")};

    const bool needsTarget = figure == Figure::targetDistance || figure == Figure::hitsTarget ||
                             figure == Figure::hitShare || figure == Figure::damage ||
                             figure == Figure::expectedDamage;
    if (needsTarget && !hasTarget(m_scene, *body, m_findRecorded))
        return {.problem = tr("has no target to hit")};
    if (figure >= Figure::radius50) return ofSpread(*body, figure);
    return toOutcome(*body, figure, outcomeOf(*body, figure));
}

FigureEvaluator& FigureEvaluator::judgeOf(const Goal& goal) {
    const bool hasOutcome =
        goal.outcome != OutcomeKind::automatic && findNamed(m_scene.bodies, goal.object);
    const bool hasOpponent = !goal.opponent.empty() && findNamed(m_scene.aircraft, goal.object);
    if (!hasOutcome && !hasOpponent) return *this;
    std::shared_ptr<Judge>& judge = m_judges[{goal.object, goal.outcome, goal.opponent}];
    if (!judge) {
        judge = std::make_shared<Judge>(Judge{m_design});
        if (hasOutcome) findNamed(judge->scene.bodies, goal.object)->outcome = goal.outcome;
        if (hasOpponent)
            findNamed(judge->scene.aircraft, goal.object)->pilot.target = goal.opponent;
        FigureEvaluator& evaluator =
            judge->evaluator.emplace(judge->scene, m_findRecorded, m_proceed);
        evaluator.m_measuresToOutcome = goal.outcome != OutcomeKind::impact;
        evaluator.m_isRough = m_isRough;
    }
    return *judge->evaluator;
}

Measurement FigureEvaluator::toOutcome(const Body& body, Figure figure,
                                       const ShotOutcome& outcome) const {
    if (!m_measuresToOutcome || (figure != Figure::range && figure != Figure::flightTime))
        return arcwright::measure(outcome, figure);
    if (!outcome.stop) {
        const bool hasNoEnd = body.outcome == OutcomeKind::end && !hasEnding(body);
        return {.problem = hasNoEnd             ? tr("has no end")
                           : outcome.isLaunched ? tr("is still moving")
                                                : tr("is never launched")};
    }
    if (figure == Figure::flightTime) return {outcome.stop->time - outcome.measures.launchTime};
    const double distance = levelDistance(outcome.start, outcome.stop->position);
    return {outcome.endsBehindStart ? -distance : distance};
}

const ShotOutcome& FigureEvaluator::outcomeOf(const Body& body, Figure figure) {
    if (!m_shots.contains(body.name)) follow(body, stepCount(m_scene.world));
    const ShotOutcome& outcome = m_shots[body.name];
    if (!outcome.isFullLength && !toOutcome(body, figure, outcome).value)
        follow(body, m_isRough ? std::min(fullLengthSteps(m_scene),
                                          firstStepAfter(
                                              m_scene.world,
                                              body.launchDelay + std::max(30.0, body.ending.fuse)))
                               : fullLengthSteps(m_scene));
    return outcome;
}

std::vector<Measurement> FigureEvaluator::measureNudged(const Body& body, Figure figure) {
    const bool neverBounces = hasEnding(body) && body.ending.atFirstHit;
    if (neverBounces || figure >= Figure::radius50 ||
        !dependsOnBounces(outcomeOf(body, figure),
                          m_measuresToOutcome ? Figure::finalDistance : figure))
        return {};
    std::vector<ShotOutcome>& copies = m_nudgedShots[body.name];
    const auto followCopies = [&](std::int64_t steps) {
        const std::optional<TargetPath> target =
            targetIn(m_scene, body, m_findRecorded, optionsFor(steps));
        copies.clear();
        forEachNudge(m_scene, body, steps, [&](const Scene& nudged, const Body& copy) {
            copies.push_back(
                followShots(nudged, std::array{FollowedShot{&copy, target}}, optionsFor(steps))
                    .front());
            return m_proceed();
        });
    };
    const auto isUndecided = [&](const ShotOutcome& copy) {
        return !copy.isFullLength && !toOutcome(body, figure, copy).value;
    };
    if (copies.empty()) followCopies(stepCount(m_scene.world));
    if (std::ranges::any_of(copies, isUndecided)) followCopies(fullLengthSteps(m_scene));

    std::vector<Measurement> measurements;
    measurements.reserve(copies.size());
    for (const ShotOutcome& copy : copies) measurements.push_back(toOutcome(body, figure, copy));
    return measurements;
}

std::vector<std::string> FigureEvaluator::warnings() const {
    std::vector<std::string> warnings = adviceOn(m_scene, *m_level);
    for (const Body& body : m_scene.bodies) {
        if (auto warning = speedCapWarning(m_scene.world, body))
            warnings.push_back(std::move(*warning));
    }
    return warnings;
}

RunOptions FigureEvaluator::optionsFor(std::int64_t steps) const {
    return {.steps = steps,
            .proceed = [this](std::int64_t /*steps*/) { return m_proceed(); },
            .keepsChannels = false};
}

void FigureEvaluator::follow(const Body& body, std::int64_t steps) {
    std::vector<FollowedShot> shots;
    for (const Body& each : m_scene.bodies) {
        const bool runsAnyway =
            !m_allBodies.empty() ||
            (!body.ignoresBodies && !each.ignoresBodies && m_expected.contains(each.name));
        if (each.name == body.name || runsAnyway)
            shots.push_back({&each, targetIn(m_scene, each, m_findRecorded, optionsFor(steps))});
    }
    RunOptions options = optionsFor(steps);
    options.endsAtRest = m_isRough && !hasEnding(body);
    std::vector<ShotOutcome> outcomes = followShots(m_scene, shots, options);
    for (ShotOutcome& outcome : outcomes)
        outcome.isFullLength |= m_isRough && steps != stepCount(m_scene.world);
    for (std::size_t index = 0; index < shots.size(); ++index) {
        ShotOutcome& known = m_shots[shots[index].body->name];
        if (!known.isFullLength) known = outcomes[index];
    }
}

Measurement FigureEvaluator::ofSpread(const Body& body, Figure figure) {
    if (!moves(body)) return {.problem = tr("is static")};
    if (!m_spreads.contains(body.name) && !firstMuzzleOf(m_scene, body))
        return {.problem = tr("is never launched")};
    const std::size_t shots = shotsForGoals(m_scene.world, body) / (m_isRough ? 5 : 1);
    if (figure == Figure::expectedDamage) {
        const Body& design = *findNamed(m_design.bodies, body.name);
        return {expectedDamageOf(m_design, design, *targetOf(m_scene, body, m_findRecorded), shots,
                                 {}, m_proceed)};
    }
    const auto [entry, isNew] = m_spreads.try_emplace(body.name);
    SpreadSummary& summary = entry->second;
    if (isNew) {
        Scatter scatter(m_scene, body, {});
        scatter.fireUntil(shots, m_proceed);
        summary = scatter.summary(targetOf(m_scene, body, m_findRecorded), m_proceed);
        if (!m_proceed()) return {.problem = tr("was not worked out")};
    }
    if (figure == Figure::hitShare) return {100.0 * summary.hitShare.value_or(0.0)};
    return valueOr(figure == Figure::radius50 ? summary.radius50 : summary.radius95,
                   translatable("%1 of %2 shots never land"), summary.shots - summary.landed,
                   summary.shots);
}

Measurement FigureEvaluator::ofAircraft(const Aircraft& aircraft, Figure figure) {
    const auto [entry, isNew] = m_cards.try_emplace(aircraft.name);
    if (isNew) entry->second = flyTestCard(aircraft.airframe, m_scene.world);
    return arcwright::measure(entry->second, figure);
}

Measurement FigureEvaluator::ofDuel(const Aircraft& aircraft, Figure figure) {
    const Aircraft* opponent = opponentOf(m_design, aircraft);
    if (!opponent) return {.problem = tr("has no opponent")};
    if (!isArmed(m_design, aircraft) && !isArmed(m_design, *opponent))
        return {.problem = tr("has no weapon on its trigger, and neither has its opponent")};
    const auto [entry, isNew] = m_duels.try_emplace(aircraft.name);
    DuelResult& result = entry->second;
    if (isNew)
        result =
            runDuels(m_design, aircraft, *opponent, {usualDuels / (m_isRough ? 5 : 1)}, m_proceed);
    if (figure == Figure::winShare) return {result.shareOf(result.first.wins)};
    return valueOr(result.first.timeToKill, translatable("never wins"));
}

Measurement FigureEvaluator::ofMissile(const Missile& missile, Figure figure) {
    const auto [entry, isNew] = m_missiles.try_emplace(missile.name);
    Track& track = entry->second;
    for (const std::int64_t steps : {stepCount(m_scene.world), fullLengthSteps(m_design)}) {
        if (!isNew) break;
        track = simulateObject(m_design, missile.name, optionsFor(steps));
        if (measureMissile(m_scene.world, missile, track, Figure::distanceFlown).value) break;
    }
    return measureMissile(m_scene.world, missile, track, figure);
}

Measurement measureMissile(const World& world, const Missile& missile, const Track& track,
                           Figure figure) {
    const Event* hit = firstEvent(track, EventKind::hit);
    const Event* miss = firstEvent(track, EventKind::miss);
    const Sample& launch = track.samples.front();
    const double flown = track.samples.back().time - launch.time;
    if (flown == 0.0 && isOnTrigger(missile.launcher)) return {.problem = tr("is never fired")};
    if (missile.target.empty() && !hit && !miss && figure != Figure::distanceFlown)
        return {.problem = tr("has no target to hit")};
    if (!hit && !firstEvent(track, EventKind::crash) && flown < missile.lifetime - world.timestep) {
        return {.problem = flown > 0.0 ? tr("is still flying after %1", quantityText(flown, "s"))
                                       : tr("is not launched in time")};
    }
    switch (figure) {
        case Figure::hitsTarget: return {hit ? 1.0 : 0.0};
        case Figure::hitTime:
            return hit ? Measurement{hit->time - launch.time}
                       : Measurement{.problem = tr("never hits")};
        case Figure::closestApproach:
            if (hit || miss) return {miss ? miss->distance : 0.0};
            return {.problem = tr("is never there at the same time as its target")};
        default: break;
    }
    double distance = 0.0;
    for (std::size_t index = 1; index < track.samples.size(); ++index)
        distance += track.samples[index].speed *
                    (track.samples[index].time - track.samples[index - 1].time);
    return {distance};
}

Measurement measure(const TestCard& card, Figure figure) {
    const auto of = [](const std::optional<double>& value) {
        return valueOr(value, translatable("never manages it"));
    };
    switch (figure) {
        case Figure::takeoffRun: return of(card.takeoffRun);
        case Figure::timeToTopSpeed: return of(card.timeToTopSpeed);
        case Figure::turnRadius: return of(card.turnRadius);
        case Figure::halfTurnTime: return of(card.halfTurnTime);
        case Figure::climbRate: return of(card.climbRate);
        case Figure::stallSinkRate: return of(card.stallSinkRate);
        default: return of(card.landingRoll);
    }
}

std::map<Figure, Measurement> keyFiguresOf(const Scene& scene, const CollisionWorld& level,
                                           const Track& track) {
    std::map<Figure, Measurement> figures;
    const auto add = [&](Figure first, Figure last, const auto& measureOne) {
        for (const FigureInfo& info : allFigures()) {
            if (first <= info.figure && info.figure <= last)
                figures[info.figure] = measureOne(info.figure);
        }
    };
    if (const Aircraft* aircraft = findNamed(scene.aircraft, track.name)) {
        const TestCard card = flyTestCard(aircraft->airframe, scene.world);
        add(Figure::takeoffRun, Figure::landingRoll,
            [&](Figure figure) { return measure(card, figure); });
    } else if (const Missile* missile = findNamed(scene.missiles, track.name)) {
        add(Figure::hitTime, Figure::distanceFlown,
            [&](Figure figure) { return measureMissile(scene.world, *missile, track, figure); });
    } else if (const Body* body = findNamed(scene.bodies, track.name)) {
        const ShotOutcome outcome = outcomeOf(scene, level, *body, track);
        add(Figure::range, Figure::bounces,
            [&](Figure figure) { return measure(outcome, figure); });
    }
    return figures;
}

}  // namespace arcwright
