// When a shot leaves, how fast, and how far it strays.
#pragma once

#include "scene/random.h"

#include <glm/vec3.hpp>

#include <algorithm>
#include <span>

namespace arcwright {

// A timestep of 1/60 is stored rounded, and one second of it is still 60 steps.
inline constexpr double stepTolerance = 1e-3;

// To the first step that is at least so long after step 0.
inline std::int64_t stepsUntil(double seconds, double timestep) {
    return static_cast<std::int64_t>(
        std::clamp(std::ceil(seconds / timestep - stepTolerance), 0.0, 1e18));
}

// The share of the launch speed after a hold. The curve has even steps from none to a full one.
inline double chargeAfter(double hold, double fullTime, std::span<const double> curve) {
    if (fullTime <= 0.0 || hold >= fullTime) return 1.0;
    const double share = std::max(hold, 0.0) / fullTime;
    if (curve.size() < 2) return std::lerp(0.25, 1.0, share);
    const double place = share * static_cast<double>(curve.size() - 1);
    const std::size_t index = std::min(static_cast<std::size_t>(place), curve.size() - 2);
    return std::lerp(curve[index], curve[index + 1], place - static_cast<double>(index));
}

// Standard deviations from shot to shot.
struct Scatter {
    double angle = 0.0;  // radians
    double speed = 0.0;  // a share of the launch speed
    std::uint64_t seed = 1;
    bool isPlanar = false;  // it stays in the x-y plane

    // The launch velocity of that shot in the seed's sequence.
    glm::dvec3 draw(const glm::dvec3& launch, std::uint64_t shot) const {
        const double level = std::hypot(launch.x, launch.z);
        const double length = glm::length(launch);
        glm::dvec3 side(0.0, 0.0, isPlanar ? 1.0 : -1.0);
        if (!isPlanar && level > 1e-9 * length) side = glm::dvec3(launch.z, 0.0, -launch.x) / level;

        const std::uint64_t place = randomBits(seed) + 3 * shot;
        const double pitch = angle * randomNormal(place);
        const double yaw = isPlanar ? 0.0 : angle * randomNormal(place + 1);
        const glm::dvec3 raised =
            launch * std::cos(pitch) + glm::cross(launch, side) * std::sin(pitch);
        return (raised * std::cos(yaw) + side * (length * std::sin(yaw))) *
               std::max(0.0, 1.0 + speed * randomNormal(place + 2));
    }
};

}  // namespace arcwright
