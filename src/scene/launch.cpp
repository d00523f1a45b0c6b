#include "scene/launch.h"

#include "scene/objects.h"
#include "scene/world.h"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <cmath>

namespace arcwright {
namespace {

// In 2D one angle goes all the way round, so a shot to the left has an elevation above 90.
Aim planarAimOf(const glm::dvec3& velocity) {
    return {.speed = std::hypot(velocity.x, velocity.y),
            .elevation = glm::degrees(std::atan2(velocity.y, velocity.x))};
}

template <Aim (*toAim)(const glm::dvec3&), double Aim::*part>
Access<Body> aimPart() {
    return {[](const Body& body) -> Value { return toAim(body.velocity).*part; },
            [](Body& body, const Value& value) {
                Aim aim = toAim(body.velocity);
                aim.*part = std::get<double>(value);
                body.velocity = velocityOf(aim);
            }};
}

}  // namespace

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
    return inWorld(world, velocity);
}

std::span<const Parameter<Body>> aimParameters(bool planar) {
    static const ParameterInfo speed{.key = "speed",
                                     .group = "Launch",
                                     .label = "Speed",
                                     .unit = "m/s",
                                     .range = {0, 60},
                                     .limit = Limit::notNegative,
                                     .help = "How fast it leaves: the length of the velocity."};
    static const std::vector<Parameter<Body>> inSpace{
        {speed, aimPart<aimOf, &Aim::speed>(), moves},
        {{.key = "elevation",
          .group = "Launch",
          .label = "Elevation",
          .unit = "°",
          .range = {-90, 90},
          .help = "The angle above the horizon."},
         aimPart<aimOf, &Aim::elevation>(),
         moves},
        {{.key = "heading",
          .group = "Launch",
          .label = "Heading",
          .unit = "°",
          .range = {-180, 180},
          .help = "The compass direction: 0 is +z, and 90 is +x."},
         aimPart<aimOf, &Aim::heading>(),
         moves},
    };
    static const std::vector<Parameter<Body>> inPlane{
        {speed, aimPart<planarAimOf, &Aim::speed>(), moves},
        {{.key = "elevation",
          .group = "Launch",
          .label = "Elevation",
          .unit = "°",
          .range = {-180, 180},
          .help = "0 is to the right, 90 straight up and 180 to the left."},
         aimPart<planarAimOf, &Aim::elevation>(),
         moves},
    };
    return planar ? inPlane : inSpace;
}

}  // namespace arcwright
