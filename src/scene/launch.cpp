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

SpreadAxes spreadAxesOf(const World& world, const Body& body) {
    const glm::dvec3 launch = launchVelocity(world, body);
    const double heading = glm::radians(aimOf(launch).heading);
    const glm::dvec3 side = isPlanar(world)
                                ? glm::dvec3(0.0, 0.0, 1.0)
                                : glm::dvec3(std::cos(heading), 0.0, -std::sin(heading));
    return {launch, glm::cross(launch, side), side * glm::length(launch)};
}

void setLaunch(Body& body, const glm::dvec3& velocity) {
    body.velocity = velocity;
    body.launch = {};
}

std::int64_t firstStepAfter(const World& world, double seconds) {
    // A timestep of 1/60 is stored rounded, and one second of it is still 60 steps.
    return static_cast<std::int64_t>(
        std::clamp(std::ceil(seconds / world.timestep - 1e-3), 0.0, 1e18));
}

double chargeAfter(const Charge& charge, double hold) {
    if (!(hold < charge.time)) return 1.0;
    if (charge.curve.empty()) return std::lerp(0.25, 1.0, std::max(0.0, hold) / charge.time);
    const double place =
        std::max(0.0, hold) / charge.time * static_cast<double>(charge.curve.size() - 1);
    const std::size_t index = std::min(static_cast<std::size_t>(place), charge.curve.size() - 2);
    return std::lerp(charge.curve[index], charge.curve[index + 1],
                     place - static_cast<double>(index));
}

std::int64_t fuseStepOf(const World& world, const Body& body) {
    const bool burns = body.ending.fuse > 0.0 && moves(body);
    return std::max<std::int64_t>(1, firstStepAfter(world, burns ? body.ending.fuse : 1e300));
}

}  // namespace arcwright
