#include "simulation/simulate.h"

#include "scene/world.h"
#include "simulation/predict.h"
#include "support/events.h"
#include "support/expect.h"
#include "support/scenes.h"
#include "track/measures.h"

namespace arcwright::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Scene bouncingBall(Engine engine = Engine::physx) {
    Body body = ball({0, 0.5, 0}, {5, 8, 0});
    body.restitution = 0.5;
    return sceneOf(engine, body, {ground(0.5)});
}

TEST(Predict, StartsBeforeTheLaunchAndSamplesEverySoManySteps) {
    Scene scene = bouncingBall();
    scene.bodies[0].launch.impulse = {1, 2, 3};
    const Track track = simulate(scene).tracks[0];
    for (const int stride : {1, 7, 64, 100}) {
        const auto points = predict(scene, scene.bodies[0], 5, stride);
        ASSERT_EQ(points.size(), 5);
        EXPECT_EQ(points[0].velocity, glm::vec3(5, 8, 0));
        for (std::size_t index = 0; index < points.size(); ++index) {
            const Sample& sample = track.samples[index * static_cast<std::size_t>(stride)];
            EXPECT_EQ(glm::dvec3(points[index].position), sample.position);
            EXPECT_EQ(glm::dvec3(points[index].velocity), sample.velocity);
        }
    }
}

// Only a prediction takes a run of rolling steps at once.
TEST(Predict, RollsAsTheSimulationDoesIntoAWallAndOffAnEdge) {
    for (const Engine engine : allEngines) {
        for (const double slope : {0.0, -8.0, 8.0}) {
            Body body = ball({0, 0.6, 0}, {5, 0, 0});
            body.friction = 0.5;
            Scene scene = sceneOf(engine, body,
                                  {box("ramp", {0, -0.5, 0}, {10, 1, 10}),
                                   box("wall", {4, 0, 0}, {1, 4, 10}), ground(0.2, 0.5)});
            scene.obstacles[0].rotation.z = slope;
            scene.obstacles[0].friction = 0.5;
            scene.obstacles[1].restitution = 0.9;
            scene.obstacles[2].position.y = -3;
            const Track track = simulate(scene, {.steps = 400}).tracks[0];
            const auto points = predict(scene, body, static_cast<int>(track.samples.size()));
            for (std::size_t step = 0; step < points.size(); ++step) {
                ASSERT_EQ(glm::dvec3(points[step].position), track.samples[step].position)
                    << "engine " << static_cast<int>(engine) << ", slope " << slope << ", step "
                    << step;
            }
        }
    }
}

TEST(Predict, SeesAnObstacleMoveBetweenCalls) {
    Scene scene = sceneOf(Engine::physx, ball({0, 3, 0}, {}), {ground()});
    for (const double height : {0.0, 1.0, 0.0}) {
        scene.obstacles[0].position.y = height;
        EXPECT_NEAR(predict(scene, scene.bodies[0], 200).back().position.y, height + 0.5, 0.01);
    }
}

TEST(Predict, RefusesCountsThatMakeNoSense) {
    EXPECT_THAT(predict({}, {}, 0), IsEmpty());
    EXPECT_THROW(predict({}, {}, -1), std::invalid_argument);
    EXPECT_THROW(predict({}, {}, 10, 0), std::invalid_argument);
}

TEST(Simulate, GivesABodyTheSameTrackWhateverElseIsInTheScene) {
    const Scene all = volley(5, 4);
    Scene alone = all;
    alone.bodies = {all.bodies[3]};
    EXPECT_EQ(simulate(all).tracks[3].samples.back().position,
              simulate(alone).tracks[0].samples.back().position);
}

TEST(Simulate, ThinsSamplesButNotEvents) {
    const Track thinned = simulate(bouncingBall(), {.steps = 500, .every = 200}).tracks[0];
    ASSERT_EQ(thinned.samples.size(), 3);
    EXPECT_DOUBLE_EQ(thinned.samples[2].time, 8);
    const Track full = simulate(bouncingBall()).tracks[0];
    EXPECT_EQ(thinned.events.size(), full.events.size());
    EXPECT_EQ(measureShot(thinned).apex, measureShot(full).apex);
}

TEST(Simulate, StopsWhenAskedTo) {
    std::int64_t taken = 0;
    const auto run = simulate(
        volley(3, 10), {.steps = 1'000'000,
                        .proceed = [&](std::int64_t steps) { return (taken += steps) < 100; }});
    EXPECT_LT(taken, 200);
    for (const Track& track : run.tracks) EXPECT_LT(track.samples.size(), 100);
}

TEST(Simulate, TurnsABodyByItsSpinInDegrees) {
    Body body = ball({0, 0, 0}, {0, 0, 0});
    body.angularVelocity = {0, 90, 0};
    Scene scene = sceneOf(Engine::physx, body);
    scene.world.timestep = 1.0 / 64;  // which float32 holds
    const Sample sample = simulate(scene, {.steps = 64}).tracks[0].samples.back();
    EXPECT_TRUE(isNear(sample.orientation * glm::dvec3(0, 0, 1), {1, 0, 0}, 1e-9));
}

TEST(Events, TellTheStoryOfABouncingBall) {
    Scene scene = bouncingBall();
    scene.bodies[0].velocity = {0, 6, 0};  // lands at 6, 3 and 1.5 m/s; PhysX bounces above 2
    EXPECT_THAT(eventNames(scene),
                ElementsAre("apex", "contact", "apex", "contact", "apex", "contact", "rest"));
    EXPECT_EQ(measureShot(simulate(scene).tracks[0]).bounces, 2);
}

