// Spread beside Box2D and beside its own scalar path, and what a level and a crowd cost. Threads
// and a whole process are among what is timed, so the times are the clock's, not the processor's.
#include "cli/cli.h"
#include "formats/scenes/scene_file.h"
#include "simulation/simulate.h"
#include "support/exports.h"
#include "support/goal_trials.h"
#include "support/levels.h"
#include "support/scenes.h"
#include "tuning/goal_solver.h"
#include "tuning/spread.h"

#include <box2d/box2d.h>
#include <hwy/targets.h>
#include <QFileInfo>
#include <QProcess>
#include <QTemporaryDir>

#include <chrono>
#include <cstdio>
#include <sstream>

namespace arcwright::test {
namespace {

constexpr int shots = 1'000'000;
constexpr int steps = 250;
constexpr int bodiesInBox2d = 1000;

using Works = std::map<std::string, std::function<void()>>;

// In ms. The rounds are interleaved, so that a busy moment slows every work alike.
std::map<std::string, double> mediansOf(const Works& works) {
    constexpr int rounds = 9;
    std::map<std::string, std::vector<double>> times;
    for (int round = 0; round < rounds; ++round) {
        for (const auto& [name, work] : works) {
            const auto start = std::chrono::steady_clock::now();
            work();
            times[name].push_back(
                std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
                    .count());
        }
    }
    std::map<std::string, double> medians;
    for (auto& [name, each] : times) {
        std::ranges::sort(each);
        medians[name] = each[rounds / 2];
        std::printf("%9.2f ms  %s\n", medians[name], name.c_str());
    }
    return medians;
}

// It lands after 250 steps, on average.
Scene mortar() {
    Body body = ball({0, 0.5, 0}, {20, 26.8, 0});
    body.linearDamping = 0.1;
    body.spread = {1, 0.02};
    return sceneOf(Engine::physx, body, {ground()});
}

// Drag takes the place of its damping, and it lands after as many steps.
Scene mortarInAir(DragModel model) {
    Scene scene = mortar();
    scene.bodies[0].linearDamping = 0;
    scene.bodies[0].air = {.model = model, .area = 0.014, .ballisticCoefficient = 0.021};
    return scene;
}

void stepBox2d() {
    b2World world({0, -9.81F});
    world.SetAllowSleeping(false);
    b2BodyDef definition;
    definition.type = b2_dynamicBody;
    definition.linearDamping = 0.1F;
    definition.linearVelocity = {20, 26.8F};
    for (int body = 0; body < bodiesInBox2d; ++body) world.CreateBody(&definition);
    for (int step = 0; step < steps; ++step) world.Step(0.02F, 8, 3);
}

void benchSpread(const QString& program) {
    const QTemporaryDir folder;
    const std::string path = folder.filePath("mortar.arc.json").toStdString();
    saveScene(path.c_str(), mortar());
    const auto commandOn = [&](const std::string& path, const char* threads, std::int64_t target) {
        return [=] {
            hwy::SetSupportedTargetsForTest(target);
            const std::array arguments{"arcwright-cli", "spread",          path.c_str(),
                                       "--body=ball",   "--shots=1000000", threads};
            std::ostringstream output;
            if (runCommandLine(arguments.size(), arguments.data(), output, output) != 0)
                std::abort();
        };
    };
    const auto command = [&](const char* threads, std::int64_t target = 0) {
        return commandOn(path, threads, target);
    };
    const auto withDrag = [&](const char* file, DragModel model) {
        saveScene(folder.filePath(file), mortarInAir(model));
        return commandOn(folder.filePath(file).toStdString(), "--threads=1", 0);
    };
    const auto process = [&](const char* threads) {
        return [=] {
            QProcess child;
            child.start(program,
                        {"spread", path.c_str(), "--body=ball", "--shots=1000000", threads});
            if (!child.waitForFinished() || child.exitCode() != 0) std::abort();
        };
    };
    Works works{{"Box2D", stepBox2d},
                {"one core", command("--threads=1")},
                {"constant drag", withDrag("drag.arc.json", DragModel::constant)},
                {"G7 drag", withDrag("g7.arc.json", DragModel::g7)},
                {"two cores", command("--threads=2")},
                {"process, one core", process("--threads=1")},
                {"process, two cores", process("--threads=2")},
                {"scalar", [] {
                     const Scene scene = mortar();
                     Scatter scatter(scene, scene.bodies[0], {.threads = 1, .fire = fireOneByOne});
                     scatter.fireUntil(shots);
                     scatter.summary({});
                 }}};
    if ((hwy::SupportedTargets() & HWY_AVX2) != 0) works["AVX2"] = command("--threads=1", HWY_AVX2);
    works["no dispatch"] = command("--threads=1", HWY_STATIC_TARGET);
    const std::map<std::string, double> times = mediansOf(works);
    hwy::SetSupportedTargetsForTest(0);
    const double box2d = times.at("Box2D") / bodiesInBox2d * shots;
    for (const char* name : {"one core", "AVX2", "no dispatch", "process, one core"}) {
        if (!times.contains(name)) continue;
        std::printf("%7.1f  spread, %s: times faster per shot than Box2D\n", box2d / times.at(name),
                    name);
        std::printf("%7.1f  spread, %s: times faster than the scalar path\n",
                    times.at("scalar") / times.at(name), name);
    }
    for (const char* name : {"constant drag", "G7 drag"})
        std::printf("%7.1f  spread, %s: times faster per shot than Box2D\n", box2d / times.at(name),
                    name);
    std::printf("%7.2f  spread: two cores over one\n",
                times.at("one core") / times.at("two cores"));
    std::printf("%7.2f  spread, process: two cores over one\n",
                times.at("process, one core") / times.at("process, two cores"));
}

void compare(const char* label, const Scene& small, const Scene& large) {
    const auto times =
        mediansOf({{"small", [&] { simulate(small); }}, {"large", [&] { simulate(large); }}});
    std::printf("%7.2f  %s\n", times.at("large") / times.at("small"), label);
}

Scene overHills(int cells, double width, Scene scene) {
    scene.obstacles = {terrain(cells, width, [=](double x, double z) {
        return width / 150 * std::sin(30 * x / width) * std::sin(24 * z / width);
    })};
    scene.obstacles[0].restitution = scene.obstacles[0].friction = 0.5;
    return scene;
}

void benchSpreadNearMesh() {
    const auto spread = [](const Scene& scene) {
        return [scene] {
            Scatter scatter(scene, scene.bodies[0], {.threads = 1});
            scatter.fireUntil(shots / 4);
            scatter.summary({});
        };
    };
    Scene overTerrain = overHills(200, 400, mortar());
    overTerrain.bodies[0].position.y += 1;
    Scene roof = example("onto-a-roof-in-wind");
    Scene flat = roof;
    flat.obstacles = {ground()};
    const auto times = mediansOf({{"plane", spread(mortar())},
                                  {"terrain", spread(overTerrain)},
                                  {"roof", spread(roof)},
                                  {"no roof", spread(flat)}});
    std::printf("%7.2f  spread: cost of mesh terrain over a plane\n",
                times.at("terrain") / times.at("plane"));
    std::printf("%7.2f  spread: cost of the roof example over a plane\n",
                times.at("roof") / times.at("no roof"));
}

void benchSolver() {
    constexpr int trials = 300;
    Random random(2);
    int solved = 0;
    std::vector<double> times;
    for (int index = 0; index < trials; ++index) {
        const GoalTrial trial = randomGoalTrial(random);
        const auto start = std::chrono::steady_clock::now();
        solved += solveGoals(trial.scene, "ball", trial.fields).isSolved ? 1 : 0;
        times.push_back(
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
                .count());
    }
    std::ranges::sort(times);
    std::printf(
        "%7d  of %d feasible goal sets are solved: the median in %.0f ms, 95%% within %.0f, and "
        "the slowest in %.0f\n",
        solved, trials, times[trials / 2], times[trials * 95 / 100], times.back());
}

}  // namespace
}  // namespace arcwright::test

int main(int /*argc*/, char** argv) try {
    using namespace arcwright::test;
    benchSpread(QFileInfo(argv[0]).absolutePath() + "/arcwright-cli");
    benchSolver();
    benchSpreadNearMesh();
    compare("grenades: cost of 500,000 triangles over 5,000", overHills(50, 200, volley(40, 10)),
            overHills(500, 200, volley(40, 10)));
    const arcwright::Scene flight =
        flightOf(piloted(jet({0, 120, -1500}, 40), {{500, 90, 0}, {0, 120, 1500}}));
    compare("a navigator: cost of 500,000 triangles over 5,000", overHills(50, 4000, flight),
            overHills(500, 4000, flight));
    compare("cost of ten times the bodies that collide", crowd(400, 4), crowd(4000, 4));
} catch (const std::exception& error) {
    std::puts(error.what());
    return 1;
}
