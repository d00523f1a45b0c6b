// Works out from a path what a recording leaves out. What is missing is NaN until then, and the
// samples are in order of time.
#pragma once

#include "track/track.h"

#include <span>

namespace arcwright {

// On a line between the nearest known ones. If none is known, they are 0 and it returns false.
bool fillHeights(std::span<Sample> samples);

// Each is the mean over the samples on either side, which are at least `reach` seconds away.
void fillVelocities(std::span<Sample> samples, double reach);

// The nose along the path, and the bank of a balanced turn. Below `leastSpeed` the direction is
// taken for noise, and the heading is held.
void fillAttitudes(std::span<Sample> samples, double reach, double leastSpeed);

// Splits a track's spans where it goes unrecorded for far longer than is usual in it.
void splitAtSilences(Track& track);

}  // namespace arcwright
