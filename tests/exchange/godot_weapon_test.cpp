// Exported bodies and their weapons in the real Godot 4.
#include "collision/mesh.h"
#include "exchange/godot_flights.h"
#include "exchange/weapon_cases.h"
#include "flight/homing.h"
#include "scene/launch.h"
#include "simulation/muzzle.h"
#include "tuning/free_path.h"

namespace arcwright::test {
namespace {

class RealGodotBodies : public RealGodotFlights {
protected:
    static Scene everyKindOfBody(const Setting& setting) {
        Scene scene = windyScene(setting, elaborateBody());
        scene.bodies.resize(4, elaborateBody());
        scene.bodies[1].name = "\"kinematic\"\n%1";
        scene.bodies[1].type = BodyType::kinematic;
        scene.bodies[2].name = "static";
        scene.bodies[2].type = BodyType::stationary;
        scene.bodies[3].name = "Fused";
        scene.bodies[3].ending.fuse = 1.5;
        scene.bodies[3].shape = BodyShape::box;
        scene.bodies[3].source.origin = {0.1, -0.2, 0.3};
        scene.missiles = {seeker({-60, 5, 20}, {10, 40, 0})};
        scene.missiles[0].target = "grenade";
        scene.missiles[0].launchDelay = 0.5;
        scene.missiles[0].turnRate = 120;
        scene.missiles[0].motor = {12, 1, 0.001};
        return scene;
    }

