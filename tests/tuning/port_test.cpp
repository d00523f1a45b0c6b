#include "tuning/port.h"

#include "scene/world.h"
#include "simulation/simulate.h"
#include "support/expect.h"
#include "support/scenes.h"
#include "track/separation.h"
#include "tuning/engine_comparison.h"

namespace arcwright::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

double greatestGap(const Scene& a, const Scene& b) {
    const Track first = simulate(a).tracks[0];
    const Track second = simulate(b).tracks[0];
    return separationOf({&first}, {&second}, 1).greatest.value;
}

TEST(Port, EveryPairOfEnginesFliesTheSameWithinACentimetre) {
    Random random(17);
    for (const Engine from : allEngines) {
        for (const Engine to : allEngines) {
            Body body = ball({1, 2, 0}, {random.between(5, 25), random.between(5, 25), 0});
            body.mass = random.between(0.2, 5);
            body.launch = {{1, 0, 0}, {0, 2, 0}, {30, 0, 0}};
            Scene scene = sceneOf(from, body);
            scene.world.duration = 5;
            if (to != Engine::unreal) {
                scene.bodies[0].linearDamping = random.between(0, 0.8);
                scene.bodies[0].constantForce = {1, 2, 0};
                scene.world.wind = {-2, 0, 0};
            }
            const Port port = portScene(scene, to, random.chance(0.5) ? 1.0 / 30 : 1.0 / 120);
            EXPECT_TRUE(port.flightsMatch());
            EXPECT_LT(greatestGap(scene, port.scene), 0.01) << idOf(from) << " to " << idOf(to);
        }
    }
}

TEST(Port, ChangesNothingThatAlreadyMatches) {
    const Scene scene = sceneOf(Engine::physx, ball({0, 1, 0}, {9, 9, 0}), {ground()});
    const Port port = portScene(scene, Engine::physx, 0.02);
    EXPECT_EQ(port.scene, scene);
    EXPECT_THAT(port.unmatched, testing::IsEmpty());
}

TEST(Port, SaysWhatCannotBeMatched) {
    Scene scene = sceneOf(Engine::physx, ball({0, 1, 0}, {300, 9, 0}), {ground(0.2, 0)});
    EXPECT_THAT(portScene(scene, Engine::box2d, 0.02).unmatched,
                Contains(HasSubstr("caps speed at 100 m/s")));
    EXPECT_FALSE(portScene(scene, Engine::box2d, 0.02).flightsMatch());
    Body& body = scene.bodies[0];
    body.velocity = {9, 9, 3};
    EXPECT_THAT(portScene(scene, Engine::box2d, 0.02).unmatched, Contains(HasSubstr("is 2D")));
    body.linearDamping = 0.5;
    EXPECT_THAT(portScene(scene, Engine::unreal, 0.02).unmatched,
                Contains(HasSubstr("no damping")));
    body.restitution = 0.8;
    const Port port = portScene(scene, Engine::jolt, 0.02);
    EXPECT_TRUE(port.flightsMatch());
    EXPECT_THAT(port.unmatched, Contains(HasSubstr("bounciness is 0.8 instead of 0.5")));
    body.ending.fuse = 1.01;
    EXPECT_THAT(portScene(scene, Engine::physx, 1.0 / 30).unmatched,
                Contains(HasSubstr("its fuse")));
}

TEST(Port, KeepsTheTimesOfRecordedInputs) {
    Scene scene = flightOf(jet({0, 100, 0}, 40), 5);
    scene.aircraft[0].inputs.emplace_back().step = 100;
    EXPECT_EQ(portScene(scene, Engine::jolt, 0.01).scene.aircraft[0].inputs[0].step, 200);
}

TEST(CompareEngines, GivesTheMissBetweenFirstImpacts) {
    // PhysX flies as the true parabola does with a launch that is g dt / 2 less upward.
    const Scene scene = sceneOf(Engine::physx, ball({0, 0.5, 0}, {10, 9.81, 0}), {ground()});
    const auto variants =
        compareEngines(scene, scene.bodies[0], std::array{Engine::physx, Engine::unreal});
    EXPECT_EQ(variants[0].miss, 0);
    EXPECT_NEAR(variants[1].miss, 10 * 0.02, 0.002);
}

TEST(Port, CanMakeTheMaterialsCombineAsTheyDid) {
    Body body = ball({0, 2, 0}, {6, 8, 0});
    body.restitution = 0.8;
    body.friction = 0.2;
    const Scene scene = sceneOf(Engine::physx, body, {ground(0.2, 0.6)});
    const auto materialIn = [&](Engine engine, bool withMaterials) {
        const Body ported = portScene(scene, engine, 0.02, withMaterials).scene.bodies[0];
        return std::pair(ported.restitution, ported.friction);
    };
    // PhysX averages them, to 0.5 and 0.4.
    EXPECT_EQ(materialIn(Engine::godot4, true), std::pair(0.3, 0.4));
    EXPECT_EQ(materialIn(Engine::jolt, true), std::pair(0.5, 0.26667));
    EXPECT_EQ(materialIn(Engine::godot4, false), std::pair(0.8, 0.2));
}

}  // namespace
}  // namespace arcwright::test
