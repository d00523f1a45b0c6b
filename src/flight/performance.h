// What a pilot can count on from an airframe: its tightest circles, and its steepest climb and
// dive.
#pragma once

#include "flight/model.h"

namespace arcwright {

struct Course {
    double heading = 0.0;
    double pitch = 0.0;
};

// Rates grow with the speed, so an aircraft's tightest circles are the same at any speed up to its
// corner speed. These are the ones at the cruise speed, or at a higher one.
double turnRadiusOf(const Airframe& airframe, double speed = 0.0);
double pullRadiusOf(const Airframe& airframe, double speed = 0.0);

// The seconds from level to a full turn.
double rollTimeOf(const Airframe& airframe);
// The share of a full turn that it can hold, and still have power to climb.
double sustainedTurnOf(const Airframe& airframe);
// The room that such a turn takes, with the roll into it.
double sustainedRadiusOf(const Airframe& airframe);

// In degrees: the steepest that it can hold without losing speed in a turn, or gaining it.
double sustainedClimbOf(const Airframe& airframe, double gravity);
double sustainedDiveOf(const Airframe& airframe, double gravity);

// Below this it stalls, or can't raise its nose.
double leastSpeedOf(const Airframe& airframe);

// The most that it may ask for in this step. Speed above the stall may be spent.
struct StallLimits {
    double turn = 1.0;  // of a full one
    double pitch = 90.0;
};
StallLimits stallLimitsOf(const FlightState& state, const Airframe& airframe, double turn);

double slopeDegrees(double rise, double run);

}  // namespace arcwright
