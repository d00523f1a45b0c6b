#include "simulation/aircraft_run.h"

#include "flight/homing.h"
#include "scene/launch.h"
#include "scene/objects.h"
#include "scene/translation.h"
#include "scene/world.h"
#include "track/measures.h"

namespace arcwright {
namespace {

std::string_view clauseOf(SkipReason reason) {
    switch (reason) {
        case SkipReason::keptAway: return translatable("the ground keeps it away on every try");
        case SkipReason::circling: return translatable("it has circled without getting any closer");
        case SkipReason::tooSteep:
            return translatable("the ground around it is steeper than it can climb");
        case SkipReason::noApproach:
            return translatable("the ground leaves it no approach to land from");
        case SkipReason::unsteady: return translatable("it can't get steady on the approach");
    }
    return {};
}

}  // namespace
AircraftRun::AircraftRun(const World& world, const CollisionWorld& level, const Aircraft& aircraft)
    : m_aircraft(aircraft),
      m_level(level),
      m_dt(world.timestep),
      m_state(startOf(aircraft.airframe, inWorld(world, aircraft.position), aircraft.heading,
                      aircraft.speed, level)),
      m_velocity(noseOf(m_state.heading, 0.0) * m_state.speed),
      m_log(m_state, m_dt),
      m_gravity(world.gravity),
      m_health(aircraft.health),
      m_inputs(aircraft.inputs),
      m_navigator(aircraft, level, m_dt),
      m_combatPilot(aircraft),
      m_randomState(static_cast<std::uint32_t>(aircraft.randomState)) {
    m_state.gravity = glm::length(world.gravity);
}

void AircraftRun::advance() {
    if (isDown()) return advanceWreck(m_aircraft.airframe, m_level);
    const FlightState before = m_state;
    continueStunt(m_state, m_aircraft.airframe, m_dt);
    finish(before, decide(), m_aircraft.airframe, m_level);
    m_log.explain(fights(m_aircraft.pilot) ? m_combatPilot.concern() : m_navigator.concern());
}

void AircraftRun::advance(const Controls& controls, const Airframe& airframe,
                          const CollisionWorld& level) {
    if (isDown()) return advanceWreck(airframe, level);
    const FlightState before = m_state;
    continueStunt(m_state, airframe, m_dt);
    finish(before, {controls}, airframe, level);
}

Sample AircraftRun::sample() const {
    return {static_cast<double>(m_step) * m_dt, m_state.position, m_velocity, attitudeOf(m_state),
            m_state.speed};
}

// A landing stays the current leg for good, unless it is skipped.
std::optional<Leg> AircraftRun::currentLeg() const {
    const Pilot& pilot = m_aircraft.pilot;
    if (!followsWaypoints(pilot) || pilot.waypoints.empty()) return std::nullopt;
    if (pilot.land && !m_hasSkippedLanding && m_waypointsReached + 1 >= pilot.waypoints.size()) {
        return Leg{pilot.waypoints.back(), true};
    }
    if (m_waypointsReached == pilot.waypoints.size()) return std::nullopt;
    return Leg{pilot.waypoints[m_waypointsReached], false};
}

Commands AircraftRun::decide() {
    const std::optional<Leg> leg = currentLeg();
    const double time = static_cast<double>(m_step) * m_dt;
    Commands commands;
    switch (m_aircraft.pilot.kind) {
        case PilotKind::none: return {m_inputs.controlsAt(m_step)};
        case PilotKind::navigator: commands = {m_navigator.decide(m_state, leg)}; break;
        case PilotKind::classic:
            if (leg) commands = classicCommands(m_state, m_aircraft, *leg, m_randomState);
            break;
        case PilotKind::chase:
        case PilotKind::evade:
            commands = {m_combatPilot.decide(m_state, moving(), time, m_weapons, m_navigator)};
    }
    for (const SightedWeapon& weapon : m_weapons) {
        if (weapon.design->role == WeaponRole::bomb &&
            isOverTarget(weapon, moving(), attitudeOf(m_state), time))
            commands.bomb = 1.0;
    }
    return commands;
}

void AircraftRun::finish(const FlightState& before, const Commands& commands,
                         const Airframe& airframe, const CollisionWorld& level) {
    finishStep(m_state, airframe, commands, level, m_dt);
    ++m_step;
    m_velocity = (m_state.position - before.position) / m_dt;
    m_controls = static_cast<const Controls&>(commands);
    if (commands.thenPullsUp) m_controls.pitch = 1.0;
    m_log.observe(before, m_state, airframe, level);
    if (!m_log.hasCrashed()) return followRoute(before.position);
    m_condition = Condition::rollingOut;
    if (!m_state.onGround || m_state.speed >= airframe.takeoffSpeed) stop();
}

void AircraftRun::takeDamage(double amount, const std::string& weapon) {
    if (isDown()) return;
    m_health = std::max(0.0, m_health - amount);
    if (m_health > 0.0) return;
    m_log.note(EventKind::destroyed, m_state.position, weapon);
    m_condition = Condition::falling;
    m_state.phase = StuntPhase::none;
}

void AircraftRun::collideWith(const std::string& aircraft) {
    m_log.note(EventKind::crash, m_state.position, aircraft);
    m_condition = Condition::falling;
    m_state.phase = StuntPhase::none;
}

void AircraftRun::advanceWreck(const Airframe& airframe, const CollisionWorld& level) {
    ++m_step;
    m_controls = {};
    m_log.observeWreck();
    if (m_condition == Condition::falling) m_state.onGround ? stop() : fall(level);
    if (m_condition != Condition::rollingOut) return;
    const glm::dvec3 from = m_state.position;
    finishStep(m_state, airframe, {}, level, m_dt);
    m_velocity = (m_state.position - from) / m_dt;
}

// It spins down along a ballistic arc, with enough drag to keep it near the fight.
void AircraftRun::fall(const CollisionWorld& level) {
    constexpr double damping = 0.12;  // 1/s
    constexpr double spin = 150.0;    // degrees a second
    m_velocity = (m_velocity + m_gravity * m_dt) * std::max(0.0, 1.0 - damping * m_dt);
    const Aim aim = aimOf(m_velocity);
    m_state.speed = aim.speed;
    if (aim.speed == 0.0) return;
    m_state.pitch = aim.elevation;
    m_state.heading = aim.heading;
    m_state.bank = wrapDegrees(m_state.bank + spin * m_dt);
    const auto hit = level.castRay({m_state.position, m_velocity / aim.speed}, aim.speed * m_dt);
    m_state.position += m_velocity * (hit ? hit->distance / aim.speed : m_dt);
    if (!hit) return;
    m_log.noteCrash(m_state.position, hit->obstacle);
    stop();
}

void AircraftRun::stop() {
    m_condition = Condition::stopped;
    m_velocity = glm::dvec3(0.0);
    m_state.speed = 0.0;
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
        } else if (const std::optional<SkipReason> reason = m_navigator.skipReason()) {
            m_log.note(EventKind::waypointSkipped, m_state.position,
                       std::to_string(++m_waypointsReached), clauseOf(*reason));
            m_hasSkippedLanding = leg->lands;
            m_navigator.skipLeg();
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
