// The window's exports, run in the real Godot 4.
#include "exchange/game_object.h"
#include "exchange/godot_probe.h"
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
