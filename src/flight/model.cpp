#include "flight/model.h"

#include "collision/casts.h"
#include "collision/mesh_queries.h"

#include <algorithm>

namespace arcwright {
namespace {

constexpr glm::dvec3 right(1.0, 0.0, 0.0);
constexpr glm::dvec3 up(0.0, 1.0, 0.0);
constexpr glm::dvec3 forward(0.0, 0.0, 1.0);
constexpr double pullRate = 90.0;  // degrees a second

glm::dvec3 flat(const glm::dvec3& v) { return {v.x, 0.0, v.z}; }

glm::dvec3 unit(const glm::dvec3& v) {
    return glm::length(v) <= 1e-5 ? glm::dvec3(0.0) : glm::normalize(v);
}

glm::dvec3 directionOf(const FlightState& state) {
    return state.phase == StuntPhase::pull ? state.pullAttitude * forward
                                           : arcwright::noseOf(state.heading, state.pitch);
}

double smoothed(double value, double goal, double dt) {
    return value + (goal - value) * std::min(dt, 1.0);
}

void slew(double& angle, double goal, double rate, double dt) {
    constexpr double snap = 0.162;  // degrees, even at a rate of 0
    const double left = wrapDegrees(goal - angle);
    angle = std::abs(left) <= std::max(rate * dt, snap)
                ? goal
                : wrapDegrees(angle + std::copysign(rate * dt, left));
}

bool isSlow(const FlightState& state, const Airframe& airframe) {
    return state.speed < airframe.cruiseSpeed / 3.6;
}

void leavePull(FlightState& state) {
    const glm::dmat3 axes = glm::mat3_cast(state.pullAttitude);
    state.pitch = glm::degrees(std::asin(std::clamp(axes[2].y, -1.0, 1.0)));
    state.heading = glm::degrees(std::atan2(axes[2].x, axes[2].z));
    state.bank = glm::degrees(std::atan2(-axes[0].y, axes[1].y));
    if (std::abs(state.bank) > 179.9999) {
        state.bank = 180.0;  // or rounding would pick the way to roll
    }
}

void startStunt(FlightState& state, Stunt stunt) {
    const bool isBreak = stunt == Stunt::breakRight || stunt == Stunt::breakLeft;
    const glm::dquat attitude = attitudeOf(state);
    state.side = stunt == Stunt::breakRight || stunt == Stunt::halfLoopUp ? 1.0 : -1.0;
    state.aim = unit(flat(isBreak ? attitude * right * state.side : -(attitude * forward)));
    state.phase = isBreak ? StuntPhase::turn : StuntPhase::pull;
    state.pullAttitude = attitude;
    state.pulled = 0.0;
}

// Item 5. Says whether the command was obeyed.
bool pitchBy(FlightState& state, const Airframe& airframe, double command, double dt) {
    if (state.phase != StuntPhase::none ||
        (isSlow(state, airframe) && (state.onGround || command > 0.0))) {
        return false;
    }
    slew(state.pitch, command * airframe.maxPitch,
         airframe.pitchRate * steeringSpeedAt(airframe, state.speed) / airframe.cruiseSpeed, dt);
    return true;
}

bool turnsByBank(const Airframe& airframe) { return airframe.rollRate > 0.0; }

// Of a full turn. It is full from the max bank angle to the vertical, and none upside down.
double turnFromBank(double bank, const Airframe& airframe) {
    const double lean = std::abs(bank);
    return std::copysign(std::min({lean / airframe.maxBank, 1.0, (180.0 - lean) / 90.0}), bank);
}

struct Steering {
    bool holdsBank = false;
    double turn = 0.0;  // of a full one
};

// Items 3 and 4.
Steering steer(FlightState& state, const Airframe& airframe, const Commands& commands, double dt) {
    if (state.phase != StuntPhase::none || state.onGround) return {};
    if (commands.strafe != 0.0) {
        const double pace = state.speed / airframe.cruiseSpeed;
        state.position +=
            flat(attitudeOf(state) * right) * (commands.strafe * airframe.strafeSpeed * pace * dt);
        if (!turnsByBank(airframe))
            slew(state.bank, commands.strafe * airframe.maxBank, airframe.turnRate, dt);
    }
    Steering steering{commands.turn != 0.0 || commands.turnsAtZero, commands.turn};
    if (turnsByBank(airframe) && commands.roll != 0.0) {
        state.bank = wrapDegrees(state.bank + commands.roll * airframe.rollRate * dt);
        steering.holdsBank = true;
    } else if (steering.holdsBank) {
        slew(state.bank, commands.turn * airframe.maxBank,
             turnsByBank(airframe) ? airframe.rollRate : airframe.turnRate, dt);
    }
    if (turnsByBank(airframe) && airframe.maxBank > 0.0)
        steering.turn = turnFromBank(state.bank, airframe);
    state.heading = wrapDegrees(state.heading + steering.turn * airframe.turnRate *
                                                    agilityAt(airframe, state.speed) * dt);
    return steering;
}

// Item 7.
void probeGround(FlightState& state, const Airframe& airframe, const CollisionWorld& level,
                 double dt) {
    state.groundLevel =
        groundLevelAt(level, state.position, airframe.gearHeight + state.speed * dt);
    state.height = state.position.y - state.groundLevel;
    state.onGround = state.height <= airframe.gearHeight + 0.1;
}

// Item 10.
void settleSpeed(FlightState& state, const Airframe& airframe, double dt) {
    if (state.speed > airframe.cruiseSpeed ||
        (!state.onGround && state.speed > airframe.takeoffSpeed)) {
        state.speed = smoothed(state.speed, airframe.cruiseSpeed, dt);
    } else if (state.onGround && state.speed < airframe.takeoffSpeed) {
        state.speed = smoothed(state.speed, 0.0, dt);
    }
}

// Also item 10. `pulled` is the degrees by which the stick has moved the nose in this step.
void spendEnergy(FlightState& state, const Airframe& airframe, double turn, double pulled,
                 double dt) {
    const Energy& energy = airframe.energy;
    if (state.onGround || (energy.gravity == 0.0 && energy.turnLoss == 0.0)) return;
    const double pull =
        pulled / std::max(airframe.pitchRate * agilityAt(airframe, state.speed) * dt, 1e-9);
    const double stick =
        state.phase == StuntPhase::none ? std::min(1.0, std::sqrt(turn * turn + pull * pull)) : 1.0;
    const double climb = state.phase == StuntPhase::pull ? directionOf(state).y
                                                         : std::sin(glm::radians(state.pitch));
    const double loss = energy.gravity * state.gravity * climb + energy.turnLoss * stick;
    state.speed =
        std::clamp(state.speed - loss * dt, 0.0, std::max(airframe.maxSpeed, state.speed));
}

}  // namespace

double steeringSpeedAt(const Airframe& airframe, double speed) {
    const double corner = airframe.energy.cornerSpeed;
    return corner > 0.0 && speed > corner ? corner * corner / speed : speed;
}

FlightState startOf(const Airframe& airframe, const glm::dvec3& position, double heading,
                    double speed, const CollisionWorld& level) {
    FlightState state{.position = position, .heading = wrapDegrees(heading), .speed = speed};
    probeGround(state, airframe, level, 0.0);
    return state;
}

// A tick that changes phase carries straight on with the new one.
void continueStunt(FlightState& state, const Airframe& airframe, double dt) {
    if (state.phase == StuntPhase::turn) {
        if (glm::dot(state.aim, directionOf(state)) < 0.99) {
            state.heading = wrapDegrees(state.heading + state.side * airframe.turnRate * dt);
            slew(state.bank, 85.0 * state.side, 3.8 * airframe.turnRate, dt);
            slew(state.pitch, 0.0, 1.8 * airframe.pitchRate, dt);
            return;
        }
        state.phase = StuntPhase::recover;
    }
    if (state.phase == StuntPhase::pull) {
        if (glm::dot(state.aim, directionOf(state)) < 0.8 && state.pulled < 180.0) {
            // Three angles, not a turn about the wing's axis: the two differ by up to a degree.
            const glm::dvec3 angles = state.pullAttitude * right * (-pullRate * state.side * dt);
            state.pullAttitude = glm::normalize(orientationOf(angles) * state.pullAttitude);
            state.pulled += pullRate * dt;
            state.position.y -= 10.0 * state.side * dt * state.speed / airframe.takeoffSpeed;
            return;
        }
        leavePull(state);
        state.phase = StuntPhase::recover;
    }
    if (state.phase != StuntPhase::recover) return;
    if (std::abs(state.bank) <= 15.0) {
        state.phase = StuntPhase::none;
        return;
    }
    slew(state.pitch, 0.0, airframe.pitchRate, dt);
    slew(state.bank, 0.0, 3.0 * airframe.turnRate, dt);
}

void finishStep(FlightState& state, const Airframe& airframe, const Commands& commands,
                const CollisionWorld& level, double dt) {
    if (commands.stunt != Stunt::none && state.phase == StuntPhase::none &&
        !(state.onGround && isSlow(state, airframe))) {
        startStunt(state, commands.stunt);
        continueStunt(state, airframe, dt);
    }
    const Steering steering = steer(state, airframe, commands, dt);
    const double pitchBefore = state.pitch;
    bool pitched = (commands.pitch != 0.0 || commands.pitchesAtZero) &&
                   pitchBy(state, airframe, commands.pitch, dt);
    if (commands.thenPullsUp) pitched |= pitchBy(state, airframe, 1.0, dt);
    const double pulled = state.pitch - pitchBefore;
    const bool throttled = commands.throttle != 0.0;
    if (throttled) {
        const double rate = commands.throttle > 0.0 ? airframe.acceleration : brakingOf(airframe);
        state.speed =
            std::clamp(state.speed + commands.throttle * rate * dt, 0.0, airframe.maxSpeed);
    }

    probeGround(state, airframe, level, dt);
    const bool pinned = state.onGround && state.speed < airframe.takeoffSpeed;
    const double levelBefore = state.position.y;
    if (state.speed >= airframe.takeoffSpeed) state.sag = 0.0;
    if (isStalled(state, airframe)) {
        state.position.y -= 10.0 * (1.0 - state.speed / airframe.takeoffSpeed) * dt;
        state.sag = smoothed(state.sag, 0.1, dt);
        pitched |= pitchBy(state, airframe, -state.sag, dt);
    }
    if (state.phase == StuntPhase::none) {
        const double rollRate = turnsByBank(airframe) ? airframe.rollRate : airframe.turnRate;
        if (!steering.holdsBank) slew(state.bank, 0.0, rollRate / 1.2, dt);
        if (!pitched) slew(state.pitch, 0.0, airframe.pitchRate / 1.3, dt);
    }
    if (!throttled) settleSpeed(state, airframe, dt);
    spendEnergy(state, airframe, steering.turn, pulled, dt);

    state.position += directionOf(state) * (state.speed * dt);
    state.sinkRate = (levelBefore - state.position.y) / dt;
    const double floor = state.groundLevel + airframe.gearHeight;
    if (pinned || state.position.y < floor) state.position.y = floor;
}

glm::dquat attitudeOf(const FlightState& state) {
    return state.phase == StuntPhase::pull
               ? state.pullAttitude
               : orientationOf({-state.pitch, state.heading, -state.bank});
}

glm::dvec3 noseOf(double heading, double pitch) {
    const double level = std::cos(glm::radians(pitch));
    return glm::dvec3(std::sin(glm::radians(heading)), 0.0, std::cos(glm::radians(heading))) *
               level +
           up * std::sin(glm::radians(pitch));
}

bool isStalled(const FlightState& state, const Airframe& airframe) {
    return !state.onGround && state.speed < airframe.takeoffSpeed;
}

double wrapDegrees(double angle) {
    if (angle > -180.0 && angle <= 180.0) return angle;
    const double wrapped = std::remainder(angle, 360.0);
    return wrapped == -180.0 ? 180.0 : wrapped;
}

double groundLevelAt(const CollisionWorld& level, const glm::dvec3& point, double sunk) {
    double height = level.groundUnder(point).value_or(-std::numeric_limits<double>::infinity());
    const auto standOn = [&](std::uint32_t obstacle) {
        const Collider& collider = level.collider(obstacle);
        if (collider.shape == Shape::mesh) {
            const auto face =
                firstCrossing(collider, {.origin = point + glm::dvec3(0.0, sunk, 0.0)});
            if (face && face->distance < sunk && isGround(face->normal)) {
                height = std::max(height, point.y + sunk - face->distance);
            }
            return sunk;
        }
        const auto [distance, normal] = nearestSurface(collider, point);
        const bool isShallow =
            collider.shape == Shape::plane || -distance <= sunk;  // a plane has no underside
        if (distance < 0.0 && isGround(normal) && isShallow) {
            height = std::max(height, point.y - distance / normal.y);
        }
        return sunk;
    };
    level.visitNear(point, sunk, std::cref(standOn));
    return height;
}

}  // namespace arcwright
