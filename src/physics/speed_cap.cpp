#include "physics/speed_cap.h"

#include "physics/profile.h"
#include "scene/launch.h"
#include "scene/objects.h"
#include "scene/text.h"
#include "scene/translation.h"

#include <glm/geometric.hpp>

namespace arcwright {

// It is read off the real step, so no profile states it.
std::optional<double> speedCapOf(const World& world) {
    constexpr float probe = 1e9F;
    World empty;
    empty.engine = world.engine;
    empty.timestep = world.timestep;
    empty.gravity = glm::dvec3(0.0);
    Motion<float> motion{{}, {probe, 0.0F, 0.0F}};
    freeFlightOf(empty, {})->launch(motion);
    return motion.velocity.x < 0.99F * probe ? std::optional(motion.velocity.x) : std::nullopt;
}

std::optional<std::string> whySpeedIsCapped(const World& world, double speed) {
    const std::optional<double> cap = speedCapOf(world);
    if (!cap || !(speed >= 0.9999 * *cap)) return std::nullopt;
    return tr("%1 caps speed at %2", tr(profileOf(world.engine).label), quantityText(*cap, "m/s"));
}

std::optional<std::string> speedCapWarning(const World& world, const Body& body, double topSpeed) {
    if (isMovedByScript(body)) return std::nullopt;
    double launch = glm::length(launchVelocity(world, body));
    if (body.maxSpeed > 0.0) launch = std::min(launch, body.maxSpeed);
    if (const auto why = whySpeedIsCapped(world, 0.999 * launch))
        return tr("%1, so %2 does not leave at %3", *why, inQuotes(body.name),
                  quantityText(launch, "m/s"));
    const auto why = whySpeedIsCapped(world, topSpeed);
    return why ? std::optional(tr("%1, which %2 reaches", *why, inQuotes(body.name)))
               : std::nullopt;
}

}  // namespace arcwright
