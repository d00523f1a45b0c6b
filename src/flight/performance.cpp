#include "flight/performance.h"

#include <algorithm>

namespace arcwright {
namespace {

constexpr double turningShare = 0.6;  // of its thrust, that a long turn may take

double radiusAt(const Airframe& airframe, double speed, double degreesPerSecond) {
    const double fastest = std::max(speed, airframe.cruiseSpeed);
    return airframe.cruiseSpeed / glm::radians(std::max(degreesPerSecond, 0.01)) *
           (fastest / steeringSpeedAt(airframe, fastest));
}

// The slope on which gravity takes or gives so many m/s².
double pitchThatCosts(double acceleration, const Airframe& airframe, double gravity) {
    const double weight = airframe.energy.gravity * gravity;
    if (weight <= 0.0) return 90.0;
    return glm::degrees(std::asin(std::clamp(acceleration / weight, -1.0, 1.0)));
}

}  // namespace

double turnRadiusOf(const Airframe& airframe, double speed) {
    return radiusAt(airframe, speed, airframe.turnRate);
}

double pullRadiusOf(const Airframe& airframe, double speed) {
    return radiusAt(airframe, speed, airframe.pitchRate);
}

double rollTimeOf(const Airframe& airframe) {
    return airframe.rollRate > 0.0 ? airframe.maxBank / airframe.rollRate : 0.0;
}

double sustainedTurnOf(const Airframe& airframe) {
    const double loss = airframe.energy.turnLoss;
    return loss > 0.0 ? std::clamp(turningShare * airframe.acceleration / loss, 0.05, 1.0) : 1.0;
}

double sustainedRadiusOf(const Airframe& airframe) {
    return turnRadiusOf(airframe) / sustainedTurnOf(airframe) +
           0.5 * rollTimeOf(airframe) * airframe.cruiseSpeed;
}

double sustainedClimbOf(const Airframe& airframe, double gravity) {
    const double spare =
        airframe.acceleration - airframe.energy.turnLoss * sustainedTurnOf(airframe);
    return std::min(airframe.maxPitch, pitchThatCosts(std::max(spare, 0.0), airframe, gravity));
}

double sustainedDiveOf(const Airframe& airframe, double gravity) {
    return std::min(airframe.maxPitch, pitchThatCosts(brakingOf(airframe), airframe, gravity));
}

double leastSpeedOf(const Airframe& airframe) {
    return std::max(airframe.takeoffSpeed, airframe.cruiseSpeed / 3.6);
}

StallLimits stallLimitsOf(const FlightState& state, const Airframe& airframe, double turn) {
    const Energy& energy = airframe.energy;
    if (energy.gravity == 0.0 && energy.turnLoss == 0.0) return {};
    // It spends speed no faster than it can lower the nose again, which costs speed as well.
    const double lowering = std::max(state.pitch, 0.0) / std::max(airframe.pitchRate, 0.01);
    const double reserve = std::min(1.15 * leastSpeedOf(airframe), 0.98 * airframe.cruiseSpeed);
    const double budget =
        std::max(airframe.acceleration +
                     (state.speed - reserve) / (2.0 + 2.0 * lowering + rollTimeOf(airframe)),
                 0.5 * airframe.acceleration);
    StallLimits limits;
    if (energy.turnLoss > 0.0) limits.turn = turningShare * budget / energy.turnLoss;
    limits.pitch = pitchThatCosts(budget - energy.turnLoss * std::min({turn, limits.turn, 1.0}),
                                  airframe, state.gravity);
    return limits;
}

double slopeDegrees(double rise, double run) { return glm::degrees(std::atan2(rise, run)); }

}  // namespace arcwright
