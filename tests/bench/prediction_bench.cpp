// Prediction beside the real engines, and at ten times the size. Ends with a table of ratios.
#include "collision/collision_world.h"
#include "simulation/aircraft_run.h"
#include "simulation/predict.h"
#include "simulation/simulate.h"
#include "support/bullet_capsule.h"
#include "support/levels.h"
#include "support/real_engines.h"
#include "support/scenes.h"

#include <benchmark/benchmark.h>

#include <cstdio>

namespace arcwright::test {
namespace {

constexpr int steps = 250;

struct Ratio {
    std::string label;
    std::string numerator;
    std::string denominator;
};

// Keeps each benchmark's median CPU time.
class Medians final : public benchmark::ConsoleReporter {
public:
    Medians() : ConsoleReporter(OO_None) {}

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            if (run.aggregate_name != "median") continue;
            times[run.run_name.function_name] = run.GetAdjustedCPUTime();
            ConsoleReporter::ReportRuns({run});
        }
    }

    std::map<std::string, double> times;
};

template <typename Work>
void add(const std::string& name, const Work& work) {
    benchmark::RegisterBenchmark(name.c_str(),
                                 [work](benchmark::State& state) {
                                     for ([[maybe_unused]] auto iteration : state) {
                                         benchmark::DoNotOptimize(work());
                                     }
                                 })
        ->Unit(benchmark::kMicrosecond)
        ->MinTime(0.1)
        ->Repetitions(9);
}

Scene shot(Engine engine, const glm::dvec3& velocity) {
    const double restitution = engine == Engine::bullet ? std::sqrt(0.6) : 0.6;  // 0.6 combined
    Body body = ball({0, 1.5, 0}, velocity);
    body.radius = 0.25;
    body.linearDamping = 0.05;
    body.restitution = restitution;
    body.friction = 0.5;
    return sceneOf(engine, body, {groundBox(restitution, 0.5)});
}

// The hidden world is built once and reused, which is the peer at its best.
Ratio againstHiddenWorld(const std::string& name, const Scene& scene) {
    add(name + "/ours", [scene] { return predict(scene, scene.bodies[0], steps + 1); });
    add(name + "/hidden world",
        [world = std::shared_ptr(realWorldOf(scene, steps))] { return world->shoot(); });
    return {name + ": times faster than a hidden world", name + "/hidden world", name + "/ours"};
}

Ratio capsuleOnTerrain() {
    const Scene scene = capsuleOverHills();
    const auto inBullet = capsuleThrowInBullet(scene, steps);
    // One that fell through would have nothing to collide with.
    if (std::min(inBullet().back().y,
                 predict(scene, scene.bodies[0], steps + 1).back().position.y) < -1)
        throw std::logic_error("the capsule must stay on the terrain");
    add("capsule/ours", [scene] { return predict(scene, scene.bodies[0], steps + 1); });
    add("capsule/hidden world", inBullet);
    return {"capsule on mesh terrain: times faster than a hidden Bullet world",
            "capsule/hidden world", "capsule/ours"};
}

// The level is built as the scene is loaded, and then held.
Ratio amongDistantBoxes() {
    for (const int count : {10, 5000}) {
        Scene scene = volley(20, 10);
        Random random(1);
        for (int index = 0; index < count; ++index)
            scene.obstacles.push_back(box(
                std::to_string(index),
                random.vector(200) * glm::dvec3(1, 0.02, 1) + glm::dvec3(0, 0, 400), {1, 2, 1}));
        add(std::to_string(count) + " boxes",
            [scene, level = levelOf(scene)] { return simulate(scene); });
    }
    return {"cost of 5,000 distant boxes over 10", "5000 boxes", "10 boxes"};
}

Ratio atTenTimes(const std::string& name, const Scene& small, const Scene& large) {
    add(name + "/1x", [small] { return simulate(small); });
    add(name + "/10x", [large] { return simulate(large); });
    return {"cost of ten times the " + name, name + "/10x", name + "/1x"};
}

// A zigzag that outlasts the duration, so that the navigator is never idle.
Scene squadron(int count, double duration) {
    Scene scene = flightOf(piloted(jet({0, 200, 0}, 40), {}), duration);
    for (int leg = 1; leg <= duration / 10; ++leg) {
        scene.aircraft[0].pilot.waypoints.emplace_back(400 * (leg % 2), 200 + 50 * (leg % 3),
                                                       400 * leg);
    }
    scene.aircraft.resize(static_cast<std::size_t>(count), scene.aircraft[0]);
    for (int number = 0; Aircraft & aircraft : scene.aircraft)
        aircraft.name += std::to_string(++number);
    return scene;
}

// The same flight under the inputs that the navigator gave, with no samples kept.
Ratio navigatorAgainstInputs() {
    const Scene navigated = squadron(1, 600);
    const CollisionWorld level(navigated);
    AircraftRun run(navigated.world, level, navigated.aircraft[0]);
    InputRecorder recorder;
    while (run.step() < 30'000) {
        run.advance();
        recorder.record(run.step() - 1, run.controls());
    }
    Scene recorded = navigated;
    recorded.aircraft[0].pilot = {};
    recorded.aircraft[0].inputs = recorder.inputs();
    add("navigator",
        [navigated] { return simulate(navigated, {.steps = 30'000, .every = 30'000}); });
    add("recorded inputs",
        [recorded] { return simulate(recorded, {.steps = 30'000, .every = 30'000}); });
    return {"cost of the navigator's step over a step under recorded inputs", "navigator",
            "recorded inputs"};
}

std::vector<Ratio> addBenchmarks() {
    std::vector<Ratio> ratios;
    for (const auto& [engine, name] :
         {std::pair(Engine::box2d, "Box2D"), std::pair(Engine::bullet, "Bullet")}) {
        ratios.push_back(againstHiddenWorld(name + std::string(" lob"), shot(engine, {12, 20, 0})));
        ratios.push_back(
            againstHiddenWorld(name + std::string(" throw"), shot(engine, {10, 10, 0})));
        ratios.push_back(againstHiddenWorld(name + std::string(" roll"), shot(engine, {8, 0, 0})));
    }
    ratios.push_back(capsuleOnTerrain());
    ratios.push_back(amongDistantBoxes());
    // Shorter steps, so that flying and rolling keep their shares of the run.
    // Even the smaller runs are too large to reuse the last run's memory, so both pay for it alike.
    Scene finer = volley(200, 10);
    finer.world.timestep /= 10;
    ratios.push_back(atTenTimes("steps", volley(200, 10), finer));
    ratios.push_back(atTenTimes("bodies", volley(200, 10), volley(2000, 10)));
    ratios.push_back(navigatorAgainstInputs());
    ratios.push_back(atTenTimes("aircraft", squadron(4, 600), squadron(40, 600)));
    ratios.push_back(atTenTimes("steps of flight", squadron(4, 600), squadron(4, 6000)));
    return ratios;
}

}  // namespace
}  // namespace arcwright::test

int main(int argc, char** argv) try {
    benchmark::Initialize(&argc, argv);
    const auto ratios = arcwright::test::addBenchmarks();
    arcwright::test::Medians medians;
    benchmark::RunSpecifiedBenchmarks(&medians);
    for (const auto& [label, numerator, denominator] : ratios) {
        if (!medians.times.contains(numerator) || !medians.times.contains(denominator)) continue;
        std::printf("%7.1f  %s\n", medians.times[numerator] / medians.times[denominator],
                    label.c_str());
    }
} catch (const std::exception& error) {
    std::fprintf(stderr, "prediction-bench: %s\n", error.what());
    return 1;
}
