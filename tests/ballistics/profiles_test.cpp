// What every profile must do, and the rules that no recorded case covers.
#include "physics/profile.h"
#include "scene/parameter.h"
#include "scene/world.h"
#include "simulation/predict.h"
#include "simulation/simulate.h"
#include "support/expect.h"
#include "support/scenes.h"
#include "track/measures.h"

namespace arcwright::test {
namespace {

PredictedPoint after(const Scene& scene, int steps) {
    return predict(scene, scene.bodies[0], 2, steps)[1];
}

ShotMeasures measure(const Scene& scene) { return measureShot(simulate(scene).tracks[0]); }

class EveryEngine : public testing::TestWithParam<Engine> {};

TEST_P(EveryEngine, DescribesItself) {
    const EngineProfile& profile = profileOf(GetParam());
    EXPECT_FALSE(profile.label.empty());
    EXPECT_FALSE(profile.flight.detail.empty());
    EXPECT_FALSE(profile.contacts.detail.empty());
    const auto hasKey = [](auto parameters, std::string_view key) {
        return std::ranges::any_of(
            parameters, [&](const auto& parameter) { return parameter.info.key == key; });
    };
    for (const std::string_view key : profile.ignoredKeys) {
        EXPECT_TRUE(hasKey(parametersOf<Body>(), key) || hasKey(parametersOf<World>(), key)) << key;
    }
}

// A wall alongside the path sends every step through the contact rule, which must then change
// nothing.
TEST_P(EveryEngine, FliesTheSameBitsBesideAnObstacle) {
    for (unsigned seed = 0; seed < 30; ++seed) {
        Random random(seed);
        Scene scene = randomFlight(GetParam(), random);
        Body& body = scene.bodies[0];
        for (glm::dvec3* vector :
             {&body.position, &body.velocity, &body.constantForce, &body.launch.velocityChange,
              &body.launch.impulse, &body.launch.force, &scene.world.gravity, &scene.world.wind}) {
            vector->x = 0;
        }
        const PredictedPoint open = after(scene, 300);
        Obstacle wall = ground(0.5, 0.5);
        wall.position.x = body.radius + 0.03;
        wall.rotation.z = 90;
        scene.obstacles = {wall};
        const PredictedPoint beside = after(scene, 300);
        ASSERT_EQ(beside.position, open.position) << "seed " << seed;
        ASSERT_EQ(beside.velocity, open.velocity) << "seed " << seed;
    }
}

TEST_P(EveryEngine, TreatsAPlaneAsTheTopOfABox) {
    Body body = ball({0, 2, 0}, {4, 5, 0});
    body.restitution = body.friction = 0.4;
    const glm::dvec3 onPlane = after(sceneOf(GetParam(), body, {ground(0.4, 0.4)}), 200).position;
    const glm::dvec3 onBox = after(sceneOf(GetParam(), body, {groundBox(0.4, 0.4)}), 200).position;
    EXPECT_TRUE(isNear(onPlane, onBox, 1e-4));
}

TEST_P(EveryEngine, BringsADampedBallToRestOnTheGround) {
    Body body = ball({0, 2, 0}, {4, 5, 0});
    body.restitution = 0.2;
    body.friction = 0.8;
    body.angularDamping = 0.9;
    body.linearDamping = 0.6;
    Scene scene = sceneOf(GetParam(), body, {ground(0.2, 0.8)});
    scene.world.duration = 30;
    EXPECT_TRUE(measure(scene).restTime);
    EXPECT_NEAR(after(scene, 1500).position.y, body.radius, 0.025);
}

TEST_P(EveryEngine, KeepsABallInACorner) {
    Body body = ball({0, 0.6, 0}, {2, 0, 0});
    body.friction = 0.3;
    Scene scene = sceneOf(GetParam(), body, {ground(0, 0.3), box("wall", {3, 0, 0}, {2, 10, 10})});
    scene.world.gravity = {5, -9.81, 0};
    EXPECT_TRUE(isNear(after(scene, 500).position, {1.5, 0.5, 0}, 0.04));
}

TEST_P(EveryEngine, BouncesOnlyAboveTheWorldsThreshold) {
    Body body = ball({0, 3, 0}, {0, 0, 0});
    body.restitution = 0.5;
    Scene scene = sceneOf(GetParam(), body, {ground(0.45)});
    EXPECT_GT(measure(scene).bounces, 0);
    scene.world.bounceThreshold = 50;
    for (const PredictedPoint& point : predict(scene, body, 200)) {
        ASSERT_LT(point.velocity.y, 0.45);  // Bullet's push out of the ground leaves 0.4 m/s
    }
}

TEST_P(EveryEngine, MovesAKinematicBodyThroughEverything) {
    Body body = ball({0, 1, 0}, {0.03, -0.04, 0});
    body.type = BodyType::kinematic;
    body.launch.impulse = body.constantForce = {50, 50, 0};
    EXPECT_TRUE(
        isNear(after(sceneOf(GetParam(), body, {ground()}), 2500).position, {1.5, -1, 0}, 1e-3));
}

TEST_P(EveryEngine, LeavesAStaticBodyWhereItIs) {
    Body body = ball({1, 2, 0}, {3, 4, 0});
    body.type = BodyType::stationary;
    const PredictedPoint point = after(sceneOf(GetParam(), body), 100);
    EXPECT_EQ(point.position, glm::vec3(1, 2, 0));
    EXPECT_EQ(point.velocity, glm::vec3(0));
}

TEST_P(EveryEngine, StaysInThePlaneIn2D) {
    Body body = ball({0, 3, 7}, {3, 1, 4});
    body.angularVelocity = {300, 300, 0};
    body.friction = 0.5;
    Obstacle slope = ground(0, 0.5);
    slope.rotation = {20, 30, 5};
    Scene scene = sceneOf(GetParam(), body, {slope});
    scene.world.dimensions = Dimensions::two;
    for (const PredictedPoint& point : predict(scene, body, 300)) ASSERT_EQ(point.position.z, 0);
}

TEST_P(EveryEngine, GivesOnlyFiniteSamplesForExtremeValues) {
    for (unsigned seed = 0; seed < 60; ++seed) {
        Random random(seed);
        const auto extreme = [&] { return std::pow(10.0, random.between(-40, 38)); };
        Body body = ball({0, 1, 0}, {3, -4, 0});
        for (double* value :
             {&body.mass, &body.radius, &body.linearDamping, &body.gravityScale, &body.restitution,
              &body.friction, &body.velocity.x, &body.angularVelocity.z, &body.launch.impulse.y}) {
            if (random.chance(0.3)) *value = extreme();
        }
        Scene scene = sceneOf(GetParam(), body,
                              {ground(0.5, 0.5), box("box", {2, 0, 0}, glm::dvec3(extreme()))});
        if (random.chance(0.3)) scene.world.timestep = extreme();
        const Track track = simulate(scene, {.steps = 100}).tracks[0];
        for (const Sample& sample : track.samples) {
            ASSERT_TRUE(std::isfinite(glm::length(sample.position + sample.velocity) +
                                      sample.orientation.w))
                << "seed " << seed;
        }
        const Landing landing = measureShot(track).landing.value_or(Landing{});
        ASSERT_TRUE(std::isfinite(landing.range + landing.speed + landing.angle + landing.time))
            << "seed " << seed;
    }
}

INSTANTIATE_TEST_SUITE_P(Profiles, EveryEngine, testing::ValuesIn(allEngines),
                         [](const auto& info) {
                             std::string name(idOf(info.param));
                             std::ranges::replace(name, '-', '_');
                             return name;
                         });

TEST(Physx, FallsAsShortAsUnityWasMeasuredTo) {
    for (const auto& [height, shortfall] : {std::pair(0.4, 0.028), std::pair(1.7, 0.057)}) {
        const Scene scene =
            sceneOf(Engine::physx, ball({0, 0, 0}, {0, std::sqrt(2 * 9.81 * height), 0}));
        EXPECT_NEAR(height - measure(scene).apex, shortfall, 0.0005);
    }
}

TEST(Physx, LimitsSpinToSevenRadiansASecond) {
    Body body = ball({0, 0, 0}, {0, 0, 0});
    body.angularVelocity = {0, 0, 3000};
    const Track track = simulate(sceneOf(Engine::physx, body), {.steps = 10}).tracks[0];
    EXPECT_NEAR(glm::angle(track.samples.back().orientation), 7 * 10 * double{0.02F}, 1e-9);
}

TEST(HalfStep, LiesBelowPhysxByWhatItsHelpSays) {
    const Body body = ball({0, 0, 0}, {10, 10, 0});
    for (const auto& [steps, drop] : {std::pair(100, 0.196), std::pair(250, 0.4905)}) {
        const PredictedPoint physx = after(sceneOf(Engine::physx, body), steps);
        const PredictedPoint formula = after(sceneOf(Engine::halfStep, body), steps);
        EXPECT_EQ(formula.velocity, physx.velocity);
        EXPECT_NEAR(physx.position.y - formula.position.y, drop, 0.001);
    }
}

TEST(Unity2d, IsBox2dWithAHigherCapAndNoSweep) {
    const Body slow = ball({0, 0, 0}, {20, 10, 0});
    EXPECT_EQ(after(sceneOf(Engine::unity2d, slow), 200).position,
              after(sceneOf(Engine::box2d, slow), 200).position);

    const Body fast = ball({0, 0, 0}, {9000, 0, 0});
    EXPECT_NEAR(after(sceneOf(Engine::box2d, fast), 1).position.x, 2, 1e-4);
    EXPECT_NEAR(after(sceneOf(Engine::unity2d, fast), 1).position.x, 100, 1e-3);

    Body small = ball({0, 0, 0}, {50, 0, 0});
    small.radius = 0.05;
    const Obstacle wall = box("wall", {4.5, 0, 0}, {0.04, 10, 1});
    EXPECT_LT(after(sceneOf(Engine::box2d, small, {wall}), 10).position.x, 4.5);
    EXPECT_GT(after(sceneOf(Engine::unity2d, small, {wall}), 10).position.x, 9);
}

TEST(Unreal, FollowsTheTrueParabolaAtAnyFrameRateWhateverTheDampingAndWind) {
    Body body = ball({0, 0, 0}, {10, 10, 0});
    body.linearDamping = 2;
    body.constantForce = {5, 5, 5};
    for (const int hertz : {5, 30, 144}) {
        Scene scene = sceneOf(Engine::unreal, body);
        scene.world.timestep = 1.0 / hertz;
        scene.world.wind = {3, 0, 0};
        EXPECT_TRUE(isNear(after(scene, 2 * hertz).position, {20, 20 - 0.5 * 9.81 * 4, 0}, 5e-4))
            << hertz;
    }
}

TEST(Unreal, BouncesWithTheBodysOwnBouncinessAndFriction) {
    Body body = ball({0, 0.6, 0}, {10, -10, 0});
    body.gravityScale = 0;
    body.restitution = 0.6;
    body.friction = 0.2;
    const PredictedPoint point = after(sceneOf(Engine::unreal, body, {ground(1, 1)}), 1);
    EXPECT_TRUE(isNear(point.velocity, {8, 6, 0}, 1e-5));
    EXPECT_TRUE(
        isNear(point.position, {0.1 + 0.08, 0.5 + 0.06, 0}, 1e-4));  // the hit is half a step in
}

TEST(Unreal, SlidesDownASteepSlopeAndStopsForGoodOnTheFlat) {
    Body body = ball({0, 0.7, 0}, {0, 0, 0});
    body.friction = 0.1;
    Obstacle slope = ground();
    slope.rotation.z = -30;
    const Scene scene = sceneOf(Engine::unreal, body, {slope});
    const double gained =
        glm::length(after(scene, 150).velocity) - glm::length(after(scene, 100).velocity);
    EXPECT_NEAR(gained, 9.81 * (0.5 - 0.1 * std::sqrt(0.75)), 0.05);

    body.velocity.x = 2;
    EXPECT_EQ(after(sceneOf(Engine::unreal, body, {ground()}), 400).velocity, glm::vec3(0));
}

TEST(Unreal, TheFirstTouchTakesAShareOfTheSpeedAndThenItSlidesByCoulombsLaw) {
    Body body = ball({0, 0.5, 0}, {10, 0, 0});
    body.friction = 0.2;
    const Scene scene = sceneOf(Engine::unreal, body, {ground()});
    const double braking = 0.2 * 9.81;
    EXPECT_NEAR(after(scene, 1).velocity.x, 8 - braking * 0.02, 1e-5);
    EXPECT_NEAR(after(scene, 100).velocity.x, 8 - braking * 2, 1e-3);
    // Each frame moves at the speed that it starts with.
    EXPECT_NEAR(after(scene, 400).position.x, 8 * 8 / (2 * braking) + 8 * 0.02 / 2, 0.002);
}

TEST(Unreal, ABounceOfLessThanOneInAHundredBecomesASlide) {
    Body body = ball({0, 0.5, 0}, {100, -1.9, 0});
    body.gravityScale = 0;
    body.restitution = 0.5;
    EXPECT_EQ(after(sceneOf(Engine::unreal, body, {ground()}), 1).velocity, glm::vec3(100, 0, 0));
    body.velocity.y = -2.1;
    EXPECT_NEAR(after(sceneOf(Engine::unreal, body, {ground()}), 1).velocity.y, 1.05, 1e-6);
}

TEST(Unreal, AFrameEndsAtItsFifthHit) {
    Body body = ball({0, 0, 0}, {100, 0, 10});
    body.gravityScale = 0;
    body.restitution = 1;
    const Scene scene =
        sceneOf(Engine::unreal, body,
                {box("left", {-1.05, 0, 0}, {1, 9, 9}), box("right", {1.05, 0, 0}, {1, 9, 9})});
    // It has 5 cm to the first wall, and 10 cm to each of the next four.
    EXPECT_TRUE(isNear(after(scene, 1).position, {0.05, 0, 0.045}, 1e-4));
}

TEST(Unreal, SlidesAlongTheCreaseOfANarrowValley) {
    Obstacle left = ground();
    Obstacle right = ground();
    left.rotation.z = -50;
    right.rotation.z = 50;
    const double height = 0.5 / std::cos(glm::radians(50.0));
    const Scene scene = sceneOf(Engine::unreal, ball({0, height, 0}, {0, 0, 5}), {left, right});
    EXPECT_TRUE(isNear(after(scene, 50).position, {0, height, 5}, 0.002));
}

TEST(Contacts, FrictionTurnsASlideIntoARollAtFiveSeventhsOfTheSpeed) {
    Body body = ball({0, 0.5, 0}, {2.8, 0, 0});
    body.friction = 0.5;
    EXPECT_NEAR(after(sceneOf(Engine::jolt, body, {ground(0, 0.5)}), 100).velocity.x, 2.0, 1e-3);
}

TEST(Contacts, BackspinSendsABallBack) {
    Body body = ball({0, 0.5, 0}, {0, 0, 0});
    body.friction = 0.5;
    body.angularVelocity.z = glm::degrees(6.0);  // turns +x into +y, so the bottom moves along +x
    EXPECT_NEAR(after(sceneOf(Engine::jolt, body, {ground(0, 0.5)}), 100).velocity.x, -2.0 / 7 * 3,
                1e-3);
}

TEST(Wind, IsAConstantForceInProportionToMass) {
    Body body = ball({0, 0, 0}, {3, 4, 0});
    body.mass = 4;
    body.windResponse = 0.5;
    Scene windy = sceneOf(Engine::physx, body);
    windy.world.wind = {3, 0, -1};
    body.constantForce = {6, 0, -2};
    EXPECT_EQ(after(windy, 100).position, after(sceneOf(Engine::physx, body), 100).position);
}

}  // namespace
}  // namespace arcwright::test
