#include "simulation/aircraft_run.h"

#include "flight/homing.h"
#include "scene/world.h"
#include "track/measures.h"

namespace arcwright {
AircraftRun::AircraftRun(const World& world, const CollisionWorld& level, const Aircraft& aircraft)
    : m_aircraft(aircraft),
      m_level(level),
      m_dt(world.timestep),
      m_state(startOf(aircraft.airframe, inWorld(world, aircraft.position), aircraft.heading,
                      aircraft.speed, level)),
      m_velocity(noseOf(m_state.heading, 0.0) * m_state.speed),
      m_log(m_state, m_dt),
      m_inputs(aircraft.inputs),
      m_navigator(aircraft, level, m_dt),
      m_randomState(static_cast<std::uint32_t>(aircraft.randomState)) {}

void AircraftRun::advance() {
    const FlightState before = m_state;
    continueStunt(m_state, m_aircraft.airframe, m_dt);
    finish(before, decide(), m_aircraft.airframe, m_level);
    m_log.explain(m_navigator.concern());
}

void AircraftRun::advance(const Controls& controls, const Airframe& airframe,
                          const CollisionWorld& level) {
    const FlightState before = m_state;
    continueStunt(m_state, airframe, m_dt);
    finish(before, {controls}, airframe, level);
}

Sample AircraftRun::sample() const {
    return {static_cast<double>(m_step) * m_dt, m_state.position, m_velocity, attitudeOf(m_state),
            m_state.speed};
}

// A landing stays the current leg for good.
std::optional<Leg> AircraftRun::currentLeg() const {
    const Pilot& pilot = m_aircraft.pilot;
    if (pilot.kind == PilotKind::none || pilot.waypoints.empty()) return std::nullopt;
    if (pilot.land && m_waypointsReached + 1 >= pilot.waypoints.size()) {
        return Leg{pilot.waypoints.back(), true};
    }
    if (m_waypointsReached == pilot.waypoints.size()) return std::nullopt;
    return Leg{pilot.waypoints[m_waypointsReached], false};
}

Commands AircraftRun::decide() {
    const std::optional<Leg> leg = currentLeg();
    switch (m_aircraft.pilot.kind) {
        case PilotKind::none: return {m_inputs.controlsAt(m_step)};
        case PilotKind::navigator: return {m_navigator.decide(m_state, leg)};
        case PilotKind::classic:
            return leg ? classicCommands(m_state, m_aircraft, *leg, m_randomState) : Commands{};
    }
    return {};
}

void AircraftRun::finish(const FlightState& before, const Commands& commands,
                         const Airframe& airframe, const CollisionWorld& level) {
    finishStep(m_state, airframe, commands, level, m_dt);
    ++m_step;
    m_velocity = (m_state.position - before.position) / m_dt;
    m_controls = static_cast<const Controls&>(commands);
    if (commands.thenPullsUp) m_controls.pitch = 1.0;
    m_log.observe(before, m_state, airframe, level);
    followRoute(before.position);
}

void AircraftRun::followRoute(const glm::dvec3& from) {
    const Pilot& pilot = m_aircraft.pilot;
    const std::optional<Leg> leg = currentLeg();
    const bool standsStill = m_state.onGround && m_state.speed < 1.0;
    const bool landsHere = leg && leg->lands && standsStill &&
                           levelDistance(m_state.position, leg->target) <= pilot.stopDistance;
    if (leg && m_waypointsReached < pilot.waypoints.size()) {
        const bool mustStop = leg->lands && pilot.kind == PilotKind::navigator;
        if (mustStop
                ? landsHere
                : passOf(leg->target - from, leg->target - m_state.position, pilot.stopDistance)
                      .hits) {
            m_log.note(EventKind::waypoint, m_state.position, std::to_string(++m_waypointsReached));
        }
    }
    // Without a pilot, any stop after a flight is a landing.
    const bool hasLanded =
        pilot.kind == PilotKind::none ? standsStill && m_log.hasFlown() : landsHere;
    if (hasLanded && !m_hasLanded) m_log.note(EventKind::landed, m_state.position);
    m_hasLanded = m_state.onGround && (m_hasLanded || hasLanded);
}

void recordControls(std::vector<Channel>& channels, double time, const Controls& controls) {
    if (channels.empty()) channels = {{"throttle"}, {"turn"}, {"pitch"}, {"strafe"}};
    auto channel = channels.begin();
    for (const double value : {controls.throttle, controls.turn, controls.pitch, controls.strafe}) {
        std::vector<Channel::Change>& changes = (channel++)->changes;
        if (value != (changes.empty() ? 0.0 : changes.back().value)) {
            changes.push_back({time, value});
        }
    }
}

}  // namespace arcwright
