#include "simulation/missile_run.h"

#include "scene/launch.h"
#include "scene/world.h"

#include <cmath>

namespace arcwright {
namespace {

std::int64_t stepsIn(double seconds, double dt) {
    return std::llround(std::min(seconds / dt, 1e15));
}

}  // namespace

Sample launchOf(const World& world, const Missile& missile) {
    const glm::dvec3 velocity = inWorld(world, missile.velocity);
    const Aim aim = aimOf(velocity);
    return {static_cast<double>(stepsIn(missile.launchDelay, world.timestep)) * world.timestep,
            inWorld(world, missile.position), velocity,
            orientationOf({-aim.elevation, aim.heading, 0.0}), aim.speed};
}

MissileRun::MissileRun(const World& world, const Missile& missile)
    : m_missile(missile),
      m_dt(world.timestep),
      m_launchStep(stepsIn(missile.launchDelay, m_dt)),
      m_lastStep(m_launchStep + stepsIn(missile.lifetime, m_dt)),
      m_sample(launchOf(world, missile)),
      m_seeker(missile, m_dt) {}

void MissileRun::advance(const Scene& scene, const CollisionWorld& level,
                         const std::optional<TargetMove>& target) {
    ++m_step;
    if (m_step <= m_launchStep || m_step > m_lastStep) return;
    const glm::dvec3 from = m_sample.position;
    if (target) {
        const glm::dvec3 velocity = m_seeker.steer({from, m_sample.velocity}, target->from);
        if (velocity != m_sample.velocity) {
            m_sample.orientation = glm::normalize(
                glm::dquat(m_sample.velocity / m_sample.speed, velocity / m_sample.speed) *
                m_sample.orientation);
        }
        m_sample.velocity = velocity;
    }

    const glm::dvec3 to = from + m_sample.velocity * m_dt;
    const double length = glm::distance(from, to);
    const auto hit =
        length > 0.0 ? level.castRay({from, (to - from) / length}, length) : std::nullopt;
    const bool crashes = hit && hit->distance < length;
    const double fraction = crashes ? hit->distance / length : 1.0;
    m_sample.time = static_cast<double>(m_step) * m_dt;
    m_sample.position = crashes ? glm::mix(from, to, fraction) : to;
    if (crashes)
        m_end = {EventKind::crash, m_step, m_sample.time, m_sample.position,
                 obstacleNameAt(scene, hit->obstacle)};

    if (target) {
        const glm::dvec3 targetAtEnd =
            glm::mix(target->from.position, target->to.position, fraction);
        const Pass pass = passOf(target->from.position - from, targetAtEnd - m_sample.position,
                                 m_missile.hitRadius);
        const Event event{pass.hits ? EventKind::hit : EventKind::miss,
                          m_step,
                          m_sample.time,
                          glm::mix(from, m_sample.position, pass.fraction),
                          m_missile.target,
                          {},
                          pass.distance};
        if (pass.hits || !m_closest || pass.distance < m_closest->distance) m_closest = event;
        if (pass.hits) {
            m_sample.position = event.position;
            m_end = event;
        }
    }
    if (m_end) m_lastStep = m_step;
}

Outcome MissileRun::outcome() const {
    Outcome outcome;
    // One that still flies hasn't missed yet, unless it has been nearer.
    if (m_closest && m_closest->kind == EventKind::miss && (isOver() || m_closest->step < m_step))
        outcome.events.push_back(*m_closest);
    if (m_end) outcome.events.push_back(*m_end);
    return outcome;
}

}  // namespace arcwright
