// Aircraft that shoot, are shot at, and meet.
#include "formats/scenes/scene_file.h"
#include "scene/objects.h"
#include "simulation/simulate.h"
#include "support/expect.h"
#include "support/fights.h"
#include "support/scenes.h"
#include "support/source_path.h"
#include "track/engagement.h"

namespace arcwright::test {
namespace {

// A jet, 150 m behind a bandit. Both fly straight.
class Combat : public testing::Test {
protected:
    Combat() {
        scene.aircraft.push_back(jet({0, 500, 150}, 40));
        bandit().name = "bandit";
    }

    Aircraft& own() { return scene.aircraft[0]; }
    Aircraft& bandit() { return scene.aircraft[1]; }
    static void press(Aircraft& aircraft, std::optional<double> Input::*trigger, std::int64_t step,
                      double value = 1) {
        aircraft.inputs.emplace_back().step = step;
        aircraft.inputs.back().*trigger = value;
    }
    Missile& addMissile(const glm::dvec3& position, const glm::dvec3& velocity) {
        Missile& missile = scene.missiles.emplace_back(seeker(position, velocity));
        missile.target = "bandit";
        return missile;
    }
    Track trackOf(const std::string& name) const {
        const std::vector<Track> tracks = simulate(scene).tracks;
        return tracks.at(static_cast<std::size_t>(std::ranges::find(tracks, name, &Track::name) -
                                                  tracks.begin()));
    }
    std::optional<Event> eventOf(const std::string& name, EventKind kind) const {
        const Track track = trackOf(name);
        const Event* event = firstEvent(track, kind);
        return event ? std::optional(*event) : std::nullopt;
    }
    double healthOf(const std::string& name) const {
        const Track track = trackOf(name);
        const Channel* health = findChannel(track, "health");
        return health ? valueAt(*health, scene.world.duration) : 100;
    }

