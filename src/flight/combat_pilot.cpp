#include "flight/combat_pilot.h"

#include "scene/random.h"

#include <numbers>
#include <utility>

namespace arcwright {
namespace {

constexpr double longestShot = 1.2;  // s of a bullet's flight
// Seconds before a missile arrives.
constexpr double evadersWarning = 8.0;
constexpr double chasersWarning = 3.0;
constexpr double flareWarning = 2.5;

Course courseAlong(const glm::dvec3& way) {
    return {glm::degrees(std::atan2(way.x, way.z)),
            glm::degrees(std::atan2(way.y, std::sqrt(way.x * way.x + way.z * way.z)))};
}

Moving later(const Moving& moving, double seconds) {
    return {moving.position + moving.velocity * seconds, moving.velocity};
}

}  // namespace

CombatPilot::CombatPilot(const Aircraft& aircraft)
    : m_aircraft(aircraft),
      m_randomState(static_cast<std::uint32_t>(
          randomBits(static_cast<std::uint64_t>(aircraft.randomState) + seedOf(aircraft.name)))) {}

void CombatPilot::observe(const Situation& situation) {
    m_seen.push_back(situation);
    const double noticed = situation.time - m_aircraft.pilot.reactionTime + 1e-9;
    while (m_seen.size() > 1 && m_seen[1].time <= noticed) m_seen.pop_front();
    m_known = m_seen.front().time <= noticed ? m_seen.front() : Situation{};
    m_hasNews = true;
}

Controls CombatPilot::decide(const FlightState& state, const Moving& self, double time,
                             std::span<const SightedWeapon> weapons, Navigator& navigator) {
    if (std::exchange(m_hasNews, false)) rethink(state, self, time);
    std::optional<Sighting> target;
    std::optional<Lead> lead;
    bool isOnTarget = false;
    if (m_known.target) {
        target = extrapolated(*m_known.target, time - m_known.time);
        const double range = glm::distance(target->position, self.position);
        target->position += m_aimError * range;
        for (const SightedWeapon& weapon : weapons) {
            const double farthest = glm::length(weapon.sight.muzzleVelocity) + 2.0 * state.speed;
            if (weapon.design->role != WeaponRole::gun || range > 2.0 * farthest) continue;
            const std::optional<Lead> own = leadOn(weapon.sight, self, attitudeOf(state), *target);
            if (!own) continue;
            if (!lead && weapon.sight.muzzleVelocity.z > 0.0) lead = own;
            isOnTarget |=
                own->time <= longestShot && own->miss <= 1.5 * m_known.targetRadius + 0.005 * range;
        }
    }
    const Plan plan = m_plan   ? *m_plan
                      : target ? chase(state, self, *target, lead, navigator.settlingTime())
                               : holdHeight(state, state.heading, m_aircraft.airframe.cruiseSpeed);
    Controls controls = navigator.follow(state, plan.course, plan.speed);
    m_concern = navigator.concern() == Concern::none ? m_planConcern : navigator.concern();
    controls.gun = isOnTarget && !state.onGround ? 1.0 : 0.0;
    controls.missile = m_triggers.missile;
    controls.flare = m_triggers.flare;
    return controls;
}

// All that needn't be decided in every step.
void CombatPilot::rethink(const FlightState& state, const Moving& self, double time) {
    const Pilot& pilot = m_aircraft.pilot;
    if (time >= m_nextJink) {
        m_nextJink = time + draw(1.0, 2.5);
        m_jink = draw(-25.0, 25.0);
        // An even draw within √3 deviations has that deviation.
        const double most = std::numbers::sqrt3 * glm::radians(pilot.aimError);
        m_aimError = {draw(-most, most), draw(-most, most), draw(-most, most)};
    }
    const double age = time - m_known.time;
    const bool evades = pilot.kind == PilotKind::evade;
    const double untilHit = m_known.missile ? timeToGo(later(*m_known.missile, age), self) : 1e9;
    const Missile* missile = m_seen.back().nextMissile;
    m_triggers.flare = untilHit < flareWarning ? 1.0 : 0.0;
    m_triggers.missile =
        missile && m_known.target && m_seen.back().target && !state.onGround &&
                isInLaunchZone(*missile, self, attitudeOf(state), later(*m_known.target, age))
            ? 1.0
            : 0.0;

    m_planConcern = Concern::obstacle;
    m_plan = avoidTraffic(state, self);
    if (m_plan) return;
    m_planConcern = Concern::attack;
    if (untilHit < (evades ? evadersWarning : chasersWarning)) {
        m_plan = breakFrom(state, self, later(*m_known.missile, age));
    } else if (m_known.target && evades) {
        const Moving enemy = later(*m_known.target, age);
        m_plan = evade(state, self, enemy);
        if (m_plan) return;
        m_planConcern = Concern::none;
        m_plan = holdHeight(state, courseAlong(self.position - enemy.position).heading,
                            m_aircraft.airframe.maxSpeed);
    } else if (m_known.target && isExtending(state, time)) {
        m_planConcern = Concern::room;
        m_plan = holdHeight(state, state.heading, m_aircraft.airframe.maxSpeed);
    } else {
        m_planConcern = Concern::none;
    }
}

// Pure pursuit brings it in behind, and within gun range it pulls lead.
CombatPilot::Plan CombatPilot::chase(const FlightState& state, const Moving& self,
                                     const Sighting& target, const std::optional<Lead>& lead,
                                     double settlingTime) const {
    const Airframe& airframe = m_aircraft.airframe;
    const glm::dvec3 toAim =
        (lead && lead->time < 1.5 * longestShot ? lead->aimPoint : target.position) - self.position;
    Course course = courseAlong(toAim);
    // The navigator closes on a heading gradually, so it is given the one that is to come.
    const glm::dvec3 drift = target.velocity - self.velocity;
    const double swing = (toAim.z * drift.x - toAim.x * drift.z) /
                         std::max(toAim.x * toAim.x + toAim.z * toAim.z, 1.0);
    course.heading += std::clamp(glm::degrees(swing) * settlingTime, -30.0, 30.0);

    const double targetSpeed = glm::length(target.velocity);
    const double following = std::clamp(1.5 * targetSpeed, 60.0, 300.0);
    const double gap = glm::distance(target.position, self.position) - following;
    // No faster than it can brake from in time.
    const double overtake =
        std::min(0.4 * gap, std::sqrt(brakingOf(airframe) * std::max(gap, 0.0)));
    const bool isTurningHard = std::abs(wrapDegrees(course.heading - state.heading)) > 45.0;
    const double slowest = std::min(
        1.25 * std::max(airframe.takeoffSpeed, airframe.cruiseSpeed / 3.6), airframe.cruiseSpeed);
    const double speed = std::clamp(isTurningHard ? turningSpeed() : targetSpeed + overtake,
                                    slowest, airframe.maxSpeed);
    if (state.speed < 0.95 * slowest) course.pitch = std::min(course.pitch, 0.0);  // or it stalls
    return {course, speed};
}

// It breaks from an enemy that is near, and points at it. From any other it runs.
std::optional<CombatPilot::Plan> CombatPilot::evade(const FlightState& state, const Moving& self,
                                                    const Moving& enemy) const {
    const glm::dvec3 offset = self.position - enemy.position;
    const double range = glm::length(offset);
    const double speed = glm::length(enemy.velocity);
    const bool isPointedAt = glm::dot(offset, enemy.velocity) > 0.8 * range * speed;
    if (!isPointedAt || range > std::max(600.0, 4.0 * speed)) return std::nullopt;
    return breakFrom(state, self, enemy);
}

// Across the threat's line of sight, which asks the most of its turn.
CombatPilot::Plan CombatPilot::breakFrom(const FlightState& state, const Moving& self,
                                         const Moving& threat) const {
    const double away = courseAlong(self.position - threat.position).heading;
    const double side = wrapDegrees(state.heading - away);
    const double across = std::copysign(90.0, std::abs(side) > 1.0 ? side : m_jink);
    Plan plan = holdHeight(state, away + across, turningSpeed());
    if (state.speed > 1.3 * m_aircraft.airframe.takeoffSpeed) plan.course.pitch += m_jink;
    return plan;
}

// Each steers away from where the other will pass.
std::optional<CombatPilot::Plan> CombatPilot::avoidTraffic(const FlightState& state,
                                                           const Moving& self) const {
    const Situation& now = m_seen.back();
    if (!now.traffic) return std::nullopt;
    const Airframe& airframe = m_aircraft.airframe;
    const glm::dvec3 offset = now.traffic->position - self.position;
    const glm::dvec3 drift = (now.traffic->velocity - self.velocity) * longestConflictTime;
    const double fraction = passOf(offset, offset + drift, 0.0).fraction;
    // The time that it needs to move aside by the separation, and some more.
    const double lateral = state.speed *
                           glm::radians(std::max(airframe.turnRate, airframe.pitchRate)) *
                           agilityAt(airframe, state.speed);
    const double needed = 0.6 + 1.3 * std::sqrt(2.0 * now.separation / std::max(lateral, 0.1));
    if (fraction * longestConflictTime > needed) return std::nullopt;

    const glm::dvec3 passing = offset + drift * fraction;
    const double toRight = glm::dot(passing, noseOf(state.heading + 90.0, 0.0));
    const bool climbs = std::abs(passing.y) > 1.0 ? passing.y < 0.0 : now.yieldsUpward;
    return Plan{
        {state.heading + (toRight > 1.0 ? -60.0 : 60.0), state.pitch + (climbs ? 25.0 : -25.0)},
        std::max(state.speed, airframe.cruiseSpeed)};
}

// Toward the height at which it started, or one that is safe.
CombatPilot::Plan CombatPilot::holdHeight(const FlightState& state, double heading,
                                          double speed) const {
    const double wanted = std::max(m_aircraft.position.y, state.groundLevel + 100.0);
    return {{heading, std::clamp(0.05 * (wanted - state.position.y), -20.0, 20.0)}, speed};
}

// A turn can't bring the nose onto a target that stays inside it, and two that turn alike would
// circle for ever. So in time it flies off, to come back with room for a pass.
bool CombatPilot::isExtending(const FlightState& state, double time) {
    const Airframe& airframe = m_aircraft.airframe;
    const double rate =
        glm::radians(std::max(airframe.turnRate, 1.0)) * agilityAt(airframe, turningSpeed());
    const double radius = turningSpeed() / rate;
    const glm::dvec3 offset = m_known.target->position - state.position;
    const bool isAhead = std::abs(wrapDegrees(courseAlong(offset).heading - state.heading)) < 20.0;
    const bool hasRoom = glm::length(offset) > 4.0 * radius;
    if (hasRoom) m_extendsUntil = 0.0;
    if (isAhead || hasRoom || time < m_extendsUntil) m_givesUpAt = 0.0;
    if (m_givesUpAt == 0.0) m_givesUpAt = time + draw(4.0, 10.0) / rate;  // about a circle
    if (time >= m_givesUpAt) m_extendsUntil = time + 8.0 / rate;
    return time < m_extendsUntil;
}

// Without a corner speed, the faster it flies the faster it turns.
double CombatPilot::turningSpeed() const {
    const Airframe& airframe = m_aircraft.airframe;
    const double corner = airframe.energy.cornerSpeed;
    return corner > 0.0
               ? std::min(std::max(corner, 1.25 * airframe.takeoffSpeed), airframe.maxSpeed)
               : std::lerp(airframe.cruiseSpeed, airframe.maxSpeed, 0.25);
}

}  // namespace arcwright
