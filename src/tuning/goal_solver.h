// Changes an object's parameters as little as it can, so that its goals are met.
#pragma once

#include "scene/fields.h"
#include "tuning/goals.h"

namespace arcwright {

struct FieldChange {
    const ObjectField* field;
    double before;
    double after;
};

struct GoalResult {
    Goal goal;
    Verdict before;
    Verdict after;
    bool isInConflict = false;  // one of the fewest that were found not to go together
};

struct GoalSolution {
    bool isSolved = false;
    std::vector<FieldChange> changes;  // if it is not solved, those that come nearest
    std::vector<GoalResult> goals;     // the object's
};

// Its numbers that can change a result, with the values that it has now.
std::vector<const ObjectField*> solvableFieldsOf(const Scene& scene, const std::string& object);
// Of those, what a designer would reach for first to meet its goals.
std::vector<const ObjectField*> usualFieldsOf(const Scene& scene, const std::string& object);

// The fields are numbers of that object.
GoalSolution solveGoals(const Scene& scene, const std::string& object,
                        std::span<const ObjectField* const> fields,
                        const FindRecorded& findRecorded = {},
                        const std::function<bool()>& proceed = {});

void apply(std::span<const FieldChange> changes, Scene& scene, const std::string& object);

// "these goals conflict: range 24 to 26 m and apex at most 2 m", for one that is not solved.
std::string conflictIn(const GoalSolution& solution);

}  // namespace arcwright
