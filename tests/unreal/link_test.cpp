// The link component against the editor's own server, over a real socket.
#include "ArcwrightLinkComponent.h"
#include "support/exports.h"
#include "support/fights.h"
#include "support/link_peer.h"
#include "unreal/game.h"

namespace arcwright::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class UnrealLink : public testing::Test, public Folder {
protected:
    UnrealLink() {
        qunsetenv("ARCWRIGHT_LINK");
        FPaths::StandInSavedDir = FString::StandInFromUtf8(path().toStdString());
    }

    static UArcwrightLinkComponent& addLink(Game& game, const QString& address) {
        auto& link = *NewObject<UArcwrightLinkComponent>(
            game.world.SpawnActor(AActor::StaticClass(), &FTransform::Identity));
        link.Address = FString::StandInFromUtf8(address.toStdString());
        link.Arsenal = game.arsenal;
        link.RegisterComponent();
        return link;
    }

    // The world's time stands still meanwhile, and the platform's goes on by a frame at each look.
    static bool waitUntil(Game& game, const std::function<bool()>& holds) {
        return pumpUntil([&] {
            FPlatformTime::StandInSeconds += 0.02;
            game.world.StandInTick(0);
            return holds();
        });
    }

    // The answer to a name that the game lacks comes after all that was sent before, either way.
    static void catchUp(Game& game, LinkPeer& editor) {
        for (int round = 0; round < 2; ++round) {
            editor.problems.clear();
            editor.fire("no such thing");
            ASSERT_TRUE(waitUntil(game, [&] { return !editor.problems.empty(); }));
        }
    }

    static UArcwrightLinkComponent& join(Game& game, LinkPeer& editor) {
        UArcwrightLinkComponent& link = addLink(game, editor.address());
        EXPECT_TRUE(waitUntil(game, [&] { return link.IsLinked(); }));
        return link;
    }

    static int socketCount() {
        return FModuleManager::LoadModuleChecked<FWebSocketsModule>(L"").StandInCreated;
    }
};

TEST_F(UnrealLink, AnEditChangesTheNextShotWhosePathIsThePredictedOne) {
    Scene scene = preset("bazooka-in-wind");
    scene.bodies[0].name = "-\"базука\"";
    LinkPeer editor(scene);
    Game game(scene);
    game.weapon(scene.bodies[0].name,
                FTransform(FQuat(FVector(0, -0.6, 0.8), 1.0), {300, -200, 400}));
    join(game, editor);
    for (const double speed : {26, 15}) {
        scene.bodies[0].velocity = glm::normalize(scene.bodies[0].velocity) * speed;
        scene.world.wind.z += 2;
        editor.edit(scene);
        editor.fire(scene.bodies[0].name);
        catchUp(game, editor);
        game.play(5);
        catchUp(game, editor);
        const GameFlight& flight = editor.flights.all().back();
        EXPECT_NEAR(flight.start.state.speed, speed, 1e-4);
        EXPECT_GT(flight.track.samples.size(), 60);
        EXPECT_LT(editor.greatestDistance(flight, 9), 0.001);
        EXPECT_EQ(flight.end, FlightEnd::hit);
    }
    EXPECT_THAT(editor.games, ElementsAre("Unreal 5.3"));
    EXPECT_EQ(editor.settings, (GameSettings{"physx", 0.02, {0, -9.81, 0}}));
    EXPECT_THAT(editor.problems,
                ElementsAre(HasSubstr("No weapon in the level fires \"no such thing\"")));
}

// A game whose tables have only the names must fly as one that has imported the whole design.
TEST_F(UnrealLink, CarriesAllThatTheTablesDo) {
    Scene thrown = sceneOf(Engine::jolt, elaborateBody(), {ground()});
    Body& body = thrown.bodies[0];
    body.air = {DragModel::constant, 0.3, 0.02, 0.25, 0.8};
    body.motor = {40, 0.25, 0.5};
    body.shape = BodyShape::box;
    body.size = {0.2, 0.9, 0.4};
    body.rotation = {10, 20, 30};
    body.source.origin = {0.1, 0.2, 0};
    body.constraints = {1U << 3};
    body.maxSpeed = 22;
    thrown.world.wind = {1, 0, 2};
    thrown.world.air = {1.1, {3, -0.5, 0}, 330};
    Scene flat = thrown;
    flat.world.engine = Engine::box2d;
    flat.bodies[0].velocity.x = -20;
    for (const Scene& scene :
         {thrown, flat, preset("cluster-bomb"), example("stunt-display"), furball(2, 25)}) {
        const double seconds = std::min(scene.world.duration, 25.0);
        const auto outcome = [&](Game& game) {
            game.startAll();
            game.play(seconds, 50);
            std::vector<glm::dvec3> places;
            for (const std::string& track : trackNamesOf(scene)) {
                if (const AActor* actor = game.actorOf(track))
                    places.push_back(inScene(actor->GetActorLocation()));
            }
            return places;
        };
        std::optional<Game> game(scene);
        const std::vector<glm::dvec3> expected = outcome(*game);

        Scene bare = scene;
        bare.world = {};
        forEachMover(bare, [](auto& mover) {
            const std::string name = mover.name;
            (mover = {}).name = name;
        });
        game.reset();
        LinkPeer editor(scene);
        game.emplace(bare).scene = scene;
        join(*game, editor).DestroyComponent();
        const std::vector<glm::dvec3> found = outcome(*game);
        game.reset();
        ASSERT_EQ(found.size(), expected.size());
        for (std::size_t index = 0; index < found.size(); ++index)
            EXPECT_TRUE(isNear(found[index], expected[index], 1e-3)) << index;
    }
}

