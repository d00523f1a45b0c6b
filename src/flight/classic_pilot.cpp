#include "flight/classic_pilot.h"

namespace arcwright {
namespace {

// `toTarget` is the direction in the aircraft's own axes: to the side, above and ahead.
void steerFully(Commands& commands, const FlightState& state, const Leg& leg,
                const glm::dvec3& toTarget) {
    if (toTarget.z < -0.75) {
        commands.stunt = state.height > 100.0 ? Stunt::halfLoopDown : Stunt::halfLoopUp;
    } else if (toTarget.z < -0.25) {
        commands.stunt = toTarget.x > 0.0 ? Stunt::breakRight : Stunt::breakLeft;
    }
    if (leg.lands) return;
    commands.pitchesAtZero = std::abs(leg.target.y - state.position.y) > 5.0;
    if (commands.pitchesAtZero) commands.pitch = toTarget.y;
    commands.thenPullsUp = state.onGround;
}

}  // namespace

double drawRandom(std::uint32_t& state, double low, double high) {
    state = 1664525U * state + 1013904223U;
    return low + (high - low) * (state >> 8U) / 0x1p24;
}

Commands classicCommands(const FlightState& state, const Aircraft& aircraft, const Leg& leg,
                         std::uint32_t& randomState) {
    const Pilot& pilot = aircraft.pilot;
    const double distance = glm::distance(leg.target, state.position);
    const glm::dvec3 toTarget = distance <= 1e-5
                                    ? glm::dvec3(0.0)
                                    : (leg.target - state.position) / distance * attitudeOf(state);
    Commands commands;
    const auto throttleBetween = [&](double low, double high) {
        const double throttle = drawRandom(randomState, low, high);
        commands.throttle = std::abs(throttle) <= 0.01 ? 0.0 : throttle;
    };

    if (toTarget.z > pilot.precision) {
        if (distance > pilot.runFactor * pilot.stopDistance ||
            (!leg.lands && state.speed < aircraft.airframe.takeoffSpeed)) {
            throttleBetween(0.0, 1.0);
        } else if (!leg.lands && distance > pilot.freeFactor * pilot.stopDistance) {
            throttleBetween(-0.5, 0.5);
        } else if (leg.lands && distance < pilot.slowFactor * pilot.stopDistance) {
            throttleBetween(-1.0, 0.0);
        }
        return commands;
    }
    commands.turn = toTarget.x;
    commands.turnsAtZero = true;
    const bool isClose = distance < pilot.stopDistance;
    if (!isClose) steerFully(commands, state, leg, toTarget);
    if (isClose || state.speed < aircraft.airframe.cruiseSpeed) throttleBetween(0.5, 1.0);
    return commands;
}

}  // namespace arcwright
