#include "support/events.h"
#include "support/hill_trials.h"
#include "support/levels.h"
#include "support/scenes.h"

#include <gmock/gmock.h>

namespace arcwright::test {
namespace {

// With the reason for each skipped waypoint.
std::vector<std::string> storyOf(const std::vector<Event>& events) {
    std::vector<std::string> story;
    for (const Event& event : events) {
        std::string& line = story.emplace_back(nameOf(event.kind));
        if (!event.reason.empty()) line.append(" " + event.other + ": ").append(event.reason);
    }
    return story;
}

Airframe heavyBomber() { return hillAirframes().back().airframe; }

TEST(NavigatorInHills, LandsEveryAirframeWithoutACrash) {
    for (const auto& airframes : {hillAirframes(), energyAirframes()}) {
        for (const auto& [name, airframe] : airframes) {
            const HillScore score = runHillTrials(airframe, 3);
            EXPECT_EQ(score.landings, 3) << name;
            EXPECT_EQ(score.crashes, 0) << name;
            EXPECT_EQ(score.skipped, 0) << name;
        }
    }
}

TEST(NavigatorInHills, BringsABomberDownAValleyAndOverTheRidgeToTheRunway) {
    const Scene scene = hillFlight(
        heavyBomber(),
        {{0, 500, 2500}, {2500, 255, 3500}, {4000, 555, 0}, {2500, 387, -3500}, {0, 583, -4500}});
    const std::vector<std::string> story = storyOf(eventsUntilDown(scene));
    EXPECT_THAT(story, testing::Contains("waypoint").Times(6));
    EXPECT_THAT(story, testing::Contains("touchdown").Times(1));
    EXPECT_EQ(story.back(), "landed");
}

TEST(NavigatorInHills, SkipsAWaypointAndALandingInAPit) {
    Scene scene = flightOf(
        piloted(jet({0, 700, -5000}, 160), {{0, 60, 0}, {0, 700, 4000}, {0, 0, 0}}, true), 200);
    scene.aircraft[0].airframe = heavyBomber();
    scene.obstacles = {terrain(
        64, 16000, [](double x, double z) { return std::min(0.6 * std::hypot(x, z), 500.0); })};
    EXPECT_THAT(
        storyOf(eventsUntilDown(scene)),
        testing::ElementsAre("waypointSkipped 1: the ground around it is steeper than it can climb",
                             "waypoint",
                             "waypointSkipped 3: the ground leaves it no approach to land from"));
}

TEST(NavigatorInHills, SkipsAWaypointUnderTheGroundEachTimeThatItIsListed) {
    const Scene scene = flightOf(
        piloted(jet({0, 100, 0}, 40), {{0, -200, 500}, {0, -200, 500}, {0, 100, 0}}), 1000);
    EXPECT_THAT(eventNames(scene),
                testing::ElementsAre("waypointSkipped", "waypointSkipped", "waypoint"));
}

TEST(NavigatorInHills, FliesUnderABridge) {
    Scene scene = flightOf(piloted(jet({0, 40, 0}, 62), {{0, 40, 3000}}), 50);
    scene.aircraft[0].airframe = energyAirframes().back().airframe;
    scene.obstacles.push_back(asMesh(box("bridge", {0, 150, 1500}, {2000, 10, 100})));
    const Track track = simulate(scene).tracks[0];
    EXPECT_THAT(storyOf(track.events), testing::ElementsAre("waypoint"));
    for (const Sample& sample : track.samples) ASSERT_NEAR(sample.position.y, 40, 1);
}

TEST(NavigatorInHills, TakesOffWithoutAStallThoughAPullCostsMoreThanItsThrust) {
    Airframe airframe = energyAirframes().front().airframe;
    airframe.energy.turnLoss = 1.2 * airframe.acceleration;
    const std::vector<std::string> story =
        storyOf(eventsUntilDown(hillFlight(airframe, {{1500, 600, -1500}})));
    EXPECT_THAT(story,
                testing::ElementsAre("takeoff", "waypoint", "touchdown", "waypoint", "landed"));
}

}  // namespace
}  // namespace arcwright::test
