// A game's level in a scene, whichever engine it is from.
#include "collision/collision_world.h"
#include "collision/mesh_queries.h"
#include "exchange/import/first_throw.h"
#include "exchange/levels/level_builder.h"
#include "exchange/levels/level_file.h"
#include "simulation/predict.h"
#include "support/collision_files.h"
#include "support/expect.h"
#include "support/exports.h"
#include "support/probes.h"
#include "support/scenes.h"
#include "tuning/goals.h"

namespace arcwright::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class GameLevels : public testing::Test, public Folder {
protected:
    Scene levelOfText(const std::string& text) const {
        return sceneOfLevel(write("a.collision.json", text));
    }

    // Its ball lands at about x = 19, unless the wall is in the way.
    Scene yard(double wallAt) const {
        Scene scene = levelOfText(yardWithWall(wallAt));
        Body& ball = scene.bodies.emplace_back();
        ball.name = "ball";
        ball.radius = 0.2;
        ball.position = {0, 1, 0};
        ball.velocity = {9, 9, 0};
        ball.ending.atFirstHit = true;
        return scene;
    }

    static std::string firstHitIn(const Scene& scene) {
        const auto run = simulate(scene, {.steps = 200});
        return firstEvent(run.tracks[0], EventKind::contact)->other;
    }

    static Verdict verdictIn(Scene scene, const Goal& goal) {
        scene.goals = {goal};
        FigureEvaluator evaluator(scene);
        return checkGoals(scene, evaluator).at(0);
    }

    std::string refusalOfText(const std::string& text) const {
        try {
            levelOfText(text);
        } catch (const FileError& error) {
            return error.what();
        }
        return {};
    }
};

TEST_F(GameLevels, StopShotsAndNameThePart) {
    EXPECT_EQ(firstHitIn(yard(10)), "level/Yard/Wall");
    EXPECT_EQ(firstHitIn(yard(30)), "level/Floor");  // and not the trigger on it
}

TEST_F(GameLevels, LetShotsThroughWhatIsSwitchedOff) {
    for (const char* path : {"Yard/Wall", "Yard"}) {
        Scene scene = yard(10);
        const auto whole = levelOf(scene);
        scene.levels[0].switchedOff = {path};
        EXPECT_EQ(firstHitIn(scene), "level/Floor") << path;
    }
    Scene scene = yard(10);
    scene.levels[0].switchedOff = {"Yar", "Yard/Wal"};
    EXPECT_EQ(firstHitIn(scene), "level/Yard/Wall");
}

TEST_F(GameLevels, LeaveOutThePartsThatABodyStandsFor) {
    Scene scene = yard(10);
    scene.bodies[0].source = {scene.levels[0].file, "Yard/Wall"};
    EXPECT_EQ(firstHitIn(scene), "level/Floor");
}

TEST_F(GameLevels, FilterByLayerForEachBodyOnEveryPath) {
    for (const BodyShape shape : {BodyShape::sphere, BodyShape::box}) {
        Scene scene = yard(10);
        scene.bodies[0].shape = shape;
        scene.bodies[0].size = glm::dvec3(0.4);
        Body& ghost = scene.bodies.emplace_back(scene.bodies[0]);
        ghost.name = "ghost";
        ghost.position.z = 2;
        ghost.collisionMask.bits = ~4U;
        const auto run = simulate(scene, {.steps = 200});
        EXPECT_EQ(firstEvent(run.tracks[0], EventKind::contact)->other, "level/Yard/Wall");
        EXPECT_EQ(firstEvent(run.tracks[1], EventKind::contact)->other, "level/Floor");
        EXPECT_EQ(firstEvent(run.tracks[1], EventKind::tunnel), nullptr);
        EXPECT_GT(predict(scene, ghost, 2, 90).back().position.x, 15);

        ghost.target = {TargetKind::point, {17.5, 0.2, 2}, {}, {}, 3};
        EXPECT_EQ(verdictIn(scene, {"ghost", Figure::hitShare, 99, {}, {}}).isMet, true);
    }
}

TEST(LayerFilters, FollowTheMatrixUnlessTheBodyOverrulesIt) {
    const Flags debris{1U << 9U};
    const Flags allButShells{~(1U << 8U)};
    Body body;
    EXPECT_TRUE(layerFilterOf(body).isStoppedBy(debris, Flags{}));
    EXPECT_FALSE(layerFilterOf(body).isStoppedBy(Flags{}, allLayers));
    body.layer = 8;
    EXPECT_FALSE(layerFilterOf(body).isStoppedBy(debris, allButShells));
    body.includeLayers = debris;
    EXPECT_TRUE(layerFilterOf(body).isStoppedBy(debris, allButShells));
    body.collisionMask.bits = ~debris.bits;
    EXPECT_FALSE(layerFilterOf(body).isStoppedBy(debris, allLayers));
}

TEST_F(GameLevels, HaveTriggersToAimAtAndNameWhatBlocksTheWay) {
    const auto aimed = [](Scene scene) {
        scene.bodies[0].target = {.kind = TargetKind::trigger, .track = "level/Goal"};
        return scene;
    };
    const Goal hits{"ball", Figure::hitsTarget, {}, {}, {}};
    const Goal share{"ball", Figure::hitShare, 99, {}, {}};
    EXPECT_TRUE(verdictIn(aimed(yard(30)), hits).isMet);
    EXPECT_TRUE(verdictIn(aimed(yard(30)), share).isMet);
    const Verdict blocked = verdictIn(aimed(yard(10)), hits);
    EXPECT_FALSE(blocked.isMet);
    EXPECT_THAT(blocked.outcome, HasSubstr(R"(it first hits "level/Yard/Wall")"));
    EXPECT_EQ(verdictIn(aimed(yard(10)), share).value, 0.0);

    Scene gone = aimed(yard(30));
    gone.bodies[0].target.track = "level/Floor";
    EXPECT_EQ(verdictIn(gone, hits).outcome, "has no target to hit");
}

