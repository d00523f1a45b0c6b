// What is to be aimed, and where the search for it starts.
#pragma once

#include "simulation/muzzle.h"
#include "tuning/aim.h"

namespace arcwright {

// In the world's axes and on the shot's own clock. A shot's velocity here is without what it
// inherits.
struct AimTask {
    const World& world;
    Body body;
    glm::dvec3 inherited;
    TargetPath target;
    AimRequest request;

    glm::dvec3 targetAt(double time) const;
    TimeSpan span() const;  // in which it may arrive
    Body bodyWith(const Shot& shot) const;
    std::optional<double> speedCap() const;
    // Such as "Jolt caps speed at 500 m/s".
    std::optional<std::string> whyItCannotReach(double speed) const;
};

struct AimGuesses {
    std::vector<Shot> shots{};  // the likeliest first
    std::string problem{};      // why there is none
};

// For an affine step: one that is all but exact, or a proof that there is none.
AimGuesses guessInClosedForm(const AimTask& task);

// For any step: of a fan of real flights, those that come nearest.
AimGuesses guessFromFan(const AimTask& task);

// Up to three digits in the unit that it is shown in, so that the figure in a message works when it
// is typed in.
double roundedUp(double value, std::string_view unit);

}  // namespace arcwright
