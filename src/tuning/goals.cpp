#include "tuning/goals.h"

#include "scene/figures.h"
#include "scene/objects.h"
#include "scene/text.h"
#include "scene/translation.h"
#include "scene/units.h"

namespace arcwright {
namespace {

std::string valueText(double value, const FigureInfo& info) {
    const Unit unit = shownUnit(info.unit);
    return withUnit(decimalText(value / unit.size, std::max(info.decimals, 1)), unit.symbol);
}

Verdict verdictOnHit(const Goal& goal, double hits, FigureEvaluator& evaluator, bool isBody) {
    if (goal.least > 1.0 || goal.most.value_or(1.0) < 1.0)
        return {hits, false, tr("takes no min or max")};
    if (hits == 1.0) return {hits, true, tr("hits")};
    const Measurement distance =
        evaluator.measure(goal.object, isBody ? Figure::targetDistance : Figure::closestApproach);
    return {hits, false,
            distance.value ? tr("passes %1 away", quantityText(*distance.value, "m"))
                           : distance.problem};
}

// A bound may be enough: a shot that is still climbing at 100 m has an apex of at least 50.
Verdict verdictOnBounds(const Goal& goal, const Measurement& measurement) {
    const bool isMet = goal.least.value_or(measurement.atLeast) <= measurement.atLeast &&
                       measurement.atMost <= goal.most.value_or(measurement.atMost);
    if (!isMet || goal.figure == Figure::hitsTarget) return {{}, false, measurement.problem};
    const FigureInfo& info = infoOf(goal.figure);
    return {{},
            true,
            goal.least ? tr("at least %1", valueText(measurement.atLeast, info))
                       : tr("at most %1", valueText(measurement.atMost, info))};
}

Verdict verdictOn(const Scene& scene, const Goal& goal, FigureEvaluator& evaluator) {
    if (!goal.unknownKeys.empty())
        return {{},
                false,
                tr("has the unknown key %1", inQuotes(goal.unknownKeys.begin()->first.front()))};
    const Measurement measurement = evaluator.measure(goal.object, goal.figure);
    if (!measurement.value) return verdictOnBounds(goal, measurement);
    const double value = *measurement.value;
    const Body* body = findNamed(scene.bodies, goal.object);
    if (goal.figure == Figure::hitsTarget)
        return verdictOnHit(goal, value, evaluator, body != nullptr);

    // A limit on how far it goes holds backwards too.
    const bool isBehind = goal.figure == Figure::range && value < 0.0;
    const double extent = isBehind && !goal.least && goal.most >= 0.0 ? -value : value;
    const double over = extent - goal.most.value_or(extent);
    const double under = goal.least.value_or(value) - value;
    const FigureInfo& info = infoOf(goal.figure);
    const std::string reading = valueText(value, info);
    std::string outcome = reading;
    if (isBehind || (goal.figure == Figure::finalDistance &&
                     evaluator.outcomeOf(*body, goal.figure).endsBehindStart)) {
        outcome = tr("%1, behind the start", outcome);
    }
    if (over > 0.0) outcome = tr("%1, %2 over", outcome, quantityText(over, info.unit));
    if (under > 0.0) outcome = tr("%1, %2 under", outcome, quantityText(under, info.unit));
    return {.value = value,
            .isMet = over <= 0.0 && under <= 0.0,
            .outcome = outcome,
            .reading = reading};
}

bool meets(const Goal& goal, const Measurement& measurement) {
    if (!measurement.value) return verdictOnBounds(goal, measurement).isMet;
    const double value = *measurement.value;
    if (goal.figure == Figure::hitsTarget) return value == 1.0;
    return goal.least.value_or(value) <= value && value <= goal.most.value_or(value);
}

// The game's own shot may be any of the nudged copies.
Verdict confirmed(Verdict verdict, const Scene& scene, const Goal& goal,
                  FigureEvaluator& evaluator) {
    const Body* body = findNamed(scene.bodies, goal.object);
    if (!verdict.isMet || !body) return verdict;
    const std::vector<Measurement> copies = evaluator.measureNudged(*body, goal.figure);
    const auto met =
        std::ranges::count_if(copies, [&](const Measurement& copy) { return meets(goal, copy); });
    if (met == std::ssize(copies)) return verdict;
    return {{},
            false,
            tr("depends on chance: only %1 of %2 copies within the model's error meet it", met,
               copies.size()),
            true};
}

// A level changes without the designer, so a miss names the part of it that is now in the way.
Verdict withBlocker(Verdict verdict, const Scene& scene, const Goal& goal,
                    FigureEvaluator& evaluator) {
    const Body* body = findNamed(scene.bodies, goal.object);
    if (verdict.isMet || !verdict.value || !body || scene.levels.empty()) return verdict;
    const std::optional<Landing>& landing =
        evaluator.outcomeOf(*body, Figure::range).measures.landing;
    if (landing && findPart(scene, landing->surface))
        verdict.outcome = tr("%1; it first hits %2", verdict.outcome, inQuotes(landing->surface));
    return verdict;
}

}  // namespace

Verdict checkGoal(const Goal& goal, FigureEvaluator& evaluator) {
    FigureEvaluator& judge = evaluator.judgeOf(goal);
    const Scene& scene = judge.scene();
    return withBlocker(confirmed(verdictOn(scene, goal, judge), scene, goal, judge), scene, goal,
                       judge);
}

std::vector<Verdict> checkGoals(const Scene& scene, FigureEvaluator& evaluator) {
    std::vector<Verdict> verdicts;
    verdicts.reserve(scene.goals.size());
    for (const Goal& goal : scene.goals) {
        verdicts.push_back(checkGoal(goal, evaluator));
    }
    return verdicts;
}

std::optional<std::string> whyGoalsAreUnclear(const Scene& scene) {
    for (std::size_t index = 0; index < scene.goals.size(); ++index) {
        const UnknownKeys& keys = scene.goals[index].unknownKeys;
        if (keys.empty()) continue;
        return itemOf("goals", index) + '.' + keys.begin()->first.front() +
               ": unknown key; a goal has object, figure, min, max, outcome and opponent";
    }
    for (const auto& [path, text] : scene.unknownKeys) {
        const bool holdsGoals = text.find(R"("figure":)") != std::string::npos;
        if (holdsGoals || equalButForCase(path.front().substr(0, 4), "goal"))
            return path.front() + ": unknown key; goals are listed under \"goals\"";
    }
    if (scene.goals.empty()) return "goals: it has none, so there is nothing to check";
    return std::nullopt;
}

}  // namespace arcwright
