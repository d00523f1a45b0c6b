#include "flight/gunner.h"

namespace arcwright {
namespace {

// How far ahead a target that flees at that speed can start, and still be caught.
double reachOf(const Missile& missile, double speed, double fleeing) {
    constexpr int steps = 40;
    const double dt = std::min(missile.lifetime, 20.0) / steps;
    double gained = 0.0;
    double most = 0.0;
    for (int step = 0; step < steps; ++step) {
        speed = speedAfter(missile.motor, speed, step * dt, dt);
        gained += (speed - fleeing) * dt;
        most = std::max(most, gained);
    }
    return most;
}

}  // namespace

double timeToGo(const Moving& from, const Moving& to) {
    const glm::dvec3 offset = to.position - from.position;
    const double closing = glm::dot(offset, from.velocity - to.velocity);
    return closing > 0.0 ? glm::dot(offset, offset) / closing
                         : std::numeric_limits<double>::infinity();
}

bool isInLaunchZone(const Missile& missile, const Moving& self, const glm::dquat& attitude,
                    const Moving& target) {
    constexpr double margin = 0.7;
    constexpr double widestShot = 25.0;  // degrees off its nose
    const glm::dvec3 launch =
        attitude * missile.velocity + self.velocity * missile.launcher.inheritVelocity;
    const glm::dvec3 nose = glm::length(launch) > 0.0 ? launch : attitude * glm::dvec3(0, 0, 1);
    const glm::dvec3 offset = target.position - self.position;
    const Seeker narrowed{std::min(margin * missile.seeker.cone, widestShot),
                          margin * missile.seeker.range};
    if (whyItCannotSee(narrowed, nose, offset)) return false;
    const double range = glm::length(offset);
    // A target that comes toward it may turn away.
    const double fleeing = std::max(0.0, glm::dot(target.velocity, offset) / range);
    return range > 0.7 * glm::length(launch) &&
           range < margin * reachOf(missile, glm::length(launch), fleeing);
}

bool isOverTarget(const SightedWeapon& bomb, const Moving& self, const glm::dquat& attitude,
                  double time) {
    const Body& design = *bomb.design;
    if (design.target.kind != TargetKind::point) return false;
    const glm::dvec3 target = design.target.position + design.target.velocity * time;
    const std::optional<glm::dvec3> impact = impactPointOf(bomb.sight, self, attitude, target.y);
    const glm::dvec3 course(self.velocity.x, 0.0, self.velocity.z);
    const double speed = glm::length(course);
    if (!impact || speed == 0.0) return false;
    const double beyond = glm::dot(*impact - target, course / speed);
    const double aside = glm::distance(*impact - course / speed * beyond, target);
    const double near = std::max(design.target.radius, design.ending.blastRadius);
    return aside <= near && beyond >= -near / 2.0 &&
           beyond <= near + speed * design.burst.count * design.burst.interval;
}

}  // namespace arcwright
