#include "simulation/muzzle.h"

#include "collision/collider.h"
#include "scene/launch.h"
#include "scene/random.h"
#include "scene/world.h"

namespace arcwright {

Muzzle muzzleOn(const Sample& launcher, const Launcher& mount, bool isAircraft) {
    return {launcher.time, launcher.position,
            isAircraft ? launcher.orientation : Muzzle{}.orientation,
            launcher.velocity * mount.inheritVelocity};
}

Body firedFrom(const Muzzle& muzzle, Body design) {
    if (muzzle.orientation != Muzzle{}.orientation) {
        for (glm::dvec3* vector :
             {&design.position, &design.velocity, &design.angularVelocity,
              &design.launch.velocityChange, &design.launch.impulse, &design.launch.force})
            *vector = muzzle.orientation * *vector;
        design.rotation =
            rotationOf(glm::mat3_cast(muzzle.orientation * orientationOf(design.rotation)));
    }
    design.position += muzzle.position;
    design.velocity += muzzle.velocity;
    design.launchDelay = 0.0;
    design.launcher = {};
    design.burst.count = 1.0;
    return design;
}

glm::dvec3 ownVelocityOf(const Muzzle& muzzle, const glm::dvec3& velocity) {
    return glm::conjugate(muzzle.orientation) * (velocity - muzzle.velocity);
}

Body withDrawnSpread(const World& world, Body design, std::size_t shot) {
    const std::uint64_t place =
        randomBits(static_cast<std::uint64_t>(design.burst.seed)) + 3 * shot;
    const auto [forward, upward, sideways] = spreadAxesOf(world, design);
    const double pitch = glm::radians(design.spread.angle) * randomNormal(place);
    const double yaw =
        isPlanar(world) ? 0.0 : glm::radians(design.spread.angle) * randomNormal(place + 1);
    const double speed = std::max(0.0, 1.0 + design.spread.speed * randomNormal(place + 2));
    const glm::dvec3 turned =
        (forward * std::cos(pitch) + upward * std::sin(pitch)) * std::cos(yaw) +
        sideways * std::sin(yaw);
    design.velocity += turned * speed - forward;
    return design;
}

}  // namespace arcwright
