// The classic pilot: a few rules with a random throttle. It often circles its target, and never
// lands.
#pragma once

#include "flight/model.h"

namespace arcwright {

// Where a pilot is bound.
struct Leg {
    glm::dvec3 target{0.0};
    bool lands = false;

    bool operator==(const Leg&) const = default;
};

// From `low` up to `high`. It advances the state.
double drawRandom(std::uint32_t& state, double low, double high);

Commands classicCommands(const FlightState& state, const Aircraft& aircraft, const Leg& leg,
                         std::uint32_t& randomState);

}  // namespace arcwright
