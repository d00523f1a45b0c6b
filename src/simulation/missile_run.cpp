#include "simulation/missile_run.h"

#include "scene/launch.h"
#include "scene/random.h"
#include "scene/translation.h"
#include "scene/world.h"

#include <cmath>

namespace arcwright {
namespace {

std::int64_t stepsIn(double seconds, double dt) {
    return std::llround(std::min(seconds / dt, 1e15));
}

// Empty if the seeker sees its target.
std::string_view clauseOf(std::optional<OutOfView> reason) {
    if (!reason) return {};
    return reason == OutOfView::beyondRange ? translatable("it is beyond the seeker's range")
                                            : translatable("it is outside the seeker's cone");
}

}  // namespace

Sample launchOf(const World& world, const Missile& missile) {
    const glm::dvec3 velocity = inWorld(world, missile.velocity);
    const Aim aim = aimOf(velocity);
    return {static_cast<double>(stepsIn(missile.launchDelay, world.timestep)) * world.timestep,
            inWorld(world, missile.position), velocity,
            orientationOf({-aim.elevation, aim.heading, 0.0}), aim.speed};
}

Missile firedFrom(const Muzzle& muzzle, Missile design) {
    design.position = muzzle.position + muzzle.orientation * design.position;
    design.velocity = muzzle.velocity + muzzle.orientation * design.velocity;
    design.launchDelay = 0.0;
    design.launcher = {};
    design.damage = design.damage.value_or(std::numeric_limits<double>::infinity());
    return design;
}

MissileRun::MissileRun(const World& world, const Missile& missile, const glm::dquat& attitude)
    : m_missile(missile),
      m_dt(world.timestep),
      m_launchStep(stepsIn(missile.launchDelay, m_dt)),
      m_lastStep(m_launchStep + stepsIn(missile.lifetime, m_dt)),
      m_burnoutStep(m_launchStep + firstStepAfter(world, missile.motor.burnTime)),
      m_sample(launchOf(world, missile)),
      m_homing(missile, m_dt) {
    if (m_sample.speed == 0.0 && missile.motor.acceleration > 0.0) m_sample.orientation = attitude;
}

void MissileRun::advance(const Scene& scene, const CollisionWorld& level,
                         const std::optional<TargetMove>& target,
                         const std::optional<Moving>& flare) {
    ++m_step;
    if (m_step <= m_launchStep || m_step > m_lastStep) return;
    m_sample.time = static_cast<double>(m_step) * m_dt;
    const glm::dvec3 from = m_sample.position;
    const std::size_t lockEvents = m_lockEvents.size();
    if (m_lock == Lock::flare) home(flare);
    if (m_lock == Lock::target && target) home(target->from);
    burn();

    const glm::dvec3 to = from + m_sample.velocity * m_dt;
    const double length = glm::distance(from, to);
    const auto hit =
        length > 0.0 ? level.castRay({from, (to - from) / length}, length) : std::nullopt;
    const bool crashes = hit && hit->distance < length;
    const double fraction = crashes ? hit->distance / length : 1.0;
    m_sample.position = crashes ? glm::mix(from, to, fraction) : to;
    if (crashes) m_end = eventNow(EventKind::crash, obstacleNameAt(scene, hit->obstacle));
    if (target) pass(from, *target, fraction);
    if (m_lockEvents.size() > lockEvents) m_lockEvents.back().position = m_sample.position;
    if (m_end) m_lastStep = m_step;
}

void MissileRun::home(const std::optional<Moving>& aim) {
    const glm::dvec3 nose =
        m_sample.speed > 0.0 ? m_sample.velocity : m_sample.orientation * glm::dvec3(0, 0, 1);
    const std::string_view reason =
        aim ? clauseOf(whyItCannotSee(m_missile.seeker, nose, aim->position - m_sample.position))
            : translatable("it has burnt out");
    if (!reason.empty()) {
        m_lockEvents.push_back(
            eventNow(EventKind::lockLost, m_lock == Lock::flare ? m_flare : m_missile.target));
        m_lockEvents.back().reason = reason;
        m_lock = Lock::none;
        return;
    }
    const glm::dvec3 velocity = m_homing.steer({m_sample.position, m_sample.velocity}, *aim);
    if (velocity == m_sample.velocity) return;
    m_sample.orientation =
        glm::normalize(glm::dquat(m_sample.velocity / m_sample.speed, velocity / m_sample.speed) *
                       m_sample.orientation);
    m_sample.velocity = velocity;
}

void MissileRun::burn() {
    const MissileMotor& motor = m_missile.motor;
    const double thrust = m_step <= m_burnoutStep ? motor.acceleration : 0.0;
    if (thrust == 0.0 && motor.drag == 0.0) return;
    const double before = m_sample.speed;
    m_sample.speed = std::max(0.0, before + (thrust - motor.drag * before * before) * m_dt);
    m_sample.velocity = before > 0.0 ? m_sample.velocity * (m_sample.speed / before)
                                     : m_sample.orientation * glm::dvec3(0.0, 0.0, m_sample.speed);
}

// `fraction` is of the step, up to where it crashed.
void MissileRun::pass(const glm::dvec3& from, const TargetMove& target, double fraction) {
    const glm::dvec3 targetAtEnd = glm::mix(target.from.position, target.to.position, fraction);
    const Pass pass =
        passOf(target.from.position - from, targetAtEnd - m_sample.position, m_missile.hitRadius);
    const glm::dvec3 position = glm::mix(from, m_sample.position, pass.fraction);
    if (pass.distance < m_nearest.distance) m_nearest = {m_step, position, pass.distance};
    if (!pass.hits) return;
    m_sample.position = position;
    m_end = eventNow(EventKind::hit, m_missile.target);
    m_end->distance = pass.distance;
}

bool MissileRun::isDecoyedBy(const std::string& flare, const glm::dvec3& position,
                             std::uint64_t serial) {
    const Seeker& seeker = m_missile.seeker;
    const std::uint64_t luck =
        randomBits(static_cast<std::uint64_t>(seeker.seed) + seedOf(m_missile.name));
    if (!isHoming() || whyItCannotSee(seeker, m_sample.velocity, position - m_sample.position) ||
        randomFraction(luck + serial) >= seeker.flareChance)
        return false;
    m_lock = Lock::flare;
    m_flare = flare;
    m_lockEvents.push_back(eventNow(EventKind::decoyed, flare));
    return true;
}

Event MissileRun::eventNow(EventKind kind, std::string other) const {
    return {kind, m_step, m_sample.time, m_sample.position, std::move(other)};
}

Outcome MissileRun::outcome() const {
    Outcome outcome{m_lockEvents};
    // One that still flies hasn't missed yet, unless it has been nearer.
    const auto& [step, position, distance] = m_nearest;
    if (!hasHit() && std::isfinite(distance) && (isOver() || step < m_step)) {
        outcome.events.push_back({EventKind::miss,
                                  step,
                                  static_cast<double>(step) * m_dt,
                                  position,
                                  m_missile.target,
                                  {},
                                  distance});
    }
    if (m_end) outcome.events.push_back(*m_end);
    std::ranges::stable_sort(outcome.events, {}, &Event::step);
    return outcome;
}

}  // namespace arcwright
