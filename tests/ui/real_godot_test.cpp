// The window's exports, run in the real Godot 4.
#include "exchange/game_object.h"
#include "exchange/godot_probe.h"
#include "scene/launch.h"
#include "shell/pictures/screenshot.h"
#include "simulation/simulate.h"
#include "support/link_peer.h"
#include "support/recordings.h"
#include "tuning/port.h"
#include "ui/exchange_fixture.h"

namespace arcwright::test {
namespace {

class RealGodot : public Exchange {
protected:
    void SetUp() override {
        if (const auto reason = whyGodotIsMissing()) GTEST_SKIP() << *reason;
        Exchange::SetUp();
    }
};

TEST_F(RealGodot, TheImportedBulletHitsThePoint) {
    importAimSaveAndExport();
    const nlohmann::json job{{"scene", "res://arcwright/" + body().name + ".tscn"},
                             {"ticks", 120},
                             {"steps", std::llround(scene().world.duration * 120)}};
    const nlohmann::json result = probeInGodot(project, nlohmann::json::array({job}), "").at(0);
    EXPECT_LT(nearestPass(pathIn(result, body().name)), 0.002);
}

// The game finds the link by the file that the window leaves in its project.
TEST_F(RealGodot, AnEditInTheWindowChangesTheGamesNextShot) {
    Scene range = portScene(example("welcome"), Engine::godot4, 1.0 / 60).scene;
    range.bodies[0].ending.fuse = 1.0;
    writeGodotProject(project, "linked.gd");
    test::exportTo(range, {.target = ExportTarget::godot4, .folder = project.path("arcwright")});
    saveScene(project.path("range.arc.json"), range);
    ASSERT_TRUE(window().files().open(project.path("range.arc.json")));
    press(Qt::CTRL | Qt::Key_L);
    GodotProcess godot(project, {});
    ASSERT_TRUE(pumpUntil([&] { return godot.hasPrinted("revision 1"); }))
        << godot.errors().toStdString();
    ASSERT_TRUE(pumpUntil([this] { return workspace().link.settings().has_value(); }));
    EXPECT_THAT(textOf("linkState").toStdString(), testing::StartsWith("Linked to Godot 4.6"));
    EXPECT_THAT(textOf("linkWarnings").toStdString(), testing::StartsWith("The game's gravity"));

    const auto& flights = workspace().game.flights();
    const auto fire = [&] {
        const std::size_t before = flights.size();
        press(Qt::SHIFT | Qt::Key_F5);
        EXPECT_TRUE(pumpUntil([&] { return flights.size() > before && flights.back().end; }));
        settle();
        const Track& flown = flights.at(before).track;
        EXPECT_GE(flown.samples.size(), 60U);
        for (const Sample& sample : flown.samples)
            EXPECT_TRUE(isNear(sample.position, sampleAt(track(), sample.time).position, 0.002));
        EXPECT_LT(workspace().game.checkOf(flights.at(before)).divergence.greatest, 0.002);
        return flown.samples.back().position;
    };
    const glm::dvec3 first = fire();
    type("speed", "12");
    type("linearDamping", "0.5");
    ASSERT_TRUE(pumpUntil([&] { return godot.hasPrinted("revision 3"); }));
    EXPECT_GT(glm::distance(fire(), first), 2.0);
    EXPECT_EQ(textOf("gameParting"), "They stay together");
    if (const QString folder = qEnvironmentVariable("ARCWRIGHT_PICTURES"); !folder.isEmpty())
        ui::takeScreenshot(window(), 0.6).save(folder + "/live-link.png");

    press(Qt::CTRL | Qt::Key_L);
    EXPECT_TRUE(pumpUntil([&] { return godot.hasPrinted("unlinked"); }));
}

TEST_F(RealGodot, TheLoggersFileOpensInTheEditor) {
    const Scene flight = portScene(example("stunt-display"), Engine::godot4, 1.0 / 60).scene;
    Scene flat = sceneOf(Engine::godot4, elaborateBody());
    flat.world.timestep = 1.0 / 60;
    flat.world.dimensions = Dimensions::two;
    flat.world.duration = 4;
    const std::vector<GodotCase> cases{{"flight", flight, {{"log", true}}},
                                       {"2D", flat, {{"log", true}}}};
    const std::vector<nlohmann::json> results = playInGodot(cases);
    for (auto result = results.begin(); const GodotCase& played : cases) {
        const Scene& each = played.scene;
        // A body's node is turned along its launch.
        const glm::dquat toNode = each.bodies.empty()
                                      ? GamePose{}.orientation
                                      : gameObjectOf(each.world, each.bodies[0]).orientation;
        show(each);
        drop({project.write(QString("log%1.csv").arg(each.bodies.size()),
                            (result++)->at("log").get<std::string>())});
        ASSERT_EQ(workspace().actors.recorded().size(), 1);
        const Track& logged = *workspace().actors.recorded()[0].track.track;
        ASSERT_EQ(logged.samples.size() + 1, track().samples.size());
        for (const Sample& sample : logged.samples) {
            const Sample expected = sampleAt(track(), sample.time);
            ASSERT_TRUE(
                isNear(sample.position, expected.position, each.bodies.empty() ? 0.15 : 0.002));
            ASSERT_GT(std::abs(glm::dot(sample.orientation, expected.orientation * toNode)), 0.9999)
                << sample.time;
        }
    }
}

}  // namespace
}  // namespace arcwright::test