    // Two mortar shells, each of which launches something on every cue.
    static Scene everyCue(const Setting& setting) {
        Body shell = ball({0, 1, 0}, {6, 9, 1});
        shell.name = "shell";
        shell.radius = 0.2;
        shell.ending.atFirstHit = true;
        shell.launchDelay = 0.25;
        shell.burst = {2, 0.4, 77};
        shell.spread = {3, 0.05};
        Scene scene = windyScene(setting, shell);
        scene.obstacles = {box("floor", {0, -1, 0}, {200, 2, 200})};
        for (const auto& [name, cue] : {std::pair("on time", LaunchCue::time),
                                        {"at the apex", LaunchCue::apex},
                                        {"at contact", LaunchCue::contact},
                                        {"at the end", LaunchCue::end}}) {
            Body& spark = scene.bodies.emplace_back(ball({0, 0.5, 0}, {0, 7, 0}));
            spark.name = name;
            spark.radius = 0.05;
            spark.ignoresBodies = true;
            spark.launcher = {"shell", cue, cue == LaunchCue::apex ? 0.5 : 0.0};
            spark.launchDelay = cue == LaunchCue::time ? 0.5 : 0.0;
            spark.burst = {3, cue == LaunchCue::end ? 0.1 : 0.0, 4'000'000'000};
            spark.spread = {20, 0.1};
            spark.ending.fuse = 0.5;
        }
        scene.missiles = {seeker({0, 1, 0}, {30, 5, 0})};
        scene.missiles[0].target.clear();
        scene.missiles[0].launcher = {"shell", LaunchCue::apex};
        return scene;
    }

    static Scene capsulesOverGround(const Setting& setting) {
        std::vector<glm::vec3> vertices;
        std::vector<glm::uvec3> triangles;
        constexpr unsigned side = 9;
        for (unsigned index = 0; index < side * side; ++index) {
            const unsigned row = index / side;
            const double x = 6.0 * (index % side) - 24.0;
            const double z = 6.0 * row - 23.0;
            vertices.emplace_back(x, 0.5 * std::sin(0.3 * x) + 0.4 * std::cos(0.25 * z), z);
            if (index % side + 1 < side && row + 1 < side) {
                triangles.emplace_back(index, index + side, index + 1);
                triangles.emplace_back(index + 1, index + side, index + side + 1);
            }
        }
        Scene scene = in(setting, {});
        scene.world.duration = 3;
        Obstacle& terrain = scene.obstacles.emplace_back(ground(0.2, 0.6));
        terrain.shape = Shape::mesh;
        terrain.rotation.y = 10;
        terrain.mesh = makeMesh(vertices, triangles);
        Obstacle& rock = scene.obstacles.emplace_back(ground(0.2, 0.6));
        rock.name = "rock";
        rock.shape = Shape::hull;
        rock.position = {100, 0, 0};
        rock.scale = 2;
        rock.mesh = makeMesh({{-9, 0, -9}, {9, 1, -9}, {9, 1, 9}, {-9, 0, 9}, {0, -5, 0}},
                             {{0, 1, 4}, {2, 3, 4}});
        Random random(5);
        for (int index = 0; index < 8; ++index) {
            const glm::dvec3 start = random.vector(1) + glm::dvec3(index < 6 ? -4 : 96, 4, 0);
            Body& capsule =
                scene.bodies.emplace_back(ball(start, random.vector(2) + glm::dvec3(3, 1, 0)));
            capsule.name = "capsule " + std::to_string(index + 1);
            capsule.shape = BodyShape::capsule;
            capsule.radius = 0.25;
            capsule.height = 1;
            capsule.rotation = random.vector(80);
            capsule.angularVelocity = random.vector(150);
            capsule.restitution = 0.4;
            capsule.friction = 0.5;
            capsule.ignoresBodies = true;
        }
        return scene;
    }
};

TEST_F(RealGodotBodies, EveryKindOfLaunchAndCueFliesAsInTheCore) {
    std::vector<GodotCase> cases;
    for (const Setting& setting : settings) {
        cases.push_back({setting.title, everyKindOfBody(setting)});
        cases.push_back({setting.title + " in a tick", everyKindOfBody(setting), {{"late", true}}});
        cases.push_back({setting.title + " cues", everyCue(setting)});

        Scene fast = in(setting, sceneOf(setting.engine, ball({0, 2, 0}, {200, 0, 0}),
                                         {box("wall", {21, 2, 0}, {0.1, 9, 9})}));
        fast.world.duration = 0.5;
        fast.bodies[0].radius = 0.1;
        fast.bodies[0].ending.atFirstHit = true;
        for (const bool isContinuous : {false, true}) {
            fast.bodies[0].continuous = isContinuous;
            cases.push_back({setting.title + (isContinuous ? " continuous" : " discrete"), fast});
        }
    }
    expectAsPredicted(cases);
}

TEST_F(RealGodotBodies, AirMotorsAndScriptMotionFlyAsInTheCore) {
    std::vector<GodotCase> cases;
    for (const Setting& setting : settings) {
        for (const char* name : {"air", "scripted"}) {
            const Scene scene =
                weaponCases(name, setting.engine, setting.dimensions == Dimensions::two);
            cases.push_back({setting.title, scene, {{"lines", scene.world.duration}}});
        }
    }
    const std::size_t withLines = cases.size();
    for (const std::size_t index : {1U, 2U})
        cases.push_back({cases[index].title + " in a tick", cases[index].scene, {{"late", true}}});
    const std::vector<nlohmann::json> results = expectAsPredicted(cases);
    for (std::size_t index = 0; index < withLines; ++index) {
        for (const Track& track : simulate(cases[index].scene).tracks) {
            report(cases[index].title + ", the line of " + track.name,
                   lineError(pointsIn(results[index].at("lines").at(track.name)), track), 0.002);
        }
    }
}

TEST_F(RealGodotBodies, CapsulesBounceOnAMeshAndAHullThroughTheSecondTouchdown) {
    std::vector<GodotCase> cases;
    cases.reserve(settings.size());
    for (const Setting& setting : settings)
        cases.push_back({setting.title, capsulesOverGround(setting)});
    const std::vector<nlohmann::json> results = playInGodot(cases);
    for (std::size_t index = 0; index < cases.size(); ++index) {
        for (const Track& track : simulate(cases[index].scene).tracks) {
            // A touchdown is a contact after a tenth of a second in the air.
            std::vector<double> touchdowns;
            double last = 0.0;
            for (const Event& event : track.events) {
                if (event.kind == EventKind::contact &&
                    event.time - std::exchange(last, event.time) > 0.1)
                    touchdowns.push_back(event.time);
            }
            ASSERT_GE(touchdowns.size(), 2) << track.name;
            const bool is2d = isPlanar(cases[index].scene.world);
            report(cases[index].title + ", " + track.name,
                   errorOf(cases[index], results[index], track,
                           is2d ? touchdowns[0] - 2.0 / 60 : touchdowns[1] + 1e-6),
                   0.002);
        }
    }
}

TEST_F(RealGodotBodies, AWeaponChargesAndGoesOnWithTheEditorsDraws) {
    std::vector<GodotCase> cases;
    for (const Setting& setting : {settings[0], settings[2]}) {
        Scene scene = windyScene(setting, elaborateBody());
        scene.world.duration = 1;
        scene.bodies[0].ignoresBodies = false;
        scene.bodies[0].charge = {2, {0.3, 0.8, 1}};
        cases.push_back({setting.title, scene, {{"holds", {0, 0.5, 1.7, 9}}}});
    }
    const std::vector<nlohmann::json> results = playInGodot(cases);
    for (std::size_t index = 0; index < cases.size(); ++index) {
        for (std::size_t shot = 0; const double hold : {0.0, 0.5, 1.7, 9.0}) {
            Scene scene = cases[index].scene;
            Body& body = scene.bodies[0];
            if (hold < body.charge.time)
                setLaunch(body, launchVelocity(scene.world, body) * chargeAfter(body.charge, hold));
            body = withDrawnSpread(scene.world, body, shot);
            body.name = shotName(body.name, shot, shot + 1);
            ++shot;
            report(cases[index].title + ", " + body.name,
                   errorOf(cases[index], results[index], simulate(scene).tracks[0], 1), 0.002);
        }
    }
}

TEST_F(RealGodotBodies, AShotFromAPoolFliesAgainAndItsLineEndsWhereItDoes) {
    std::vector<GodotCase> cases;
    for (const Setting& setting : settings) {
        Scene scene = windyScene(setting, ball({0, 10, 0}, {10, 5, 0}));
        scene.world.duration = 2;
        scene.bodies.push_back(ball({2.5, 11, 0}, {}));
        scene.bodies[0].ending.fuse = 0.5;
        scene.bodies[0].ignoresBodies = true;
        scene.bodies[1].name = "in the way";
        scene.bodies[1].type = BodyType::stationary;
        cases.push_back({setting.title, scene, {{"lines", 10}, {"relaunch", 60}}});
        for (const MotionKind motion : {MotionKind::physics, MotionKind::moveFirst}) {
            scene = weaponCases("scripted", setting.engine, setting.dimensions == Dimensions::two);
            scene.bodies = {scene.bodies.back()};
            scene.bodies[0].motion = motion;
            scene.bodies[0].ending.fuse = 1;
            cases.push_back(
                {setting.title + " with spin", scene, {{"lines", 10}, {"relaunch", 30}}});
        }
        scene = windyScene(setting, ball({0, 0.5, 0}, {10, 0, 0}));
        scene.world.duration = 0.1;
        scene.obstacles = {box("floor", {0, -1, 0}, {80, 2, 80})};
        cases.push_back({setting.title + " on the floor", scene, {{"lines", 10}}});
    }
    const std::vector<nlohmann::json> results = playInGodot(cases);
    for (std::size_t index = 0; index < cases.size(); ++index) {
        const Body& body = cases[index].scene.bodies[0];
        const glm::dvec3 lineEnd = pointIn(results[index].at("lines").at(body.name).back());
        if (!cases[index].job.contains("relaunch")) {
            EXPECT_NEAR(lineEnd.y, 0.5, 0.02) << cases[index].title;
            continue;
        }
        const std::vector<Sample> once = simulate(cases[index].scene).tracks[0].samples;
        EXPECT_TRUE(isNear(lineEnd, once.back().position, 0.002)) << cases[index].title;
        EXPECT_TRUE(isNear(pathIn(results[index], body.name).back(),
                           2.0 * once.back().position - once.front().position, 0.002))
            << cases[index].title;
    }
}

TEST_F(RealGodotBodies, AimingHitsThePointAndRefusesAir) {
    std::vector<GodotCase> cases;
    for (const Setting& setting : {settings[0], settings[2]}) {
        for (const MotionKind motion :
             {MotionKind::physics, MotionKind::velocityFirst, MotionKind::moveFirst}) {
            Scene scene = windyScene(setting, elaborateBody());
            scene.obstacles = {box("roof", {20, -1, 0}, {80, 2, 80})};
            scene.bodies[0].launch = {};
            scene.bodies[0].motion = motion;
            cases.push_back({setting.title, scene, {{"aim", {22, 4, 6}}, {"lines", 10}}});
        }
    }
    const std::vector<nlohmann::json> results = expectAsPredicted(cases);
    for (std::size_t index = 0; index < cases.size(); ++index) {
        const World& world = cases[index].scene.world;
        EXPECT_LE(lineError(pointsIn(results[index].at("lines").at("grenade")),
                            simulate(cases[index].scene).tracks[0]),
                  0.002);
        const std::vector<glm::dvec3> shots = pointsIn(results[index].at("shots"));
        ASSERT_EQ(shots.size(), 5) << "the sixth is too slow";
        Body body = cases[index].scene.bodies[0];
        const glm::dvec3 target = inWorld(world, {22, 4, 6});
        for (const glm::dvec3& shot : shots) {
            body.velocity = shot;
            const FreePath flight(world, body, 10);
            double miss = 1.0;
            for (int step = 0; step < 590; ++step) {
                const Pass pass = passOf(flight.at(step / 60.0) - target,
                                         flight.at((step + 1) / 60.0) - target, 0);
                miss = std::min(miss, pass.distance);
            }
            EXPECT_LT(miss, 0.002);
        }
        EXPECT_NEAR(glm::length(shots[1]), 30, 1e-3);
        EXPECT_GT(shots[2].y, shots[1].y + 5);
        EXPECT_NEAR(aimOf(shots[3]).elevation, 50, 1e-3);
        EXPECT_NEAR(FreePath(world, body, 10).highest(), 12, 0.002);
    }
    cases.resize(1);
    cases[0].scene.bodies[0].air.model = DragModel::constant;
    EXPECT_THAT([&] { playInGodot(cases); },
                testing::ThrowsMessage<std::runtime_error>(
                    testing::HasSubstr("air, a motor or a speed cap")));
}

}  // namespace
}  // namespace arcwright::test
