#include "link/address_file.h"
#include "link/editor_messages.h"
#include "link/limits.h"
#include "simulation/simulate.h"
#include "support/expect.h"
#include "support/exports.h"
#include "support/fake_game.h"
#include "support/link_peer.h"
#include "support/scenes.h"

#include <QTcpSocket>

namespace arcwright::test {
namespace {

using Json = nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class LinkServing : public testing::Test {
protected:
    static Scene twoShots() {
        Scene scene;
        for (const char* name : {"grenade", "flare"}) {
            Body& body = scene.bodies.emplace_back();
            body.name = name;
            body.velocity = {3, 4, 0};
            body.ignoresBodies = true;
        }
        scene.world.duration = 1;
        return scene;
    }

    // The first line of the answer to a WebSocket request.
    std::string answerTo(const QString& path, const QByteArray& headers = {}) const {
        QTcpSocket socket;
        socket.connectToHost("127.0.0.1", static_cast<quint16>(QUrl(peer.address()).port()));
        socket.write("GET " + path.toUtf8() + " HTTP/1.1\r\nHost: 127.0.0.1\r\n" + headers +
                     "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                     "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n");
        pumpUntil([&] { return socket.canReadLine(); });
        return socket.readLine().toStdString();
    }

    Scene scene = twoShots();
    LinkPeer peer{scene};
};

TEST_F(LinkServing, NeedsItsTokenAndRefusesAWebPage) {
    EXPECT_THAT(peer.address().toStdString(),
                testing::MatchesRegex("ws://127\\.0\\.0\\.1:[0-9]+/[0-9a-f]{32}"));
    EXPECT_NE(QUrl(LinkPeer(scene).address()).path(), QUrl(peer.address()).path());
    const QString path = QUrl(peer.address()).path();
    for (const QString& wrong : {QString("/"), path.chopped(1), path + '0'})
        EXPECT_THAT(answerTo(wrong), StartsWith("HTTP/1.1 403"));
    for (const char* origin :
         {"Origin: https://a.example\r\n", "origin: null\r\n", "ORIGIN:http://127.0.0.1\r\n"})
        EXPECT_THAT(answerTo(path, origin), StartsWith("HTTP/1.1 403"));
    EXPECT_THAT(answerTo(path, "Cookie: " + QByteArray(9000, 'a') + "\r\n"),
                Not(StartsWith("HTTP/1.1 101")));
    EXPECT_THAT(answerTo(path), StartsWith("HTTP/1.1 101"));
    EXPECT_THAT(answerTo(path, "Origin: http://127.0.0.1\r\nX-Arcwright-Client: game\r\n"),
                StartsWith("HTTP/1.1 101"));
}

TEST_F(LinkServing, IdleConnectionsNeitherKeepAGameOutNorDisturbIt) {
    std::deque<QTcpSocket> idle(40);
    for (QTcpSocket& socket : idle)
        socket.connectToHost("127.0.0.1", static_cast<quint16>(QUrl(peer.address()).port()));
    FakeGame game(peer.address());
    ASSERT_TRUE(game.waitForRevisions(1));
    EXPECT_THAT(answerTo("/guess"), StartsWith("HTTP/1.1 403"));
    EXPECT_THAT(answerTo(QUrl(peer.address()).path()), StartsWith("HTTP/1.1 101"));
    peer.fire("flare");
    EXPECT_TRUE(pumpUntil([&] { return !game.received("fire").empty(); }));
}

TEST_F(LinkServing, SendsTheSceneAndThenOnlyWhatChanges) {
    FakeGame game(peer.address());
    ASSERT_TRUE(game.waitForRevisions(1));
    EXPECT_THAT(peer.games, ElementsAre("A test"));
    EXPECT_EQ(game.messages.size(), 4U);
    EXPECT_EQ(game.received("world")[0]["values"]["timestep"], 0.02);

    scene.bodies[0].hidden = true;
    scene.bodies[1].mass = 7;
    peer.edit(scene);
    ASSERT_TRUE(game.waitForRevisions(2));
    EXPECT_EQ(game.received("world").size(), 1U);
    EXPECT_EQ(game.valuesOf("flare")["mass"], 7);

    game.messages.clear();
    scene.world.wind.x = 2;
    peer.edit(scene);
    ASSERT_TRUE(game.waitForRevisions(1));
    EXPECT_EQ(game.messages.size(), 2U);
}

TEST_F(LinkServing, AFlightIsComparedWithTheRevisionThatFiredIt) {
    FakeGame game(peer.address());
    ASSERT_TRUE(game.waitForRevisions(1));
    const Track flown = simulate(scene).tracks[0];
    scene.bodies[0].linearDamping = 2;
    peer.edit(scene);  // which the game has not read yet
    game.report("grenade", flown);
    ASSERT_TRUE(pumpUntil([&] { return !peer.flights.all().empty(); }));
    EXPECT_EQ(peer.greatestDistance(peer.flights.all()[0], 1.0), 0.0);
}

TEST_F(LinkServing, ClosesWithTheReasonForWhatItCannotTake) {
    const auto closeAfter = [&](const std::function<void(FakeGame&)>& act, bool saysHello = true) {
        FakeGame game(peer.address(), saysHello);
        const std::size_t goodbyes = peer.goodbyes.size();
        act(game);
        EXPECT_TRUE(game.waitForClose());
        EXPECT_TRUE(pumpUntil([&] { return peer.goodbyes.size() > goodbyes; }));
        return std::to_string(game.socket.closeCode()) + ' ' + peer.goodbyes.back();
    };
    const auto sending = [](const char* text) {
        return [text](FakeGame& game) { game.socket.sendTextMessage(text); };
    };
    EXPECT_EQ(closeAfter(sending("[1, 2")), "1002 a message must be a JSON object");
    EXPECT_EQ(closeAfter(sending(R"({"type": "hello", "protocol": 2})"), false),
              "1002 protocol must be 1");
    EXPECT_EQ(closeAfter(sending(R"({"type": "report"})"), false),
              "1002 hello must come first, and once");
    EXPECT_EQ(closeAfter(sending(R"({"type": "report", "samples": [[1, 2]]})")),
              "1002 a sample must be a list of 8 or 12 numbers");
    EXPECT_EQ(closeAfter([](FakeGame& game) { game.socket.sendBinaryMessage("{}"); }),
              "1002 a message must be text");
    EXPECT_THAT(closeAfter([](FakeGame& game) {
                    game.socket.sendTextMessage(QString(limits::linkMessageBytes + 1, ' '));
                }),
                HasSubstr("larger than 1 MiB"));
    EXPECT_THAT(closeAfter([](FakeGame& game) {
                    for (int count = 0; count < 30'000; ++count)
                        game.socket.sendTextMessage(R"({"type": "later"})");
                }),
                HasSubstr("the game sent too much"));
    EXPECT_TRUE(FakeGame(peer.address()).waitForRevisions(1));
}

TEST_F(LinkServing, TheNewestGameReplacesTheOneBefore) {
    FakeGame first(peer.address());
    ASSERT_TRUE(first.waitForRevisions(1));
    const Track flown = simulate(scene).tracks[0];
    first.report("grenade", flown, 100.0);
    ASSERT_TRUE(pumpUntil([&] { return peer.flights.all().size() == 1; }));

    FakeGame second(peer.address());
    ASSERT_TRUE(second.waitForRevisions(1));
    ASSERT_TRUE(first.waitForClose());
    EXPECT_EQ(static_cast<int>(first.socket.closeCode()), 4000);
    second.report("grenade", flown, 3.0);  // with the same id, and a clock of its own
    ASSERT_TRUE(pumpUntil([&] { return peer.flights.all().size() == 2; }));
    EXPECT_EQ(peer.flights.all()[1].track.name, "grenade#2");
    EXPECT_NEAR(peer.flights.all()[1].launchTime, 2.0, 1e-9);
    EXPECT_EQ(peer.flights.all()[0].track.samples.size(), flown.samples.size());
}

TEST_F(LinkServing, AGameThatStallsGetsTheLatestSceneAndNoBacklog) {
    FakeGame game(peer.address());
    ASSERT_TRUE(game.waitForRevisions(1));
    constexpr int edits = 120;
    scene.bodies[0].name = std::string(200'000, 'a');
    for (int edit = 1; edit <= edits; ++edit) {  // with no events between, so it reads nothing
        scene.bodies[0].mass = edit;
        peer.edit(scene);
    }
    ASSERT_TRUE(pumpUntil([&] {
        return game.messages.back()["type"] == "revision" &&
               game.valuesOf(scene.bodies[0].name)["mass"] == edits;
    }));
    EXPECT_LT(game.received("revision").size(), edits / 2U);
}

TEST(LinkMessages, CarryEveryValueButNoPath) {
    Scene scene = example("cluster-bomb-over-a-camp");
    scene.bodies[0].source.file = "/home/game/Bomb.prefab";
    scene.aircraft.push_back(elaborateAircraft());
    std::string all;
    for (const std::string& message : updateBetween(nullptr, scene).messages) all += message;
    for (const char* path : {"canister", "/home", "\"file\"", "source"})
        EXPECT_THAT(all, Not(HasSubstr(path)));
    for (const char* key : {"burst.count", "air.model", "colliders", "pilot.waypoints", "inputs"})
        EXPECT_THAT(all, HasSubstr(key));
}

TEST(LinkMessages, ADesignThatIsTooLargeIsNamed) {
    Scene scene;
    scene.aircraft.push_back(elaborateAircraft());
    scene.aircraft[0].pilot.waypoints.resize(30'000, glm::dvec3(1.0 / 3.0));
    const SceneUpdate update = updateBetween(nullptr, scene);
    EXPECT_THAT(update.tooLarge, ElementsAre(scene.aircraft[0].name));
    EXPECT_EQ(update.messages.size(), 1U);
}

TEST(LinkMessages, DamageIsRefusedOrHarmless) {
    const std::string whole =
        R"({"type":"report","started":[{"id":1,"name":"a","revision":1,"time":0,"position":[0,1,0],)"
        R"("orientation":[0,0,0,1],"velocity":[1,2,3],"force":[0,0,1],"target":1}],)"
        R"("samples":[[1,0.5,1,2,3,4,5,6,0,0,0,1],[1,1,null,0,0,0,0,0]],"ended":[[1,"hit"]]})";
    EXPECT_EQ(std::get<Report>(parseGameMessage(whole)).samples.size(), 1U);
    const std::array pieces{"null", "-1", "1e300", "\"x\"", "[]", "{}", "0", "true", "0.5"};
    const Json parsed = Json::parse(whole);
    int refused = 0;
    for (const Json flat = parsed.flatten(); const auto& [path, value] : flat.items()) {
        for (Json::json_pointer at(path); !at.empty(); at = at.parent_pointer()) {
            for (const char* piece : pieces) {
                Json damaged = parsed;
                damaged[at] = Json::parse(piece);
                try {
                    parseGameMessage(damaged.dump());
                } catch (const ProtocolError&) {
                    ++refused;
                }
            }
        }
    }
    EXPECT_GT(refused, 500);
    EXPECT_THROW(parseGameMessage(std::string(100'000, '[')), ProtocolError);
}

TEST(LinkAddress, IsWhereOnlyADevelopmentBuildLooksAndGoesWithTheLink) {
    const Folder folder;
    folder.write("g/project.godot", "");
    folder.write("u/ProjectSettings/ProjectVersion.txt", "");
    folder.write("u/Assets/Arcwright/a.asset", "");
    folder.write("e/Game.uproject", "");
    EXPECT_EQ(addressPathFor(folder.path("g/arcwright")),
              folder.path("g/.godot/arcwright_link.txt"));
    EXPECT_EQ(addressPathFor(folder.path("u/Assets/Arcwright/a.asset")),
              folder.path("u/Library/ArcwrightLink.txt"));
    EXPECT_EQ(addressPathFor(folder.path("e")), folder.path("e/Saved/ArcwrightLink.txt"));
    EXPECT_EQ(addressPathFor(folder.path()), std::nullopt);

    const QString path = *addressPathFor(folder.path("g"));
    std::optional<AddressFile> first(std::in_place, path, "ws://first");
    EXPECT_FALSE(QFile::permissions(path).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
    std::optional<AddressFile> second(std::in_place, path, "ws://second");
    first.reset();
    EXPECT_EQ(folder.read("g/.godot/arcwright_link.txt"), "ws://second\n");
    second.reset();
    EXPECT_FALSE(QFile::exists(path));
}

}  // namespace
}  // namespace arcwright::test