TEST_F(UnrealLink, AnAircraftThatAlreadyFliesIsReportedAndRetuned) {
    Scene scene = flightOf(jet({0, 300, 0}, 40));
    LinkPeer editor(scene);
    Game game(scene);
    const UArcwrightAircraftComponent& aircraft = game.aircraft("jet");
    game.play(1);
    join(game, editor);
    game.play(2);
    catchUp(game, editor);
    ASSERT_EQ(editor.flights.all().size(), 1);
    EXPECT_LT(editor.greatestDistance(editor.flights.all()[0], 2), 0.001);

    scene.aircraft[0].airframe.cruiseSpeed = 60;
    editor.edit(scene);
    catchUp(game, editor);
    game.play(10);
    EXPECT_NEAR(aircraft.GetVelocity().Size(), 6000, 1);
}

TEST_F(UnrealLink, NeedsAnAddressOnThisMachine) {
    Game game(preset("grenade"));
    const int before = socketCount();
    for (const char* address :
         {"", "ws://example.invalid:1/token", "ws://127.0.0.1:1@example.invalid/token"}) {
        addLink(game, address);
        game.play(2);
        TObjectRange<UArcwrightLinkComponent>()[0]->DestroyComponent();
    }
    EXPECT_EQ(socketCount(), before);
}

TEST_F(UnrealLink, FindsTheEditorAgainByItsFileAndYieldsToANewerGame) {
    const Scene scene = preset("grenade");
    std::optional<LinkPeer> editor(scene);
    // It keeps Qt's application alive while there is no editor.
    const LinkPeer other(scene);
    Game game(scene);
    const UArcwrightLinkComponent& link = addLink(game, "");
    for (int run = 0; run < 2; ++run) {
        write("ArcwrightLink.txt", editor->address().toStdString() + '\n');
        ASSERT_TRUE(waitUntil(game, [&] { return link.IsLinked(); }));
        editor->fire("grenade");
        catchUp(game, *editor);
        game.play(0.5);
        catchUp(game, *editor);
        EXPECT_EQ(editor->flights.all().size(), 1);
        if (run == 1) break;
        editor.emplace(scene);
        ASSERT_TRUE(waitUntil(game, [&] { return !link.IsLinked(); }));
    }

    QWebSocket newer;
    QObject::connect(&newer, &QWebSocket::connected, [&] {
        newer.sendTextMessage(R"({"type": "hello", "protocol": 1, "game": "newer"})");
    });
    newer.open(editor->address());
    ASSERT_TRUE(waitUntil(game, [&] { return !link.IsLinked(); }));
    const int before = socketCount();
    game.play(3);
    EXPECT_EQ(socketCount(), before);
}

TEST_F(UnrealLink, ReportsAThousandShots) {
    Scene scene = sceneOf(Engine::physx, ball({0, 50, 0}, {20, 5, 0}));
    scene.bodies[0].burst.count = 1000;
    scene.bodies[0].spread = {5, 0.1};
    LinkPeer editor(scene);
    Game game(scene);
    join(game, editor);
    game.weapon("ball").Fire();
    game.play(0.2, 5);
    catchUp(game, editor);
    ASSERT_EQ(editor.flights.all().size(), 1000);
    for (const GameFlight& flight : editor.flights.all())
        ASSERT_EQ(flight.track.samples.size(), 11);
    EXPECT_LT(editor.greatestDistance(editor.flights.all().back(), 0.2), 0.001);
    EXPECT_THAT(editor.goodbyes, testing::IsEmpty());
}

TEST_F(UnrealLink, LeavesSamplesOutWhileTheEditorIsFrozen) {
    Scene scene = sceneOf(Engine::physx, ball({0, 50, 0}, {20, 5, 0}));
    scene.bodies[0].burst.count = 300;
    scene.bodies[0].spread = {5, 0.1};
    LinkPeer editor(scene);
    Game game(scene);
    join(game, editor);
    game.weapon("ball").Fire();
    for (int second = 0; second < 5; ++second) {  // 7 MB, of which the editor reads nothing
        FPlatformTime::StandInSeconds += 1;
        game.play(1, 5);
    }
    catchUp(game, editor);
    const std::vector<Sample>& samples = editor.flights.all().at(0).track.samples;
    EXPECT_LT(samples.back().time, 4.5);
    game.play(0.2, 5);
    catchUp(game, editor);
    EXPECT_GT(samples.back().time, 5.1);
}

}  // namespace
}  // namespace arcwright::test
