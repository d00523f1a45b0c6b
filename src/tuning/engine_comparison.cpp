#include "tuning/engine_comparison.h"

#include "scene/shots.h"
#include "scene/world.h"
#include "simulation/simulate.h"
#include "tuning/figure_evaluator.h"
#include "tuning/port.h"

namespace arcwright {

std::vector<Variant> compareEngines(const Scene& scene, const Body& body,
                                    std::span<const Engine> engines,
                                    const std::function<bool()>& proceed) {
    constexpr std::int64_t mostSamples = 20'000;
    const std::int64_t steps = stepCount(scene.world);
    const RunOptions options{.steps = steps,
                             .every = steps / mostSamples + 1,
                             .proceed = [&](std::int64_t) { return proceed(); }};
    struct Shot {
        Variant variant;
        ShotOutcome outcome;
    };
    const auto shotIn = [&](Engine engine) {
        const Scene changed = inEngine(withoutBursts(scene), engine, scene.world.timestep);
        FigureEvaluator evaluator(changed, {}, proceed);
        const ShotOutcome& outcome =
            evaluator.outcomeOf(*findNamed(changed.bodies, body.name), Figure::finalDistance);
        return Shot{
            {engine, simulateObject(changed, body.name, options), measure(outcome, Figure::range),
             measure(outcome, Figure::apex), measure(outcome, Figure::flightTime)},
            outcome};
    };
    const Shot own = shotIn(scene.world.engine);

    std::vector<Variant> variants;
    variants.reserve(engines.size());
    for (const Engine engine : engines) {
        if (!proceed()) break;
        auto [variant, outcome] = shotIn(engine);
        variant.bothStop = own.outcome.hasStopped && outcome.hasStopped;
        variant.miss = variant.finalMiss =
            variant.bothStop ? glm::distance(outcome.last.position, own.outcome.last.position)
                             : glm::distance(variant.track.samples.back().position,
                                             own.variant.track.samples.back().position);
        const auto from = placeOf(own.outcome, outcomeKindOf(body));
        const auto to = placeOf(outcome, outcomeKindOf(body));
        if (from && to) variant.miss = glm::distance(*from, *to);
        variant.place = to;
        variants.push_back(std::move(variant));
    }
    return variants;
}

}  // namespace arcwright
