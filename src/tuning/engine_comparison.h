// One body's run in other engines, with nothing retuned.
#pragma once

#include "tuning/shot_outcome.h"

#include <functional>
#include <span>

namespace arcwright {

struct Variant {
    Engine engine = Engine::physx;
    Track track;
    Measurement range;
    Measurement apex;
    Measurement flightTime;
    // In m: between the outcomes, and between the places where they stop. For shots that never
    // do, between their places at the end of the duration.
    double miss = 0.0;
    double finalMiss = 0.0;
    bool bothStop = false;
    std::optional<glm::dvec3> place{};  // of its outcome
};

// One body's run under each of these engines, at the scene's timestep, against the scene's own.
std::vector<Variant> compareEngines(
    const Scene& scene, const Body& body, std::span<const Engine> engines,
    const std::function<bool()>& proceed = [] { return true; });

}  // namespace arcwright
