#include "formats/files.h"
#include "physics/volley.h"
#include "scene/world.h"
#include "simulation/predict.h"
#include "simulation/simulate.h"
#include "support/expect.h"
#include "support/scenes.h"
#include "support/source_path.h"
#include "track/measures.h"
#include "tuning/drop_table.h"
#include "tuning/free_path.h"

#include <box2d/box2d.h>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <numbers>

namespace arcwright::test {
namespace {

Track flightIn(Scene scene, double duration) {
    scene.world.duration = duration;
    return simulate(scene).tracks[0];
}

Scene weightless(Engine engine, const Body& body) {
    Scene scene = sceneOf(engine, body);
    scene.world.gravity = {};
    return scene;
}

TEST(Air, RiflesAgreeWithTheReferenceSolver) {
    const std::string text = readFile(sourcePath("tests/ballistics/rifle.json"), 1);
    const QJsonArray loads = QJsonDocument::fromJson(text.c_str())["loads"].toArray();
    ASSERT_EQ(loads.size(), 3);
    for (const QJsonValue load : loads) {
        Body bullet = ball({}, {load["muzzleSpeed"].toDouble(), 0, 0});
        bullet.air = {.model = load["model"] == "g1" ? DragModel::g1 : DragModel::g7,
                      .ballisticCoefficient = load["ballisticCoefficient"].toDouble()};
        World world;
        world.timestep = 0.0005;
        world.gravity.y = -9.80665;
        for (const QJsonValue row : load["rows"].toArray()) {
            const DropRow found =
                dropTable(world, bullet, {.height = 0}, std::array{row[0].toDouble()}).at(0);
            EXPECT_NEAR(found.drop, row[1].toDouble(), std::max(0.005, 0.006 * row[1].toDouble()));
            EXPECT_NEAR(found.speed, row[2].toDouble(), 0.006 * row[2].toDouble());
            EXPECT_NEAR(found.time, row[3].toDouble(), 0.006 * row[3].toDouble());
        }
    }
}

TEST(Air, IsTheForceThatAScriptGivesTheRealBox2d) {
    Body body = ball({0, 2, 0}, {30, 20, 0});
    body.radius = 0.2;
    body.linearDamping = 0.1;
    body.angularVelocity = {0, 0, glm::degrees(20.0)};
    body.air = {.model = DragModel::constant, .magnus = 0.5};
    body.motor = {15, 0.2, 0.5};
    Scene scene = sceneOf(Engine::box2d, body);
    scene.world.air.velocity = {-4, 0, 0};

    b2World world({0, -9.81F});
    b2BodyDef definition;
    definition.type = b2_dynamicBody;
    definition.position = {0, 2};
    definition.linearVelocity = {30, 20};
    definition.linearDamping = 0.1F;
    b2Body& real = *world.CreateBody(&definition);
    const b2MassData mass{1, {0, 0}, 1};
    real.SetMassData(&mass);
    const float halfDensityTimesArea = 0.5F * 1.225F * std::numbers::pi_v<float> * 0.04F;
    for (int step = 0; step < 150; ++step) {
        const b2Vec2 velocity = real.GetLinearVelocity();
        const b2Vec2 airflow = velocity - b2Vec2(-4, 0);
        b2Vec2 force = halfDensityTimesArea * (-0.47F * airflow.Length() * airflow +
                                               0.2F * 0.5F * b2Cross(20.0F, airflow));
        if (step >= 10 && step < 35) force += 15.0F / velocity.Length() * velocity;
        real.ApplyForceToCenter(force, true);
        world.Step(0.02F, 8, 3);
    }
    EXPECT_TRUE(isNear(flightIn(scene, 3).samples.back().position,
                       {real.GetPosition().x, real.GetPosition().y, 0}, 1e-4));
}

// Alan Nathan's batted ball. His lift coefficient over the spin factor falls from 1.04 to 0.66 as
// the ball slows, so the published range lies between those of the two.
TEST(Air, BackspinCarriesABaseballAsFarAsPublished) {
    Body body = ball({0, 0.9144, 0}, {0, 21.261, 40.843});
    body.mass = 0.14529;
    body.radius = 0.036888;
    body.angularVelocity = {-2500 * 6, 0, 0};
    body.air = {.model = DragModel::constant, .dragCoefficient = 0.3738};
    Scene scene = sceneOf(Engine::godot4, body, {ground()});
    scene.world.timestep = 0.002;
    scene.world.air.density = 1.194;
    EXPECT_NEAR(measureShot(flightIn(scene, 6)).landing.value().range, 104.3, 0.3);
    scene.bodies[0].air.magnus = 0.66;
    EXPECT_THAT(measureShot(flightIn(scene, 7)).landing.value().range,
                testing::AllOf(testing::Gt(120), testing::Lt(127.9)));
    scene.bodies[0].air.magnus = 1.04;
    EXPECT_THAT(measureShot(flightIn(scene, 7)).landing.value().range,
                testing::AllOf(testing::Gt(127.9), testing::Lt(140)));
}

class AirIn : public testing::TestWithParam<Engine> {};

TEST_P(AirIn, ABodyFallsAtItsTerminalSpeedAndDriftsWithTheAir) {
    Body body = ball({}, {});
    body.air = {.model = DragModel::constant, .dragCoefficient = 1, .area = 0.16};
    Scene scene = sceneOf(GetParam(), body);
    scene.world.air.velocity = {3, 0, 0};
    EXPECT_TRUE(isNear(flightIn(scene, 20).samples.back().velocity,
                       {3, -std::sqrt(9.81 / 0.098), 0}, 0.01));
}

TEST_P(AirIn, DragStopsABodyButNeverReversesIt) {
    Body body = ball({}, {90, 0, 0});
    body.linearDamping = 0.5;
    body.air = {.model = DragModel::constant, .dragCoefficient = 1e6};
    const Track track = flightIn(weightless(GetParam(), body), 0.2);
    EXPECT_LT(track.samples[1].speed, 2.0);
    for (const Sample& sample : track.samples)
        EXPECT_GE(sample.velocity.x, GetParam() == Engine::bullet ? -0.4 : 0.0);
}

TEST_P(AirIn, TheRunTheFreePathAndTheVectorsAgree) {
    Random random(5);
    for (int trial = 0; trial < 6; ++trial) {
        Body body = ball({0, 3, 0}, {random.between(20, 80), random.between(5, 30), 0});
        body.radius = 0.1;
        body.angularVelocity = random.vector(300);
        body.angularDamping = 0.3;
        body.launch.impulse = {2, 1, 0};
        body.air = {.model = static_cast<DragModel>(trial % 4),
                    .ballisticCoefficient = 0.02,
                    .magnus = random.between(0, 2)};
        body.motor = {random.between(-20, 60), 0.3, 0.4};
        body.maxSpeed = trial % 2 * 50;
        body.motion = static_cast<MotionKind>(trial % 3);
        const Scene scene =
            sceneOf(GetParam(), body, {ground(), box("wall", {60, 4, 0}, {1, 8, 50})});
        EXPECT_TRUE(isNear(FreePath(scene.world, body, 0.5).at(0.5),
                           flightIn(scene, 0.5).samples.back().position, 1e-4));
        EXPECT_EQ(glm::dvec3(predict(scene, body, 2, 25).back().position),
                  flightIn(scene, 0.5).samples.back().position);

        std::vector<Float3> velocities(200);
        std::ranges::generate(velocities, [&] {
            return toFloat(inWorld(scene.world, body.velocity + random.vector(15)));
        });
        std::vector<Arrival> single(velocities.size());
        std::vector<Arrival> batched(velocities.size());
        const Volley volley = volleyOf(scene, body, 30);
        fireOneByOne(volley, velocities, single);
        fireInBatches(volley, velocities, batched);
        EXPECT_EQ(single, batched);
        EXPECT_TRUE(single.front().happens());
    }
}

INSTANTIATE_TEST_SUITE_P(Engines, AirIn, testing::ValuesIn(allEngines));

TEST(Motor, BurnsFromItsDelayForItsBurnTimeUpToTheSpeedCap) {
    Body body = ball({}, {3, 4, 0});
    body.mass = 2;
    body.motor = {100, 0.5, 1};
    Scene scene = weightless(Engine::physx, body);
    const Track track = flightIn(scene, 2);
    EXPECT_EQ(track.samples[25].speed, 5);
    EXPECT_NEAR(track.samples[26].speed, 6, 1e-5);
    EXPECT_TRUE(isNear(track.samples.back().velocity, {33, 44, 0}, 1e-3));
    scene.bodies[0].maxSpeed = 20;
    EXPECT_NEAR(flightIn(scene, 1.4).samples.back().speed, 21,
                1e-4);  // the cap comes before the step
    EXPECT_NEAR(flightIn(scene, 2).samples.back().speed, 20, 1e-4);
}

TEST(ScriptMotion, FollowsMinecraftsArrowInEveryEngine) {
    for (const Engine engine : allEngines) {
        Body arrow = ball({}, glm::dvec3(1, 1, 0) * (60 / std::numbers::sqrt2));
        arrow.linearDamping = 0.2;
        arrow.motion = MotionKind::moveFirst;
        Scene scene = sceneOf(engine, arrow);
        scene.world.timestep = 0.05;
        scene.world.gravity.y = -20;
        const Track track = flightIn(scene, 3);
        EXPECT_TRUE(isNear(track.samples[20].position, {38.628, 29.674, 0}, 1e-3));
        EXPECT_TRUE(isNear(track.samples[60].position, {96.063, 22.484, 0}, 1e-3));
        scene.bodies[0].motion = MotionKind::velocityFirst;
        EXPECT_TRUE(isNear(flightIn(scene, 3).samples[60].position, {95.102, 20.018, 0}, 1e-3));
    }
}

TEST(ScriptMotion, HasNoEngineCapAndSweepsForHits) {
    Body bullet = ball({0, 1, 0}, {900, 0, 0});
    bullet.radius = 0.01;
    bullet.motion = MotionKind::velocityFirst;
    Scene scene = sceneOf(Engine::jolt, bullet, {box("sheet", {100, 1, 0}, {0.002, 9, 9})});
    scene.world.duration = 1;
    const auto run = simulate(scene);
    EXPECT_THAT(run.warnings, testing::IsEmpty());
    EXPECT_NEAR(measureShot(run.tracks[0]).landing.value().time, 99.989 / 900, 1e-5);
    EXPECT_NEAR(run.tracks[0].samples.back().position.x, 99.989, 1e-3);

    scene.bodies[0].restitution = 0.5;
    EXPECT_NEAR(flightIn(scene, 0.2).samples.back().velocity.x, -450, 1e-3);

    Body crate = ball({50, 1, -2}, {0, 0, 36});
    crate.name = "crate";
    scene.bodies.push_back(crate);
    EXPECT_EQ(measureShot(flightIn(scene, 0.2)).landing.value().surface, "crate");
}

}  // namespace
}  // namespace arcwright::test
