#include "simulation/aircraft_run.h"
#include "support/events.h"
#include "support/expect.h"
#include "support/trials.h"

namespace arcwright::test {
namespace {

using testing::ElementsAre;

TEST(ClassicPilot, DrawsTheDocumentedRandomNumbers) {
    std::uint32_t state = 1;
    EXPECT_EQ(drawRandom(state, 0, 0x1p24), 1015568748U / 256);
    drawRandom(state, 0, 1);
    drawRandom(state, 0, 1);
    EXPECT_EQ(state, 2165703038U);
}

TEST(ClassicPilot, LoopsOrBreaksForATargetBehindIt) {
    const auto stuntFor = [](const glm::dvec3& target, double height) {
        std::uint32_t random = 1;
        return classicCommands({.speed = 40, .height = height}, {}, {target}, random).stunt;
    };
    EXPECT_EQ(stuntFor({0, 0, -500}, 200), Stunt::halfLoopDown);
    EXPECT_EQ(stuntFor({0, 0, -500}, 50), Stunt::halfLoopUp);
    EXPECT_EQ(stuntFor({500, 0, -250}, 200), Stunt::breakRight);
    EXPECT_EQ(stuntFor({-500, 0, -250}, 200), Stunt::breakLeft);
    EXPECT_EQ(stuntFor({500, 0, 0}, 200), Stunt::none);
}

// The reference pilot reaches 83% and 56% of 300. Three standard errors of the difference are 27
// and 36.
TEST(ClassicPilot, ScoresAsTheReferenceDoes) {
    EXPECT_NEAR(runTrials(PilotKind::classic, Trial::fromAir, 300, false).successes, 249, 27);
    EXPECT_NEAR(runTrials(PilotKind::classic, Trial::fromGround, 300, false).successes, 168, 36);
}

TEST(Navigator, ReachesAndLandsWithoutACrashInAThousandTrialsOfEachKind) {
    for (const auto& [trial, least] :
         {std::pair(Trial::fromAir, 990), std::pair(Trial::fromGround, 990),
          std::pair(Trial::landing, 970)}) {
        const TrialScore score = runTrials(PilotKind::navigator, trial, 1000);
        EXPECT_GE(score.successes, least);
        EXPECT_EQ(score.crashes, 0);
    }
}

// Far beyond the trials' range: from a lumbering bomber to a stunt plane.
TEST(Navigator, FliesAndLandsSluggishAndTwitchyAirframes) {
    for (unsigned seed = 0; seed < 60; ++seed) {
        Random random(seed);
        const auto scaleBetween = [&](double low, double high) {
            return low * std::pow(high / low, random.between(0, 1));
        };
        Aircraft aircraft =
            piloted(jet({0, 1, 0}, 0), {random.vector(800), random.vector(1500)}, true);
        aircraft.pilot.waypoints[0].y = random.between(50, 300);
        aircraft.pilot.waypoints[1].y = 0;
        Airframe& airframe = aircraft.airframe = randomAirframe(random);
        airframe.pitchRate = scaleBetween(5, 100);
        airframe.turnRate = scaleBetween(8, 120);
        airframe.acceleration = scaleBetween(3, 50);
        airframe.maxPitch = scaleBetween(10, 85);
        airframe.maxBank = random.between(10, 85);
        EXPECT_THAT(eventNames(flightOf(aircraft, 900)),
                    ElementsAre("takeoff", "waypoint", "touchdown", "waypoint", "landed"))
            << "seed " << seed;
    }
}

TEST(Navigator, FliesACircuitAtAnyUsualTimestep) {
    for (const int hertz : {20, 50, 144}) {
        Scene scene =
            flightOf(piloted(jet({0, 1, 0}, 0),
                             {{0, 80, 500}, {400, 120, 300}, {200, 60, -600}, {0, 0, 0}}, true),
                     120);
        scene.world.timestep = 1.0 / hertz;
        EXPECT_THAT(eventNames(scene), ElementsAre("takeoff", "waypoint", "waypoint", "waypoint",
                                                   "touchdown", "waypoint", "landed"))
            << hertz;
        const Sample end = simulate(scene).tracks[0].samples.back();
        EXPECT_TRUE(isNear(end.position, {0, 1, 0}, 5));
        EXPECT_EQ(end.speed, 0);
    }
}

TEST(Navigator, LandsOnARaisedDeck) {
    Scene scene =
        flightOf(piloted(jet({300, 200, -900}, 40), {{0, 80, -500}, {0, 20, 40}}, true), 120);
    scene.obstacles.push_back(box("carrier", {0, 10, 0}, {40, 20, 200}));
    EXPECT_THAT(eventNames(scene), ElementsAre("waypoint", "touchdown", "waypoint", "landed"));
    EXPECT_EQ(simulate(scene).tracks[0].samples.back().position.y, 21);
}

TEST(Navigator, KeepsOffTheGroundForLowAndAwkwardWaypoints) {
    for (unsigned seed = 0; seed < 100; ++seed) {
        Random random(seed);
        Aircraft aircraft = piloted(jet({0, random.between(30, 400), 0}, 60), {});
        aircraft.airframe = randomAirframe(random);
        for (int leg = 0; leg < 3; ++leg) {
            aircraft.pilot.waypoints.push_back(random.vector(300));
            aircraft.pilot.waypoints.back().y = random.chance(0.5) ? 0 : random.between(0, 400);
        }
        ASSERT_THAT(eventNames(flightOf(aircraft, 240)),
                    ElementsAre("waypoint", "waypoint", "waypoint"))
            << "seed " << seed;
    }
}

TEST(Navigator, GetsPastWallsTowersAndHills) {
    for (unsigned seed = 0; seed < 90; ++seed) {
        Random random(seed);
        Scene scene =
            flightOf(piloted(jet({0, 100, 0}, 60), {{random.between(-100, 100), 100, 2000}}), 180);
        scene.aircraft[0].airframe = randomAirframe(random);
        const glm::dvec3 size = seed % 3 == 0 ? glm::dvec3(5000, random.between(300, 900), 2)
                                              : glm::dvec3(random.between(50, 400), 5000, 100);
        Obstacle obstacle =
            box("in the way", {random.between(-50, 50), 0, random.between(800, 1200)}, size);
        obstacle.rotation.y = random.between(-15, 15);
        obstacle.radius = random.between(200, 450);
        if (seed % 3 == 2) obstacle.shape = Shape::sphere;
        scene.obstacles.push_back(obstacle);
        EXPECT_THAT(eventNames(scene), ElementsAre("waypoint")) << "seed " << seed;
    }
}

TEST(Navigator, UsesOnlyControlsThatReplayToTheSameBits) {
    Scene scene = flightOf(piloted(jet({0, 1, 0}, 0), {{300, 80, 500}, {0, 0, 0}}, true), 60);
    const CollisionWorld level(scene);
    AircraftRun run(scene.world, level, scene.aircraft[0]);
    InputRecorder recorder;
    while (run.step() < 3000) {
        run.advance();
        recorder.record(run.step() - 1, run.controls());
    }
    Aircraft recorded = jet({0, 1, 0}, 0);
    recorded.inputs = recorder.inputs();
    const Sample replayed = simulate(flightOf(recorded, 60)).tracks[0].samples.back();
    EXPECT_EQ(replayed.position, run.sample().position);
    EXPECT_EQ(replayed.orientation, run.sample().orientation);
}

TEST(Pilots, GiveOnlyFiniteSamplesForExtremeAirframes) {
    for (unsigned seed = 0; seed < 200; ++seed) {
        Random random(seed);
        Scene scene = flightOf(piloted(jet({0, random.chance(0.5) ? 1 : 100, 0}, 30),
                                       {{0, 100, 0}, {200, 0, 0}}, true));
        Aircraft& aircraft = scene.aircraft[0];
        aircraft.pilot.kind = random.chance(0.5) ? PilotKind::classic : PilotKind::navigator;
        Airframe& airframe = aircraft.airframe;
        for (double* value : {&airframe.acceleration, &airframe.turnRate, &airframe.pitchRate,
                              &airframe.gearHeight, &aircraft.speed}) {
            if (random.chance(0.3)) {
                *value = random.chance(0.5) ? 0 : std::pow(10.0, random.between(-40, 38));
            }
        }
        if (random.chance(0.2)) airframe.maxPitch = airframe.maxBank = 0;
        if (random.chance(0.2)) scene.world.timestep = std::pow(10.0, random.between(-30, 30));
        if (random.chance(0.2)) scene.obstacles = {box("block", {0, 0, 100}, {50, 500, 50})};
        const Sample end = simulate(scene, {.steps = 200}).tracks[0].samples.back();
        ASSERT_TRUE(std::isfinite(glm::length(end.position) + end.orientation.w + end.speed))
            << "seed " << seed;
    }
}

}  // namespace
}  // namespace arcwright::test
