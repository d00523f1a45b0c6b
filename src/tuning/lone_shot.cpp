#include "tuning/lone_shot.h"

#include "scene/launch.h"
#include "scene/objects.h"
#include "scene/random.h"
#include "scene/shots.h"
#include "simulation/body_run.h"
#include "tuning/shot_outcome.h"

namespace arcwright {

std::optional<Muzzle> firstMuzzleOf(const Scene& scene, const Body& body) {
    if (!hasLauncher(body) && body.launchDelay == 0.0) return Muzzle{};
    const std::int64_t steps = fullLengthSteps(scene);
    return hasBursts(scene) ? muzzleOf(withoutBursts(scene), body, steps)
                            : muzzleOf(scene, body, steps);
}

DrawnMuzzles drawMuzzles(const Scene& scene, const Body& body, bool isOfEveryShot) {
    constexpr std::size_t mostMuzzles = 150;
    const auto forEachCarrier = [&](auto& any, const auto& visit) {
        for (auto* carrier = findNamed(any.bodies, body.launcher.object); carrier;
             carrier = findNamed(any.bodies, carrier->launcher.object))
            visit(*carrier);
    };
    bool isCarriedWithSpread = false;
    forEachCarrier(scene,
                   [&](const Body& carrier) { isCarriedWithSpread |= carrier.spread != Spread{}; });
    if (!isCarriedWithSpread && (!isOfEveryShot || shotCountOf(scene, body) == 1))
        return {{firstMuzzleOf(scene, body).value_or(Muzzle{})}};

    Scene design = isOfEveryShot ? scene : withoutBursts(scene);
    // Pellets leave together, so one stands for all.
    Body& own = *findNamed(design.bodies, body.name);
    const double together = own.burst.interval == 0.0 ? std::exchange(own.burst.count, 1.0) : 1.0;
    const std::size_t draws =
        isCarriedWithSpread ? std::max<std::size_t>(mostMuzzles / shotCountOf(design, own), 8) : 1;
    std::vector<Muzzle> all;
    for (std::size_t draw = 0; draw < draws; ++draw) {
        Scene drawn = design;
        forEachCarrier(drawn, [&](Body& carrier) {
            carrier.burst.seed =
                static_cast<double>(randomBits(seedOf(carrier.name) + draw) >> 32U);
            if (shotCountOf(design, carrier) == 1)
                carrier = withDrawnSpread(scene.world, carrier, 0);
        });
        std::ranges::move(muzzlesOf(drawn, own, fullLengthSteps(design)), std::back_inserter(all));
    }
    DrawnMuzzles drawn{{}, together * static_cast<double>(all.size()) / static_cast<double>(draws)};
    const std::size_t kept = std::min(all.size(), mostMuzzles);
    for (std::size_t index = 0; index < kept; ++index)
        drawn.muzzles.push_back(all[(2 * index + 1) * all.size() / (2 * kept)]);
    if (drawn.muzzles.empty()) drawn.muzzles.emplace_back();
    return drawn;
}

int stepCostOf(const World& world, const Body& body) {
    return isPlainBall(world, body) || isMovedByScript(body) ? 1 : 10;
}

LoneShots::LoneShots(const Scene& scene, const Body& design, const std::optional<Muzzle>& muzzle,
                     Fire toFirstImpact)
    : m_muzzle(muzzle ? *muzzle : firstMuzzleOf(scene, design).value_or(Muzzle{})),
      m_body(firedFrom(m_muzzle, design)),
      m_volley(volleyOf(scene, m_body, longestFlight)),
      m_toFirstImpact(toFirstImpact) {
    if (!isJudgedAfterBounces(design)) return;
    m_scene = withStaticBodiesAsObstacles(scene, design).value_or(scene);
    m_level = levelOf(*m_scene);
}

void LoneShots::fire(std::span<const Float3> velocities, std::span<Arrival> arrivals,
                     const std::function<bool()>& proceed) const {
    if (!bounces()) return m_toFirstImpact(m_volley, velocities, arrivals, proceed);
    Body body = m_body;
    for (std::size_t shot = 0; shot < arrivals.size() && (!proceed || proceed()); ++shot) {
        body.velocity = toDouble(velocities[shot]);
        arrivals[shot] = followToOutcome(body);
    }
}

Arrival LoneShots::followToOutcome(const Body& body) const {
    const World& world = m_scene->world;
    const bool seeksRest = outcomeKindOf(body) == OutcomeKind::rest;
    if (!seeksRest && needsOnlyItsStepper(world, *m_level, body)) {
        const std::unique_ptr<BallStepper> stepper = startStepping(world, m_level.get(), body);
        std::array<Motion<float>, 128> path;
        for (std::int64_t left = m_volley.steps; left > 0; left -= std::ssize(path))
            stepper->advance(
                std::span(path).first(std::min(path.size(), static_cast<std::size_t>(left))));
        return m_volley.arrivalAtTheEnd(stepper->ball().position);
    }
    PhysicsWorld physics(world, *m_level);
    std::deque<BodyRun> runs;
    BodyRun& run = runs.emplace_back(*m_scene, *m_level, physics, body);
    for (std::int64_t step = 1; step <= m_volley.steps && !run.hasOverflowed(); ++step) {
        physics.step();
        run.beginStep(physics);
        run.finishStep(physics, runs);
        if (run.hasEnded() || (seeksRest && run.isAtRest()))
            return {toFloat(run.sample().position),
                    static_cast<float>(run.outcome().events.back().time)};
    }
    return {};
}

}  // namespace arcwright
