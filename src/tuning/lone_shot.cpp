#include "tuning/lone_shot.h"

#include "scene/launch.h"
#include "scene/objects.h"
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
    if (!bounces()) return m_toFirstImpact(m_volley, velocities, arrivals);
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