    Scene scene = flightOf(jet({0, 500, 0}, 40), 20);
};

TEST_F(Combat, AGunFiresWhileItsTriggerIsHeld) {
    scene.bodies = {gunOn("jet")};
    EXPECT_EQ(healthOf("bandit"), 100);
    press(own(), &Input::gun, 50);
    press(own(), &Input::gun, 68, 0);
    EXPECT_EQ(healthOf("bandit"), 60);
    EXPECT_EQ(healthOf("jet"), 100);
    const Track round = trackOf("jet's gun#2");
    EXPECT_NEAR(round.samples.front().time, 1.1, 0.021);
    EXPECT_TRUE(isNear(round.samples.front().velocity, {0, 0, 540}, 1e-3));
    EXPECT_EQ(eventOf("jet's gun#2", EventKind::hit).value().other, "bandit");
    EXPECT_GT(trackOf("jet's gun#5").samples.front().time, scene.world.duration);
}

TEST_F(Combat, AnAircraftWithoutHealthGoesDown) {
    scene.world.duration = 40;
    scene.bodies = {gunOn("jet")};
    press(own(), &Input::gun, 0);
    EXPECT_EQ(eventOf("bandit", EventKind::destroyed).value().other, "jet's gun#10");
    EXPECT_TRUE(eventOf("bandit", EventKind::crash));
    EXPECT_LT(trackOf("bandit").samples.back().position.y, 2);

    scene.bodies[0].burst.count = 9;
    EXPECT_FALSE(eventOf("bandit", EventKind::destroyed));
}

TEST_F(Combat, ARoundThatPassesOutsideTheRadiusMisses) {
    scene.bodies = {gunOn("jet")};
    press(own(), &Input::gun, 0);
    bandit().position.x = 4.1;
    EXPECT_EQ(healthOf("bandit"), 100);
    bandit().radius = 4.5;
    EXPECT_EQ(healthOf("bandit"), 0);
}

TEST_F(Combat, TwoThatTouchCollideHoweverFast) {
    for (Aircraft& aircraft : scene.aircraft)
        aircraft.speed = aircraft.airframe.cruiseSpeed = aircraft.airframe.maxSpeed = 900;
    bandit().heading = 180;
    bandit().position = {7.9, 500, 3010};
    EXPECT_EQ(eventOf("jet", EventKind::crash).value().other, "bandit");
    EXPECT_EQ(eventOf("bandit", EventKind::crash).value().other, "jet");
    bandit().position.x = 8.1;
    EXPECT_FALSE(eventOf("jet", EventKind::crash));
}

TEST_F(Combat, TwoThatStartInOnePlaceAreComparedAndDoNotCollide) {
    bandit().position = own().position;
    EXPECT_THAT(trackOf("jet").events, testing::IsEmpty());
}

TEST_F(Combat, AMissileLeavesOnItsTriggerAndKills) {
    addMissile({2, 0, 0}, {0, 0, 60}).launcher = {.object = "jet", .on = LaunchCue::trigger};
    EXPECT_FALSE(eventOf("seeker", EventKind::hit));
    press(own(), &Input::missile, 100);
    const Sample launch = trackOf("seeker").samples.front();
    EXPECT_TRUE(isNear(launch.position, {2, 500, 40 * launch.time}, 1e-6));
    EXPECT_NEAR(launch.speed, 100, 1e-9);
    EXPECT_NEAR(eventOf("bandit", EventKind::destroyed).value().time, 2 + 145.0 / 60, 0.06);
    scene.missiles[0].damage = 30;
    EXPECT_EQ(healthOf("bandit"), 70);
}

TEST_F(Combat, AMotorBurnsAndThenDragSlowsIt) {
    Missile& missile = addMissile({0, 900, 0}, {0, 0, 100});
    missile.target = "";
    missile.motor = {.acceleration = 50, .burnTime = 2};
    EXPECT_NEAR(trackOf("seeker").samples.back().speed, 200, 1e-6);
    missile.motor = {.drag = 0.001};
    EXPECT_NEAR(trackOf("seeker").samples.back().speed, 100 / (1 + 0.001 * 100 * 20), 0.05);
}

TEST_F(Combat, ASeekerSeesNothingBehindItOrBeyondItsRange) {
    scene = loadScene(sourcePath("tests/cli/faults/backwards.arc.json")).scene;
    EXPECT_TRUE(eventOf("m", EventKind::hit));
    for (const Seeker& narrow : {Seeker{.cone = 60}, Seeker{.range = 700}}) {
        scene.missiles[0].seeker = narrow;
        EXPECT_FALSE(eventOf("m", EventKind::hit));
        EXPECT_EQ(eventOf("m", EventKind::lockLost).value().step, 1);
        EXPECT_EQ(trackOf("m").samples.back().velocity, glm::dvec3(0, 0, 450));
    }
}

TEST_F(Combat, AFlareDecoysAtTheSeekersChance) {
    scene.world.duration = 0.5;
    scene.bodies = {flaresOn("bandit")};
    scene.bodies[0].burst.count = 1;
    press(bandit(), &Input::flare, 5);
    Seeker& head = addMissile({0, 500, -300}, {0, 0, 200}).seeker;
    for (const double chance : {0.0, 0.3, 1.0}) {
        head.flareChance = chance;
        int decoyed = 0;
        for (int seed = 0; seed < 300; ++seed) {
            head.seed = seed;
            decoyed += eventOf("seeker", EventKind::decoyed) ? 1 : 0;
        }
        EXPECT_NEAR(decoyed, 300 * chance, 3 * std::sqrt(300 * chance * (1 - chance)));
    }
    scene.world.duration = 10;
    EXPECT_FALSE(eventOf("seeker", EventKind::hit));
}

TEST_F(Combat, AChaserGetsBehindMatchesSpeedAndHitsWithLead) {
    scene.world.duration = 90;
    own().position = {600, 700, 900};
    own().heading = 180;
    own().pilot.kind = PilotKind::chase;
    own().pilot.target = "bandit";
    press(bandit(), &Input::turn, 0, 0.1);
    const RelativeState last =
        relativeStateOf(trackOf("jet").samples.back(), trackOf("bandit").samples.back());
    EXPECT_LT(last.range, 150);
    EXPECT_LT(last.aspect, 20);
    EXPECT_NEAR(last.closure, 0, 3);

    scene.bodies = {gunOn("jet")};
    EXPECT_TRUE(eventOf("bandit", EventKind::destroyed));
}

TEST_F(Combat, AnEvaderBreaksAndDropsFlaresBeforeAMissile) {
    scene.bodies = {flaresOn("bandit")};
    own().position.x = 9000;
    addMissile({0, 500, -900}, {0, 0, 200}).seeker.flareChance = 1;
    EXPECT_TRUE(eventOf("seeker", EventKind::hit));
    bandit().pilot.kind = PilotKind::evade;
    EXPECT_TRUE(isInBand(trackOf("bandit"), BandKind::defending, 3));
    EXPECT_TRUE(eventOf("seeker", EventKind::decoyed));
    bandit().pilot.reactionTime = 10;
    EXPECT_TRUE(eventOf("seeker", EventKind::hit));
}

TEST(Furball, PilotsKeepClearOfTheGroundAndOfEachOther) {
    Scene scene = furball(8, 90);
    scene.bodies.clear();
    scene.missiles.clear();
    for (Aircraft& aircraft : scene.aircraft) aircraft.position.y -= 500;
    for (const Track& track : simulate(scene).tracks)
        EXPECT_FALSE(firstEvent(track, EventKind::crash)) << track.name;
}

TEST(Furball, OneTrackAloneIsAsItIsInTheWholeRun) {
    const Scene scene = furball(4, 40);
    const Track alone = simulateObject(scene, "fighter 3", {.steps = 2000});
    const std::vector<Track> tracks = simulate(scene).tracks;
    EXPECT_TRUE(hasSameSamples(alone, *std::ranges::find(tracks, "fighter 3", &Track::name)));
    EXPECT_TRUE(std::ranges::any_of(
        tracks, [](const Track& track) { return firstEvent(track, EventKind::destroyed); }));
}

}  // namespace
}  // namespace arcwright::test
