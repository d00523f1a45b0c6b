// A pilot aims by a table of how a shot flies when it leaves in level flight.
#pragma once

#include "flight/gun_sight.h"
#include "shot/ballistics.h"

namespace arcwright {

// Fills in the sight's points, for `duration` seconds. Its muzzle values must be set.
inline void tabulate(GunSight& sight, Ballistics shot, const glm::dvec3& spin, double cruiseSpeed,
                     double duration) {
    constexpr std::int64_t mostPoints = 48;
    shot.timestep = std::max(shot.timestep, duration / 1e4);
    const std::int64_t steps = std::max<std::int64_t>(1, stepsUntil(duration, shot.timestep));
    const std::int64_t stride = (steps + mostPoints - 1) / mostPoints;
    sight.interval = static_cast<double>(stride) * shot.timestep;
    sight.points = {{}};

    const glm::dvec3 launch =
        sight.muzzleVelocity + glm::dvec3(0.0, 0.0, cruiseSpeed * sight.inheritVelocity);
    const glm::dvec3 level(launch.x, 0.0, launch.z);
    glm::dvec3 moved;
    for (Ballistics::State state = shot.launch(launch, spin, {}); state.steps < steps;) {
        moved += shot.advance(state);
        if (state.steps % stride != 0) continue;
        const double carry = glm::length(level) > 1.0
                                 ? glm::dot(moved, level) / glm::dot(level, level)
                                 : static_cast<double>(state.steps) * shot.timestep;
        sight.points.push_back({carry, moved - launch * carry});
    }
}

}  // namespace arcwright
