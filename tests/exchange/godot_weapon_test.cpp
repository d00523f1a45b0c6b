// Air, motors and script motion in the real Godot 4. It prints the errors.
#include "exchange/godot_fixture.h"
#include "exchange/godot_player.h"
#include "exchange/weapon_cases.h"
#include "scene/launch.h"
#include "simulation/simulate.h"
#include "tuning/free_path.h"

#include <iostream>

namespace arcwright::test {
namespace {

GodotOutput playAtItsRate(const Scene& scene, const nlohmann::json& job) {
    const auto ticks = static_cast<int>(std::round(1.0 / scene.world.timestep));
    const bool isJolt = scene.world.engine == Engine::godot4Jolt;
    return playInGodot(scene, job,
                       "common/physics_ticks_per_second=" + std::to_string(ticks) +
                           (isJolt ? "\n3d/physics_engine=\"Jolt Physics\"\n" : "\n"),
                       ticks);
}

TEST_F(RealGodotLevels, AirMotorsAndScriptMotionFlyAsInTheCore) {
    for (const auto& [title, engine, is2d] : {std::tuple("3D", Engine::godot4, false),
                                              {"Jolt", Engine::godot4Jolt, false},
                                              {"2D", Engine::godot4, true}}) {
        for (const char* name : {"air", "scripted"}) {
            const Scene scene = weaponCases(name, engine, is2d);
            const GodotOutput output = playAtItsRate(scene, {{"lines", scene.world.duration}});
            const GodotOutput late = playAtItsRate(scene, {{"late", true}});
            for (int index = 0; const Track& track : simulate(scene).tracks) {
                const std::string number = std::to_string(index++);
                const double flight = std::max(flightError(output.points.at("at " + number), track),
                                               flightError(late.points.at("at " + number), track));
                const double line = lineError(output.points.at("line " + number), track);
                std::cout << "    " << title << ", " << track.name << ": " << 1000 * flight
                          << " mm, and its line " << 1000 * line << " mm\n";
                EXPECT_LE(flight, 0.002) << title << ", " << track.name;
                EXPECT_LE(line, 0.002) << title << ", " << track.name;
            }
        }
    }
}

TEST_F(RealGodotLevels, AShotFromAPoolHasItsMotorAndItsSpinAgain) {
    for (const bool is2d : {false, true}) {
        for (const MotionKind motion : {MotionKind::physics, MotionKind::moveFirst}) {
            Scene scene = weaponCases("scripted", Engine::godot4, is2d);
            scene.bodies = {scene.bodies.back()};
            scene.bodies[0].motion = motion;
            scene.bodies[0].ending.fuse = 1;
            const std::vector<Sample> once = simulate(scene).tracks[0].samples;
            const GodotOutput output = playAtItsRate(scene, {{"relaunch", 30}});
            EXPECT_TRUE(isNear(output.points.at("at 0").back(),
                               2.0 * once.back().position - once.front().position, 0.002));
        }
    }
}

TEST_F(RealGodotLevels, AimingFollowsScriptMotionAndRefusesAirAndMotors) {
    Scene scene = weaponCases("scripted", Engine::godot4, false);
    const std::vector<Body> bodies = scene.bodies;
    const nlohmann::json job{{"aim", {12, 4, -3}}};
    for (Body body : std::span(bodies).first(2)) {
        scene.bodies = {body};
        setLaunch(body, playAtItsRate(scene, job).points.at("shot").at(0));
        EXPECT_TRUE(isNear(FreePath(scene.world, body, 2).at(1.37), {12, 4, 3}, 0.002));
    }
    scene.bodies[0].air.model = DragModel::constant;
    EXPECT_THAT([&] { playAtItsRate(scene, job); },
                testing::ThrowsMessage<std::runtime_error>(
                    testing::HasSubstr("air, a motor or a speed cap")));
}

}  // namespace
}  // namespace arcwright::test
