#include "formats/recording_file.h"
#include "formats/scenes/scene_file.h"
#include "simulation/simulate.h"
#include "support/expect.h"
#include "support/exports.h"
#include "support/fake_game.h"
#include "support/link_peer.h"

#include <QCoreApplication>
#include <QProcess>

namespace arcwright::test {
namespace {

TEST(LinkCommand, SendsEachSaveAndRecordsUntilItIsStopped) {
    const Folder folder;
    Scene scene;
    scene.bodies.emplace_back().name = "=ball, \"big\"";
    scene.bodies[0].velocity = {1, 5, 2};
    scene.world.duration = 1;
    const LinkPeer withAnEventLoop(scene);
    const QString path = folder.write("a.arc.json", writeScene(scene));
    folder.write("game/project.godot", "");
    QProcess link;
    link.start(
        QCoreApplication::applicationDirPath() + "/arcwright-cli",
        {"link", path, "--record", folder.path("out.csv"), "--project", folder.path("game")});
    ASSERT_TRUE(link.waitForReadyRead());
    const QString address = link.readLine();
    EXPECT_EQ(folder.read("game/.godot/arcwright_link.txt"), address.toStdString());

    FakeGame game(address.trimmed());
    ASSERT_TRUE(game.waitForRevisions(1));
    folder.write("a.arc.json", "{ half a file");
    std::string messages;
    ASSERT_TRUE(pumpUntil([&] {
        messages += link.readAllStandardError().toStdString();
        return messages.find("a.arc.json") != std::string::npos;
    }));
    scene.bodies[0].mass = 3;
    folder.write("a.arc.json", writeScene(scene));
    ASSERT_TRUE(game.waitForRevisions(2));
    EXPECT_EQ(game.valuesOf(scene.bodies[0].name)["mass"], 3);
    link.write("fire =ball, \"big\"\n");
    ASSERT_TRUE(pumpUntil([&] { return !game.received("fire").empty(); }));
    EXPECT_EQ(game.received("fire")[0]["name"], scene.bodies[0].name);

    const Track flown = simulate(scene).tracks[0];
    for (const double clock : {40.0, 42.5}) game.report(scene.bodies[0].name, flown, clock);
    link.terminate();
    ASSERT_TRUE(link.waitForFinished());
    EXPECT_EQ(link.exitCode(), 0);
    EXPECT_FALSE(QFile::exists(folder.path("game/.godot/arcwright_link.txt")));
    const RecordedRun run = loadRecording(folder.path("out.csv"));
    ASSERT_EQ(run.tracks.size(), 2U);
    EXPECT_EQ(run.tracks[1].name, scene.bodies[0].name + "#2");
    EXPECT_LT(glm::distance(sampleAt(run.tracks[1], 3.5).position, flown.samples.back().position),
              1e-6);
}

}  // namespace
}  // namespace arcwright::test
