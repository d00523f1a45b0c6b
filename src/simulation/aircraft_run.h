// One aircraft in a simulation.
#pragma once

#include "flight/combat_pilot.h"
#include "flight/inputs.h"
#include "simulation/flight_log.h"

namespace arcwright {

// It refers to the aircraft and the level, which must outlive it.
class AircraftRun {
public:
    AircraftRun(const World& world, const CollisionWorld& level, const Aircraft& aircraft);

    // Flown by the aircraft's pilot, or else by its inputs.
    void advance();
    // Flown by hand, with an airframe and a level that may have been edited on the way.
    void advance(const Controls& controls, const Airframe& airframe, const CollisionWorld& level);

    // For its pilot.
    void arm(SightedWeapon weapon) { m_weapons.push_back(std::move(weapon)); }
    void observe(const Situation& situation) { m_combatPilot.observe(situation); }
    // Each of these is in the step just taken, and names what did it.
    void takeDamage(double amount, const std::string& weapon);
    void collideWith(const std::string& aircraft);

    bool isDown() const { return m_condition != Condition::flying; }  // destroyed, or crashed
    double health() const { return m_health; }
    std::span<const SightedWeapon> weapons() const { return m_weapons; }
    Moving moving() const { return {m_state.position, m_velocity}; }
    const Aircraft& aircraft() const { return m_aircraft; }
    std::int64_t step() const { return m_step; }
    Sample sample() const;
    const Controls& controls() const { return m_controls; }  // of the last step
    const FlightLog& log() const { return m_log; }

private:
    // One that crashes below its take-off speed rolls out, and any other stops there.
    enum class Condition { flying, falling, rollingOut, stopped };

    std::optional<Leg> currentLeg() const;
    Commands decide();
    void finish(const FlightState& before, const Commands& commands, const Airframe& airframe,
                const CollisionWorld& level);
    void advanceWreck(const Airframe& airframe, const CollisionWorld& level);
    void fall(const CollisionWorld& level);
    void stop();
    void followRoute(const glm::dvec3& from);

    const Aircraft& m_aircraft;
    const CollisionWorld& m_level;
    double m_dt;
    FlightState m_state;
    glm::dvec3 m_velocity;
    Controls m_controls;
    std::int64_t m_step = 0;
    FlightLog m_log;
    glm::dvec3 m_gravity;
    double m_health;
    Condition m_condition = Condition::flying;

    InputPlayer m_inputs;
    Navigator m_navigator;
    CombatPilot m_combatPilot;
    std::vector<SightedWeapon> m_weapons;
    std::uint32_t m_randomState;
    std::size_t m_waypointsReached = 0;  // or skipped
    bool m_hasLanded = false;
    bool m_hasSkippedLanding = false;
};

// Appends the controls to a track's channels, where they have changed.
void recordControls(std::vector<Channel>& channels, double time, const Controls& controls);

}  // namespace arcwright
