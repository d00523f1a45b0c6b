// Exports, run in the real Godot 4. Only `./run check-godot` runs these, and it prints the errors.
#include "exchange/godot_player.h"
#include "formats/scenes/scene_file.h"
#include "scene/launch.h"
#include "scene/world.h"
#include "support/recordings.h"
#include "support/source_path.h"
#include "tuning/free_path.h"
#include "tuning/port.h"
#include "ui/exchange_fixture.h"

#include <nlohmann/json.hpp>

#include <iostream>

namespace arcwright::test {
namespace {

using Path = std::vector<glm::dvec3>;

class RealGodot : public Exchange {
protected:
    // Bodies count up to their first contact, and missiles up to their hit.
    static void compare(const std::string& title, const Scene& scene, const GodotOutput& output,
                        int ticks = 60) {
        for (std::size_t index = 0; const Track& track : simulate(scene).tracks) {
            const bool isBody = index < scene.bodies.size();
            const Event* contact = isBody ? firstEvent(track, EventKind::contact) : nullptr;
            const double end =
                contact ? contact->time - 2 * scene.world.timestep : scene.world.duration;
            const Path& path = output.points.at("at " + std::to_string(index++));
            ASSERT_EQ(std::ssize(path), std::llround(scene.world.duration * ticks) + 1);
            double worst = 0;
            for (int step = 0; const glm::dvec3& place : path) {
                const double time = 1.0 * step++ / ticks;
                if (time <= end)
                    worst = std::max(worst, glm::distance(place, sampleAt(track, time).position));
            }
            std::cout << "    " << title << ", " << track.name << ": " << 1000 * worst << " mm\n";
            EXPECT_LE(worst, isBody ? 0.002 : 0.15) << title << ", " << track.name;
        }
    }

