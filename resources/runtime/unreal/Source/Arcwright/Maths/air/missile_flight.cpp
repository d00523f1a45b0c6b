#include "air/missile_flight.h"

#include "shot/launching.h"

namespace arcwright {

MissileFlight::MissileFlight(Missile design, const Moving& launch, const glm::dquat& orientation,
                             double dt)
    : m_design(std::move(design)), m_dt(dt), m_self(launch), m_orientation(orientation) {
    m_homing.emplace(m_design, dt);
    pointAlongVelocity();
}

void MissileFlight::retune(Missile design, double dt) {
    m_design = std::move(design);
    if (dt != m_dt) m_homing.emplace(m_design, dt);
    m_dt = dt;
}

void MissileFlight::advance(const CollisionWorld& level, const std::optional<TargetMove>& target,
                            const std::optional<Moving>& flare) {
    if (m_lock == Lock::flare) home(flare);
    if (m_lock == Lock::target && target) home(target->from);

    const MissileMotor& motor = m_design.motor;
    const double thrust = m_age < motor.burnTime - stepTolerance * m_dt ? motor.acceleration : 0.0;
    const double before = glm::length(m_self.velocity);
    const double speed = std::max(0.0, before + (thrust - motor.drag * before * before) * m_dt);
    const Ray path{m_self.position, before > 0.0 ? m_self.velocity / before : nose()};
    m_self.velocity = path.direction * speed;
    m_age += m_dt;
    if (m_age > m_design.lifetime - 0.5 * m_dt) m_fate = Fate::expired;

    const auto wall = speed > 0.0 ? level.castRay(path, speed * m_dt) : std::nullopt;
    const double flown = wall ? wall->distance / (speed * m_dt) : 1.0;  // of the step
    m_self.position += m_self.velocity * (m_dt * flown);
    if (wall) m_fate = Fate::crashed;
    if (!target) return;
    const glm::dvec3& start = target->from.position;
    const Pass pass =
        passOf(start - path.origin, glm::mix(start, target->to, flown) - m_self.position,
               m_design.hitRadius);
    if (!pass.hits) return;
    m_self.position = glm::mix(path.origin, m_self.position, pass.fraction);
    m_fate = Fate::hit;
}

void MissileFlight::home(const std::optional<Moving>& aim) {
    if (!aim || whyItCannotSee(m_design.seeker, nose(), aim->position - m_self.position)) {
        m_lock = Lock::none;
        return;
    }
    m_self.velocity = m_homing->steer(m_self, *aim);
    pointAlongVelocity();
}

// By the shortest turn, so that it doesn't roll.
void MissileFlight::pointAlongVelocity() {
    const glm::dvec3 across = glm::cross(nose(), m_self.velocity);
    const double angle = std::atan2(glm::length(across), glm::dot(nose(), m_self.velocity));
    const glm::dvec3 axis = glm::length(across) > 1e-12 ? glm::normalize(across)
                                                        : m_orientation * glm::dvec3(0.0, 1.0, 0.0);
    if (m_self.velocity != glm::dvec3())
        m_orientation = glm::normalize(glm::angleAxis(angle, axis) * m_orientation);
}

bool MissileFlight::isDecoyedBy(std::string_view flare, const glm::dvec3& position) {
    const Seeker& seeker = m_design.seeker;
    const std::uint64_t luck =
        randomBits(static_cast<std::uint64_t>(seeker.seed) + seedOf(m_design.name)) + seedOf(flare);
    const bool follows = m_lock == Lock::target && randomFraction(luck) < seeker.flareChance &&
                         !whyItCannotSee(seeker, nose(), position - m_self.position);
    if (follows) m_lock = Lock::flare;
    return follows;
}

}  // namespace arcwright
