#include "air/aircraft_flight.h"

namespace arcwright {

AircraftFlight::AircraftFlight(Aircraft design, const glm::dvec3& gravity, double dt,
                               const CollisionWorld& level)
    : m_design(std::move(design)),
      m_level(level),
      m_gravity(gravity),
      m_dt(dt),
      m_state(
          startOf(m_design.airframe, m_design.position, m_design.heading, m_design.speed, level)),
      m_lastPosition(m_state.position),
      m_velocity(noseOf(m_state.heading, 0.0) * m_state.speed),
      m_velocityAtLook(m_velocity),
      m_health(m_design.health),
      m_inputs(m_design.inputs),
      m_combatPilot(m_design),
      m_randomState(static_cast<std::uint32_t>(m_design.randomState)),
      m_hasFlown(!m_state.onGround) {
    m_state.gravity = glm::length(gravity);
    m_navigator.emplace(m_design, level, dt);
}

void AircraftFlight::retune(Aircraft design, const glm::dvec3& gravity, double dt) {
    const bool handlesAlike = design.airframe == m_design.airframe && dt == m_dt &&
                              design.pilot.stopDistance == m_design.pilot.stopDistance;
    if (m_design.health > 0.0) m_health *= design.health / m_design.health;
    design.position = m_design.position;  // a pilot that fights returns to this height
    m_design = std::move(design);
    m_gravity = gravity;
    m_state.gravity = glm::length(gravity);
    m_dt = dt;
    m_waypointsPassed = std::min(m_waypointsPassed, m_design.pilot.waypoints.size());
    m_inputs = InputPlayer(m_design.inputs);
    m_inputs.controlsAt(m_step - 1);  // or it would fly a stunt that is past
    if (!handlesAlike) m_navigator.emplace(m_design, m_level, dt);
}

void AircraftFlight::restartRoute() {
    m_waypointsPassed = 0;
    m_hasSkippedLanding = false;
    m_navigator->skipLeg();
}

std::int64_t AircraftFlight::stepsPerLook() const {
    return std::max<std::int64_t>(1, std::llround(lookInterval / m_dt));
}

// Two that start in one place are there to be compared.
bool AircraftFlight::canCollideWith(const AircraftFlight& other) const {
    return !isDown() && !other.isDown() && m_design.radius > 0.0 && other.m_design.radius > 0.0 &&
           glm::distance(m_design.position, other.m_design.position) >
               m_design.radius + other.m_design.radius;
}

Situation AircraftFlight::trafficAmong(std::span<const AircraftFlight* const> all) const {
    Situation situation{m_time};
    double soonest = 2.0;
    bool isBeforeOther = false;
    for (const AircraftFlight* other : all) {
        isBeforeOther |= other == this;
        if (!canCollideWith(*other)) continue;
        const double separation = 2.5 * (m_design.radius + other->m_design.radius) + 5.0;
        const glm::dvec3 offset = other->m_state.position - m_state.position;
        const glm::dvec3 drift = (other->m_velocity - m_velocity) * longestConflictTime;
        const Pass pass = passOf(offset, offset + drift, separation);
        if (!pass.hits || pass.fraction >= soonest) continue;
        soonest = pass.fraction;
        situation.traffic = Moving{other->m_state.position, other->m_velocity};
        situation.separation = separation;
        situation.yieldsUpward = isBeforeOther;
    }
    return situation;
}

void AircraftFlight::advance(const std::optional<Controls>& byHand) {
    m_lastPosition = m_state.position;
    m_controls = {};
    if (m_condition == Condition::flying) {
        fly(byHand);
    } else if (m_condition == Condition::falling) {
        m_state.onGround ? stop() : fall();
    } else if (m_condition == Condition::rollingOut) {
        finishStep(m_state, m_design.airframe, {}, m_level, m_dt);
        m_velocity = (m_state.position - m_lastPosition) / m_dt;
    }
    ++m_step;
    m_time += m_dt;
    if (looksNow()) {
        m_acceleration = (m_velocity - std::exchange(m_velocityAtLook, m_velocity)) /
                         (static_cast<double>(stepsPerLook()) * m_dt);
    }
}

void AircraftFlight::fly(const std::optional<Controls>& byHand) {
    const Airframe& airframe = m_design.airframe;
    const FlightState before = m_state;
    continueStunt(m_state, airframe, m_dt);
    const Commands commands = byHand ? Commands{*byHand} : decide();
    finishStep(m_state, airframe, commands, m_level, m_dt);
    m_velocity = (m_state.position - before.position) / m_dt;
    m_controls = static_cast<const Controls&>(commands);
    m_hasFlown |= !m_state.onGround;

    const bool wasStalled = std::exchange(m_wasStalled, isStalled(m_state, airframe));
    if (m_wasStalled && !wasStalled) m_events.push_back(FlightEvent::stall);
    if (m_state.onGround != before.onGround)
        m_events.push_back(m_state.onGround ? FlightEvent::touchdown : FlightEvent::takeoff);
    if (!hasCrashed(before)) return followRoute();
    m_events.push_back(FlightEvent::crash);
    m_condition = Condition::rollingOut;
    if (!m_state.onGround || m_state.speed >= airframe.takeoffSpeed) stop();
}

bool AircraftFlight::hasCrashed(const FlightState& before) const {
    constexpr double hardestTouchdown = 5.0;  // m/s down
    constexpr double mostGroundBank = 30.0;   // degrees
    if (m_state.onGround && (std::abs(m_state.bank) > mostGroundBank ||
                             (!before.onGround && before.sinkRate > hardestTouchdown)))
        return true;
    const double length = glm::distance(before.position, m_state.position);
    if (length == 0.0) return false;
    const auto hit =
        m_level.castRay({before.position, (m_state.position - before.position) / length}, length);
    return hit && !isGround(hit->normal);
}

// A landing stays its leg for good, unless it is skipped.
std::optional<Leg> AircraftFlight::leg() const {
    const Pilot& pilot = m_design.pilot;
    const bool hasRoute = pilot.kind == PilotKind::navigator || pilot.kind == PilotKind::classic;
    const std::size_t left = pilot.waypoints.size() - m_waypointsPassed;
    if (!hasRoute || pilot.waypoints.empty()) return std::nullopt;
    if (pilot.land && !m_hasSkippedLanding && left <= 1) return Leg{pilot.waypoints.back(), true};
    return left > 0 ? std::optional(Leg{pilot.waypoints[m_waypointsPassed]}) : std::nullopt;
}

Commands AircraftFlight::decide() {
    const PilotKind kind = m_design.pilot.kind;
    if (kind == PilotKind::none) return {m_inputs.controlsAt(m_step)};
    const Moving self{m_state.position, m_velocity};
    Commands commands;
    if (kind == PilotKind::navigator) {
        commands = {m_navigator->decide(m_state, leg())};
    } else if (kind != PilotKind::classic) {
        commands = {m_combatPilot.decide(m_state, self, m_time, m_weapons, *m_navigator)};
    } else if (const std::optional<Leg> bound = leg()) {
        commands = classicCommands(m_state, m_design, *bound, m_randomState);
    }
    const auto isDue = [&](const SightedWeapon& weapon) {
        return weapon.design->role == WeaponRole::bomb &&
               isOverTarget(weapon, self, attitudeOf(m_state), m_time);
    };
    if (std::ranges::any_of(m_weapons, isDue)) commands.bomb = 1.0;
    return commands;
}

void AircraftFlight::followRoute() {
    const Pilot& pilot = m_design.pilot;
    const bool standsStill = m_state.onGround && m_state.speed < 1.0;
    bool hasLanded = pilot.kind == PilotKind::none && standsStill && m_hasFlown;
    if (const std::optional<Leg> bound = leg()) {
        const glm::dvec3 offset = bound->target - m_state.position;
        hasLanded =
            bound->lands && standsStill && std::hypot(offset.x, offset.z) <= pilot.stopDistance;
        const bool isThere =
            bound->lands && pilot.kind == PilotKind::navigator
                ? hasLanded
                : passOf(bound->target - m_lastPosition, offset, pilot.stopDistance).hits;
        const bool givesUp = !isThere && m_navigator->skipReason().has_value();
        if ((isThere || givesUp) && m_waypointsPassed < pilot.waypoints.size()) {
            ++m_waypointsPassed;
            m_events.push_back(isThere ? FlightEvent::waypoint : FlightEvent::waypointSkipped);
            if (givesUp) {
                m_hasSkippedLanding = bound->lands;
                m_navigator->skipLeg();
            }
        }
    }
    if (hasLanded && !m_hasLanded) m_events.push_back(FlightEvent::landed);
    m_hasLanded = m_state.onGround && (m_hasLanded || hasLanded);
}

void AircraftFlight::collideWith(AircraftFlight& other) {
    if (!canCollideWith(other) ||
        !passOf(other.m_lastPosition - m_lastPosition, other.m_state.position - m_state.position,
                m_design.radius + other.m_design.radius)
             .hits)
        return;
    startFalling(FlightEvent::crash);
    other.startFalling(FlightEvent::crash);
}

void AircraftFlight::takeDamage(double amount) {
    if (isDown() || amount <= 0.0) return;
    m_health = std::max(0.0, m_health - amount);
    if (m_health == 0.0) startFalling(FlightEvent::destroyed);
}

void AircraftFlight::startFalling(FlightEvent cause) {
    m_events.push_back(cause);
    m_condition = Condition::falling;
    m_state.phase = StuntPhase::none;
}

// It spins down along a ballistic arc, with enough drag to keep it near the fight.
void AircraftFlight::fall() {
    constexpr double damping = 0.12;  // 1/s
    constexpr double spin = 150.0;    // degrees a second
    m_velocity = (m_velocity + m_gravity * m_dt) * std::max(0.0, 1.0 - damping * m_dt);
    m_state.speed = glm::length(m_velocity);
    if (m_state.speed == 0.0) return;
    m_state.heading = slopeDegrees(m_velocity.x, m_velocity.z);
    m_state.pitch = slopeDegrees(m_velocity.y, std::hypot(m_velocity.x, m_velocity.z));
    m_state.bank = wrapDegrees(m_state.bank + spin * m_dt);
    const Ray path{m_state.position, m_velocity / m_state.speed};
    const auto hit = m_level.castRay(path, m_state.speed * m_dt);
    m_state.position += path.direction * (hit ? hit->distance : m_state.speed * m_dt);
    if (!hit) return;
    m_events.push_back(FlightEvent::crash);
    stop();
}

void AircraftFlight::stop() {
    m_condition = Condition::stopped;
    m_velocity = {};
    m_state.speed = 0.0;
}

}  // namespace arcwright
