// The exported link, with a real socket to the editor's server. csharp/LinkedGame.cs is the game.
#include "exchange/unity_player.h"
#include "scene/launch.h"
#include "scene/text.h"
#include "simulation/simulate.h"
#include "support/expect.h"
#include "support/link_peer.h"
#include "support/scenes.h"

#include <gmock/gmock.h>

#include <QProcess>

namespace arcwright::test {
namespace {

class CSharpLink : public CSharp {
protected:
    Scene scene = sceneOf(Engine::physx, elaborateBody());
    std::unique_ptr<LinkPeer> editor;

    // The game finds the editor by the file in its project.
    void startEditor() {
        editor = std::make_unique<LinkPeer>(scene);
        write("Library/ArcwrightLink.txt", editor->address().toStdString() + '\n');
    }

    void startGame() {
        write("ProjectSettings/ProjectVersion.txt", "");
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.remove("ARCWRIGHT_LINK");
        m_game.setProcessEnvironment(environment);
        m_game.start("mono", monoArguments());
        m_game.write((stage(scene, "Assets/Arcwright").join('\n') + '\n').toUtf8());
        tell("open " + path("Assets/Arcwright/Arcwright Link.prefab"));
    }

    // Serves until the game has done it, and gives its last row.
    std::vector<double> tell(const QString& command) {
        m_game.write(("link " + command + '\n').toUtf8());
        std::vector<double> row;
        const auto isDone = [&] {
            while (m_game.canReadLine()) {
                const QString line = m_game.readLine().trimmed();
                if (line == "end") return true;
                row = rowOf(line);
            }
            return m_game.state() == QProcess::NotRunning;
        };
        if (!pumpUntil(isDone, 30) || m_game.state() == QProcess::NotRunning)
            throw std::runtime_error(m_game.readAllStandardError().toStdString());
        return row;
    }

    const GameFlight& flightOnceItHas(std::size_t index, std::size_t samples) const {
        const auto& flights = editor->flights.all();
        EXPECT_TRUE(pumpUntil([&] {
            return flights.size() > index && flights[index].track.samples.size() >= samples;
        }));
        return flights.at(index);
    }

    void TearDown() override {
        m_game.closeWriteChannel();
        EXPECT_TRUE(m_game.waitForFinished(10'000));
    }

private:
    LinkPeer m_idle{scene};  // keeps the event loop while there is no editor
    QProcess m_game;
};

TEST_F(CSharpLink, AnEditChangesTheNextShotAndTheEditorFiresOne) {
    scene.bodies[0].ending = {.fuse = 2};
    scene.bodies.push_back(ball({0, 5, 9}, {30, 2, 0}));
    scene.bodies[1].name = "pellet \"é\"";
    scene.bodies[1].burst.count = 3;
    startEditor();
    startGame();
    tell("revision 1");
    tell("spawn 0 1");
    tell("steps 102");
    const GameFlight& first = flightOnceItHas(0, 101);
    EXPECT_THAT(editor->games, testing::ElementsAre("Unity stand-in"));
    EXPECT_EQ(std::tuple(editor->settings->engine, editor->settings->timestep),
              std::tuple("physx", 0.02));
    EXPECT_EQ(first.end, FlightEnd::fuse);
    EXPECT_LE(editor->greatestDistance(first, 2), 0.002);

    Body& body = scene.bodies[0];
    body.position = {-4, 6, 1};
    body.velocity = {-9, 14, 3};
    body.mass = 2.5;
    body.restitution = 0.75;
    body.shape = BodyShape::compound;
    body.colliders = {{BodyShape::box, {0.5, 0, 0}},
                      {BodyShape::capsule, {-1, 0.2, 0}, {0, 0, 40}}};
    body.air.model = DragModel::constant;
    body.motor = {60, 0.2, 0.5};
    scene.world.wind = {1, 0, -2};
    editor->edit(scene);
    tell("revision 2");
    tell("spawn 0 1");
    tell("steps 1");
    EXPECT_THAT(tell("shot"),
                testing::ElementsAre(4, 2.5, 2, 0.75, testing::DoubleNear(0.45, 1e-6)))
        << "the assets keep their values";
    tell("steps 101");
    const GameFlight& second = flightOnceItHas(1, 101);
    const double distance = editor->greatestDistance(second, 2);
    EXPECT_LE(distance, 0.002);
    RecordProperty("edited shot", quantityText(1000 * distance, "mm"));
    EXPECT_TRUE(isNear(second.track.samples.back().position,
                       sampleAt(simulate(scene).tracks[0], 2).position, 0.002));

    editor->fire("nothing");
    editor->fire(scene.bodies[1].name);
    tell("movers 3");
    tell("steps 2");
    EXPECT_EQ(flightOnceItHas(4, 2).start.name, scene.bodies[1].name);
    EXPECT_THAT(editor->problems, testing::ElementsAre(testing::HasSubstr("no prefab")));

    // A report of 1,000 shots is split, and none of it is lost.
    scene.bodies[1].motion = MotionKind::velocityFirst;
    scene.bodies[1].ending.fuse = 0.1;
    editor->edit(scene);
    tell("revision 3");
    tell("spawn 1 1000");
    tell("steps 6");
    EXPECT_EQ(flightOnceItHas(1004, 6).track.samples.size(), 6);
    EXPECT_THAT(editor->goodbyes, testing::IsEmpty());
}

TEST_F(CSharpLink, AFlyingAircraftTakesAnEditAndTheGameOutlivesTheEditor) {
    scene = flightOf(jet({0, 500, 0}, 40));
    scene.aircraft[0].inputs.emplace_back().turn = 1;
    scene.missiles = {seeker({0, 500, -900}, {0, 0, 60})};
    startEditor();
    write("Library/ArcwrightLink.txt", editor->address().replace("ws:", "http:").toStdString());
    startGame();
    tell("warning");
    EXPECT_THAT(editor->games, testing::IsEmpty());
    startEditor();
    tell("spawn 0 1");
    tell("spawn 1 1");
    tell("revision 1");
    tell("steps 50");
    EXPECT_LE(editor->greatestDistance(flightOnceItHas(0, 51), 1), 0.002);
    EXPECT_EQ(flightOnceItHas(1, 51).target, editor->flights.all()[0].number);
    EXPECT_LE(editor->greatestDistance(flightOnceItHas(1, 51), 1), 0.002);

    const auto turnRateAtEnd = [](const GameFlight& flight) {
        const std::span last = std::span(flight.track.samples).last(2);
        return std::remainder(aimOf(last[1].velocity).heading - aimOf(last[0].velocity).heading,
                              360) /
               0.02;
    };
    EXPECT_NEAR(turnRateAtEnd(flightOnceItHas(0, 51)), 30, 0.01);
    scene.aircraft[0].airframe.turnRate = 55;
    editor->edit(scene);
    tell("revision 2");
    tell("steps 10");
    EXPECT_NEAR(turnRateAtEnd(flightOnceItHas(0, 61)), 55, 0.01);

    editor.reset();
    tell("revision 0");
    tell("steps 10");
    startEditor();
    tell("revision 1");
    tell("steps 10");
    EXPECT_NEAR(turnRateAtEnd(flightOnceItHas(0, 11)), 55, 0.01);
}

}  // namespace
}  // namespace arcwright::test
