// The part of a recorded track that is one free flight, with no engine assumed.
#pragma once

#include "track/placed_track.h"

namespace arcwright {

struct Observation {
    double time = 0.0;
    glm::dvec3 position{0.0};
};

inline constexpr std::size_t minObservations = 6;

struct RecordedFlight {
    std::vector<Observation> observations;  // after any wait for the launch, and before any impact
    // The rest. The smooth flight knows no air, so these may begin before any impact.
    std::vector<Observation> later;
    std::optional<glm::dvec3> waitedAt;  // if the recording begins before the launch
    std::size_t glitches = 0;            // lone samples far off the path, which are left out
    // Of the smooth flight that follows the observations best.
    glm::dvec3 firstPosition{0.0};
    glm::dvec3 firstVelocity{0.0};
    double decayRate = 0.0;  // 1/s
    double noise = 0.0;      // m, the root mean square that it leaves over
};

// Nothing, if there are too few samples of it. `timestep` is the game's likeliest.
std::optional<RecordedFlight> freeFlightIn(const PlacedTrack& track, double timestep);

// Whether its samples take turns between two flights, as those of two objects in one track do.
bool holdsTwoFlights(const PlacedTrack& track);

// A game that doesn't interpolate logs the position of its last physics step. If that explains the
// observations at this timestep, these are the observations with the times of those steps.
std::optional<std::vector<Observation>> heldToSteps(const RecordedFlight& flight, double timestep);

}  // namespace arcwright
