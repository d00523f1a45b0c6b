#include "tuning/aim_search.h"

#include "physics/speed_cap.h"
#include "scene/axis_locks.h"
#include "scene/launch.h"
#include "scene/objects.h"
#include "scene/text.h"
#include "scene/translation.h"
#include "scene/world.h"
#include "tuning/free_path.h"

#include <numeric>

namespace arcwright {
namespace {

// The unknowns are the speed, the elevation, the heading, the time and the gravity scale. What is
// given has no room to move, unless `slack` gives it a little.
std::vector<Unknown> unknownsFor(const AimSearch& search, const Shot& guess, double slack) {
    const AimRequest& request = search.task.request;
    const Aim aim = aimOf(guess.velocity);
    const auto given = [](double value, double scale, double room = 0.0) {
        return Unknown{value, scale, value - room, value + room};
    };
    const double speedScale = std::max(aim.speed / 2.0, 2.0);
    const bool hasTime = request.by == AimBy::time || request.by == AimBy::apexAndTime;
    std::vector<Unknown> unknowns{
        {aim.speed, speedScale, 0.0},
        {aim.elevation, 30.0, -90.0, 90.0},
        {aim.heading, 60.0},
        {guess.time, guess.time / 2.0, 0.0, longestFlight},
        {guess.gravityScale, std::max(std::abs(guess.gravityScale), 0.1)}};
    if (request.by == AimBy::speed) unknowns[0] = given(request.speed, speedScale, slack);
    if (request.by == AimBy::angle) unknowns[1] = given(request.angle, 30.0, slack);
    if (isPlanar(search.task.world)) unknowns[2] = given(aim.heading, 60.0);
    if (hasTime || search.bounces) unknowns[3] = given(hasTime ? request.time : guess.time, 1.0);
    if (request.by != AimBy::apexAndTime) unknowns[4] = given(guess.gravityScale, 1.0);
    return unknowns;
}

Shot shotOf(const AimTask& task, const Numbers& values) {
    const glm::dvec3 velocity = velocityOf({values[0], values[1], values[2]});
    return {withoutLocked(axisLocksOf(task.world, task.body).motion, inWorld(task.world, velocity)),
            values[4] == task.body.gravityScale ? values[4] : asFloat32(values[4]), values[3]};
}

// In metres: how far the trial is from the target, and from an apex or a time that was asked for.
Numbers errorsOf(const AimSearch& search, const Trial& trial) {
    const AimRequest& request = search.task.request;
    const glm::dvec3 miss = trial.position - search.task.targetAt(trial.time);
    const bool hasApex = request.by == AimBy::apex || request.by == AimBy::apexAndTime;
    const bool hasTime =
        search.bounces && (request.by == AimBy::time || request.by == AimBy::apexAndTime);
    return {miss.x, miss.y, miss.z, hasApex ? trial.apex - request.apex : 0.0,
            hasTime ? 10.0 * (trial.impactTime - request.time) : 0.0};
}

Trial flyFreely(const AimTask& task, const Shot& shot) {
    const FreePath path(task.world, task.bodyWith(shot), shot.time);
    return {path.at(shot.time), shot.time, path.highest()};
}

std::string capRemarkOn(const AimTask& task, const Shot& shot) {
    if (!task.speedCap()) return {};
    const Body body = task.bodyWith(shot);
    return speedCapWarning(task.world, body,
                           FreePath(task.world, body, shot.time).topSpeed(shot.time))
        .value_or("");
}

std::string whyItMisses(const AimTask& task, const Shot& guess, double miss, bool isAffine) {
    const glm::dvec3 launch = guess.velocity + task.inherited;
    double fastest = glm::length(launch);
    if (isAffine) {
        const ClosedForm form(task.world, task.body);
        const double step = task.world.timestep;
        fastest = std::max(fastest, glm::distance(form.positionAt(guess.time + step, launch),
                                                  form.positionAt(guess.time, launch)) /
                                        step);
    }
    if (const auto why = task.whyItCannotReach(fastest))
        return tr("it would have to reach %1, but %2", quantityText(fastest, "m/s"), *why);
    const bool isFarOut = glm::length(task.targetAt(guess.time)) > 200.0;
    const std::string distance = quantityText(miss, "m");
    if (isAffine || (isFarOut && miss < 10.0 * aimTolerance))
        return tr("the engine's float32 steps come no nearer than %1", distance);
    return task.request.by == AimBy::speed
               ? tr("no such launch comes nearer than %1; try more speed", distance)
               : tr("no such launch comes nearer than %1", distance);
}

}  // namespace

FoundShot search(const AimSearch& search, const Shot& guess) {
    double enough = search.bounces ? aimTolerance : 1e-4;
    SolverProblem problem{.unknowns = unknownsFor(search, guess, 0.0),
                          .residualsOf =
                              [&](const Numbers& values) {
                                  return errorsOf(search, search.fly(shotOf(search.task, values)));
                              },
                          .isSolved =
                              [&](const Numbers& /*values*/, const Numbers& errors) {
                                  return std::sqrt(std::inner_product(errors.begin(), errors.end(),
                                                                      errors.begin(), 0.0)) <=
                                         enough;
                              },
                          .nudges = search.bounces ? Numbers{0.02, 5e-4} : Numbers{3e-4},
                          .longestStep = 1.0,
                          .leastProgress = search.bounces ? 0.02 : 1e-4,
                          .proceed = search.proceed};
    Solution best = minimise(problem, valuesOf(problem.unknowns));
    const auto restart = [&](double nearest, double farthest, double slack) {
        if (best.error <= enough) return;
        if (!search.bounces)
            problem.unknowns = unknownsFor(search, shotOf(search.task, best.values), slack);
        const Solution found = solve(problem, {search.evaluations, nearest, farthest});
        if (found.error < best.error) best = found;
    };
    if (search.bounces) {
        enough = endTolerance / 10.0;
        restart(0.3, 3.0, 0.0);
    } else if (best.error < 100.0 * aimTolerance) {
        // Far from the origin, float32 turns the path into a staircase of the velocity. A search
        // that sticks on one stair starts again from nearby, and at last lets the speed or angle
        // give.
        enough = aimTolerance / 4.0;
        restart(2e-5, 1e-3, 0.0);
        enough = 0.8 * aimTolerance;
        restart(2e-5, 1e-3, 0.02);
    }
    return {shotOf(search.task, best.values), best.error};
}

AimResult aimInFreeFlight(const AimTask& task) {
    if (!moves(task.body)) return {.problem = tr("a static body can't be launched")};
    if (task.span().from > task.span().to)
        return {.problem = tr("the target isn't there in the first 120 s")};
    const bool hasTime = task.request.by == AimBy::time || task.request.by == AimBy::apexAndTime;
    const bool isAffine = !hasScriptForces(task.body);
    const bool isTimeAmiss =
        hasTime && (task.request.time > task.span().to || task.request.time < task.span().from);
    const AimGuesses guesses =
        isAffine || isTimeAmiss ? guessInClosedForm(task) : guessFromFan(task);
    if (guesses.shots.empty()) return {.problem = guesses.problem};

    const AimSearch inFreeFlight{task, [&](const Shot& shot) { return flyFreely(task, shot); },
                                 false, 1500};
    const bool wantsLatest = task.request.by == AimBy::speed && task.request.arc == Arc::high;
    std::optional<Shot> chosen;
    double nearest = std::numeric_limits<double>::infinity();
    for (const Shot& guess : guesses.shots) {
        const auto [shot, miss] = search(inFreeFlight, guess);
        nearest = std::min(nearest, miss);
        if (miss > aimTolerance) continue;
        if (!chosen ||
            (wantsLatest ? shot.time > 1.001 * chosen->time : shot.time < 0.999 * chosen->time))
            chosen = shot;
        if (task.request.by != AimBy::speed) break;
    }
    if (!chosen) return {.problem = whyItMisses(task, guesses.shots.front(), nearest, isAffine)};
    return {.shot = chosen, .remark = capRemarkOn(task, *chosen)};
}

}  // namespace arcwright
