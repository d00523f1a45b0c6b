#include "formats/file_error.h"
#include "formats/scenes/scene_file.h"
#include "scene/objects.h"
#include "simulation/simulate.h"
#include "support/expect.h"
#include "support/scenes.h"

namespace arcwright::test {
namespace {

Body shotFrom(const std::string& launcher, LaunchCue cue = LaunchCue::time) {
    Body shot = ball({}, {});
    shot.name = "shot";
    shot.radius = 0.1;
    shot.launcher = {launcher, cue};
    return shot;
}

Scene shellWith(const Body& shot) {
    Scene scene = sceneOf(Engine::physx, ball({0, 1, 0}, {10, 12, 0}), {ground(0.5)});
    scene.world.duration = 5;
    scene.bodies.push_back(shot);
    return scene;
}

TEST(Launch, ADelayedShotFliesAsItWouldHaveAndHasNoEarlierSamples) {
    Scene scene = sceneOf(Engine::physx, ball({0, 1, 0}, {5, 5, 0}), {ground(0.5)});
    scene.bodies[0].launch.impulse = {1, 0, 0};
    scene.bodies[0].ending.fuse = 2;
    const Track early = simulate(scene).tracks[0];
    scene.bodies[0].launchDelay = 0.985;
    const Track late = simulate(scene).tracks[0];
    EXPECT_EQ(late.samples[0].time, 1);
    EXPECT_EQ(late.samples[0].velocity, glm::dvec3(5, 5, 0));
    EXPECT_EQ(late.samples[120].position, early.samples[120].position);
    EXPECT_EQ(firstEvent(late, EventKind::end)->step, 150);
}

TEST(Launch, TurnsWithAnAircraftAndInheritsItsVelocity) {
    Scene scene = flightOf(jet({0, 100, 0}, 40), 3);
    scene.aircraft[0].heading = 90;
    Body& bomb = scene.bodies.emplace_back(shotFrom("jet"));
    bomb.position = {0, -1, 2};
    bomb.velocity = {0, 0, 10};
    bomb.launchDelay = 1;
    bomb.launcher.inheritVelocity = 0.5;
    const auto tracks = simulate(scene).tracks;
    const Sample carrier = sampleAt(tracks[1], 1);
    EXPECT_TRUE(
        isNear(tracks[0].samples[0].position, carrier.position + glm::dvec3(2, -1, 0), 1e-4));
    EXPECT_TRUE(isNear(tracks[0].samples[0].velocity, {30, 0, 0}, 1e-4));
    EXPECT_TRUE(hasSameSamples(simulateObject(scene, "shot", {.steps = 150}), tracks[0]));
}

TEST(Launch, LeavesInTheStepOfItsCueAndLeavesItsLauncherAlone) {
    for (const auto& [cue, kind] : {std::pair(LaunchCue::apex, EventKind::apex),
                                    {LaunchCue::contact, EventKind::contact},
                                    {LaunchCue::end, EventKind::end}}) {
        Scene scene = shellWith(shotFrom("ball", cue));
        scene.bodies[0].ending.fuse = 3;
        scene.bodies[0].air.model = DragModel::g1;
        const auto tracks = simulate(scene).tracks;
        const Event& event = *firstEvent(tracks[0], kind);
        EXPECT_EQ(tracks[1].samples[0].time, event.time);
        EXPECT_EQ(tracks[1].samples[0].position, event.position);
        EXPECT_GT(tracks[1].samples[0].velocity.x, 5);

        scene.bodies[1].launchDelay = 0.1;
        EXPECT_NEAR(simulate(scene).tracks[1].samples[0].time, event.time + 0.1, 1e-9);
        scene.bodies.pop_back();
        EXPECT_TRUE(hasSameSamples(simulate(scene).tracks[0], tracks[0]));
    }
}

TEST(Launch, OneThatNeverComesIsWarnedOf) {
    EXPECT_THAT(
        simulate(shellWith(shotFrom("ball", LaunchCue::end))).warnings,
        testing::ElementsAre(
            R"("shot" is not launched within the duration: it waits for the end of "ball")"));
}

TEST(Launch, TheCueIsNotBlamedForABurstThatOutlastsTheRun) {
    Scene scene = shellWith(shotFrom("ball", LaunchCue::apex));
    scene.bodies[1].burst.count = 2;
    scene.bodies[1].burst.interval = scene.world.duration;
    EXPECT_THAT(simulate(scene).warnings,
                testing::ElementsAre(R"("shot#2" is not launched within the duration)"));
}

TEST(Burst, ShotsAreNumberedSpacedAndSpreadAndPassThroughEachOther) {
    Scene scene = sceneOf(Engine::physx, ball({0, 1, 0}, {100, 0, 0}));
    scene.world.duration = 0.1;
    scene.bodies[0].burst.count = 1000;
    scene.bodies[0].spread = {2, 0.1};
    const auto run = simulate(scene);
    ASSERT_EQ(run.tracks.size(), 1000);
    EXPECT_EQ(run.tracks[999].name, "ball#1000");
    EXPECT_THAT(run.warnings, testing::IsEmpty());
    glm::dvec3 squares(0.0);
    for (const Track& track : run.tracks) {
        EXPECT_THAT(
            track.events,
            testing::Not(testing::Contains(testing::Field(&Event::kind, EventKind::contact))));
        const glm::dvec3 off = track.samples[0].velocity - glm::dvec3(100, 0, 0);
        squares += off * off / 1000.0;
    }
    // Three standard errors of a thousand draws are 7%.
    for (int axis = 0; const double wanted : {10.0, 3.5, 3.5})
        EXPECT_NEAR(std::sqrt(squares[axis++]), wanted, 0.07 * wanted);

    scene.world.duration = 1;
    scene.bodies[0].burst = {3, 0.25};
    const auto spaced = simulate(scene).tracks;
    EXPECT_EQ(spaced[1].samples[0].time, 0.26);
    EXPECT_EQ(spaced[2].samples[0].time, 0.5);
    EXPECT_EQ(spaced[2].samples[0].velocity, run.tracks[2].samples[0].velocity);
    scene.bodies[0].burst.seed = 2;
    EXPECT_NE(simulate(scene).tracks[2].samples[0].velocity, spaced[2].samples[0].velocity);
}

TEST(Burst, EachShotOfALauncherHasOneOfItsOwn) {
    Scene scene = shellWith(shotFrom("ball", LaunchCue::apex));
    scene.bodies[0].burst = {2, 1};
    scene.bodies[1].burst.count = 3;
    std::swap(scene.bodies[0], scene.bodies[1]);
    const auto tracks = simulate(scene).tracks;
    ASSERT_EQ(tracks.size(), 8);
    EXPECT_EQ(tracks[5].name, "shot#6");
    EXPECT_DOUBLE_EQ(tracks[5].samples[0].time, firstEvent(tracks[7], EventKind::apex)->time);
}

TEST(Launch, BadLinksAreRefusedByName) {
    const auto refusalOf = [](const std::string& bodies) -> std::string {
        try {
            readScene(R"({"bodies": [)" + bodies + "]}");
        } catch (const FileError& error) {
            return error.what();
        }
        return "";
    };
    using testing::HasSubstr;
    EXPECT_THAT(refusalOf(R"({"name": "a", "launcher": {"object": "jet"}})"),
                HasSubstr(R"(not "jet" (in "a"))"));
    EXPECT_THAT(refusalOf(R"({"name": "a", "launcher": {"object": "a"}})"),
                HasSubstr("another body"));
    EXPECT_THAT(
        refusalOf(
            R"({"name": "c", "launcher": {"object": "a"}}, {"name": "a", "launcher": {"object": "b"}},
                             {"name": "b", "launcher": {"object": "a"}})"),
        HasSubstr(R"(cycle: "a" is launched from itself, by way of "b")"));
    EXPECT_THAT(refusalOf(R"({"name": "a", "basedOn": "b"}, {"name": "b", "basedOn": "a"})"),
                HasSubstr("cycle"));
    EXPECT_THAT(refusalOf(R"({"name": "a", "burst": {"count": 1001}})"),
                HasSubstr(R"(to 1000, not 1001 (in "a"))"));
    EXPECT_THAT(
        refusalOf(
            R"({"name": "a", "burst": {"count": 999}}, {"name": "b", "burst": {"count": 999}, "launcher": {"object": "a"}})"),
        HasSubstr(R"(with "b" the scene has 999000 shots)"));
    EXPECT_THAT(refusalOf(R"({"name": "a", "burst": {"count": 2}}, {"name": "a#2"})"),
                HasSubstr(R"(rename "a#2")"));
}

}  // namespace
}  // namespace arcwright::test