TEST(Events, LieOnTheTrack) {
    const Track track = simulate(bouncingBall()).tracks[0];
    for (const Event& event : track.events) {
        EXPECT_EQ(event.position, track.samples[static_cast<std::size_t>(event.step)].position);
    }
    EXPECT_EQ(track.events[0].position.y, measureShot(track).apex);
    const auto contact = static_cast<std::size_t>(track.events[1].step);
    EXPECT_EQ(track.events[1].other, "ground");
    EXPECT_LT(track.samples[contact - 1].velocity.y, 0);
    EXPECT_GT(track.samples[contact].velocity.y, 0);
}

TEST(Events, FindTheImpactBetweenSteps) {
    for (const Engine engine : {Engine::physx, Engine::box2d, Engine::godot4, Engine::jolt}) {
        // With v += g dt before p += v dt, the height returns to the start at t = 2 v / g - dt.
        const double time = 2 * 8 / 9.81 - 0.02;
        const Landing landing =
            measureShot(simulate(bouncingBall(engine)).tracks[0]).landing.value_or(Landing{});
        EXPECT_NEAR(landing.time, time, 1e-4);
        EXPECT_NEAR(landing.range, 5 * time, 1e-3);
        EXPECT_NEAR(landing.speed, std::hypot(5, 8 - 9.81 * time), 1e-2);
        EXPECT_NEAR(landing.angle, glm::degrees(std::atan2(9.81 * time - 8, 5)), 0.1);
    }
}

TEST(Events, HaveNoApexForADropOrACeiling) {
    EXPECT_THAT(eventNames(sceneOf(Engine::physx, ball({0, 5, 0}, {1, 0, 0}))), IsEmpty());
    Scene scene =
        sceneOf(Engine::physx, ball({0, 0, 0}, {0, 10, 0}), {box("roof", {0, 3, 0}, {9, 1, 9})});
    scene.bodies[0].restitution = 1;
    EXPECT_THAT(eventNames(scene), ElementsAre("contact"));
}

TEST(Events, CountARollAsOneContact) {
    EXPECT_THAT(eventNames(sceneOf(Engine::jolt, ball({0, 0.6, 0}, {3, 0, 0}), {ground()})),
                ElementsAre("contact"));
}

TEST(Warnings, NameWhatA2DWorldIgnores) {
    EXPECT_THAT(simulate(sceneOf(Engine::box2d, ball({0, 0, 0}, {1, 2, 3}))).warnings,
                ElementsAre(R"(a 2D world ignores z in "velocity" of "ball")"));
}

TEST(Warnings, NameWhatAnEngineHasNoPlaceFor) {
    Scene scene = bouncingBall(Engine::unreal);
    EXPECT_THAT(simulate(scene).warnings, IsEmpty());
    scene.bodies[0].linearDamping = 0.1;
    EXPECT_THAT(simulate(scene).warnings,
                ElementsAre(HasSubstr(R"(ignores "linearDamping" of "ball")")));
}

TEST(Warnings, ExplainAnArcThatGoesThroughAWall) {
    Body body = ball({0, 0, 0}, {50, 0, 0});
    body.radius = 0.05;
    const Obstacle wall = box("wall", {4.5, 0, 0}, {0.04, 10, 10});
    EXPECT_THAT(simulate(sceneOf(Engine::physx, body, {wall})).warnings,
                ElementsAre(HasSubstr(R"(passes through "wall" at 0.0896 s)")));
    EXPECT_THAT(simulate(sceneOf(Engine::box2d3, body, {wall})).warnings, IsEmpty());
}

TEST(Warnings, ExplainAnErraticBounce) {
    Body body = ball({0, 0.9, 0}, {0, -50, 0});
    EXPECT_THAT(simulate(sceneOf(Engine::physx, body, {ground()})).warnings,
                ElementsAre(HasSubstr("sinks past its centre")));
    EXPECT_THAT(simulate(sceneOf(Engine::box2d, body, {ground()})).warnings, IsEmpty());
}

TEST(Events, HaveOneRestForARollThatDiesAwaySlowly) {
    Scene scene = sceneOf(Engine::physx, ball({0, 0.5, 0}, {1, 0, 0}), {ground()});
    scene.bodies[0].linearDamping = 0.03;
    scene.world.duration = 400;
    EXPECT_THAT(eventNames(scene), ElementsAre("contact", "rest"));
    EXPECT_FALSE(measureShot(simulate(scene).tracks[0]).landing);  // it started on the ground
}

TEST(Warnings, NameABuriedWaypointAndAMissileThatGoesNowhere) {
    Scene scene = flightOf(piloted(jet({0, 1, 0}, 0), {{0, 0, 500}, {0, -80, 900}}), 5);
    scene.missiles = {seeker({9, 9, 9}, {0, 0, 0})};
    scene.missiles[0].launchDelay = 6;
    EXPECT_THAT(
        simulate(scene).warnings,
        ElementsAre(HasSubstr("waypoint 2 of"), HasSubstr("no speed"), HasSubstr("not launched")));
}

TEST(Warnings, SayWhenABodyStartsInsideOrOverflows) {
    EXPECT_THAT(simulate(sceneOf(Engine::physx, ball({0, 0, 0}, {0, 0, 0}), {ground()})).warnings,
                ElementsAre(HasSubstr(R"(starts inside "ground")")));
    EXPECT_THAT(simulate(sceneOf(Engine::physx, ball({0, 0, 0}, {3e38, 0, 0}))).warnings,
                ElementsAre(HasSubstr("overflows float32 at step 57")));
}

}  // namespace
}  // namespace arcwright::test
