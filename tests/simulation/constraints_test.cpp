// Frozen axes, and the solver's settings.
#include "physics/profile.h"
#include "scene/launch.h"
#include "scene/world.h"
#include "simulation/simulate.h"
#include "support/expect.h"
#include "support/scenes.h"
#include "tuning/aim.h"
#include "tuning/spread.h"

namespace arcwright::test {
namespace {

constexpr Flags frozenX{1};
constexpr Flags frozenY{2};
constexpr Flags frozenRotationZ{32};

Scene tossedCrate(Engine engine) {
    Scene scene = sceneOf(engine, ball({0, 1.5, 0}, {3, 1, 0}), {ground(0.3, 0.6)});
    scene.world.duration = 3;
    Body& body = scene.bodies[0];
    body.shape = BodyShape::box;
    body.rotation.z = 20;
    body.friction = 0.6;
    return scene;
}

Sample endOf(const Scene& scene) { return simulate(scene).tracks[0].samples.back(); }

class ConstraintsIn : public testing::TestWithParam<Engine> {};

TEST_P(ConstraintsIn, NothingMovesABodyAlongAFrozenAxis) {
    Scene scene = sceneOf(GetParam(), ball({1, 2, 0}, {3, 0, 0}), {ground(0, 0.5)});
    scene.world.duration = 2;
    scene.world.wind = {2, 0, 0};
    scene.obstacles[0].rotation.z = 20;
    Body& body = scene.bodies[0];
    body.constraints = frozenX;
    body.constantForce = body.launch.impulse = body.launch.force = {1, 0, 0};
    body.launch.velocityChange = {1, 1, 0};
    body.spread.angle = 10;
    EXPECT_EQ(launchVelocity(scene.world, body), glm::dvec3(0, 1, 0));
    const Track track = simulate(scene).tracks[0];
    for (const Sample& sample : track.samples) ASSERT_EQ(sample.position.x, 1);
    EXPECT_NEAR(track.samples.back().position.y, 0.896, 0.04);  // on the slope

    for (const Fire fire : {fireOneByOne, fireInBatches}) {
        Scatter scatter(scene, body, {.fire = fire});
        scatter.fireUntil(20);
        EXPECT_TRUE(isNear(scatter.summary({}).mean * glm::dvec3(1, 1, 0), {1, 0.896, 0}, 1e-3));
    }
}

TEST_P(ConstraintsIn, ACrateThatCannotTurnStandsOnItsEdge) {
    Scene scene = tossedCrate(GetParam());
    scene.bodies[0].constraints = frozenRotationZ;
    scene.bodies[0].angularVelocity.z = 90;
    EXPECT_NEAR(glm::degrees(glm::roll(endOf(scene).orientation)), 20, 0.5);
    EXPECT_NEAR(endOf(scene).position.y, 0.64, 0.04);
}

TEST_P(ConstraintsIn, ABodyThatIsFrozenWholeStaysInsideAnObstacle) {
    Scene scene = tossedCrate(GetParam());
    scene.bodies[0].constraints = {63};
    scene.bodies[0].position.y = 0.25;
    EXPECT_EQ(endOf(scene).position, glm::dvec3(0, 0.25, 0));
}

TEST_P(ConstraintsIn, AimKeepsToTheFreeAxes) {
    Scene scene = sceneOf(GetParam(), ball({0, 2, 0}, {}));
    scene.bodies[0].constraints = frozenY;
    const auto aimAt = [&](const glm::dvec3& point) {
        return aimInFreeFlight(scene.world, scene.bodies[0], steadyTarget(point), {.speed = 10});
    };
    EXPECT_TRUE(isNear(aimAt({20, 2, 0}).shot.value().velocity, {10, 0, 0}, 1e-3));
    EXPECT_THAT(aimAt({20, 0, 0}).problem, testing::HasSubstr("frozen along y"));
}

TEST_P(ConstraintsIn, ASettingChangesTheResultUnlessItIsListedAsUnfollowed) {
    for (const auto setting : {&World::contactOffset, &World::positionIterations,
                               &World::velocityIterations, &World::sleepThreshold}) {
        Scene scene = tossedCrate(GetParam());
        scene.bodies[0].position.y = 0.55;  // a little inside the ground
        scene.bodies[0].canSleep = true;
        const auto pathWith = [&](std::optional<double> value) {
            scene.world.*setting = value;
            std::vector<glm::dvec3> path;
            const Track track = simulate(scene).tracks[0];
            for (const Sample& sample : track.samples)
                path.push_back(sample.position + sample.velocity);
            return path;
        };
        const std::vector<glm::dvec3> untuned = pathWith({});
        const bool changes =
            pathWith(1e-4) != untuned || pathWith(0.9) != untuned || pathWith(2) != untuned;
        EXPECT_EQ(changes, unfollowedSettings(scene.world).empty());
    }
}

TEST_P(ConstraintsIn, ExtremeSettingsGiveFiniteTracks) {
    for (const double value : {0.0, 255.0}) {
        Scene scene = tossedCrate(GetParam());
        scene.bodies[0].canSleep = true;
        scene.world.positionIterations = scene.world.velocityIterations = value;
        scene.world.contactOffset = scene.world.sleepThreshold = value * 1e20 + 1e-20;
        EXPECT_LT(glm::length(endOf(scene).position), 100);
        EXPECT_NEAR(endOf(scene).time, 3, 0.02);
    }
}

INSTANTIATE_TEST_SUITE_P(Engines, ConstraintsIn, testing::ValuesIn(allEngines));

TEST(Settings, TheEnginesOwnValuesChangeNothing) {
    World world;
    world.contactOffset = 0.01F;
    world.positionIterations = 6;
    EXPECT_TRUE(isPlainBall(world, {}));
    world.positionIterations = 7;
    EXPECT_FALSE(isPlainBall(world, {}));

    world.engine = Engine::unity2d;
    world.unsupportedSettings = {"Solver Type"};
    EXPECT_THAT(unfollowedSettings(world), testing::ElementsAre("Solver Type"));
    world.contactOffset = 0.02;
    EXPECT_THAT(unfollowedSettings(world), testing::ElementsAre("Solver Type", "Contact offset"));
}

TEST(Settings, Box2dSleepsBelowTheGivenSpeed) {
    Scene scene = sceneOf(Engine::unity2d, ball({0, 5, 0}, {0.2, 0, 0}));
    scene.world.gravity = {};
    scene.bodies[0].canSleep = true;
    scene.world.sleepThreshold = 0.19;
    EXPECT_NEAR(endOf(scene).position.x, 2, 0.01);
    scene.world.sleepThreshold = 0.21;
    EXPECT_NEAR(endOf(scene).position.x, 0.1, 0.01);
}

}  // namespace
}  // namespace arcwright::test
