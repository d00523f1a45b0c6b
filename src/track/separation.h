// Laying one track over another.
#pragma once

#include "track/placed_track.h"

namespace arcwright {

struct Separation {
    // At each sample of either track while both are there. A NaN marks where they cease to be.
    std::vector<Channel::Change> distances;
    Channel::Change greatest{0.0, 0.0};
    std::optional<double> exceedsAt;  // the first moment beyond the threshold
    Channel::Change least{0.0, 0.0};  // which may be between two samples
};

Separation separationOf(const PlacedTrack& first, const PlacedTrack& second, double threshold);

// The placement of `moved` with which it sets off when and where `fixed` does. Its turn is kept.
Placement alignedTo(const PlacedTrack& moved, const PlacedTrack& fixed);

}  // namespace arcwright
