// Fits one engine's flight to the observations of a recording.
#pragma once

#include "tuning/fit.h"
#include "tuning/recorded_flight.h"

namespace arcwright {

struct FitInput {
    const Body& design;
    const RecordedFlight& flight;
    const std::optional<std::vector<Observation>>& held;  // to the scene's own steps
    // Where it is launched, and then the time is sought. Without it, it is launched at its first
    // observation, and the place is sought.
    std::optional<glm::dvec3> start;
    bool fitsGravityScale;
    // To see whether the design's own would do as well.
    bool keepsDamping = false;
    bool keepsLaunch = false;
    std::optional<DragModel> drag{};  // whose coefficient is fitted; else the design keeps its air
};

// With `held`, those stand for the observations.
Candidate fitUnder(const FitInput& input, const World& world,
                   const std::optional<std::vector<Observation>>& held);

// What the observations can't tell apart: a difference within three standard deviations of a fit.
bool isAsGood(double residual, double best, std::size_t samples);
bool isClearlyBetter(double residual, double other);

// The drag model that the recording shows, if it or the design has any. The flight then takes in
// the later observations that the model foretells, and its noise is what that leaves.
std::optional<DragModel> findDrag(const World& world, const Body& design, RecordedFlight& flight);

}  // namespace arcwright
