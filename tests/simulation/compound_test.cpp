// Bodies of several colliders.
#include "collision/compound.h"
#include "physics/rigid_body.h"
#include "scene/world.h"
#include "simulation/simulate.h"
#include "support/expect.h"
#include "support/levels.h"
#include "support/scenes.h"
#include "track/measures.h"
#include "tuning/spread.h"

namespace arcwright::test {
namespace {

Body compoundAt(const glm::dvec3& position, std::vector<BodyCollider> colliders) {
    Body body = ball(position, {});
    body.shape = BodyShape::compound;
    body.colliders = std::move(colliders);
    body.friction = 0.6;
    return body;
}

BodyCollider block(const glm::dvec3& position, const glm::dvec3& size) {
    return {.shape = BodyShape::box, .position = position, .size = size};
}

BodyCollider hullAround(std::vector<glm::dvec3> points) {
    return {.shape = BodyShape::hull, .points = std::move(points)};
}

// Its centre of mass is 0.75 m up, in the open between its legs.
Body archAt(const glm::dvec3& position) {
    return compoundAt(position, {block({-1, 0.5, 0}, {0.2, 1, 1}), block({1, 0.5, 0}, {0.2, 1, 1}),
                                 block({0, 1, 0}, {2, 0.2, 1})});
}

Scene briefScene(Engine engine, Body body, std::vector<Obstacle> obstacles, double duration) {
    Scene scene = sceneOf(engine, std::move(body), std::move(obstacles));
    scene.world.duration = duration;
    return scene;
}

TEST(Compound, TwoHalvesHaveTheInertiaOfTheWhole) {
    Body halves = compoundAt({}, {block({2.5, 0, 0}, {1, 3, 4}), block({3.5, 0, 0}, {3, 1, 4})});
    halves.colliders[1].rotation.z = 90;
    const Body whole = compoundAt({}, {block({}, {2, 3, 4})});
    for (const Engine engine : {Engine::physx, Engine::box2d}) {
        World world;
        world.engine = engine;
        EXPECT_TRUE(isNear(centreOfMassInModel(world, halves), {3, 0, 0}, 1e-9));
        const glm::dmat3 difference = inertiaPerMassOf(colliderOf(world, halves), isPlanar(world)) -
                                      inertiaPerMassOf(colliderOf(world, whole), isPlanar(world));
        EXPECT_TRUE(isNear(difference * glm::dvec3(1, 2, 3), {}, 1e-9));
    }
}

TEST(Compound, GodotPhysicsTakesAHullsOriginForItsCentre) {
    const Body wedge = compoundAt({}, {hullAround({{0, 0, 0}, {3, 0, 0}, {0, 3, 0}, {0, 0, 3}})});
    World world;
    EXPECT_TRUE(isNear(centreOfMassInModel(world, wedge), {0.75, 0.75, 0.75}, 1e-9));
    world.engine = Engine::box2d;
    EXPECT_TRUE(isNear(centreOfMassInModel(world, wedge), {1, 1, 0}, 1e-9));
    world.engine = Engine::godot4;
    EXPECT_TRUE(isNear(centreOfMassInModel(world, wedge), {}, 1e-9));
}

TEST(Compound, AHullIsWrappedOnce) {
    const BodyCollider hull = hullAround({{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}});
    EXPECT_EQ(bodyLike({}, hull).mesh, bodyLike({}, hull).mesh);
}

class CompoundsIn : public testing::TestWithParam<Engine> {};

TEST_P(CompoundsIn, OneColliderMovesAsItsShapeDoes) {
    for (const BodyShape shape : {BodyShape::sphere, BodyShape::capsule, BodyShape::box}) {
        Body compound =
            compoundAt({0, 2, 0}, {{.shape = shape, .position = {1, 2, 0}, .radius = 0.3}});
        compound.velocity = {3, 0, 0};
        compound.rotation.z = 30;
        Body plain = compound;
        plain.shape = shape;
        plain.radius = 0.3;
        EXPECT_TRUE(hasSameSamples(
            simulate(briefScene(GetParam(), compound, {ground(0.5, 0.5)}, 2)).tracks[0],
            simulate(briefScene(GetParam(), plain, {ground(0.5, 0.5)}, 2)).tracks[0]));
    }
}

TEST_P(CompoundsIn, AnArchStandsOverAPost) {
    for (const Obstacle& floor : {ground(), asMesh(box("floor", {0, -1, 0}, {30, 2, 30}))}) {
        Scene scene = briefScene(GetParam(), archAt({0, 1.3, 0}),
                                 {floor, box("post", {0, 0.4, 0}, {0.5, 0.8, 0.5})}, 2);
        const auto run = simulate(scene);
        EXPECT_TRUE(isNear(run.tracks[0].samples.back().position, {0, 0.75, 0}, 0.05));
        EXPECT_THAT(run.warnings, testing::IsEmpty());
        EXPECT_NEAR(measureShot(run.tracks[0]).landing.value().position.y, 0.75, 0.025);

        Scatter scatter(scene, scene.bodies[0], {});
        scatter.fireUntil(1);
        EXPECT_NEAR(scatter.summary({}).mean.y, 0.75, 1e-3);
    }
}

TEST_P(CompoundsIn, ABallFliesUnderAnArchAndLandsOnIt) {
    for (const BodyType type : {BodyType::stationary, BodyType::kinematic, BodyType::dynamic}) {
        Scene scene = briefScene(GetParam(), ball({0, 0.5, 0}, {}), {ground()}, 1.5);
        scene.bodies[0].radius = 0.2;
        scene.bodies.push_back(archAt({0, 0.76, 0}));
        scene.bodies[1].name = "arch";
        scene.bodies[1].type = type;
        EXPECT_TRUE(isNear(simulate(scene).tracks[0].samples.back().position, {0, 0.2, 0}, 0.03));
        scene.bodies[0].position.y = 1.6;
        EXPECT_NEAR(simulate(scene).tracks[0].samples.back().position.y, 1.3, 0.05);
        if (type != BodyType::stationary) continue;
        Scatter scatter(scene, scene.bodies[0], {});
        scatter.fireUntil(1);
        EXPECT_NEAR(scatter.summary({}).mean.y, 1.31, 1e-3);
    }
}

TEST_P(CompoundsIn, AContinuousOneIsStoppedByAThinWall) {
    Body dart = compoundAt(
        {}, {{.position = {-0.2, 0, 0}, .radius = 0.2}, {.position = {0.2, 0, 0}, .radius = 0.2}});
    dart.velocity = {95, 0, 0};
    dart.continuous = true;
    const Scene scene =
        briefScene(GetParam(), dart, {box("wall", {8.5, 0, 0}, {0.05, 20, 20})}, 0.3);
    EXPECT_LT(simulate(scene).tracks[0].samples.back().position.x, 8.5);
}

TEST_P(CompoundsIn, AFlatHullLandsWithAWarning) {
    for (const double length : {1.0, 0.0}) {
        const Body flat =
            compoundAt({0, 0.1, 0}, {hullAround({{-length, 0, 0}, {0, 0, 0}, {length, 0, 0}})});
        const auto run = simulate(briefScene(GetParam(), flat, {ground()}, 1));
        EXPECT_NEAR(run.tracks[0].samples.back().position.y, 0, 0.05);
        EXPECT_THAT(run.warnings, testing::Contains(testing::HasSubstr("is flat")));
    }
}

TEST_P(CompoundsIn, TwoOfAHundredCollidersPileUp) {
    Random random(7);
    std::vector<BodyCollider> colliders;
    for (int index = 0; index < 100; ++index) {
        colliders.push_back(
            {static_cast<BodyShape>(index % 4),
             random.vector(0.6),
             random.vector(180),
             0.1,
             0.4,
             glm::dvec3(0.2),
             {random.vector(0.2), random.vector(0.2), random.vector(0.2), random.vector(0.2)}});
    }
    Scene scene = briefScene(GetParam(), compoundAt({0, 1, 0}, colliders), {ground()}, 0.8);
    scene.bodies.push_back(compoundAt({0.2, 2.8, 0}, colliders));
    scene.bodies[1].name = "upper";
    const auto run = simulate(scene);
    EXPECT_GT(run.tracks[0].samples.back().position.y, 0.4);
    EXPECT_GT(run.tracks[1].samples.back().position.y, 1.2);
}

INSTANTIATE_TEST_SUITE_P(Engines, CompoundsIn, testing::ValuesIn(allEngines));

}  // namespace
}  // namespace arcwright::test
