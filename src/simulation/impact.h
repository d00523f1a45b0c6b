// Where and when, between two steps, a collision began.
#pragma once

#include "physics/rigid_body.h"
#include "track/track.h"

namespace arcwright {

inline constexpr double leastRebound = 0.25;  // m/s; a slower one is no bounce

// A body around its latest step.
struct RecentStates {
    BodyState beforePrevious;
    BodyState previous;
    BodyState freeFlight;  // what the step would have made of `previous`
    BodyState now;
};

// Of a collision that the engine responded to in step `step`. The other collider is an obstacle if
// it has no states.
Impact impactOf(const Collider& shape, const RecentStates& states, const Collider& other,
                const RecentStates* otherStates, std::int64_t step, double timestep);

}  // namespace arcwright
