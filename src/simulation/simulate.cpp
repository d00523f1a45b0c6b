#include "simulation/simulate.h"

#include "scene/objects.h"
#include "scene/world.h"
#include "simulation/advice.h"

namespace arcwright {

Run simulate(const Scene& scene, const RunOptions& options) {
    const std::vector<Collider> colliders = collidersOf(scene);
    Run run{.tracks = {}, .warnings = adviceOn(scene, colliders)};
    run.tracks.reserve(moverCount(scene));
    forEachMover(scene, [&]<typename Mover>(const Mover& mover) {
        if (!options.proceed(0)) return;
        constexpr bool isMissile = std::is_same_v<Mover, Missile>;
        std::vector<Sample> samples;
        if (!isMissile) {
            samples.reserve(static_cast<std::size_t>(options.steps / options.every + 1));
        }
        Outcome outcome = simulateObject(
            scene, colliders, mover, options,
            [&](std::int64_t /*step*/, const Sample& sample) { samples.push_back(sample); });
        if constexpr (isMissile) {
            if (samples.empty()) samples.push_back(launchOf(scene.world, mover));
        }
        run.tracks.push_back({mover.name, std::move(samples), std::move(outcome.events),
                              std::move(outcome.bands), std::move(outcome.channels)});
        std::ranges::move(outcome.warnings, std::back_inserter(run.warnings));
    });
    return run;
}

Run simulate(const Scene& scene) { return simulate(scene, {.steps = stepCount(scene.world)}); }

}  // namespace arcwright
