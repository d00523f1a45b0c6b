#include "scene/launch.h"

#include "scene/axis_locks.h"
#include "scene/objects.h"
#include "scene/world.h"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

namespace arcwright {
Aim aimOf(const glm::dvec3& velocity) {
    const double level = std::hypot(velocity.x, velocity.z);
    Aim aim{.speed = glm::length(velocity),
            .elevation = glm::degrees(std::atan2(velocity.y, level))};
    if (level > 0.0) aim.heading = glm::degrees(std::atan2(velocity.x, velocity.z));
    return aim;
}

glm::dvec3 velocityOf(const Aim& aim) {
    if (aim.speed == 0.0) return glm::dvec3(0.0);
    const double elevation = glm::radians(aim.elevation);
    const double heading = glm::radians(aim.heading);
    const glm::dvec3 direction(std::cos(elevation) * std::sin(heading), std::sin(elevation),
                               std::cos(elevation) * std::cos(heading));
    const double scale = std::pow(10.0, 7.0 - std::ceil(std::log10(std::abs(aim.speed))));
    return glm::round(direction * aim.speed * scale) / scale + 0.0;  // adding 0 turns -0 into 0
}

glm::dvec3 launchVelocity(const World& world, const Body& body) {
    if (!moves(body)) return glm::dvec3(0.0);
    glm::dvec3 velocity = body.velocity + body.launch.velocityChange;
    if (isDynamic(body)) {
        velocity += (body.launch.impulse + body.launch.force * world.timestep) / body.mass;
    }
    return withoutLocked(axisLocksOf(world, body).motion, inWorld(world, velocity));
}

void setLaunch(Body& body, const glm::dvec3& velocity) {
    body.velocity = velocity;
    body.launch = {};
}

std::int64_t fuseStepOf(const World& world, const Body& body) {
    constexpr double never = 1e18;
    const double steps =
        body.ending.fuse > 0.0 && moves(body) ? body.ending.fuse / world.timestep : never;
    // A timestep of 1/60 is stored rounded, and one second of it is still 60 steps.
    return static_cast<std::int64_t>(std::clamp(std::ceil(steps - 1e-3), 1.0, never));
}

}  // namespace arcwright
