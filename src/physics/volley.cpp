#include "physics/volley.h"

#include "collision/mesh_queries.h"
#include "physics/profile.h"
#include "physics/rigid_body.h"
#include "scene/launch.h"
#include "scene/objects.h"
#include "scene/validation.h"
#include "scene/world.h"

namespace arcwright {
namespace {

// In which a ball touches nothing, from the clearance at its centre.
FreeRegion freeSphereAround(const Float3& position, double clearance, double radius) {
    const double gap = clearance - radius - 1e-5;
    if (gap <= 0.0) return {};
    return {position, static_cast<float>(0.99 * gap * gap)};
}

Arrival fireOne(const Volley& volley, const Float3& velocity) {
    Motion<float> motion{volley.start, withoutLocked(volley.lockedAxes, velocity)};
    Float3 from = motion.position;
    std::array<Float3, ShotBatch::maxSteps> buffer;
    volley.flight->launch(motion);
    std::span<Float3> leg = std::span(buffer).first(1);
    leg[0] = motion.position;
    FreeRegion freeSphere;
    std::vector<std::uint32_t> near;
    for (std::int64_t taken = 0; !leg.empty();) {
        for (const Float3& to : leg) {
            if (!freeSphere.contains(to)) {
                Arrival first;
                volley.level->findOverlaps(
                    sweptAabb(toDouble(from), toDouble(to), volley.radius + 1e-3), near);
                for (const std::uint32_t obstacle : near) {
                    const Collider& collider = volley.level->collider(obstacle);
                    if (const auto fraction = volley.touchOf(collider, from, to, taken))
                        first = earlierOf(first, volley.arrivalAt(*fraction, from, to, taken));
                }
                if (first.happens()) return first;
                freeSphere =
                    freeSphereAround(to, volley.level->clearanceAt(toDouble(to)), volley.radius);
            }
            from = to;
            ++taken;
        }
        leg = std::span(buffer).first(
            std::min(buffer.size(), static_cast<std::size_t>(volley.steps - taken)));
        volley.flight->fly(motion, taken, leg);
    }
    return volley.arrivalAtTheEnd(from);
}

std::vector<glm::quat> orientationsOf(const World& world, const Body& body, std::int64_t steps) {
    glm::dquat orientation = orientationOf(turnInWorld(world, body.rotation));
    std::vector<glm::quat> orientations{orientation};
    if (ballRadiusOf(body)) return orientations;
    const std::unique_ptr<BallStepper> stepper = startStepping(world, nullptr, body);
    const Ball& ball = stepper->ball();
    while (std::ssize(orientations) <= steps && glm::length(ball.spin) > 1e-9) {
        stepper->step();
        orientations.emplace_back(orientation = integrated(orientation, ball.spin, world.timestep));
    }
    return orientations;
}

std::shared_ptr<const CollisionWorld> levelFor(const Scene& scene, const Body& body) {
    if (!isDynamic(body)) return levelOf({});
    const std::optional<Scene> still = withStaticBodiesAsObstacles(scene, body);
    std::shared_ptr<const CollisionWorld> level = levelOf(still ? *still : scene);
    return {level, &level->seenBy(body)};
}

}  // namespace

std::optional<Scene> withStaticBodiesAsObstacles(const Scene& scene, const Body& body) {
    const Body* design = findNamed(scene.bodies, body.name);
    std::optional<Scene> still;
    for (const Body& other : scene.bodies) {
        const bool isLauncher = design && design->launcher.object == other.name;
        if (moves(other) || other.ignoresBodies || body.ignoresBodies || isLauncher ||
            hasLauncher(other))
            continue;
        if (!still) still = scene;
        std::ranges::move(obstaclesLike(scene.world, other), std::back_inserter(still->obstacles));
    }
    return still;
}

GridPool::Grids GridPool::borrow() {
    const std::scoped_lock lock(m_mutex);
    if (m_spare.empty()) return {};
    Grids grids = std::move(m_spare.back());
    m_spare.pop_back();
    return grids;
}

void GridPool::giveBack(Grids grids) {
    constexpr std::size_t maxGrids = 64;  // each takes over a megabyte
    const std::scoped_lock lock(m_mutex);
    if (grids.size() <= maxGrids) m_spare.push_back(std::move(grids));
}

std::optional<double> Volley::touchOf(const Collider& collider, const Float3& from,
                                      const Float3& to, std::int64_t taken) const {
    const glm::dvec3 before = toDouble(from);
    const glm::dvec3 after = toDouble(to);
    if (shape.shape == Shape::sphere) return firstTouch(collider, before, after, radius);
    const auto orientationAt = [&](std::int64_t step) {
        return glm::dquat(
            orientations[std::min(static_cast<std::size_t>(step), orientations.size() - 1)]);
    };
    return firstTouch(shape, {before, orientationAt(taken)}, {after, orientationAt(taken + 1)},
                      collider);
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
    const Collider shape = colliderOf(world, body);
    return {.flight = freeFlightOf(world, body),
            .level = levelFor(scene, body),
            .start = ballOf(world, body).position,
            .radius = outerRadiusOf(shape),
            .shape = shape,
            .lockedAxes = axisLocksOf(world, body).motion,
            .orientations = orientationsOf(world, body, std::min(longest, fuse)),
            .timestep = world.timestep,
            .steps = std::min(longest, fuse),
            .hasFuse = fuse <= longest};
}

void fireOneByOne(const Volley& volley, std::span<const Float3> velocities,
                  std::span<Arrival> arrivals, const std::function<bool()>& proceed) {
    for (std::size_t shot = 0; shot < velocities.size() && (!proceed || proceed()); ++shot)
        arrivals[shot] = fireOne(volley, velocities[shot]);
}

}  // namespace arcwright
