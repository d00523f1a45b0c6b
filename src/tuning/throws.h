// A log may hold several throws, one after another.
#pragma once

#include "track/placed_track.h"

#include <vector>

namespace arcwright {

// The track, cut wherever it jumps back to where it started. Each piece is already placed.
std::vector<Track> throwsIn(const PlacedTrack& track);

}  // namespace arcwright
