#include "tuning/solver.h"

#include "scene/random.h"

#include <algorithm>
#include <numeric>

namespace arcwright {
namespace {

double dotOf(const Numbers& a, const Numbers& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

bool goesOn(const SolverProblem& problem) { return !problem.proceed || problem.proceed(); }

Numbers withinBounds(const SolverProblem& problem, Numbers values) {
    for (auto unknown = problem.unknowns.begin(); double& value : values) {
        value = std::clamp(value, unknown->low, unknown->high);
        ++unknown;
    }
    return values;
}

Numbers finiteResidualsOf(const SolverProblem& problem, const Numbers& values) {
    Numbers residuals = problem.residualsOf(values);
    for (double& residual : residuals) {
        if (!(std::abs(residual) < 1e30)) residual = 1e30;
    }
    return residuals;
}

class Descent {
public:
    Descent(const SolverProblem& problem, const Numbers& start) : m_problem(problem) {
        const Numbers values = withinBounds(problem, start);
        moveTo(values, residualsAt(values));
    }

    Solution run() {
        constexpr int mostSteps = 60;
        for (const double nudge : m_problem.nudges) {
            m_damping = 1e-9;
            for (int step = 0; step < mostSteps && !m_at.isSolved && goesOn(m_problem); ++step) {
                if (!takeStep(nudge)) break;
            }
        }
        return m_at;
    }

private:
    Numbers residualsAt(const Numbers& values) {
        ++m_at.evaluations;
        return finiteResidualsOf(m_problem, values);
    }

    void moveTo(const Numbers& values, Numbers residuals) {
        m_at.values = values;
        m_at.error = std::sqrt(dotOf(residuals, residuals));
        m_at.isSolved = m_problem.isSolved && m_problem.isSolved(values, residuals);
        m_residuals = std::move(residuals);
    }

    // Per scale. They are 0 for an unknown that is held at a bound.
    Numbers slopesAlong(std::size_t index, double nudge) {
        const Unknown& unknown = m_problem.unknowns[index];
        Numbers above = m_at.values;
        Numbers below = m_at.values;
        above[index] = std::min(above[index] + nudge * unknown.scale, unknown.high);
        below[index] = std::max(below[index] - nudge * unknown.scale, unknown.low);
        if (!(above[index] > below[index])) return Numbers(m_residuals.size());
        Numbers slopes = residualsAt(above);
        std::ranges::transform(
            slopes, residualsAt(below), slopes.begin(), [&](double high, double low) {
                return (high - low) / (above[index] - below[index]) * unknown.scale;
            });
        const double uphill = dotOf(slopes, m_residuals);
        const bool isHeld = m_at.values[index] == (uphill > 0.0 ? unknown.low : unknown.high);
        return isHeld ? Numbers(slopes.size()) : slopes;
    }

    // The values after the step d of (JᵀJ + λI) d = -Jᵀr.
    Numbers valuesAfter(std::vector<Numbers> normal, const std::vector<Numbers>& downhill,
                        double damping) const {
        for (std::size_t index = 0; index < normal.size(); ++index) normal[index][index] += damping;
        Numbers step;
        for (const Numbers& row : solveLinear(normal, downhill)) step.push_back(row.front());
        const double length = std::sqrt(dotOf(step, step));
        Numbers values = m_at.values;
        for (std::size_t index = 0; index < values.size() && std::isfinite(length) && length > 0.0;
             ++index)
            values[index] += step[index] * std::min(1.0, m_problem.longestStep / length) *
                             m_problem.unknowns[index].scale;
        return withinBounds(m_problem, values);
    }

    // Says whether it made progress.
    bool takeStep(double nudge) {
        const std::size_t count = m_at.values.size();
        std::vector<Numbers> slopes(count);
        for (std::size_t index = 0; index < count; ++index)
            slopes[index] = slopesAlong(index, nudge);
        std::vector<Numbers> normal(count, Numbers(count));
        std::vector<Numbers> downhill(count);
        double steepest = 0.0;
        for (std::size_t row = 0; row < count; ++row) {
            for (std::size_t column = 0; column < count; ++column)
                normal[row][column] = dotOf(slopes[row], slopes[column]);
            downhill[row] = {-dotOf(slopes[row], m_residuals)};
            steepest = std::max(steepest, normal[row][row]);
        }
        const double before = m_at.error;
        const auto hasProgressed = [&] {
            return m_at.error * m_at.error < before * before * (1.0 - m_problem.leastProgress);
        };
        for (; steepest > 0.0 && m_damping < 50.0; m_damping *= m_damping < 1e-3 ? 100.0 : 6.0) {
            if (!moveIfBetter(valuesAfter(normal, downhill, m_damping * steepest))) continue;
            m_damping = std::max(1e-12, m_damping / 30.0);
            break;
        }
        // On a narrow ridge, such as a share of hits has, the steep unknowns spoil every step that
        // moves them all. So each is tried alone.
        for (std::size_t index = 0; index < count && !m_at.isSolved && !hasProgressed(); ++index) {
            if (count == 1 || !(normal[index][index] > 0.0)) continue;
            Numbers values = m_at.values;
            values[index] += std::clamp(downhill[index][0] / normal[index][index] / 2.0,
                                        -m_problem.longestStep, m_problem.longestStep) *
                             m_problem.unknowns[index].scale;
            if (moveIfBetter(withinBounds(m_problem, values))) m_damping = 1e-9;
        }
        return hasProgressed();
    }

    bool moveIfBetter(Numbers values) {
        // Rounding leaves 1e-23 where 0 is meant, and the user would see it.
        for (auto unknown = m_problem.unknowns.begin(); double& value : values) {
            if (std::abs(value) < 1e-7 * unknown->scale && unknown->low <= 0.0 &&
                unknown->high >= 0.0)
                value = 0.0;
            ++unknown;
        }
        Numbers residuals = residualsAt(values);
        const bool isBetter = std::sqrt(dotOf(residuals, residuals)) < m_at.error;
        if (isBetter) moveTo(values, std::move(residuals));
        return isBetter;
    }

    const SolverProblem& m_problem;
    Solution m_at;
    Numbers m_residuals;
    double m_damping = 0.0;  // λ, over the greatest of JᵀJ's diagonal
};

// Evenly from the part of the cube around the centre that is within the bounds.
Numbers randomPointNear(const SolverProblem& problem, Numbers centre, double radius,
                        std::uint64_t& draws) {
    for (auto unknown = problem.unknowns.begin(); double& value : centre) {
        const double reach = radius * unknown->scale;
        value = std::lerp(std::max(value - reach, unknown->low),
                          std::min(value + reach, unknown->high), randomFraction(++draws));
        ++unknown;
    }
    return centre;
}

double changeIn(const SolverProblem& problem, const Numbers& values) {
    double sum = 0.0;
    for (auto value = values.begin(); const Unknown& unknown : problem.unknowns)
        sum += std::pow((*value++ - unknown.value) / unknown.scale, 2.0);
    return std::sqrt(sum);
}

}  // namespace

Numbers valuesOf(const std::vector<Unknown>& unknowns) {
    Numbers values(unknowns.size());
    std::ranges::transform(unknowns, values.begin(), &Unknown::value);
    return values;
}

Solution minimise(const SolverProblem& problem, const Numbers& start) {
    return Descent(problem, start).run();
}

Solution solve(const SolverProblem& problem, const Restarts& restarts) {
    constexpr int pointsInRound = 16;
    constexpr int radii = 6;
    const Numbers own = withinBounds(problem, valuesOf(problem.unknowns));
    Solution best = minimise(problem, own);
    std::uint64_t draws = 0;
    int evaluations = best.evaluations;
    for (int round = 0; !best.isSolved && evaluations < restarts.evaluations && goesOn(problem);
         ++round) {
        // Rounds take turns between looking farther afield and looking again near the best.
        const bool isAfield = round % 2 == 0;
        const int ring = round / 2 % radii;
        const double radius =
            restarts.nearest * std::pow(restarts.farthest / restarts.nearest, ring / (radii - 1.0));
        Solution start;
        for (int point = 0; point < pointsInRound && goesOn(problem); ++point, ++evaluations) {
            Numbers values = isAfield ? randomPointNear(problem, own, radius, draws)
                                      : randomPointNear(problem, best.values, radius / 4.0, draws);
            const Numbers residuals = finiteResidualsOf(problem, values);
            if (const double error = std::sqrt(dotOf(residuals, residuals)); error < start.error)
                start = {std::move(values), error};
        }
        if (start.values.empty()) break;
        Solution found = minimise(problem, start.values);
        evaluations += found.evaluations;
        if (found.isSolved || found.error < best.error) best = std::move(found);
    }
    best.evaluations = evaluations;
    return best;
}

Solution withLeastChange(const SolverProblem& problem, Solution solution, int evaluations) {
    const Numbers own = valuesOf(problem.unknowns);
    const auto tryFrom = [&](const Numbers& start) {
        const Solution found = minimise(problem, start);
        evaluations -= found.evaluations;
        const bool isNearer = found.isSolved && changeIn(problem, found.values) <
                                                    0.99 * changeIn(problem, solution.values);
        if (isNearer) solution = found;
        return isNearer;
    };
    const auto partOfTheWayBack = [&](double fraction) {
        Numbers values(own.size());
        std::ranges::transform(solution.values, own, values.begin(), [&](double from, double to) {
            return std::lerp(from, to, fraction);
        });
        return values;
    };
    double fraction = 0.5;
    for (int attempt = 0; attempt < 6 && fraction > 0.1 && evaluations > 0; ++attempt) {
        if (!tryFrom(partOfTheWayBack(fraction))) fraction /= 2.0;
    }
    // An unknown that need not change at all doesn't.
    SolverProblem narrower = problem;
    for (std::size_t index = 0; index < own.size(); ++index) {
        Unknown& unknown = narrower.unknowns[index];
        unknown.low = unknown.high = own[index];
        if (solution.values[index] == own[index]) continue;
        if (evaluations <= 0) narrower.nudges.clear();  // then it only tries the value as it was
        const Solution found = minimise(narrower, solution.values);
        evaluations -= found.evaluations;
        if (found.isSolved &&
            changeIn(problem, found.values) < 1.02 * changeIn(problem, solution.values)) {
            solution = found;
        } else {
            unknown = problem.unknowns[index];
        }
    }
    return solution;
}

}  // namespace arcwright
