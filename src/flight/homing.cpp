#include "flight/homing.h"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>

namespace arcwright {
namespace {

// The earliest t > 0 with |offset + velocity t| = speed t.
std::optional<double> timeToMeet(const glm::dvec3& offset, const glm::dvec3& velocity,
                                 double speed) {
    const double closing = -glm::dot(offset, velocity);
    const double squared = glm::dot(offset, offset);
    const double discriminant =
        closing * closing + (speed * speed - glm::dot(velocity, velocity)) * squared;
    if (discriminant < 0.0) return std::nullopt;
    // This form of the root holds when the two speeds are equal, too.
    const double divisor = closing + std::sqrt(discriminant);
    return divisor > 0.0 ? std::optional(squared / divisor) : std::nullopt;
}

// A target dead astern is turned toward on the level.
glm::dvec3 turnAxis(const glm::dvec3& nose, const glm::dvec3& across) {
    if (glm::length(across) > 1e-9) return glm::normalize(across);
    const glm::dvec3 up = std::abs(nose.y) < 0.9 ? glm::dvec3(0, 1, 0) : glm::dvec3(0, 0, 1);
    return glm::normalize(up - nose * glm::dot(up, nose));
}

}  // namespace

std::optional<OutOfView> whyItCannotSee(const Seeker& seeker, const glm::dvec3& nose,
                                        const glm::dvec3& offset) {
    if (seeker.range == 0.0 && seeker.cone >= 180.0) return std::nullopt;
    const double range = glm::length(offset);
    if (seeker.range > 0.0 && range > seeker.range) return OutOfView::beyondRange;
    const bool isInCone =
        seeker.cone >= 180.0 ||
        glm::dot(nose, offset) >= std::cos(glm::radians(seeker.cone)) * glm::length(nose) * range;
    return isInCone ? std::nullopt : std::optional(OutOfView::outsideCone);
}

double speedAfter(const MissileMotor& motor, double speed, double flown, double dt) {
    speed += motor.acceleration * std::clamp(motor.burnTime - flown, 0.0, dt);
    return speed / (1.0 + motor.drag * speed * dt);
}

glm::dvec3 Homing::steer(const Moving& self, const Moving& target) {
    const double speed = glm::length(self.velocity);
    const bool leads = m_missile.guidance == Guidance::lead;
    glm::dvec3 toAim = target.position - self.position;
    if (leads) toAim += target.velocity * timeToMeet(toAim, target.velocity, speed).value_or(0.0);
    const double distance = glm::length(toAim);
    if (speed == 0.0 || distance == 0.0 || m_missile.turnRate == 0.0) return self.velocity;

    const glm::dvec3 nose = self.velocity / speed;
    const glm::dvec3 across = glm::cross(nose, toAim / distance);
    const double angle = std::atan2(glm::length(across), glm::dot(nose, toAim / distance));
    // Turning would only circle a point deep inside the turn, so lead flies on until there is room.
    const double radius = speed / glm::radians(m_missile.turnRate);
    const double fromCentre =
        std::hypot(distance * std::cos(angle), distance * std::sin(angle) - radius);
    const bool isInsideTurn = fromCentre < radius - m_missile.hitRadius;
    if (leads &&
        (needsRoom(glm::distance(target.position, self.position), radius, speed) || isInsideTurn)) {
        return self.velocity;
    }

    const double turn = std::min(angle, glm::radians(m_missile.turnRate) * m_dt);
    m_turned += turn;
    return glm::normalize(glm::angleAxis(turn, turnAxis(nose, across)) * nose) * speed;
}

// A missile that has turned most of a circle without a hit is weaving round its target. It flies
// off until there are two turn radii between them, and tries again.
bool Homing::needsRoom(double range, double turnRadius, double speed) {
    constexpr double mostOfACircle = 5.0;  // radians
    if (m_turned > mostOfACircle) {
        m_turned = 0.0;
        m_makingRoom = 4.0 * turnRadius / speed;
    }
    m_makingRoom = range > 2.0 * turnRadius ? 0.0 : m_makingRoom - m_dt;
    return m_makingRoom > 0.0;
}

Pass passOf(const glm::dvec3& before, const glm::dvec3& after, double hitRadius) {
    const glm::dvec3 move = after - before;
    const double lengthSquared = glm::dot(move, move);
    if (glm::length(before) <= hitRadius || lengthSquared == 0.0) {
        return {0.0, glm::length(before), glm::length(before) <= hitRadius};
    }
    const double nearest = -glm::dot(before, move) / lengthSquared;
    const double fraction = std::clamp(nearest, 0.0, 1.0);
    const double distance = glm::length(before + move * fraction);
    if (distance > hitRadius) return {fraction, distance, false};
    const glm::dvec3 abeam = before + move * nearest;
    const double halfChord =
        std::sqrt(std::max(0.0, hitRadius * hitRadius - glm::dot(abeam, abeam)) / lengthSquared);
    return {std::clamp(nearest - halfChord, 0.0, 1.0), hitRadius, true};
}

}  // namespace arcwright
