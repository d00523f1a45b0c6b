#include "physics/volley.h"

#include "collision/mesh_queries.h"
#include "physics/profile.h"
#include "scene/launch.h"
#include "scene/objects.h"
#include "scene/validation.h"

namespace arcwright {
namespace {

Arrival fireOne(const Volley& volley, const Float3& velocity) {
    Motion<float> motion{volley.start, velocity};
    Float3 from = motion.position;
    std::array<Float3, ShotBatch::maxSteps> buffer;
    volley.flight->launch(motion);
    std::span<Float3> leg = std::span(buffer).first(1);
    leg[0] = motion.position;
    FreeSphere freeSphere;
    for (std::int64_t taken = 0; !leg.empty();) {
        for (const Float3& to : leg) {
            if (!freeSphere.contains(to)) {
                Arrival first;
                for (const Collider& collider : volley.colliders) {
                    first = earlierOf(first, volley.arrivalAt(collider, from, to, taken));
                }
                if (first.happens()) return first;
                freeSphere = freeSphereAround(volley.colliders, to, volley.radius);
            }
            from = to;
            ++taken;
        }
        leg = std::span(buffer).first(
            std::min(buffer.size(), static_cast<std::size_t>(volley.steps - taken)));
        volley.flight->fly(motion, leg);
    }
    return volley.arrivalAtTheEnd(from);
}

}  // namespace

FreeSphere freeSphereAround(std::span<const Collider> colliders, const Float3& position,
                            double radius) {
    double gap = 1e18;  // its square is still a float32
    for (const Collider& collider : colliders) {
        gap = std::min(gap, clearanceOf(collider, toDouble(position)) - radius - 1e-5);
    }
    if (gap <= 0.0) return {};
    return {position, static_cast<float>(0.99 * gap * gap)};
}

Arrival Volley::arrivalAt(const Collider& collider, const Float3& from, const Float3& to,
                          std::int64_t taken) const {
    const glm::dvec3 before = toDouble(from);
    const glm::dvec3 after = toDouble(to);
    const std::optional<double> fraction = firstTouch(collider, before, after, radius);
    if (!fraction) return {};
    const glm::dvec3 position = before + (after - before) * *fraction;
    if (!(glm::dot(position, position) < 1e60)) return {};  // it has overflowed, or nearly
    return {toFloat(position),
            static_cast<float>((static_cast<double>(taken) + *fraction) * timestep)};
}

Arrival Volley::arrivalAtTheEnd(const Float3& position) const {
    if (!hasFuse || !std::isfinite(lengthSquared(position))) return {};
    return {position, static_cast<float>(static_cast<double>(steps) * timestep)};
}

Volley volleyOf(const Scene& scene, const Body& body, double longestFlight) {
    const World& world = scene.world;
    const auto longest = static_cast<std::int64_t>(
        std::clamp<double>(std::ceil(longestFlight / world.timestep), 1.0, limits::steps));
    const std::int64_t fuse = fuseStepOf(world, body);
    return {.flight = freeFlightOf(world, body),
            .colliders =
                isDynamic(body) ? collidersOf(sceneryFor(scene, body)) : std::vector<Collider>(),
            .start = ballOf(world, body).position,
            .radius = static_cast<float>(body.radius),
            .timestep = world.timestep,
            .steps = std::min(longest, fuse),
            .hasFuse = fuse <= longest};
}

void fireOneByOne(const Volley& volley, std::span<const Float3> velocities,
                  std::span<Arrival> arrivals) {
    std::ranges::transform(velocities, arrivals.begin(),
                           [&](const Float3& velocity) { return fireOne(volley, velocity); });
}

}  // namespace arcwright
