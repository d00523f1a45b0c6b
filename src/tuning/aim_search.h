// The one search for a launch, whatever flies the shots that it tries.
#pragma once

#include "tuning/aim_task.h"
#include "tuning/solver.h"

namespace arcwright {

// Where a trial shot is when it counts.
struct Trial {
    glm::dvec3 position{0.0};
    double time = 0.0;
    double apex = 0.0;
    double impactTime = 0.0;  // of one that bounces on
};

struct AimSearch {
    const AimTask& task;
    std::function<Trial(const Shot&)> fly;
    // Then a trial ends when it does, and the search ranges over every direction. Otherwise it ends
    // at the shot's time, and the search stays near its guess.
    bool bounces = false;
    int evaluations = 0;
    std::function<bool()> proceed{};
};

struct FoundShot {
    Shot shot{};
    double miss = std::numeric_limits<double>::infinity();  // m, with any shortfall in the request
};

FoundShot search(const AimSearch& search, const Shot& guess);

// Through the target, with nothing in the way.
AimResult aimInFreeFlight(const AimTask& task);

}  // namespace arcwright
