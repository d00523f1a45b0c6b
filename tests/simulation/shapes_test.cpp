// Bodies and obstacles of every shape, in every engine.
#include "scene/objects.h"
#include "scene/validation.h"
#include "scene/world.h"
#include "simulation/predict.h"
#include "simulation/simulate.h"
#include "simulation/simulation.h"
#include "support/expect.h"
#include "support/levels.h"
#include "support/scenes.h"
#include "track/measures.h"
#include "tuning/goals.h"
#include "tuning/spread.h"
#include "tuning/uncertainty.h"

namespace arcwright::test {
namespace {

constexpr std::array bodyShapes{BodyShape::sphere, BodyShape::capsule, BodyShape::box,
                                BodyShape::hull};

// Each is 0.4 m high as it lies.
Body shaped(BodyShape shape, const glm::dvec3& position, const glm::dvec3& velocity) {
    Body body = ball(position, velocity);
    body.shape = shape;
    body.radius = 0.2;
    body.height = 1;
    body.size = {0.4, 1, 0.4};
    body.rotation.z = 90;
    body.friction = 0.6;
    body.angularDamping = 1;
    if (shape == BodyShape::hull) body.mesh = asMesh(box("", {}, body.size)).mesh;
    return body;
}

class ShapesIn : public testing::TestWithParam<Engine> {};

TEST_P(ShapesIn, EachComesToLieOnEachKindOfGround) {
    std::vector grounds{ground(), box("box", {0, -1, 0}, {30, 2, 30}),
                        box("cylinder", {0, -1, 0}, {})};
    grounds[2].shape = Shape::cylinder;
    grounds[2].radius = 15;
    grounds.push_back(asMesh(grounds[1]));
    grounds.push_back(grounds.back());
    grounds.back().shape = Shape::hull;
    for (const Obstacle& floor : grounds) {
        for (const BodyShape shape : bodyShapes) {
            Scene scene = sceneOf(GetParam(), shaped(shape, {0.3, 0.6, 0.1}, {}), {floor});
            scene.world.duration = 2;
            const Track track = simulate(scene).tracks[0];
            SCOPED_TRACE(testing::Message()
                         << static_cast<int>(shape) << " on " << static_cast<int>(floor.shape));
            EXPECT_NEAR(track.samples.back().position.y, 0.2, 0.03);
            EXPECT_NEAR(measureShot(track).landing.value().position.y, 0.2, 0.025);
            EXPECT_EQ(glm::dvec3(predict(scene, scene.bodies[0], 101).back().position),
                      track.samples.back().position);
        }
    }
}

TEST_P(ShapesIn, AContinuousBodyIsStoppedByAThinWall) {
    for (const BodyShape shape : bodyShapes) {
        Scene scene = sceneOf(GetParam(), shaped(shape, {0, 0, 0}, {95, 0, 0}),
                              {box("wall", {8.5, 0, 0}, {0.05, 20, 20})});
        scene.world.duration = 0.3;
        scene.bodies[0].continuous = true;
        EXPECT_LT(simulate(scene).tracks[0].samples.back().position.x, 8.5)
            << static_cast<int>(shape);
    }
}

TEST_P(ShapesIn, DistantObstaclesChangeNoBit) {
    Random random(12);
    for (const BodyShape shape : {BodyShape::sphere, BodyShape::capsule}) {
        Scene scene = sceneOf(GetParam(), shaped(shape, {0, 2, 0}, {14, 5, 0}),
                              {groundBox(0.5, 0.5), box("wall", {18, 2, 0}, {1, 4, 9})});
        scene.world.duration = 4;
        scene.bodies[0].restitution = 0.6;
        const Sample expected = simulate(scene).tracks[0].samples.back();
        for (int index = 0; index < 60; ++index)
            scene.obstacles.push_back(
                box(std::to_string(index),
                    random.vector(10) * glm::dvec3(3, 1, 1) + glm::dvec3(0, 25, 0), {1, 1, 1}));
        EXPECT_EQ(simulate(scene).tracks[0].samples.back().position, expected.position);
    }
}

TEST_P(ShapesIn, DegenerateOnesGiveNoNan) {
    Obstacle slivers = asMesh(box("slivers", {}, {1, 1, 1}));
    slivers.mesh = makeMesh({{0, 0, 0}, {1, 0, 0}, {2, 0, 0}}, {{0, 1, 2}, {0, 0, 0}, {1, 1, 2}});
    for (const BodyShape shape : bodyShapes) {
        Scene scene = sceneOf(GetParam(), shaped(shape, {1, 0, 0}, {}), {slivers, ground()});
        scene.world.duration = 0.5;
        scene.bodies[0].height = 2 * scene.bodies[0].radius;
        scene.bodies[0].size.z = 1e-9;
        const Track track = simulate(scene).tracks[0];
        EXPECT_EQ(track.samples.size(), 26);
        EXPECT_LT(glm::length(track.samples.back().position), 20);
    }
}

INSTANTIATE_TEST_SUITE_P(Engines, ShapesIn, testing::ValuesIn(allEngines));

TEST(Shapes, BadOnesAreRefused) {
    Scene scene = sceneOf(Engine::physx, shaped(BodyShape::capsule, {}, {}));
    scene.bodies[0].height = 0.3;
    EXPECT_EQ(checkScene(scene).value().key, "bodies[0].height");
    scene.bodies[0].shape = BodyShape::hull;
    EXPECT_EQ(checkScene(scene).value().key, "bodies[0].file");
    scene.bodies[0].mesh = makeMesh({{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}, {{0, 1, 2}});
    EXPECT_THROW(predict(scene, scene.bodies[0], 2), std::invalid_argument);
    EXPECT_THROW(makeMesh({{0, 0, 0}}, {{0, 0, 1}}), std::invalid_argument);
}

TEST(Shapes, TheLaterCombineModeWins) {
    const auto rebound = [](CombineMode ofBody, CombineMode ofGround) {
        Scene scene = sceneOf(Engine::physx, ball({0, 0.5, 0}, {0, -10, 0}), {ground(0.8, 0)});
        scene.world.gravity = {};
        scene.bodies[0].restitution = 0.4;
        scene.bodies[0].restitutionCombine = ofBody;
        scene.obstacles[0].restitutionCombine = ofGround;
        return predict(scene, scene.bodies[0], 3).back().velocity.y;
    };
    EXPECT_NEAR(rebound(CombineMode::engineDefault, CombineMode::engineDefault), 6, 1e-5);
    EXPECT_NEAR(rebound(CombineMode::average, CombineMode::minimum), 4, 1e-5);
    EXPECT_NEAR(rebound(CombineMode::multiply, CombineMode::minimum), 3.2, 1e-5);
    EXPECT_NEAR(rebound(CombineMode::multiply, CombineMode::maximum), 8, 1e-5);
}

TEST(Shapes, SpinIsHeldToTheWorldsLimit) {
    Scene scene = sceneOf(Engine::physx, shaped(BodyShape::box, {}, {}));
    scene.bodies[0].angularVelocity = {0, 9000, 0};
    const auto rate = [&] {
        const Track track = simulate(scene, {.steps = 1}).tracks[0];
        return glm::angle(track.samples[1].orientation *
                          glm::inverse(track.samples[0].orientation)) /
               0.02;
    };
    EXPECT_NEAR(rate(), 7, 1e-4);
    scene.world.maxAngularSpeed = 50;
    EXPECT_NEAR(rate(), 50, 1e-4);
}

TEST(Shapes, SpreadArrivesWhereATumblingBodyLands) {
    for (const BodyShape shape : bodyShapes) {
        for (const Obstacle& floor : {ground(), terrain(30, 60, [](double x, double z) {
                                          return std::sin(x / 3) * std::cos(z / 4);
                                      })}) {
            Scene scene = sceneOf(Engine::physx, shaped(shape, {0, 3, 0}, {8, 6, 1}), {floor});
            scene.bodies[0].angularVelocity = {100, 50, 300};
            scene.bodies[0].angularDamping = 0.1;
            Scatter scatter(scene, scene.bodies[0], {});
            scatter.fireUntil(10);
            EXPECT_TRUE(isNear(scatter.summary({}).mean,
                               measureShot(simulate(scene).tracks[0]).landing.value().position,
                               0.005))
                << static_cast<int>(shape);
        }
    }
}

TEST(Simulation, ABodyThatIsSpawnedLateFliesAsFromTheStart) {
    const Scene scene = sceneOf(Engine::physx, shaped(BodyShape::capsule, {0, 2, 0}, {5, 5, 0}),
                                {ground(0.5, 0.5)});
    const Track expected = simulate(scene, {.steps = 100}).tracks[0];
    Simulation simulation(scene);
    while (simulation.steps() < 30) simulation.step();
    const ObjectId id = simulation.spawn(scene.bodies[0]);
    while (simulation.steps() < 130) simulation.step();
    EXPECT_EQ(simulation.sampleOf(id).value().position, expected.samples.back().position);
    EXPECT_EQ(simulation.outcomeOf(id).events.at(1).step, expected.events.at(1).step + 30);
}

// It falls on the very top of a sphere, and may roll off to any side.
Scene balancingAct() {
    Obstacle dome = box("dome", {0, 1, 0}, {});
    dome.shape = Shape::sphere;
    dome.radius = 1;
    Scene scene =
        sceneOf(Engine::physx, shaped(BodyShape::sphere, {0, 3, 0}, {}), {ground(0, 1), dome});
    scene.bodies[0].angularDamping = 5;
    scene.world.duration = 20;
    return scene;
}

TEST(Uncertainty, IsLargeOnlyWhereABounceMagnifiesTheError) {
    Scene scene = balancingAct();
    const Uncertainty onTheDome = uncertaintyOf(scene, scene.bodies[0]);
    EXPECT_TRUE(onTheDome.allStop);
    EXPECT_GT(onTheDome.radius, 1);
    EXPECT_EQ(onTheDome.paths.size(), 24);
    scene.bodies[0].position.x = 5;
    const Uncertainty onTheGround = uncertaintyOf(scene, scene.bodies[0]);
    EXPECT_LT(onTheGround.radius, 0.001);
    EXPECT_FALSE(onTheGround.partsAt);
}

TEST(Uncertainty, AGoalThatOnlySomeCopiesMeetIsNotMet) {
    Scene scene = balancingAct();
    scene.goals = {{"ball", Figure::finalDistance, {}, 0.5, {}},
                   {"ball", Figure::finalDistance, {}, 9, {}}};
    FigureEvaluator evaluator(scene);
    const std::vector<Verdict> verdicts = checkGoals(scene, evaluator);
    EXPECT_EQ(evaluator.measure("ball", Figure::finalDistance).value, 0);
    EXPECT_FALSE(verdicts[0].isMet);
    EXPECT_THAT(verdicts[0].outcome, testing::HasSubstr("depends on chance"));
    EXPECT_TRUE(verdicts[1].isMet);
}

}  // namespace
}  // namespace arcwright::test
