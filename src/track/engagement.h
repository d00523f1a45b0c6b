// What a debrief reads off tracks: how two of them stand to each other, and how hard one turns.
#pragma once

#include "track/placed_track.h"

namespace arcwright {

struct RelativeState {
    double range = 0.0;
    double closure = 0.0;  // m/s; positive while they near each other
    double aspect = 0.0;   // degrees off the second's tail: 0 from behind, and 180 head-on
};

RelativeState relativeStateOf(const Sample& first, const Sample& second);

// Each is from the path around that sample, so it needs no attitude.
// In g, where level flight is 1.
double loadFactorAt(const Track& track, std::size_t index);
// In degrees a second, in whatever plane it turns.
double turnRateAt(const Track& track, std::size_t index);

}  // namespace arcwright
