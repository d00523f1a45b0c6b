// A game's own code with an export, and with the live link, in the real Godot 4.
#include "exchange/godot_flights.h"
#include "scene/launch.h"
#include "support/link_peer.h"

namespace arcwright::test {
namespace {

class RealGodotGame : public RealGodotFlights {
protected:
    // Its first snippet, as the script of a node.
    void writeSnippetOf(const QString& folder) const {
        const QString readme = QString::fromStdString(read(folder + "/README.md"));
        write(folder + "/snippet.gd",
              "extends Node\n" +
                  readme.section("```gdscript\n", 1).section("```", 0, 0).toStdString());
    }

    void exportScene(const Scene& design, const std::string& identity = "scene") const {
        exportTo(design, {.target = ExportTarget::godot4,
                          .folder = path("arcwright"),
                          .withTestScene = identity == "scene",
                          .title = identity,
                          .scene = {write(QString::fromStdString(identity) + ".arc.json", "")}});
    }

    // The flight of that name, once it has lasted that long or has ended.
    static const GameFlight& await(const LinkPeer& peer, const std::string& name, double seconds) {
        const GameFlight* found = nullptr;
        const bool hasFlown = pumpUntil([&] {
            for (const GameFlight& flight : peer.flights.all())
                found = flight.track.name == name ? &flight : found;
            return found && (found->end || found->track.samples.back().time >= seconds);
        });
        if (!hasFlown) throw std::runtime_error(name + " has not flown");
        return *found;
    }

    static void awaitLine(GodotProcess& godot, const QString& line) {
        if (!pumpUntil([&] { return godot.hasPrinted(line); }))
            throw std::runtime_error((godot.output() + godot.errors()).toStdString());
    }

