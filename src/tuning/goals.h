// Whether a scene's goals are met. One is met only when it is known to be.
#pragma once

#include "tuning/figure_evaluator.h"

namespace arcwright {

struct Verdict {
    std::optional<double> value;
    bool isMet = false;
    std::string outcome;  // "25.3 m", "27 m, 1 m over" or "is still moving after 120 s"
    bool dependsOnChance = false;
    std::string reading{};  // "27 m" alone, if the outcome starts with a value
};

Verdict checkGoal(const Goal& goal, FigureEvaluator& evaluator);

// One for each of the scene's goals. The evaluator is that scene's.
std::vector<Verdict> checkGoals(const Scene& scene, FigureEvaluator& evaluator);

// Why a check of the scene could not be trusted: it has no goals, or a key that may be a misspelt
// one. It starts with the key.
std::optional<std::string> whyGoalsAreUnclear(const Scene& scene);

}  // namespace arcwright
