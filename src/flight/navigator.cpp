#include "flight/navigator.h"

#include <algorithm>

namespace arcwright {
namespace {

constexpr double usualClearance = 15.0;  // m, from the ground and from obstacles
constexpr double leastClearance = 3.0;   // m under the wheels; it doesn't bank below this
constexpr double takeoffPitch = 15.0;
constexpr double brakingShare =
    0.85;  // of what the throttle can do, which leaves some to correct with
constexpr double avoidanceInterval = 0.25;  // s

// The glide path is steep far out, and ends in a stretch that sinks gently at any approach speed.
constexpr double steepSlope = 0.17;
constexpr double touchdownSinkRate = 1.8;  // m/s; over 5 is a crash
constexpr double flareTime = 3.0;          // s

// A stick has only so many positions. It keeps a recorded flight short, and lets 0 be released.
constexpr double stickPositions = 1024.0;

double onStick(double control) {
    return std::round(std::clamp(control, -1.0, 1.0) * stickPositions) / stickPositions;
}

}  // namespace

Navigator::Navigator(const Aircraft& aircraft, const CollisionWorld& level, double dt)
    : m_airframe(aircraft.airframe),
      m_stopDistance(aircraft.pilot.stopDistance),
      m_level(level),
      m_dt(dt),
      m_turnRadius(sustainedRadiusOf(m_airframe)),
      m_pullRadius(pullRadiusOf(m_airframe)),
      m_approachSpeed(std::min(1.1 * leastSpeedOf(m_airframe), m_airframe.cruiseSpeed)),
      m_landingRoll(
          m_approachSpeed *
          (m_approachSpeed / (2.0 * brakingShare * std::max(brakingOf(m_airframe), 0.01)) + 0.3)),
      m_steepestDive(m_airframe.maxPitch),
      // Twice the way out, round and back.
      m_patience(std::max(
          120.0, 2.0 * (10.0 * m_turnRadius + 6.0 * m_pullRadius) / m_airframe.cruiseSpeed)) {
    beginLeg(std::nullopt);
}

Controls Navigator::decide(const FlightState& state, const std::optional<Leg>& leg) {
    if (leg != m_leg) beginLeg(leg);
    if (m_airframe.energy.gravity > 0.0)
        m_steepestDive = sustainedDiveOf(m_airframe, state.gravity);
    m_hasFlown |= !state.onGround;
    m_concern = Concern::none;
    const glm::dvec3 offset = m_target - state.position;
    Bearing bearing{std::sqrt(offset.x * offset.x + offset.z * offset.z),
                    glm::degrees(std::atan2(offset.x, offset.z))};
    bearing.error = wrapDegrees(bearing.heading - state.heading);
    if (state.onGround) {
        m_progress.hasOverrun |=
            m_hasFlown && std::abs(bearing.error) > 90.0 && bearing.distance > m_stopDistance;
        return roll(state, bearing);
    }

    Intent intent{{state.heading, 0.0}, m_airframe.cruiseSpeed, m_clearance};
    if (leg && leg->lands) {
        if ((m_level.hasMesh() || m_progress.hasOverrun) && m_untilAvoidance <= m_dt)
            reviewApproach(state, bearing);
        intent = m_approach ? flyApproach(state) : land(state, bearing);
    } else if (leg) {
        watchProgress(state, bearing);
        intent = m_passage ? flyPassage(state, bearing) : reach(state, bearing);
    }
    avoidObstacles(state, intent);
    return fly(state, intent, true);
}

Controls Navigator::follow(const FlightState& state, const Course& course, double speed) {
    m_concern = Concern::none;
    if (state.onGround) return takeOff(state);
    Intent intent{course, speed, m_clearance};
    avoidObstacles(state, intent);
    // Such a pilot spends its speed as it likes, unless it needs it to get clear.
    return fly(state, intent, m_detour || m_concern != Concern::none);
}

// One that turns by its bank has to start rolling out early.
double Navigator::settlingTime() const {
    return std::max({0.4, 2.0 * m_dt, 0.8 * rollTimeOf(m_airframe)});
}

void Navigator::beginLeg(const std::optional<Leg>& leg) {
    m_leg = leg;
    m_isMakingRoom = false;
    m_untilAvoidance = 0.0;
    m_passage.reset();
    m_approach.reset();
    m_progress = {};
    m_skipReason.reset();
    m_clearance = m_airframe.gearHeight + usualClearance;
    if (!leg) return;
    m_target = leg->target;
    const double ground = groundLevelAt(m_level, m_target, m_stopDistance);
    if (leg->lands && std::isfinite(ground)) m_target.y = ground + m_airframe.gearHeight;
    if (!leg->lands) {
        m_clearance = std::clamp(m_target.y - ground, m_airframe.gearHeight + 2.0 * leastClearance,
                                 m_clearance);
    }
}

// The wheels don't steer, so it either stops on the line that it is on, or takes off.
Controls Navigator::roll(const FlightState& state, const Bearing& bearing) const {
    if (!m_leg) return {.throttle = throttleFor(state, 0.0)};
    const double ahead = bearing.distance * std::cos(glm::radians(bearing.error));
    const double aside = bearing.distance * std::abs(std::sin(glm::radians(bearing.error)));
    const bool isLinedUp = m_hasFlown && aside < 0.9 * m_stopDistance && ahead > 0.0 &&
                           ahead < 3.0 * m_landingRoll + 200.0;
    if (m_leg->lands && (isLinedUp || bearing.distance <= m_stopDistance)) {
        const double canStopFrom = std::sqrt(2.0 * brakingShare * brakingOf(m_airframe) *
                                             std::max(0.0, ahead - state.speed * m_dt));
        return {.throttle =
                    throttleFor(state, std::min(canStopFrom, 0.95 * m_airframe.takeoffSpeed))};
    }
    return takeOff(state);
}

Controls Navigator::takeOff(const FlightState& state) const {
    const bool canFly = state.speed >= m_airframe.takeoffSpeed;
    const double pitch = std::min(takeoffPitch, stallLimitsOf(state, m_airframe, 0.0).pitch);
    return {.throttle = throttleFor(state, m_airframe.cruiseSpeed),
            .pitch = canFly ? onStick(pitch / std::max(m_airframe.maxPitch, 1.0)) : 0.0};
}

// A target inside the turning circle can't be reached by turning, so it flies on until it can.
Navigator::Intent Navigator::reach(const FlightState& state, const Bearing& bearing) {
    const double radius = m_turnRadius * std::cos(glm::radians(state.pitch));
    const double chord = 2.0 * radius * std::abs(std::sin(glm::radians(bearing.error)));
    const double pitch = slopeDegrees(m_target.y - state.position.y, bearing.distance);
    // The same goes for the nose: the target must lie outside the circle that it pulls.
    const double pullChord =
        2.0 * m_pullRadius * std::sin(glm::radians(std::min(90.0, std::abs(pitch - state.pitch))));
    if (bearing.distance + 0.5 * m_stopDistance < chord) m_isMakingRoom = true;
    if (bearing.distance > 1.2 * chord && glm::distance(m_target, state.position) > pullChord) {
        m_isMakingRoom = false;
    }
    if (m_isMakingRoom) {
        return {{state.heading,
                 slopeDegrees(m_target.y - state.position.y, bearing.distance + m_turnRadius)},
                m_airframe.cruiseSpeed,
                m_clearance};
    }
    return {{bearing.heading, pitch},
            m_airframe.cruiseSpeed,
            m_clearance,
            chord / std::max(bearing.distance, 1.0)};
}

// Straight in from wherever it is. If it isn't steady on the glide path by the flare, it goes
// round.
Navigator::Intent Navigator::land(const FlightState& state, const Bearing& bearing) {
    const double height = state.position.y - m_target.y;
    const double flare = m_landingRoll + flareTime * m_approachSpeed;
    const double finalLength =
        flare + 2.5 * m_turnRadius + 2.0 * m_pullRadius + 3.0 * m_approachSpeed;
    const double aside = bearing.distance * std::abs(std::sin(glm::radians(bearing.error)));
    const bool isHeadingIn = std::abs(bearing.error) < 10.0;
    const bool isSteady = isHeadingIn &&
                          aside < std::max(0.5 * m_stopDistance, 0.04 * bearing.distance) &&
                          std::abs(state.bank) < 20.0 &&
                          height < glideHeight(bearing.distance) + 3.0 && state.pitch > -15.0;
    const bool isInsideTurn =
        bearing.distance < 2.0 * m_turnRadius * std::abs(std::sin(glm::radians(bearing.error)));
    if (isInsideTurn || (bearing.distance < flare && !isSteady)) m_isMakingRoom = true;
    if (bearing.distance > finalLength && height < 2.0 * glideHeight(bearing.distance)) {
        m_isMakingRoom = false;
    }

    // It steers for a point of the glide path a little way ahead.
    const double lead = std::max(0.8 * state.speed, 0.3 * m_pullRadius);
    if (m_isMakingRoom || !isHeadingIn) {
        const double wanted =
            glideHeight(m_isMakingRoom ? finalLength : std::max(bearing.distance, flare));
        const double pitch = std::clamp(
            slopeDegrees(std::min(wanted, std::max(height, glideHeight(finalLength))) - height,
                         3.0 * lead),
            -35.0, 35.0);
        return {{m_isMakingRoom ? state.heading : bearing.heading, pitch},
                m_airframe.cruiseSpeed,
                m_clearance};
    }
    const double path = glideHeight(bearing.distance - lead);
    double wanted = std::min(path, std::max(height, glideHeight(finalLength)));
    const bool isShortOfTheDeck = state.groundLevel + m_airframe.gearHeight < m_target.y - 0.5;
    if (isShortOfTheDeck) wanted = std::max(wanted, 1.0);
    const double slowing = (state.speed * state.speed - m_approachSpeed * m_approachSpeed) /
                           (2.0 * std::max(brakingOf(m_airframe), 0.01));
    const bool isOnGlidePath =
        bearing.distance < longestStraightIn && height > std::max(0.8 * path, path - 5.0);
    const bool isNear = bearing.distance < 1.5 * flare + slowing + 2.0 * state.speed;
    return {{bearing.heading, std::clamp(slopeDegrees(wanted - height, lead), -40.0, 25.0)},
            isNear ? m_approachSpeed : m_airframe.cruiseSpeed,
            bearing.distance < flare + 0.8 * m_pullRadius + 2.0 * lead
                ? 0.0
                : std::min(m_clearance, 0.5 * wanted),
            0.0,
            isOnGlidePath};
}

void Navigator::avoidObstacles(const FlightState& state, Intent& intent) {
    m_untilAvoidance -= m_dt;
    const bool looks = m_untilAvoidance <= 0.0;
    if (looks) {
        m_untilAvoidance = avoidanceInterval;
        const bool isBoundForTarget = m_leg && !m_isMakingRoom;
        m_detour = findDetour(
            state, m_airframe, m_level,
            {{intent.course.heading,
              std::clamp(intent.course.pitch, -m_airframe.maxPitch, m_airframe.maxPitch)},
             isBoundForTarget ? std::optional(m_target) : std::nullopt,
             usualClearance,
             isBoundForTarget && m_leg->lands,
             m_detour ? wrapDegrees(m_detour->heading - intent.course.heading) : 0.0,
             plansForTerrain(state)});
    }
    if (m_detour) intent = {*m_detour, m_airframe.cruiseSpeed, m_clearance, 1.0};
    if (m_level.hasMesh()) avoidTerrain(state, intent, looks);
}

Controls Navigator::fly(const FlightState& state, const Intent& intent, bool guardsStall) {
    const double underWheels = state.height - m_airframe.gearHeight;
    // No steeper a dive than it can pull out of: an arc that ends level loses R (1 - cos pitch).
    const double spare = state.height - std::max(intent.clearance, m_airframe.gearHeight);
    double lowest = std::min(-1.5 * spare, takeoffPitch);
    if (spare > 0.0) {
        const bool isPastCorner = steeringSpeedAt(m_airframe, state.speed) < state.speed;
        const double radius = isPastCorner ? pullRadiusOf(m_airframe, state.speed) : m_pullRadius;
        lowest =
            std::max(lowest, -glm::degrees(std::acos(std::max(0.0, 1.0 - spare / (1.5 * radius)))));
    }
    if (intent.clearance == 0.0) {
        lowest = std::min(0.6 * lowest,
                          -glm::degrees(1.5 * touchdownSinkRate / std::max(state.speed, 10.0)));
    }
    if (intent.clearance > 0.0 && underWheels < leastClearance) lowest = takeoffPitch;
    if (m_approach && intent.isOnGlidePath) lowest = -90.0;  // its flare is the pull-out
    double pitch = std::max(intent.course.pitch, lowest);
    if (pitch > intent.course.pitch + 2.0 && intent.clearance > 0.0) m_concern = Concern::ground;
    if (m_isMakingRoom) m_concern = Concern::room;
    if (m_detour || m_terrain.heading) m_concern = Concern::obstacle;

    const double error = wrapDegrees(intent.course.heading - state.heading);
    const double fullTurn = m_airframe.turnRate * steeringSpeedAt(m_airframe, state.speed) /
                            m_airframe.cruiseSpeed;  // degrees a second
    const double settling = std::abs(error) / std::max(fullTurn * settlingTime(), 1e-9);
    const double overshooting = std::abs(error) / std::max(fullTurn * m_dt, 1e-9);
    double leastTurn = intent.leastTurn;
    if (m_airframe.rollRate > 0.0) {
        // Rolling out of a turn `t` adds t² fullTurn rollTime / 2 degrees. It allows twice that.
        leastTurn = std::min(
            leastTurn,
            std::sqrt(std::abs(error) / std::max(fullTurn * rollTimeOf(m_airframe), 1e-9)));
    }
    double turn = std::min(std::max(settling, leastTurn), overshooting);
    if (underWheels < leastClearance) {
        turn = std::min(turn, 10.0 / std::max(m_airframe.maxBank, 10.0));
    }
    if (guardsStall) {
        const StallLimits limits = stallLimitsOf(state, m_airframe, turn);
        turn = std::min(turn, limits.turn);
        pitch = std::min(pitch, limits.pitch);
        if (limits.turn < 1.0 && state.pitch >= 0.0) {  // a pull costs what a turn does
            const double fullPull =
                m_airframe.pitchRate * agilityAt(m_airframe, state.speed) * m_dt;
            const double pull =
                std::max(limits.turn * fullPull, m_airframe.maxPitch / stickPositions);
            pitch = std::clamp(pitch, state.pitch - pull, state.pitch + pull);
        }
    }
    return {.throttle = throttleFor(state, intent.speed),
            .turn = onStick(std::copysign(turn, error)),
            .pitch = onStick(pitch / std::max(m_airframe.maxPitch, 1.0))};
}

// Above the target, at a distance from it. It goes below 0 where the wheels should be down.
double Navigator::glideHeight(double distance) const {
    const double toTouchdown = distance - m_landingRoll;
    // A slow nose needs longer to settle after the bend, and a stiff one can't follow a steep path.
    const double gentle = std::min(toTouchdown, flareTime * m_approachSpeed + 0.8 * m_pullRadius);
    const double steep = std::min(steepSlope, 0.6 * glm::radians(m_steepestDive));
    return gentle * std::min(touchdownSinkRate / m_approachSpeed, steep) +
           (toTouchdown - gentle) * steep;
}

// A released throttle settles to the cruise speed, so any other speed needs a hand on it.
double Navigator::throttleFor(const FlightState& state, double speed) const {
    const double missing = speed - state.speed;
    const bool settlesThere = speed == m_airframe.cruiseSpeed
                                  ? !state.onGround && std::abs(missing) < 0.01 * speed &&
                                        state.speed > m_airframe.takeoffSpeed
                                  : speed == 0.0 && state.speed == 0.0;
    if (settlesThere) return 0.0;
    // A strong brake is eased, so that it overshoots by no more than half and the speed settles.
    const double rate =
        std::max(m_airframe.acceleration, missing < 0.0 ? brakingOf(m_airframe) / 1.5 : 0.0);
    const double throttle = onStick(missing / std::max(rate * m_dt, 1e-9));
    return throttle != 0.0 ? throttle : std::copysign(1.0 / stickPositions, missing);
}

}  // namespace arcwright
