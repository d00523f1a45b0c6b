// How an airframe handles, measured by flying it over flat ground.
#pragma once

#include "scene/scene.h"

namespace arcwright {

// A figure is missing if the aircraft doesn't manage it within 30,000 steps.
struct TestCard {
    std::optional<double> takeoffRun;      // m from rest to the take-off speed, with the nose level
    std::optional<double> timeToTopSpeed;  // s from rest
    std::optional<double> turnRadius;      // m, in a full turn at the cruise speed
    std::optional<double> halfTurnTime;    // s for 180 degrees of that turn
    std::optional<double> climbRate;       // m/s at full pitch and the cruise speed
    std::optional<double> stallSinkRate;   // m/s at half the take-off speed
    std::optional<double> landingRoll;     // m from the take-off speed, braking fully
};

TestCard flyTestCard(const Airframe& airframe, const World& world);

// In a full turn while it has that speed.
struct TurnPerformance {
    double rate = 0.0;    // degrees a second
    double radius = 0.0;  // infinite if it can't turn
};
TurnPerformance turnAt(const Airframe& airframe, double speed);

}  // namespace arcwright
