#include "tuning/goal_solver.h"

#include "scene/figures.h"
#include "scene/objects.h"
#include "scene/text.h"
#include "scene/translation.h"
#include "scene/validation.h"
#include "simulation/damage.h"
#include "tuning/solver.h"

namespace arcwright {
namespace {

Unknown unknownFor(const ObjectField& field, double value) {
    const ParameterInfo& info = field.info;
    const auto [low, high] = boundsOf(info.limit);
    Unknown unknown{value,
                    std::max(std::abs(value) / 2.0, (info.range.high - info.range.low) / 8.0), low,
                    high};
    if (info.limit == Limit::aboveZero) unknown = {value, value / 2.0, value / 1e3, high};
    if (field.key == "speed" && info.key == "velocity")
        unknown = {value, std::max(value / 2.0, 2.0), std::min(value, 1e-3), high};
    if (field.key == "angle")
        unknown = {value, 30.0, std::min(value, -89.9), std::max(value, 89.9)};
    if (field.key == "heading") unknown.scale = 60.0;
    if (field.key == "restitution") unknown = {value, 0.3, 0.0, std::max(value, 1.0)};
    return unknown;
}

bool isOfDuel(const Goal& goal) {
    return goal.figure == Figure::winShare || goal.figure == Figure::timeToKill;
}

// How far a figure is outside its goal, as a fraction of the goal. It aims two margins inside, and
// one will do.
struct Shortfall {
    double residual = 0.0;
    double margin = 0.0;
};

Shortfall shortfallOf(const Goal& goal, const Measurement& measurement, double caution) {
    constexpr double undecided = 10.0;
    const double infinity = std::numeric_limits<double>::infinity();
    const double low = goal.least.value_or(-infinity);
    const double high = goal.most.value_or(infinity);
    const double size =
        std::max({std::abs(goal.least.value_or(0.0)), std::abs(goal.most.value_or(0.0)), 0.1});
    if (!measurement.value)
        return {low <= measurement.atLeast && measurement.atMost <= high ? 0.0 : undecided};
    const double margin = goal.figure == Figure::bounces
                              ? 0.0
                              : std::min(0.001 * size * caution, (high - low) / 4.01);
    const double outside = *measurement.value -
                           std::clamp(*measurement.value, low + 2.0 * margin, high - 2.0 * margin);
    return {std::asinh(outside / size), margin / size};
}

class GoalSearch {
public:
    GoalSearch(Scene scene, const std::string& object, std::span<const ObjectField* const> fields,
               const FindRecorded& findRecorded, const std::function<bool()>& proceed)
        : m_scene(std::move(scene)),
          m_level(levelOf(m_scene)),
          m_name(object),
          m_fields(fields),
          m_findRecorded(findRecorded),
          m_proceed(proceed) {
        std::erase_if(m_scene.goals, [&](const Goal& goal) { return goal.object != object; });
        m_goals = m_scene.goals;
        forEachMover(m_scene, [&]<typename Mover>(Mover& mover) {
            if (mover.name != object) return;
            m_object = &mover;
            m_reset = [&mover, own = mover] { mover = own; };
            m_isValid = [&mover] { return isValid(mover); };
        });
        for (const ObjectField* field : fields)
            m_unknowns.push_back(unknownFor(*field, field->numberIn(m_scene.world, *m_object)));
    }

    GoalSolution run() {
        GoalSolution result;
        const std::vector<Verdict> before = verdictsAt(valuesOf(m_unknowns));
        const Solution found = search(evaluationsAllowed(), true);
        const std::vector<Verdict> after = verdictsAt(found.values);
        result.isSolved = found.isSolved;
        for (std::size_t index = 0; index < m_fields.size(); ++index) {
            const double value = settable(index, found.values[index]);
            if (value != m_unknowns[index].value)
                result.changes.push_back({m_fields[index], m_unknowns[index].value, value});
        }
        for (std::size_t index = 0; index < m_goals.size(); ++index)
            result.goals.push_back({m_goals[index], before[index], after[index]});
        if (!found.isSolved) markConflict(result.goals);
        return result;
    }

private:
    double settable(std::size_t index, double value) const {
        return isWhole(m_fields[index]->info.limit) ? std::round(value) : value;
    }

