// One aircraft in a game: the editor's own model and pilots, with values that may change in flight.
#pragma once

#include "flight/combat_pilot.h"
#include "flight/inputs.h"

#include <utility>

namespace arcwright {

enum class FlightEvent {
    takeoff,
    touchdown,
    stall,
    waypoint,
    waypointSkipped,
    landed,
    crash,
    destroyed
};

class AircraftFlight {
public:
    // It starts at the design's position, heading and speed, and refers to the level.
    AircraftFlight(Aircraft design, const glm::dvec3& gravity, double dt,
                   const CollisionWorld& level);
    AircraftFlight(const AircraftFlight&) = delete;  // its pilots refer to its design
    AircraftFlight& operator=(const AircraftFlight&) = delete;

    // It flies on from where it is, with the share of its health that it has left.
    void retune(Aircraft design, const glm::dvec3& gravity, double dt);
    void restartRoute();
    // The guns and bombs that its pilot may fire. It refers to their designs.
    void arm(std::vector<SightedWeapon> weapons) { m_weapons = std::move(weapons); }

    // Whether its pilot is due to be told the situation, before the next step.
    bool looksNow() const { return m_step % stepsPerLook() == 0; }
    // The aircraft that it will come too near first.
    Situation trafficAmong(std::span<const AircraftFlight* const> all) const;
    void observe(const Situation& situation) { m_combatPilot.observe(situation); }

    // Without controls it is flown by its pilot, or else by its inputs.
    void advance(const std::optional<Controls>& byHand);
    // If their radii touched in the last step, both fall.
    void collideWith(AircraftFlight& other);
    void takeDamage(double amount);
    std::vector<FlightEvent> takeEvents() { return std::exchange(m_events, {}); }

    const Aircraft& design() const { return m_design; }
    const FlightState& state() const { return m_state; }
    const Controls& controls() const { return m_controls; }  // of the last step
    Sighting sighting() const { return {{m_state.position, m_velocity}, m_acceleration}; }
    double health() const { return m_health; }
    bool isDown() const { return m_condition != Condition::flying; }
    bool isWrecked() const { return m_condition > Condition::falling; }  // and no longer falls
    std::size_t waypointsPassed() const { return m_waypointsPassed; }

private:
    enum class Condition { flying, falling, rollingOut, stopped };

    std::int64_t stepsPerLook() const;
    bool canCollideWith(const AircraftFlight& other) const;
    std::optional<Leg> leg() const;
    Commands decide();
    void fly(const std::optional<Controls>& byHand);
    bool hasCrashed(const FlightState& before) const;
    void followRoute();
    void startFalling(FlightEvent cause);
    void fall();
    void stop();

    Aircraft m_design;
    const CollisionWorld& m_level;
    glm::dvec3 m_gravity;
    double m_dt;
    std::int64_t m_step = 0;
    double m_time = 0.0;
    FlightState m_state;
    glm::dvec3 m_lastPosition;
    glm::dvec3 m_velocity;
    glm::dvec3 m_velocityAtLook;
    glm::dvec3 m_acceleration;
    Controls m_controls;
    double m_health;
    Condition m_condition = Condition::flying;
    std::vector<FlightEvent> m_events;

    InputPlayer m_inputs;
    std::optional<Navigator> m_navigator;  // it works out its turns and approaches when it is made
    CombatPilot m_combatPilot;
    std::vector<SightedWeapon> m_weapons;
    std::uint32_t m_randomState;
    std::size_t m_waypointsPassed = 0;
    bool m_hasFlown;
    bool m_wasStalled = false;
    bool m_hasLanded = false;
    bool m_hasSkippedLanding = false;
};

}  // namespace arcwright
