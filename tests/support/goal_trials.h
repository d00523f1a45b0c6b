// Goal sets that are known to be feasible, for the solver's tests and its benchmark.
#pragma once

#include "scene/fields.h"
#include "support/scenes.h"

namespace arcwright::test {

struct GoalTrial {
    Scene scene;  // its first body misses the goals
    std::vector<const ObjectField*> fields;
};

// The goals are narrow bands around two or three figures of another design, which differs from the
// body only in those fields.
GoalTrial randomGoalTrial(Random& random);

}  // namespace arcwright::test