    // From its very first step, against the editor's own arc.
    static void expectArcOf(const Scene& design, const GameFlight& flight,
                            const std::string& title) {
        const Track arc =
            simulateObject(design, flight.start.name, {.steps = stepCount(design.world)});
        double worst = 0.0;
        for (std::size_t step = 0; const Sample& sample : flight.track.samples) {
            EXPECT_NEAR(sample.time, static_cast<double>(step++) * design.world.timestep, 1e-6);
            worst = std::max(worst,
                             glm::distance(sample.position, sampleAt(arc, sample.time).position));
        }
        EXPECT_GT(flight.track.samples.size(), 10);
        report("link, " + title, worst, 0.002);
    }
};

TEST_F(RealGodotGame, SpawnsAimsHurtsAndSteersAsItsReadmeSays) {
    Body dart = ball({1, 2, 3}, {12, 16, 0});
    dart.name = "dart";
    dart.radius = 0.2;
    dart.gravityScale = 0;
    dart.ending = {true, 1, 5};
    dart.damage = {80, 1, 2};
    Scene design = sceneOf(Engine::godot4, dart);
    design.missiles = {seeker({0, 0, 0}, {0, 60, 80})};
    design.missiles[0].damage = 35;
    design.aircraft = {jet({0, 0, 0}, 40)};
    addToProject(*this, "solid", in(settings[0], design));
    design.aircraft.clear();
    design.missiles[0].target.clear();
    design.missiles[0].velocity = {60, 80, 0};
    addToProject(*this, "flat", in(settings[2], design));
    writeSnippetOf("solid");
    writeSnippetOf("flat");
    for (const std::string& engine : {std::string(), withJolt}) {
        writeGodotProject(*this, "game.gd", engine);
        const QStringList lines = GodotProcess(*this, {"--fixed-fps", "60"}).finish().split('\n');
        EXPECT_EQ(lines.filter(QRegularExpression("^failed")).join('\n').toStdString(), "")
            << engine;
        // A release build stops a function at an error without a word.
        EXPECT_EQ(lines.filter(QRegularExpression("^ok")).size(), 52) << engine;
        EXPECT_TRUE(lines.contains("done"));
    }
}

TEST_F(RealGodotGame, TakesEditsAndReportsOverTheLink) {
    Scene design = windyScene(settings[0], elaborateBody());
    design.bodies[0].ending.fuse = 0.5;
    design.aircraft = {jet({0, 500, 0}, 40)};
    design.aircraft[0].inputs = {inputAt(0, {{"turn", 1}})};
    design.missiles = {seeker({900, 500, 0}, {0, 0, 100})};
    exportScene(design);
    writeGodotProject(*this, "link_game.gd");
    auto first = std::make_unique<LinkPeer>(design);
    LinkPeer second(design);
    GodotProcess godot(*this, {"--", first->address(), second.address()});
    awaitLine(godot, "paused");
    EXPECT_EQ(first->games, std::vector<std::string>{"Godot 4.6"});

    // The game has spawned the first shot already, and that keeps its values.
    Scene edited = design;
    Body& grenade = edited.bodies[0];
    grenade.position = {-4, 7, 2};
    grenade.velocity = {-9, 3, 5};
    grenade.mass = 2;
    grenade.shape = BodyShape::box;
    grenade.air = {DragModel::constant, 0.8, 0.2, 0.4, 0.5};
    grenade.motor = {30, 0.1, 0.2};
    edited.world.gravity = {0, -4, 0};
    edited.aircraft[0].airframe.turnRate = 90;
    edited.missiles[0].turnRate = 5;
    first->edit(edited);
    expectArcOf(design, await(*first, "grenade#1", 1), "as exported");
    expectArcOf(edited, await(*first, "grenade#2", 1), "edited");
    EXPECT_EQ(await(*first, "grenade#2", 1).end, FlightEnd::fuse);
    const GameFlight& placed = await(*first, "grenade#3", 1);
    EXPECT_TRUE(isNear(placed.start.state.position, {50, 9, 0}, 1e-5));
    EXPECT_TRUE(isNear(placed.start.state.velocity,
                       await(*first, "grenade#2", 1).start.state.velocity, 1e-4));
    report("link, placed", first->greatestDistance(placed, 0.5), 0.002);
    awaitLine(godot, "shapes BoxShape3D BoxMesh");
    awaitLine(godot, "in flight [90.0, 12.0, 5.0]");
    const GameFlight& flying = await(*first, "jet#1", 0.5);
    EXPECT_TRUE(isNear(flying.start.state.position, design.aircraft[0].position, 1e-5));
    const auto last = flying.track.samples.rbegin();
    EXPECT_NEAR(aimOf(last[0].velocity).heading - aimOf(last[1].velocity).heading, 1.5, 0.01);
    EXPECT_EQ(await(*first, "seeker#1", 0.1).target, flying.number);
    ASSERT_TRUE(first->settings);
    EXPECT_EQ(first->settings->engine, "godot4");
    EXPECT_NEAR(first->settings->timestep, 1.0 / 60, 1e-12);
    EXPECT_TRUE(isNear(first->settings->gravity, {0, -9.8, 0}, 1e-5));

    EXPECT_EQ(await(*first, "grenade#4", 1).end, FlightEnd::removed);

    grenade.ending.fuse = 0.2;
    first->edit(edited);
    const GameFlight& thousandth = await(*first, "grenade#1004", 1);
    EXPECT_EQ(thousandth.track.samples.size(), 13);
    report("link, the last of 1,000", first->greatestDistance(thousandth, 0.2), 0.002);
    EXPECT_THAT(first->goodbyes, testing::IsEmpty());

    // The next editor has the design as it was, and sees the aircraft that is flying.
    first.reset();
    await(second, "jet#1", 0.1);
    second.fire("grenade");
    expectArcOf(design, await(second, "grenade#1", 1), "from another editor");
    EXPECT_THAT(godot.errors().toStdString(), testing::Not(testing::HasSubstr("ERROR")));
}

TEST_F(RealGodotGame, AMissileIsPredictedAgainstThePathThatItsTargetReports) {
    Scene design = windyScene(settings[0], elaborateBody());
    design.aircraft = {jet({0, 500, 0}, 40)};
    design.aircraft[0].inputs = {inputAt(0, {{"turn", 1}})};
    design.missiles = {seeker({400, 500, 0}, {-100, 0, 10})};
    exportScene(design);
    writeGodotProject(*this, "linked.gd");
    LinkPeer peer(design);
    GodotProcess godot(*this, {"--", peer.address()});
    awaitLine(godot, "revision 1");
    peer.fire("jet");
    await(peer, "jet#1", 0.1);
    peer.fire("seeker");
    report("link, a missile", peer.greatestDistance(await(peer, "seeker#1", 1.0), 1.0), 0.01);
}

TEST_F(RealGodotGame, FiresANewShapeFromAFolderThatScenesShare) {
    for (const Setting& setting : {settings[1], settings[2]}) {
        const bool isJolt = setting.engine == Engine::godot4Jolt;
        QDir(path("arcwright")).removeRecursively();
        writeGodotProject(*this, "linked.gd", isJolt ? withJolt : "");
        Scene design = windyScene(setting, elaborateBody());
        design.obstacles = {box("floor", {0, -1, 0}, {80, 2, 80})};
        Body& body = design.bodies[0];
        body.name = "link";
        exportScene(design);
        exportScene(windyScene(setting, ball({}, {1, 0, 0})), "other");
        body.shape = BodyShape::compound;
        body.colliders = {
            {.shape = BodyShape::capsule, .position = {0, 0.5, 0}, .radius = 0.1, .height = 0.5},
            {.shape = BodyShape::hull,
             .rotation = {0, 0, 20},
             .points = {{0, -0.6, 0}, {0.3, 0, 0.2}, {-0.3, 0, 0.2}, {0, 0.1, -0.3}}}};
        body.velocity = {-5, -2, 0};
        body.motion = MotionKind::moveFirst;
        body.angularVelocity = {};
        LinkPeer peer(design);
        GodotProcess godot(*this, {"--", peer.address()});
        awaitLine(godot, "revision 1");
        peer.fire("nothing");
        peer.fire("link");
        expectArcOf(design, await(peer, "link#1", 3), setting.title);
        EXPECT_EQ(await(peer, "link#1", 3).end, FlightEnd::hit);
        EXPECT_THAT(peer.problems, testing::ElementsAre(testing::HasSubstr("no \"nothing\"")));
        EXPECT_EQ(peer.settings.value().engine, idOf(setting.engine));
        EXPECT_TRUE(isNear(peer.settings.value().gravity, {0, -9.8, 0}, 1e-5));
        EXPECT_THAT(godot.errors().toStdString(), testing::Not(testing::HasSubstr("ERROR")));
    }
}

}  // namespace
}  // namespace arcwright::test
