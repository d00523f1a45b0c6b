#include "tuning/release_point.h"

#include "scene/shots.h"
#include "scene/text.h"
#include "scene/world.h"
#include "tuning/free_path.h"

#include <utility>

namespace arcwright {

std::optional<ReleasePoint> releasePointOf(const Scene& scene, const Body& body,
                                           const TargetPath& target,
                                           const std::function<bool()>& proceed) {
    if (!hasReleasePoint(body)) return std::nullopt;
    const World& world = scene.world;
    const std::string& launcher = body.launcher.object;
    const bool isAircraft = findNamed(scene.aircraft, launcher) != nullptr;
    const RunOptions options{.steps = std::min<std::int64_t>(stepCount(world), 1'000'000),
                             .proceed = [&](std::int64_t /*steps*/) { return proceed(); },
                             .keepsChannels = false};
    const std::vector<Sample> path =
        simulateObject(withoutBursts(scene), launcher, options).samples;

    const auto releasedAt = [&](std::size_t step) {
        const Muzzle muzzle = muzzleOn(path[step], body.launcher, isAircraft);
        const Body bomb = firedFrom(muzzle, body);
        const TargetPath aimedAt = afterLaunch(target, muzzle.time);
        const Approach pass = closestApproach(
            world, bomb, [&](double time) { return inWorld(world, aimedAt.at(time)); },
            {std::max(0.0, aimedAt.life.from), std::min(aimedAt.life.to, longestFlight)});
        return ReleasePoint{muzzle.time, bomb.position, pass.distance, muzzle.time + pass.time};
    };
    // A coarse look at the whole flight, and then ever finer ones around the best step.
    std::size_t best = 0;
    ReleasePoint point = releasedAt(best);
    for (std::size_t reach = path.size(), stride = reach / 200 + 1; reach > 1;
         reach = std::exchange(stride, stride / 10 + 1)) {
        const std::size_t last = std::min(best + reach, path.size() - 1);
        for (std::size_t step = best - std::min(best, reach); step <= last && proceed();
             step += stride) {
            if (const ReleasePoint other = releasedAt(step); other.miss < point.miss)
                std::tie(point, best) = std::pair(other, step);
        }
    }
    if (!std::isfinite(point.miss)) return std::nullopt;
    point.delay = withDigits(point.delay, 9);
    return point;
}

}  // namespace arcwright