    static Scene godotScene(Body body, Dimensions dimensions) {
        Scene scene = sceneOf(Engine::godot4, std::move(body));
        scene.world.timestep = 1.0 / 60;
        scene.world.dimensions = dimensions;
        scene.world.gravity = {0.5, -11, 0};
        scene.world.wind = {-2, 0, 1};
        scene.world.duration = 4;
        return scene;
    }
};

TEST_F(RealGodot, TheImportedBulletHitsThePoint) {
    importAimSaveAndExport();
    const GodotOutput output =
        playInGodot(project, scene().world, {{"scene", "res://arcwright/" + body().name + ".tscn"}},
                    "common/physics_ticks_per_second=120\n", 120);
    const double miss = nearestPass(output.points.at("at 0"));
    std::cout << "    " << body().name << " passes within " << 1000 * miss << " mm\n";
    EXPECT_LT(miss, 0.002);
}

TEST_F(RealGodot, TheExamplesFlyAsPredicted) {
    for (const QFileInfo& file : QDir(":/examples").entryInfoList()) {
        const Scene original = example(file.baseName());
        const auto isFired = [](const Body& body) {
            return hasLauncher(body) || body.launchDelay > 0.0 || body.burst.count > 1.0;
        };
        if (std::ranges::any_of(original.bodies, isFired)) continue;  // which no export carries
        const Scene ported = portScene(original, Engine::godot4, 1.0 / 60).scene;
        compare(file.baseName().toStdString(), ported, playInGodot(ported));
        // These keep their own timestep, so they need no porting.
        if (original.bodies.empty())
            compare(file.baseName().toStdString() + " at 50 Hz", original, playInGodot(original));
    }
}

TEST_F(RealGodot, EveryKindOfLaunchAndBody) {
    for (const Dimensions dimensions : {Dimensions::three, Dimensions::two}) {
        Scene scene = godotScene(elaborateBody(), dimensions);
        scene.bodies.resize(4, elaborateBody());
        scene.bodies[1].name = "\"kinematic\"\n%1";
        scene.bodies[1].type = BodyType::kinematic;
        scene.bodies[2].name = "static";
        scene.bodies[2].type = BodyType::stationary;
        scene.bodies[3].name = "Fused";
        scene.bodies[3].ending.fuse = 1.5;
        scene.missiles = {seeker({-60, 5, 20}, {10, 40, 0})};
        scene.missiles[0].target = "grenade";
        scene.missiles[0].launchDelay = 0.5;
        scene.missiles[0].turnRate = 120;
        compare(isPlanar(scene.world) ? "2D" : "3D", scene, playInGodot(scene));
        if (isPlanar(scene.world)) continue;
        scene.world.engine = Engine::godot4Jolt;
        compare(
            "Jolt", scene,
            playInGodot(scene, nlohmann::json::object(), "3d/physics_engine=\"Jolt Physics\"\n"));
    }
}

TEST_F(RealGodot, ABodyAddedDuringAPhysicsTick) {
    for (const Dimensions dimensions : {Dimensions::three, Dimensions::two}) {
        Scene scene = godotScene(elaborateBody(), dimensions);
        scene.bodies[0].ending.fuse = 1;
        compare("added late", scene, playInGodot(scene, {{"late", true}}));
    }
}

TEST_F(RealGodot, TheAircraftCasesAndPilots) {
    for (const QFileInfo& file : QDir(sourcePath("tests/flight/cases")).entryInfoList({"*.json"})) {
        const auto recorded = nlohmann::json::parse(readFile(file.filePath(), 10));
        Scene scene = readScene(recorded.at("scene").dump()).scene;
        scene.world.duration =
            std::floor(recorded.at("steps").get<double>() * scene.world.timestep);
        compare(file.baseName().toStdString(), scene, playInGodot(scene));
    }
    Scene scene = flightOf(piloted(jet({0, 60, 0}, 40), {{30, 60, 900}, {-400, 90, 300}}), 50);
    scene.obstacles.push_back(box("tower", {10, 75, 450}, {90, 150, 60}));
    compare("round a tower", scene, playInGodot(scene));
    scene.aircraft[0].pilot.kind = PilotKind::classic;
    scene.obstacles.pop_back();
    compare("classic pilot", scene, playInGodot(scene));
}

// With no ground in the game, it takes off from the design's.
TEST_F(RealGodot, AnAircraftObeysItsProperties) {
    Scene scene = flightOf(jet({0, 1, 0}, 0), 15);
    const GodotOutput output = playInGodot(
        scene,
        {{"scene", "res://arcwright/jet.tscn"},
         {"properties", {{"throttle", 0.5}, {"strafe", -0.2}, {"turn", 0.4}, {"pitch", 0.3}}}});
    scene.aircraft[0].inputs = {{0, 0.5, -0.2, 0.4, 0.3, Stunt::none, {}}};
    compare("by hand", scene, output);
}

TEST_F(RealGodot, AimingAndTheAimingLine) {
    for (const Dimensions dimensions : {Dimensions::three, Dimensions::two}) {
        Scene scene = godotScene(elaborateBody(), dimensions);
        scene.obstacles = {box("roof", {20, -1, 0}, {80, 2, 80})};
        Body& body = scene.bodies[0];
        body.launch = {};
        const glm::dvec3 target = inWorld(scene.world, point);
        const glm::dvec3 there =
            target * (isPlanar(scene.world) ? glm::dvec3(100, -100, 0) : glm::dvec3(1, 1, -1));
        const GodotOutput output = playInGodot(scene, {{"aim", {there.x, there.y, there.z}}});
        const Track track = simulate(scene).tracks[0];
        EXPECT_TRUE(isNear(output.points.at("line").at(30), track.samples[30].position, 0.002));
        EXPECT_TRUE(isNear(output.points.at("line").back(),
                           measureShot(track).landing.value().position, 0.01));
        EXPECT_TRUE(isNear(output.points.at("at 0").back(), track.samples.back().position, 0.5))
            << "it ends at its first hit";

        const Path& shots = output.points.at("shot");
        for (const glm::dvec3& shot : shots) {
            body.velocity = shot;
            const FreePath flight(scene.world, body, 10);
            Path path(600);
            std::ranges::generate(path, [&, step = 0]() mutable {
                return flight.at(step++ / 60.0) - target + point;
            });
            EXPECT_LT(nearestPass(path), 0.002);
        }
        EXPECT_NEAR(glm::length(shots.at(1)), 30, 1e-3);
        EXPECT_GT(shots.at(2).y, shots.at(1).y + 5);
        EXPECT_NEAR(aimOf(shots.at(3)).elevation, 50, 1e-3);
        EXPECT_NEAR(FreePath(scene.world, body, 10).highest(), 12, 0.002);
        EXPECT_TRUE(output.refusesTheImpossible);
    }
}

TEST_F(RealGodot, TheLineEndsWhereTheBodyDoesAndThatFliesAgain) {
    const std::string jolt = "3d/physics_engine=\"Jolt Physics\"\n";
    for (const auto& [dimensions, settings] : {std::pair(Dimensions::three, std::string()),
                                               {Dimensions::three, jolt},
                                               {Dimensions::two, {}}}) {
        Scene scene = godotScene(ball({0, 10, 0}, {10, 5, 0}), dimensions);
        scene.world.duration = 2;
        scene.bodies.push_back(ball({2.5, 11, 0}, {}));
        scene.bodies[0].ending.fuse = 0.5;
        scene.bodies[0].ignoresBodies = true;
        scene.bodies[1].name = "in the way";
        scene.bodies[1].type = BodyType::stationary;
        const glm::dvec3 end = simulate(scene).tracks[0].samples.back().position;
        const GodotOutput output = playInGodot(scene, {{"line", 0}, {"relaunch", 60}}, settings);
        EXPECT_TRUE(isNear(output.points.at("line").back(), end, 0.002)) << settings;
        EXPECT_TRUE(
            isNear(output.points.at("at 0").back(), 2.0 * end - scene.bodies[0].position, 0.002))
            << settings;

        scene.bodies = {ball({0, 0.5, 0}, {10, 0, 0})};
        scene.bodies[0].radius = 0.5;
        scene.obstacles = {box("floor", {0, -1, 0}, {80, 2, 80})};
        EXPECT_NEAR(playInGodot(scene, {{"line", 0}}, settings).points.at("line").back().y, 0.5,
                    0.02)
            << settings;
    }
}

TEST_F(RealGodot, TheLoggersFileOpensInTheEditor) {
    const Scene flight = portScene(example("stunt-display"), Engine::godot4, 1.0 / 60).scene;
    for (const Scene& each : {flight, godotScene(elaborateBody(), Dimensions::two)}) {
        show(each);
        drop({project.write(QString("log%1.csv").arg(each.bodies.size()), playInGodot(each).log)});
        ASSERT_EQ(workspace().actors.recorded().size(), 1);
        const Track& logged = *workspace().actors.recorded()[0].track.track;
        ASSERT_EQ(logged.samples.size() + 1, track().samples.size());
        for (const Sample& sample : logged.samples) {
            const Sample expected = sampleAt(track(), sample.time);
            ASSERT_TRUE(
                isNear(sample.position, expected.position, each.bodies.empty() ? 0.15 : 0.002));
            ASSERT_GT(std::abs(glm::dot(sample.orientation, expected.orientation)), 0.9999)
                << sample.time;
        }
    }
}

}  // namespace
}  // namespace arcwright::test
