// The exported C# of aircraft and missiles, held to the core.
#include "collision/collider.h"
#include "exchange/unity_player.h"
#include "flight/inputs.h"
#include "formats/files.h"
#include "formats/scenes/scene_file.h"
#include "scene/text.h"
#include "scene/world.h"
#include "simulation/predict.h"
#include "simulation/simulate.h"
#include "support/expect.h"
#include "support/fights.h"
#include "support/scenes.h"
#include "support/source_path.h"
#include "track/measures.h"

#include <nlohmann/json.hpp>

namespace arcwright::test {
namespace {

std::vector<Input> inputsFrom(const std::map<std::int64_t, Controls>& changes) {
    InputRecorder recorder;
    for (const auto& [step, controls] : changes) recorder.record(step, controls);
    return recorder.inputs();
}

Airframe energeticAirframe() { return furball(1, 1).aircraft[0].airframe; }

bool anyTrackHas(const std::vector<Track>& tracks, EventKind kind) {
    return std::ranges::any_of(tracks, [&](const Track& each) { return firstEvent(each, kind); });
}

TEST_F(CSharp, AircraftMeetTheCases) {
    std::vector<nlohmann::json> cases;
    for (const QFileInfo& file : QDir(sourcePath("tests/flight/cases")).entryInfoList({"*.json"})) {
        const auto& recorded =
            cases.emplace_back(nlohmann::json::parse(readFile(file.filePath(), 10)));
        ask(readScene(recorded.at("scene").dump()).scene,
            {"run " + QString::number(recorded.at("steps").get<int>())});
    }
    for (std::size_t index = 0; const CSharpRows& rows : answers()) {
        for (const std::vector<double>& expected : cases[index++].at("samples").get<CSharpRows>()) {
            const std::vector<double>& row = rows.at(static_cast<std::size_t>(expected[0]));
            const glm::dquat between = glm::dquat(expected[7], vectorAt(expected, 4)) *
                                       glm::conjugate(glm::dquat(row[9], vectorAt(row, 6)));
            ASSERT_TRUE(isNear(vectorAt(row, 3), vectorAt(expected, 1), 0.15))
                << "case " << index << ", step " << expected[0];
            ASSERT_LE(glm::degrees(2 * glm::length(glm::dvec3(between.x, between.y, between.z))),
                      0.05);
            ASSERT_NEAR(row[10], expected[8], 0.01);
        }
    }
}

TEST_F(CSharp, AircraftAndMissilesFlyAsDesignedInOldAndNewUnity) {
    std::vector scenes{example("circuit-and-landing"), example("stunt-display"),
                       example("lead-against-pursuit"), flightOf(elaborateAircraft(), 30)};
    scenes[3].aircraft[0].pilot.kind = PilotKind::classic;
    for (const UnityBuild build : {UnityBuild::current, UnityBuild::old}) {
        for (const Scene& scene : scenes) askForRun(scene, build);
        for (std::size_t index = 0; const CSharpRows& rows : answers(build)) {
            const double greatest = deviationOf(rows, scenes[index++]).greatest;
            EXPECT_LE(greatest, 0.15) << "scene " << index;
            RecordProperty("scene " + std::to_string(index), quantityText(1000 * greatest, "mm"));
        }
    }
}

TEST_F(CSharp, EnergyRollAndBrakeFlyAsInTheCoreByHandAndByTheNavigator) {
    Aircraft byHand = jet({0, 900, 0}, 130);
    byHand.airframe = energeticAirframe();
    byHand.inputs = inputsFrom({{0, {.throttle = 1, .turn = 0.7, .pitch = 0.5}},
                                {150, {.throttle = -1, .strafe = 1, .pitch = 0.5, .roll = -0.5}},
                                {230, {}},
                                {400, {.stunt = Stunt::halfLoopUp}}});
    Aircraft landing = piloted(jet({0, 1, 0}, 0), {{600, 250, 1500}, {0, 0, 0}}, true);
    landing.airframe = energeticAirframe();
    Aircraft climbing = piloted(jet({0, 100, 0}, 80), {{200, 100, 3000}});
    climbing.airframe = energeticAirframe();
    climbing.airframe.maxPitch = 20;
    std::vector scenes{flightOf(byHand, 15), flightOf(landing, 110), flightOf(climbing, 40)};
    Obstacle& ridge = scenes[2].obstacles.emplace_back();
    ridge.name = "ridge";
    ridge.shape = Shape::mesh;
    ridge.mesh = makeMesh({{-4000, 1, 700},
                           {4000, 1, 700},
                           {-4000, 320, 1500},
                           {4000, 320, 1500},
                           {-4000, 1, 2300},
                           {4000, 1, 2300}},
                          {{0, 2, 1}, {1, 2, 3}, {2, 4, 3}, {3, 4, 5}});
    ASSERT_TRUE(firstEvent(simulate(scenes[1]).tracks[0], EventKind::landed));
    ASSERT_GT(sampleAt(simulate(scenes[2]).tracks[0], 20).position.y, 300);

    for (const Scene& scene : scenes) askForRun(scene);
    for (std::size_t index = 0; const CSharpRows& rows : answers()) {
        const double greatest = deviationOf(rows, scenes[index++]).greatest;
        EXPECT_LE(greatest, 0.15) << "scene " << index;
        RecordProperty("scene " + std::to_string(index), quantityText(1000 * greatest, "mm"));
    }
}

TEST_F(CSharp, FightsGoAsInTheCore) {
    Scene bombing = example("bomb-run-on-a-runway");
    bombing.obstacles.resize(2);
    bombing.bodies[0].launcher.on = LaunchCue::trigger;
    bombing.bodies[0].role = WeaponRole::bomb;
    bombing.bodies[0].launchDelay = 0;
    bombing.aircraft[0].pilot.kind = PilotKind::navigator;
    Aircraft parked = jet({318, 1.2, 5}, 0);
    parked.health = 5000;
    bombing.aircraft.push_back(parked);

    Scene headOn = flightOf(jet({0, 60, 0}, 40), 8);
    headOn.aircraft.push_back(jet({1, 60, 200}, 40));
    headOn.aircraft[1].name = "other";
    headOn.aircraft[1].heading = 180;
    headOn.aircraft[0].inputs = inputsFrom({{10, {.gun = 1}}, {33, {}}});
    headOn.bodies = {gunOn("jet")};

    const std::vector scenes{example("fighter-against-a-bomber"), furball(4, 45), bombing, headOn};
    for (const EventKind kind : {EventKind::destroyed, EventKind::decoyed, EventKind::lockLost})
        ASSERT_TRUE(anyTrackHas(simulate(scenes[1]).tracks, kind) ||
                    anyTrackHas(simulate(scenes[0]).tracks, kind));
    ASSERT_TRUE(anyTrackHas(simulate(headOn).tracks, EventKind::crash));
    for (const Scene& scene : scenes) askForRun(scene);
    for (std::size_t index = 0; const CSharpRows& rows : answers()) {
        SCOPED_TRACE("scene " + std::to_string(index));
        const Scene& scene = scenes[index++];
        const Deviation deviation = deviationOf(rows, scene);
        EXPECT_LE(deviation.greatest, 0.15);
        EXPECT_LE(deviation.health, 0.1);
        EXPECT_GE(deviation.launched, scene.aircraft.size() + 5);
        RecordProperty("scene " + std::to_string(index),
                       quantityText(1000 * deviation.greatest, "mm") + " over " +
                           std::to_string(deviation.launched) + " tracks");
    }
}

TEST_F(CSharp, TheNavigatorSkipsAWaypointAndPlansAnApproachAfterAnOverrun) {
    std::vector scenes{
        flightOf(piloted(jet({0, 100, 0}, 40), {{0, -200, 500}, {0, 0, 0}}, true), 480),
        flightOf(piloted(jet({0, 300, -6000}, 218), {{0, 0, 0}}, true), 240)};
    scenes[1].aircraft[0].airframe = {.takeoffSpeed = 78,
                                      .cruiseSpeed = 218,
                                      .maxSpeed = 350,
                                      .turnRate = 5,
                                      .pitchRate = 5,
                                      .maxPitch = 50};
    for (Scene& scene : scenes) {
        scene.world.timestep = 0.05;
        askForRun(scene);
    }
    for (std::size_t index = 0; const CSharpRows& rows : answers()) {
        const Scene& scene = scenes[index];
        const Track track = simulate(scene).tracks[0];
        const EventKind setback = index++ == 0 ? EventKind::waypointSkipped : EventKind::takeoff;
        ASSERT_TRUE(firstEvent(track, setback)) << "scene " << index;
        ASSERT_TRUE(firstEvent(track, EventKind::landed)) << "scene " << index;
        EXPECT_LE(deviationOf(rows, scene).greatest, 1) << "scene " << index;
    }
}

TEST_F(CSharp, AnAircraftTellsOfWhatTheTimelineShows) {
    Scene intoWall = flightOf(jet({0, 30, 0}, 15), 90);
    intoWall.aircraft[0].inputs = inputsFrom({{20, {.throttle = 1}}});
    intoWall.obstacles.push_back(box("wall", {0, 50, 200}, {100, 100, 4}));
    std::vector scenes{example("circuit-and-landing"), intoWall};
    scenes[0].world.duration = 90;
    for (const Scene& scene : scenes) ask(scene, {"play Events"});
    const std::vector kinds{EventKind::takeoff, EventKind::touchdown, EventKind::landed,
                            EventKind::stall,   EventKind::crash,     EventKind::waypoint};
    std::set<double> seen;
    for (std::size_t index = 0; const CSharpRows& rows : answers()) {
        const Track track = simulate(scenes[index++]).tracks[0];
        CSharpRows expected;
        for (const Event& event : track.events) {
            const auto kind =
                static_cast<double>(std::ranges::find(kinds, event.kind) - kinds.begin());
            expected.push_back({*seen.insert(kind).first, static_cast<double>(event.step)});
        }
        EXPECT_EQ(rows, expected);
    }
    EXPECT_EQ(seen.size(), kinds.size());
}

TEST_F(CSharp, TheGameSetsAnAircraftsPoseAndRouteAndHurtsIt) {
    const Scene level = flightOf(jet({0, 100, 0}, 40));
    ask(level, {"play Redirected", "play OverASlab"});
    const std::vector<CSharpRows> plays = answers();
    Aircraft redirected = piloted(jet({100, 300, 0}, 50), {{600, 350, 400}});
    redirected.heading = 90;
    EXPECT_TRUE(isNear(vectorAt(plays[0].at(0), 0),
                       simulate(flightOf(redirected, 10)).tracks[0].samples.back().position, 0.15));
    EXPECT_EQ(plays[0].at(1), std::vector<double>({40, 1, 0}));
    EXPECT_EQ(plays[0].at(2), std::vector<double>({0, 2, 1}));
    EXPECT_EQ(plays[1], CSharpRows({{0}, {0}, {10}})) << "only what stands still is ground";
}

TEST_F(CSharp, AMissilePassesThroughItsLaunchersAndItsTargetsColliders) {
    Scene scene;
    scene.missiles = {seeker({}, {0, 0, 100})};
    scene.missiles[0].damage = 35;
    ask(scene, {"play AtABigTarget"});
    const CSharpRows rows = answers().at(0);
    ASSERT_EQ(rows.size(), 3);
    EXPECT_EQ(rows[0][0], 1) << "a hit, and no crash";
    EXPECT_NEAR(glm::distance(vectorAt(rows[0], 1), {40, 0, 300}), 5, 1e-3);
    EXPECT_EQ(rows[1][0], 35);
    EXPECT_GT(rows[2][0], 1);
    EXPECT_EQ(rows[2][0], rows[2][1]) << "without a target it flies straight";
}

TEST_F(CSharp, A2dMissileFacesAlongItsPathAndCrashesIntoA2dWall) {
    Scene scene = sceneOf(Engine::unity2d, ball({}, {}), {box("wall", {-20, 20, 50}, {2, 40, 2})});
    scene.bodies.clear();
    scene.missiles.resize(1);
    scene.missiles[0].name = "dart";
    scene.missiles[0].velocity = {-30, 30, 0};
    ask(scene, {"run 50"});
    const std::vector<double> last = answers().at(0).back();
    EXPECT_TRUE(isNear(vectorAt(last, 3), {-19, 19, 0}, 1e-3));
    EXPECT_TRUE(isNear(vectorAt(last, 3), simulate(scene).tracks[0].samples.back().position, 1e-3));
    EXPECT_TRUE(isNear(glm::dquat(last[9], vectorAt(last, 6)) * glm::dvec3(1, 0, 0),
                       glm::normalize(glm::dvec3(-1, 1, 0)), 1e-5));
}

}  // namespace
}  // namespace arcwright::test
