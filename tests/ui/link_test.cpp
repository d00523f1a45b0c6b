#include "formats/files.h"
#include "simulation/simulate.h"
#include "support/exports.h"
#include "support/fake_game.h"
#include "support/link_peer.h"
#include "timeline/game_strips.h"
#include "ui/editor_fixture.h"
#include "widgets/theme.h"

#include <QClipboard>
#include <QToolBar>

namespace arcwright::test {
namespace {

class LiveLinking : public Editor {
protected:
    LiveLinking() {
        Scene range = sceneOf(Engine::physx, ball({0, 2, 0}, {8, 8, 0}));
        range.bodies[0].name = "shell";
        range.world.duration = 2;
        show(range);
        document().select({"shell"});
    }

    FakeGame& join() {
        if (!workspace().link.isOn()) press(Qt::CTRL | Qt::Key_L);
        m_game = std::make_unique<FakeGame>(workspace().link.address());
        EXPECT_TRUE(m_game->waitForRevisions(1));
        EXPECT_TRUE(pumpUntil([this] { return workspace().link.game().has_value(); }));
        return *m_game;
    }

    // The game's own script has changed the shell, and fires it from elsewhere.
    void fireInGame(double damping) {
        Scene game = scene();
        game.bodies[0].linearDamping = damping;
        game.bodies[0].position = {1, 3, 2};
        const std::size_t before = workspace().game.flights().size();
        m_game->report("shell", simulate(game).tracks[0]);
        EXPECT_TRUE(pumpUntil([&] { return workspace().game.flights().size() > before; }));
        settle();
    }

private:
    std::unique_ptr<FakeGame> m_game;
};

TEST_F(LiveLinking, IsOffUntilAskedAndLeavesItsAddressOnlyWhileItIsOn) {
    const Folder folder;
    folder.write("game/project.godot", "config_version=5\n");
    saveScene(folder.path("game/range.arc.json"), scene());
    ASSERT_TRUE(window().files().open(folder.path("game/range.arc.json")));
    EXPECT_FALSE(workspace().link.isOn());
    EXPECT_FALSE(QFile::exists(folder.path("game/.godot")));

    press(Qt::CTRL | Qt::Key_L);
    EXPECT_EQ(textOf("linkState"), "Waiting for the game…");
    push("copyLinkAddress");
    EXPECT_EQ(folder.read("game/.godot/arcwright_link.txt"),
              QApplication::clipboard()->text().toStdString() + '\n');
    FakeGame& game = join();
    EXPECT_EQ(textOf("linkState"), "Linked to A test");

    press(Qt::CTRL | Qt::Key_L);
    EXPECT_TRUE(game.waitForClose());
    EXPECT_EQ(textOf("linkState"), "The link is off");
    EXPECT_FALSE(QFile::exists(folder.path("game/.godot/arcwright_link.txt")));
}

TEST_F(LiveLinking, EditsUndoAndFireReachTheGame) {
    FakeGame& game = join();
    type("linearDamping", "0.4");
    EXPECT_TRUE(pumpUntil([&] { return game.valuesOf("shell")["linearDamping"] == 0.4; }));
    document().undoStack().undo();
    EXPECT_TRUE(pumpUntil([&] { return game.valuesOf("shell")["linearDamping"] == 0.0; }));
    press(Qt::SHIFT | Qt::Key_F5);
    ASSERT_TRUE(pumpUntil([&] { return !game.received("fire").empty(); }));
    EXPECT_EQ(game.received("fire")[0]["name"], "shell");
}

TEST_F(LiveLinking, AShotAppearsBesideItsPredictionAndOneClickFitsTheDesign) {
    join();
    fireInGame(0.0);
    EXPECT_EQ(textOf("gameDistance"), "0.0 mm");
    EXPECT_EQ(textOf("gameParting"), "They stay together");

    fireInGame(0.3);
    EXPECT_EQ(textOf("gameFlight"), "shell#2");
    EXPECT_THAT(textOf("gameParting").toStdString(), testing::HasSubstr(">0.08 s<"));
    const GameFlight& flight = *workspace().game.focus();
    workspace().playhead.seek(1.0);
    settle();
    const glm::dvec3 real = sampleAt(flight.track, 1.0).position;
    const glm::dvec3 expected = sampleAt(track(), 1.0).position + glm::dvec3(1, 1, 2);
    EXPECT_NEAR(find<ui::Plot>("plot game").values().at(0), glm::distance(real, expected), 1e-4);
    EXPECT_TRUE(shows(sampleAt(flight.track, 0.7).position, ui::theme::game));

    auto& lanes = find<ui::GameLanes>();
    click(lanes, {60, 33});
    EXPECT_EQ(textOf("gameFlight"), "shell#1");
    QTest::keyClick(&lanes, Qt::Key_Up);
    EXPECT_EQ(textOf("gameFlight"), "shell#2");

    push("link-fit button");
    EXPECT_NEAR(body().linearDamping, 0.3, 1e-3);
    EXPECT_EQ(body().position, glm::dvec3(0, 2, 0));
    EXPECT_THAT(textOf("linkFindings").toStdString(), testing::HasSubstr("amping"));
}

TEST_F(LiveLinking, TheFlightsAreSavedAsARecordingOfTheScene) {
    join();
    fireInGame(0.0);
    fireInGame(0.3);
    chooseFile(fileNamed("game.csv"));
    push("link-save button");
    settle();
    ASSERT_EQ(scene().recordings.size(), 1U);
    ASSERT_EQ(workspace().actors.recorded().size(), 2U);
    EXPECT_LT(glm::distance(workspace().actors.recorded()[1].track.at(2.0).position,
                            workspace().game.flights()[1].track.samples.back().position),
              1e-6);
    activate(window());
    trigger("link-clear");
    EXPECT_THROW(find<ui::GameLanes>(), std::runtime_error);
}

TEST_F(LiveLinking, AMismatchIsShownUntilTheSceneIsPorted) {
    FakeGame& game = join();
    game.send({{"type", "settings"},
               {"engine", "godot4"},
               {"timestep", 1.0 / 60},
               {"gravity", {0, -9.81, 0}}});
    ASSERT_TRUE(pumpUntil([this] { return workspace().link.settings().has_value(); }));
    EXPECT_THAT(textOf("linkWarnings").toStdString(), testing::HasSubstr("is 60 Hz"));
    EXPECT_THAT(textOf("warnings").toStdString(), testing::HasSubstr("The game's engine"));
    push("portToGame");
    EXPECT_EQ(scene().world.engine, Engine::godot4);
    EXPECT_THROW(textOf("linkWarnings"), std::runtime_error);
}

TEST_F(LiveLinking, AThousandShotsAreEachCheckedAndOutliveTheGame) {
    FakeGame& game = join();
    const Track flown = simulate(scene()).tracks[0];
    nlohmann::json report{{"type", "report"}};
    for (int shot = 0; shot < 1000; ++shot)
        report["started"].push_back(game.startOf("shell", flown.samples[0], 5.0));
    game.send(report);
    for (const Sample& sample : std::span(flown.samples).subspan(1, 10)) {
        report = {{"type", "report"}};
        for (int id = 1; id <= 1000; ++id) report["samples"].push_back(FakeGame::rowOf(id, sample));
        game.send(report);
    }
    const auto& flights = workspace().game.flights();
    ASSERT_TRUE(
        pumpUntil([&] { return !flights.empty() && flights.back().track.samples.size() == 11; }));
    game.socket.abort();
    ASSERT_TRUE(pumpUntil([this] { return !workspace().link.game(); }));
    settle();
    EXPECT_EQ(textOf("gameFlights"), "Flights on the timeline: 1000");
    for (const GameFlight& flight : flights) {
        const Divergence& divergence = workspace().game.checkOf(flight).divergence;
        ASSERT_EQ(divergence.distances.size(), 11U);
        ASSERT_LT(divergence.greatest, 1e-6);
    }
    join();
    EXPECT_EQ(flights.size(), 1000U);
}

TEST_F(Editor, EveryToolbarButtonShowsAt1280By720) {
    window().resize(1280, 720);
    ASSERT_TRUE(QTest::qWaitFor([this] { return find<QToolBar>("toolbar").width() == 1280; }));
    settle();
    EXPECT_EQ(window().height(), 720);
    const auto& bar = find<QToolBar>("toolbar");
    for (QAction* action : bar.actions())
        EXPECT_TRUE(bar.widgetForAction(action)->isVisible()) << action->text().toStdString();
}

}  // namespace
}  // namespace arcwright::test