    // Says whether they go together.
    bool set(const Numbers& values) {
        m_reset();
        for (std::size_t index = 0; index < values.size(); ++index) {
            if (values[index] != m_unknowns[index].value)
                m_fields[index]->set(m_scene.world, *m_object, settable(index, values[index]));
        }
        return m_isValid();
    }

    std::vector<Verdict> verdictsAt(const Numbers& values) {
        if (!set(values)) return std::vector<Verdict>(m_scene.goals.size());
        FigureEvaluator evaluator(m_scene, m_findRecorded, m_proceed);
        return checkGoals(m_scene, evaluator);
    }

    // A hit is sought by its distance, which has a slope.
    Shortfall shortfallOfHit(FigureEvaluator& judge) const {
        const Body* body = findNamed(m_scene.bodies, m_name);
        const Measurement distance =
            judge.measure(m_name, body ? Figure::targetDistance : Figure::closestApproach);
        const double radius =
            body ? body->target.radius : findNamed(m_scene.missiles, m_name)->hitRadius;
        const double size = std::max(10.0, 10.0 * radius);
        const double nearest = distance.value.value_or(distance.atMost);
        if (!std::isfinite(nearest)) return {10.0};
        const double residual = std::asinh(std::max(0.0, nearest - 0.5 * radius) / size);
        const bool hits = judge.measure(m_name, Figure::hitsTarget).value == 1.0;
        return hits && nearest > radius
                   ? Shortfall{}
                   : Shortfall{residual, 0.4 * radius / size / std::sqrt(m_caution)};
    }

    // Far from the target a share and a damage are flat at 0, so the miss and the scatter lead the
    // way.
    double remotenessOf(FigureEvaluator& judge, Figure figure) const {
        const Body& body = *findNamed(judge.scene().bodies, m_name);
        const double radius = body.target.radius;
        double miss = judge.measure(m_name, Figure::targetDistance).value.value_or(1e3);
        // To roll through the target is not to land on it.
        const ShotOutcome& outcome = judge.outcomeOf(body, Figure::targetDistance);
        const std::optional<Landing>& landing = outcome.measures.landing;
        if (!outcome.isJudgedAtStop && outcome.approach && landing &&
            landing->time < outcome.approach->time)
            miss += glm::distance(landing->position, outcome.approach->position);
        const double scatter = figure == Figure::hitShare
                                   ? judge.measure(m_name, Figure::radius50).value.value_or(0.0)
                                   : 0.0;
        return std::log1p(std::hypot(miss, scatter) / radius);
    }

    Numbers residualsAt(const Numbers& values) {
        m_margins.assign(m_scene.goals.size(), 0.0);
        if (!set(values)) {
            Numbers farOff(m_margins.size(), 20.0);
            return farOff;
        }
        // What comes after the first impact takes most of the time.
        const auto isOfFirstFlight = [](const Goal& goal) {
            return goal.figure <= Figure::impactAngle && goal.outcome == OutcomeKind::automatic;
        };
        if (m_isRough && std::ranges::all_of(m_scene.goals, isOfFirstFlight))
            findNamed(m_scene.bodies, m_name)->ending.atFirstHit = true;
        FigureEvaluator evaluator(m_scene, m_findRecorded, m_proceed);
        if (m_isRough) evaluator.beRough();
        Numbers residuals;
        for (const Goal& goal : m_scene.goals) {
            FigureEvaluator& judge = evaluator.judgeOf(goal);
            const Measurement measurement = judge.measure(m_name, goal.figure);
            const bool isNoisy =
                m_isRough && (isOfDuel(goal) || (goal.figure >= Figure::radius50 &&
                                                 goal.figure <= Figure::expectedDamage));
            Shortfall shortfall =
                goal.figure == Figure::hitsTarget
                    ? shortfallOfHit(judge)
                    : shortfallOf(goal, measurement, m_caution * (isNoisy ? 10.0 : 1.0));
            const bool isAboutTarget = goal.figure == Figure::hitShare ||
                                       goal.figure == Figure::damage ||
                                       goal.figure == Figure::expectedDamage;
            if (isAboutTarget && measurement.value && shortfall.residual < 0.0)
                shortfall.residual *= 1.0 + remotenessOf(judge, goal.figure);
            m_margins[residuals.size()] = shortfall.margin;
            residuals.push_back(shortfall.residual);
        }
        return residuals;
    }

