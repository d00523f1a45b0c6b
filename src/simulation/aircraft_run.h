// One aircraft in a simulation.
#pragma once

#include "flight/inputs.h"
#include "flight/navigator.h"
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

    const Aircraft& aircraft() const { return m_aircraft; }
    std::int64_t step() const { return m_step; }
    Sample sample() const;
    const Controls& controls() const { return m_controls; }  // of the last step
    const FlightLog& log() const { return m_log; }

private:
    std::optional<Leg> currentLeg() const;
    Commands decide();
    void finish(const FlightState& before, const Commands& commands, const Airframe& airframe,
                const CollisionWorld& level);
    void followRoute(const glm::dvec3& from);

    const Aircraft& m_aircraft;
    const CollisionWorld& m_level;
    double m_dt;
    FlightState m_state;
    glm::dvec3 m_velocity;
    Controls m_controls;
    std::int64_t m_step = 0;
    FlightLog m_log;

    InputPlayer m_inputs;
    Navigator m_navigator;
    std::uint32_t m_randomState;
    std::size_t m_waypointsReached = 0;
    bool m_hasLanded = false;
};

// Appends the controls to a track's channels, where they have changed.
void recordControls(std::vector<Channel>& channels, double time, const Controls& controls);

}  // namespace arcwright