TEST_F(GameLevels, MeetNoGoalUntilTheyAreRead) {
    Scene scene = yard(30);
    scene.levels[0].contents = nullptr;
    EXPECT_FALSE(verdictIn(scene, {"ball", Figure::apex, 1, {}, {}}).isMet);
}

TEST_F(GameLevels, SayWhatChanged) {
    const auto before = levelOfText(yardWithWall(10)).levels[0].contents;
    EXPECT_EQ(currentStampsOf(*before), before->fileStamps);
    const auto after =
        levelOfText(
            collisionFile({boxCollider("Floor", {0, -1, 0}, {100, 2, 100}, R"(, "friction": 0.6)"),
                           boxCollider("Yard/Wall", {11, 5, 0}, {1, 10, 10}, R"(, "layers": 4)"),
                           boxCollider("Tower", {0, 0, 0}, {1, 1, 1})}))
            .levels[0]
            .contents;
    EXPECT_NE(currentStampsOf(*before), before->fileStamps);
    EXPECT_THAT(changesBetween(*before, *after),
                ElementsAre(R"(Added "Tower".)", R"(Changed "Yard/Wall".)",
                            HasSubstr(R"(Removed "Goal")")));
}

TEST_F(GameLevels, CountWhatIsLeftOutAndMarkItsPlace) {
    std::string unread;
    for (int index = 0; index < 149; ++index)
        unread.append(index == 0 ? "" : ",")
            .append(
                R"({"name": "Rock", "reason": "It is binary", "transform": [1,0,0, 0,1,0, 0,0,1, 0,0,0]})");
    const Scene scene = levelOfText(collisionFile({}, R"(, "unread": [)" + unread + ']'));
    const LevelContents& level = *scene.levels[0].contents;
    EXPECT_THAT(level.warnings, ElementsAre(HasSubstr("149 objects are left out. It is binary")));
    EXPECT_EQ(std::ranges::count(level.parts, PartRole::placeholder, &LevelPart::role), 149);
    EXPECT_EQ(std::ranges::adjacent_find(level.parts, {}, &Object::name), level.parts.end());
    EXPECT_FALSE(probe(scene, {0, 5, 0}));
}

TEST_F(GameLevels, RefuseABadCollisionFileByItsKey) {
    const std::string good = yardWithWall(10);
    EXPECT_THAT(refusalOfText(good.substr(0, good.size() / 2)),
                HasSubstr("a.collision.json: line "));
    EXPECT_THAT(refusalOfText(collisionFile({boxCollider("a", {}, {1, -1, 1})})),
                HasSubstr("colliders[0].size"));
    EXPECT_THAT(
        refusalOfText(collisionFile(
            {R"({"name": "a", "shape": "mesh", "mesh": 0, "transform": [1,0,0, 0,1,0, 0,0,1, 0,0,0]})"})),
        HasSubstr("colliders[0].mesh"));
    EXPECT_THAT(
        refusalOfText(collisionFile({R"({"name": "a", "shape": "box", "transform": [1,0,0]})"})),
        HasSubstr("colliders[0].transform"));
    EXPECT_EQ(refusalOfText(collisionFile({boxCollider("a", {}, {1, 1, 1}, R"(, "layers": 5.0)")})),
              "");
    EXPECT_EQ(refusalOfText("\xEF\xBB\xBF" + good), "");
}

TEST(LevelBuilding, PutsAMeshWhereAnyMatrixDoesWithItsFrontOutside) {
    const auto mesh = meshIfSound({{0, 0, 0}, {0, 0, 1}, {1, 0, 0}}, {{0, 1, 2}});  // it faces up
    for (unsigned seed = 0; seed < 200; ++seed) {
        Random random(seed);
        const glm::dmat4 place(
            glm::dmat4x3(random.vector(3), random.vector(3), random.vector(3), random.vector(50)));
        LevelBuilder builder("level", {});
        builder.addMesh({}, place, mesh);
        const Collider collider = colliderOf(World{}, builder.finish().parts.at(0));
        const Triangle found = triangleOf(collider, 0);
        for (const glm::vec3& vertex : mesh->vertices()) {
            const glm::dvec3 wanted = place * glm::dvec4(vertex, 1.0);
            EXPECT_TRUE(std::ranges::any_of(found, [&](const glm::dvec3& corner) {
                return glm::distance(corner, wanted) < 1e-4;
            })) << seed;
        }
        EXPECT_GT(
            glm::dot(glm::cross(found[1] - found[0], found[2] - found[0]), glm::dvec3(place[1])),
            0.0)
            << seed;
    }
}

TEST_F(GameLevels, GiveAFirstThrowFromOpenGroundIndoors) {
    Scene scene = levelOfText(collisionFile({boxCollider("Floor", {200, 9, 0}, {60, 2, 8}),
                                             boxCollider("Roof", {200, 16, 0}, {60, 1, 8}),
                                             boxCollider("Wall", {202, 12, 0}, {1, 6, 8})}));
    scene.bodies.emplace_back().name = "ball";
    const Body ball = readyToThrow(scene).bodies[0];
    EXPECT_EQ(ball.position.y, 11.5);  // on the floor, and not on the roof
    EXPECT_LT(ball.velocity.x, -5);    // away from the wall
}

}  // namespace
}  // namespace arcwright::test