    bool isWithinMargins(const Numbers& /*values*/, const Numbers& residuals) const {
        return std::ranges::equal(residuals, m_margins, [](double residual, double margin) {
            return std::abs(residual) <= margin;
        });
    }

    // The check has the last word. Each refusal makes the search aim farther inside and, unless it
    // is for depending on chance, soon measure as the check does.
    bool isSolvedAt(const Numbers& values, const Numbers& residuals) {
        if (!isWithinMargins(values, residuals)) return false;
        const std::vector<Verdict> verdicts = verdictsAt(values);
        const auto missed = std::ranges::find(verdicts, false, &Verdict::isMet);
        if (missed == verdicts.end()) return true;
        m_caution = std::min(2.0 * m_caution, 100.0);
        if (!missed->dependsOnChance && ++m_refusals > 2) m_isRough = false;
        return false;
    }

    int evaluationsAllowed() const {
        const Body* body = findNamed(m_scene.bodies, m_name);
        if (!body) return std::ranges::any_of(m_scene.goals, isOfDuel) ? 60 : 1'000;
        const bool spreads = std::ranges::any_of(
            m_scene.goals, [](const Goal& goal) { return goal.figure >= Figure::radius50; });
        int cost = stepCostOf(m_scene.world, *body);
        for (const Body& other : m_scene.bodies) {
            if (&other != body && moves(other) && !other.ignoresBodies && !body->ignoresBodies)
                cost += stepCostOf(m_scene.world, other);
        }
        return std::max(300, 4'000 / (spreads ? 8 * cost : cost));
    }

    Solution search(int evaluations, bool wantsLeastChange) {
        m_caution = 1.0;
        m_refusals = 0;
        m_isRough = true;
        const Numbers own = valuesOf(m_unknowns);
        if (std::ranges::all_of(verdictsAt(own), &Verdict::isMet)) return {own, 0.0, true};
        if (m_unknowns.empty()) return {own};
        const bool hasDuels = std::ranges::any_of(m_scene.goals, isOfDuel);
        const SolverProblem problem{m_unknowns,
                                    std::bind_front(&GoalSearch::residualsAt, this),
                                    std::bind_front(&GoalSearch::isSolvedAt, this),
                                    hasDuels ? Numbers{0.4, 0.15} : Numbers{0.05, 2e-3},
                                    1.0,
                                    0.02,
                                    m_proceed};
        Solution found = solve(problem, {evaluations, 0.3, 4.0});
        if (!found.isSolved || !wantsLeastChange) return found;
        if (hasDuels) return tidied(withLeastChange(problem, found, 0));
        // The check is slow, so it is first left until the end.
        SolverProblem unchecked = problem;
        unchecked.isSolved = std::bind_front(&GoalSearch::isWithinMargins, this);
        const Solution nearest = withLeastChange(unchecked, found);
        return tidied(std::ranges::all_of(verdictsAt(nearest.values), &Verdict::isMet)
                          ? nearest
                          : withLeastChange(problem, found, 300));
    }

    // With as few digits as still meet the goals.
    Solution tidied(Solution solution) {
        for (int digits = 3; digits <= 6; ++digits) {
            Numbers values = solution.values;
            for (std::size_t index = 0; index < values.size(); ++index) {
                if (values[index] != m_unknowns[index].value)
                    values[index] = withDigits(values[index], digits);
            }
            if (std::ranges::all_of(verdictsAt(values), &Verdict::isMet))
                return {values, solution.error, true};
        }
        return solution;
    }

    // Leaves out each goal in turn, for good if the rest still can't be met.
    void markConflict(std::vector<GoalResult>& results) {
        for (GoalResult& result : results) result.isInConflict = true;
        const int evaluations =
            std::max(100, evaluationsAllowed() / static_cast<int>(results.size() + 1));
        for (GoalResult& leftOut : results) {
            leftOut.isInConflict = false;
            m_scene.goals.clear();
            for (const GoalResult& result : results) {
                if (result.isInConflict) m_scene.goals.push_back(result.goal);
            }
            leftOut.isInConflict = search(evaluations, false).isSolved;
        }
    }

    Scene m_scene;                                  // with only the goals in hand
    std::shared_ptr<const CollisionWorld> m_level;  // held, so that every run shares it
    const std::string& m_name;
    std::span<const ObjectField* const> m_fields;
    const FindRecorded& m_findRecorded;
    const std::function<bool()>& m_proceed;
    std::vector<Goal> m_goals;
    Object* m_object = nullptr;
    std::function<void()> m_reset;
    std::function<bool()> m_isValid;
    std::vector<Unknown> m_unknowns;
    Numbers m_margins;  // of the last residuals
    double m_caution = 1.0;
    int m_refusals = 0;
    bool m_isRough = true;
};

std::vector<std::string_view> usualKeysFor(const Body& body, Figure figure) {
    const bool hasTarget = figure >= Figure::targetDistance && figure != Figure::radius50 &&
                           figure != Figure::radius95;
    std::vector<std::string_view> keys{"speed", "angle"};
    if (hasTarget) keys.emplace_back("heading");
    if (hasTarget && hasLauncher(body)) keys.emplace_back("launchDelay");
    if (figure >= Figure::bounces && figure <= Figure::restTime)
        keys.insert(keys.end(), {"restitution", "friction", "angularDamping"});
    if (figure >= Figure::radius50) keys.emplace_back("spread.angle");
    if (figure == Figure::damage || figure == Figure::expectedDamage)
        keys.emplace_back("damage.amount");
    return keys;
}

}  // namespace

std::vector<const ObjectField*> solvableFieldsOf(const Scene& scene, const std::string& object) {
    std::vector<const ObjectField*> fields;
    for (const ObjectField& field : fieldsOf(scene, object)) {
        const bool isInert = field.info.limit == Limit::seed || field.info.group == "Target" ||
                             field.key.starts_with("velocity.");
        if (field.isNumber && !isInert && field.matters(scene.world, *findObject(scene, object)))
            fields.push_back(&field);
    }
    return fields;
}

std::vector<const ObjectField*> usualFieldsOf(const Scene& scene, const std::string& object) {
    std::set<std::string_view> keys{"takeoffSpeed", "cruiseSpeed", "maxSpeed", "acceleration",
                                    "turnRate",     "pitchRate",   "maxPitch"};
    const auto isOwnDuel = [&](const Goal& goal) {
        return goal.object == object && isOfDuel(goal);
    };
    if (std::ranges::any_of(scene.goals, isOwnDuel)) keys = {"turnRate", "health"};
    if (findNamed(scene.missiles, object)) keys = {"speed", "turnRate", "lifetime"};
    if (const Body* body = findNamed(scene.bodies, object)) {
        keys = {"speed", "angle"};
        for (const Goal& goal : scene.goals) {
            if (goal.object == object)
                std::ranges::copy(usualKeysFor(*body, goal.figure),
                                  std::inserter(keys, keys.end()));
        }
    }
    std::vector<const ObjectField*> fields = solvableFieldsOf(scene, object);
    std::erase_if(fields, [&](const ObjectField* field) { return !keys.contains(field->key); });
    return fields;
}

GoalSolution solveGoals(const Scene& scene, const std::string& object,
                        std::span<const ObjectField* const> fields,
                        const FindRecorded& findRecorded, const std::function<bool()>& proceed) {
    return GoalSearch(scene, object, fields, findRecorded, proceed).run();
}

void apply(std::span<const FieldChange> changes, Scene& scene, const std::string& object) {
    forEachMover(scene, [&](Object& mover) {
        if (mover.name != object) return;
        for (const FieldChange& change : changes)
            change.field->set(scene.world, mover, change.after);
    });
}

std::string conflictIn(const GoalSolution& solution) {
    std::string text;
    std::size_t count = 0;
    for (const GoalResult& result : solution.goals) {
        if (!result.isInConflict) continue;
        const std::string goal =
            tr("%1 (%2)", conditionOf(result.goal), infoOf(result.goal.figure).id);
        text = count++ == 0 ? goal : tr("%1 and %2", text, goal);
    }
    return count > 1 ? tr("these goals conflict: %1", text)
                     : tr("no values were found that meet this goal: %1", text);
}

}  // namespace arcwright
