#include "flight/model.h"

#include "formats/scenes/scene_file.h"
#include "support/events.h"
#include "support/expect.h"
#include "support/source_path.h"
#include "support/trials.h"

#include <nlohmann/json.hpp>

#include <filesystem>
#include <fstream>

namespace arcwright::test {
namespace {

using testing::ElementsAre;

std::vector<std::filesystem::path> caseFiles() {
    const std::filesystem::directory_iterator folder(
        sourcePath("tests/flight/cases").toStdString());
    std::vector<std::filesystem::path> files(begin(folder), end(folder));
    std::ranges::sort(files);
    return files;
}

Aircraft holding(Aircraft aircraft, double throttle, double turn, double pitch) {
    Input& input = aircraft.inputs.emplace_back();
    input.throttle = throttle;
    input.turn = turn;
    input.pitch = pitch;
    return aircraft;
}

class FlightCase : public testing::TestWithParam<std::filesystem::path> {};

TEST_P(FlightCase, MeetsTheTolerances) {
    const auto recorded = nlohmann::json::parse(std::ifstream(GetParam()));
    const Track track =
        simulate(readScene(recorded.at("scene").dump()).scene, {.steps = recorded.at("steps")})
            .tracks.at(0);
    ASSERT_FALSE(recorded.at("samples").empty());
    for (const std::vector<double>& row :
         recorded.at("samples").get<std::vector<std::vector<double>>>()) {
        const Sample& sample = track.samples.at(static_cast<std::size_t>(row[0]));
        const glm::dquat between =
            glm::dquat(row[7], row[4], row[5], row[6]) * glm::conjugate(sample.orientation);
        const double angle =
            2 * std::atan2(glm::length(glm::dvec3(between.x, between.y, between.z)),
                           std::abs(between.w));
        ASSERT_TRUE(isNear(sample.position, {row[1], row[2], row[3]}, 0.15)) << "step " << row[0];
        ASSERT_LE(glm::degrees(angle), 0.05) << "step " << row[0];
        ASSERT_NEAR(sample.speed, row[8], 0.01) << "step " << row[0];
    }
}

INSTANTIATE_TEST_SUITE_P(Reference, FlightCase, testing::ValuesIn(caseFiles()),
                         [](const auto& info) {
                             std::string name = info.param.stem().string();
                             std::ranges::replace(name, '-', '_');
                             return name;
                         });

TEST(Stunts, EndUprightFromAnyEntry) {
    const CollisionWorld sky(Scene{});
    for (unsigned seed = 0; seed < 2000; ++seed) {
        Random random(seed);
        const Airframe airframe = randomAirframe(random);
        const double dt = 1 / random.between(30, 144);
        FlightState state{.heading = random.between(-180, 180),
                          .pitch = random.between(-89, 89),
                          .bank = random.between(-89, 89),
                          .speed = random.between(0, airframe.maxSpeed)};
        if (seed % 5 == 0) state.pitch = state.bank = 0;
        finishStep(state, airframe, {{.stunt = static_cast<Stunt>(1 + seed % 4)}}, sky, dt);
        for (int step = 0; state.phase != StuntPhase::none; ++step) {
            // A break that is still too steep as it passes its aim goes round once more.
            ASSERT_LT(step * dt, (180 + 360 + 60) / airframe.turnRate) << "seed " << seed;
            continueStunt(state, airframe, dt);
            finishStep(state, airframe, {{.throttle = random.between(-1, 1)}}, sky, dt);
        }
        ASSERT_LE(std::abs(state.bank), 15) << "seed " << seed;
        ASSERT_GT((attitudeOf(state) * glm::dvec3(0, 1, 0)).y, 0) << "seed " << seed;
    }
}

TEST(Ground, IsWhateverLiesBelow) {
    Scene deck = flightOf(jet({0, 21, 0}, 0), 2);
    deck.obstacles = {box("carrier", {0, 10, 0}, {30, 20, 60})};
    EXPECT_EQ(simulate(deck).tracks[0].samples.back().position, glm::dvec3(0, 21, 0));

    // It rolls off the end too slowly to fly, and with nothing below it sinks for ever.
    deck.aircraft[0] = holding(deck.aircraft[0], 0.001, 0, 0);
    deck.aircraft[0].speed = 15;
    deck.world.duration = 30;
    EXPECT_THAT(eventNames(deck), ElementsAre("takeoff", "stall"));
    EXPECT_LT(simulate(deck).tracks[0].samples.back().position.y, -50);
}

TEST(Ground, HoldsEvenTheFastestDiveAndLoop) {
    Aircraft aircraft = holding(jet({0, 3, 0}, 150), 1, 0, -1);
    aircraft.airframe.gearHeight = 0;
    aircraft.inputs.emplace_back().step = 50;
    aircraft.inputs.back().stunt = Stunt::halfLoopUp;
    for (const Obstacle& floor : {ground(), box("slab", {0, -5, 0}, {9000, 10, 9000})}) {
        Scene scene = flightOf(aircraft, 10);
        scene.obstacles = {floor};
        const Track track = simulate(scene).tracks[0];
        for (const Sample& sample : track.samples) ASSERT_GE(sample.position.y, 0);
    }
}

TEST(Crashes, AreAHardTouchdownAWingOnTheGroundOrAWall) {
    EXPECT_THAT(eventNames(flightOf(holding(jet({0, 10, 0}, 40), 0, 0, -0.05), 10)),
                ElementsAre("touchdown"));
    EXPECT_THAT(eventNames(flightOf(holding(jet({0, 10, 0}, 40), 0, 0, -0.2), 10)),
                ElementsAre("touchdown", "crash"));
    EXPECT_THAT(eventNames(flightOf(holding(jet({0, 10, 0}, 40), 0, 1, -0.05), 10)),
                ElementsAre("touchdown", "crash"));

    Scene scene = flightOf(jet({0, 50, 0}, 40), 10);
    scene.obstacles.push_back(box("fence", {0, 50, 100.3}, {50, 100, 0.1}));
    const Track track = simulate(scene).tracks[0];
    ASSERT_THAT(eventNames(scene), ElementsAre("crash"));
    EXPECT_EQ(track.events[0].other, "fence");
    EXPECT_EQ(track.events[0].step, 126);
    EXPECT_EQ(track.samples.back().position, track.events[0].position);
}

TEST(FlightLog, HasBandsAndControls) {
    Aircraft aircraft = holding(jet({0, 1, 0}, 0), 1, 0, 0.5);
    aircraft.inputs.emplace_back().step = 250;
    aircraft.inputs.back().stunt = Stunt::breakLeft;
    aircraft.inputs.back().throttle = -1;
    const Track track = simulate(flightOf(aircraft, 12)).tracks[0];
    EXPECT_TRUE(isInBand(track, BandKind::ground, 1));
    EXPECT_FALSE(isInBand(track, BandKind::ground, 2));
    EXPECT_TRUE(isInBand(track, BandKind::stunt, 5.5));
    EXPECT_TRUE(isInBand(track, BandKind::stall, 10));
    EXPECT_EQ(valueAt(*findChannel(track, "throttle"), 4.99), 1);
    EXPECT_EQ(valueAt(*findChannel(track, "throttle"), 5.01), -1);
}

}  // namespace
}  // namespace arcwright::test
