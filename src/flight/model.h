// The arcade flight model. It has no forces: an aircraft travels along its nose at one speed, and
// the controls steer three angles toward targets. docs/flight-model.md numbers the items of a step.
#pragma once

#include "collision/collision_world.h"

#include <span>

namespace arcwright {

// What a player has. Each lies in -1..1, and exactly 0 is released.
struct Controls {
    double throttle = 0.0;
    double strafe = 0.0;
    double turn = 0.0;
    double pitch = 0.0;
    Stunt stunt = Stunt::none;
    double roll = 0.0;
    // The triggers, which are held while above 0.
    double gun = 0.0;
    double missile = 0.0;
    double bomb = 0.0;
    double flare = 0.0;

    bool operator==(const Controls&) const = default;
};

// The controls, with the two liberties that the classic pilot takes.
struct Commands : Controls {
    bool turnsAtZero = false;    // a turn of 0 still counts as turning
    bool pitchesAtZero = false;  // and so with the pitch
    bool thenPullsUp = false;    // a second pitch command, of 1
};

enum class StuntPhase { none, turn, pull, recover };

struct FlightState {
    glm::dvec3 position{0.0};
    double heading = 0.0;  // degrees; 0 is +z, and 90 is +x
    double pitch = 0.0;    // nose up
    double bank = 0.0;     // right wing down
    double speed = 0.0;
    double groundLevel = 0.0;  // -infinity with nothing below
    double height = 0.0;       // above it, when it was last probed
    bool onGround = false;
    double sag = 0.0;       // the stall's nose-down command
    double sinkRate = 0.0;  // m/s in the last step, before the floor stopped it
    double gravity = 9.81;  // m/s², for its energy

    StuntPhase phase = StuntPhase::none;
    double side = 0.0;  // +1 for right or up, -1 for left or down
    glm::dvec3 aim{0.0};
    double pulled = 0.0;                          // degrees
    glm::dquat pullAttitude{1.0, 0.0, 0.0, 0.0};  // the angles can't pass through the vertical
};

FlightState startOf(const Airframe& airframe, const glm::dvec3& position, double heading,
                    double speed, const CollisionWorld& level);

// The speed that its turn and pitch rates are in proportion to. It falls above the corner speed.
double steeringSpeedAt(const Airframe& airframe, double speed);
// Those rates at that speed, as a multiple of the airframe's own.
inline double agilityAt(const Airframe& airframe, double speed) {
    return steeringSpeedAt(airframe, speed) / airframe.cruiseSpeed;
}
// m/s², with the throttle fully back.
inline double brakingOf(const Airframe& airframe) {
    return airframe.brake > 0.0 ? airframe.brake : airframe.acceleration;
}

// Item 1 of a step. A pilot decides after it.
void continueStunt(FlightState& state, const Airframe& airframe, double dt);

// Items 2 to 12.
void finishStep(FlightState& state, const Airframe& airframe, const Commands& commands,
                const CollisionWorld& level, double dt);

glm::dquat attitudeOf(const FlightState& state);
glm::dvec3 noseOf(double heading, double pitch);
bool isStalled(const FlightState& state, const Airframe& airframe);

// Into (-180, 180].
double wrapDegrees(double angle);

// The level of the ground under a point, or -infinity. A point that is no more than `sunk` inside
// the top of an obstacle is on it.
double groundLevelAt(const CollisionWorld& level, const glm::dvec3& point, double sunk);

// Whether a surface is one to stand on, rather than the side of something.
inline bool isGround(const glm::dvec3& normal) { return normal.y > 0.7; }

}  // namespace arcwright
