// The one solver, behind aim, fit, port and goals. It is Levenberg-Marquardt within bounds, started
// again from seeded points ever farther out. The same problem gives the same answer.
#pragma once

#include "tuning/numerics.h"

#include <limits>

namespace arcwright {

struct Unknown {
    double value = 0.0;  // to start from, and to stay near
    double scale = 1.0;  // a large change; steps are as short as they can be in these units
    double low = -std::numeric_limits<double>::infinity();
    double high = std::numeric_limits<double>::infinity();
};

struct SolverProblem {
    std::vector<Unknown> unknowns;
    std::function<Numbers(const Numbers& values)> residualsOf;
    // Without it, the least sum of squares is sought.
    std::function<bool(const Numbers& values, const Numbers& residuals)> isSolved{};
    // The steps of the differences, in scales. Each is used until it makes no more progress. A long
    // one sees over float32's stairs, and over the teeth that bounces leave as they change step.
    Numbers nudges{1e-3};
    double longestStep = std::numeric_limits<double>::infinity();  // in scales
    double leastProgress = 1e-7;  // of the sum of squares, in a step
    std::function<bool()> proceed{};
};

struct Solution {
    Numbers values;
    double error = std::numeric_limits<double>::infinity();  // the length of the residuals
    bool isSolved = false;
    int evaluations = 0;
};

Numbers valuesOf(const std::vector<Unknown>& unknowns);

// Downhill from there.
Solution minimise(const SolverProblem& problem, const Numbers& start);

struct Restarts {
    int evaluations = 0;   // after which it gives up
    double nearest = 0.1;  // the radii within which it starts again, in scales
    double farthest = 3.0;
};

// The first solution that it comes to, or else the least error.
Solution solve(const SolverProblem& problem, const Restarts& restarts);

// A solution nearer to the unknowns' own values, if one is found in about so many evaluations.
Solution withLeastChange(const SolverProblem& problem, Solution solution, int evaluations = 800);

}  // namespace arcwright
