// How near each of many shots comes to a target.
#pragma once

#include "physics/volley.h"
#include "tuning/target.h"

namespace arcwright {

// For a target on a surface, from where each shot lands. For any other, its closest approach until
// then. It is infinite for a shot that is never there with the target.
// Past `enough`, a distance is only known to be greater than that.
void findMissDistances(const Volley& volley, const TargetPath& target,
                       std::span<const Float3> velocities, std::span<const Arrival> arrivals,
                       double enough, std::span<float> distances);

}  // namespace arcwright
