#include "cli/cli_fixture.h"
#include "formats/scenes/scene_file.h"
#include "support/levels.h"
#include "support/real_engines.h"

#include <nlohmann/json.hpp>

namespace arcwright::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::StartsWith;

constexpr std::string_view yard = R"({"world": {"engine": "box2d"},
    "bodies": [{"name": "ball", "position": [0, 1, 0], "velocity": [12, 12, 0], "linearDamping": 0.1, "spread": {"angle": 1}}],
    "obstacles": [{"name": "ground", "shape": "box", "position": [0, -5, 0], "size": [200, 10, 1]},
                  {"name": "=wall", "shape": "box", "position": [-10, 3, 0], "size": [1, 6, 1]}],
    "goals": [{"object": "ball", "figure": "range", "min": 24, "max": 28}, {"object": "ball", "figure": "apex", "max": 6}]})";

TEST_F(Cli, AimPrintsTheLaunchAndCanSaveIt) {
    const std::string out = fileNamed("out.arc.json");
    const Outcome outcome = run({"aim", scene(yard), "--body=ball", "--target", "20,4,0",
                                 "--target-velocity=-1,0,0", "--time", "1.4", "-o", out.c_str()});
    ASSERT_EQ(outcome.status, 0) << outcome.messages;
    EXPECT_EQ(json::parse(outcome.results)["time"], 1.4);
    EXPECT_THAT(run({"simulate", out.c_str(), "--steps=70", "--every=70"}).results,
                testing::ContainsRegex("ball,70,1.4,18.(6|5999)"));
}

TEST_F(Cli, AimExitsWithOneIfItCannotArrive) {
    const Outcome slow =
        run({"aim", scene(yard), "--body", "ball", "--target", "90,1,0", "--speed", "10"});
    EXPECT_EQ(slow.status, 1);
    EXPECT_THAT(slow.messages, HasSubstr("needs at least"));
    const Outcome blocked =
        run({"aim", scene(yard), "--body", "ball", "--target", "-20,1,0", "--speed", "20"});
    EXPECT_EQ(blocked.status, 1);
    EXPECT_EQ(json::parse(blocked.results)["blockedBy"], "=wall");
    EXPECT_GT(json::parse(blocked.results)["otherArc"]["angle"], 45);
}

TEST_F(Cli, TuningRefusesBadUsageByName) {
    const char* path = scene(yard);
    for (const auto& [arguments, cause] :
         std::vector<std::pair<std::vector<const char*>, const char*>>{
             {{"aim", path, "--body=ball", "--target=1,2,0"}, "give one of"},
             {{"aim", path, "--body=ball", "--target=1,2,0", "--time=1", "--apex=4"},
              "give one of"},
             {{"aim", path, "--body=ball", "--target=1,2", "--time=1"}, "X,Y,Z"},
             {{"aim", path, "--body=ball", "--target=1,nan,0", "--time=1"}, "--target"},
             {{"aim", path, "--body=ball", "--target=1,2,0", "--speed=-3"}, "above 0"},
             {{"aim", path, "--body=ball", "--target-track=jet", "--speed=3"}, "\"jet\""},
             {{"spread", path, "--body=bal", "--shots=5"}, "the scene has \"ball\""},
             {{"spread", path, "--body=ball", "--shots=0"}, "--shots"},
             {{"port", path, "--engine=source", "-o", "x"}, "physx"},
             {{"port", path, "--engine=jolt", "--timestep=1e-9", "-o", "x"}, "steps"}}) {
        const Outcome outcome = run(arguments);
        EXPECT_EQ(outcome.status, 2) << cause;
        EXPECT_THAT(outcome.messages, HasSubstr(cause));
    }
}

TEST_F(Cli, SpreadPrintsTheSameOnAnyThreads) {
    const Outcome one =
        run({"spread", scene(yard), "--body=ball", "--shots=5000", "--seed=3", "--threads=1"});
    EXPECT_GT(json::parse(one.results)["radius95"], json::parse(one.results)["radius50"]);
    EXPECT_EQ(run({"spread", scene(yard), "--body=ball", "--shots=5000", "--seed=3", "--threads=4"})
                  .results,
              one.results);
}

TEST_F(Cli, TablesAreCsvWithNamesKeptAsText) {
    const Outcome table = run({"table", scene(yard), "--body=ball", "--values=45,170"});
    EXPECT_THAT(table.results, StartsWith("angle,speed,range,apex,time,surface\n45,16.97"));
    EXPECT_THAT(table.results, HasSubstr("'=wall"));
    EXPECT_THAT(
        run({"compare", scene(yard), "--body=ball", "--engine=box2d", "--engine", "jolt"}).results,
        HasSubstr("\nbox2d,0,0,"));
}

TEST_F(Cli, CheckListsEachGoalAndFailsOnAMiss) {
    const Outcome outcome = run({"check", scene(yard)});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.results, HasSubstr(": met: \"ball\" range 24 to 28 m ("));
    EXPECT_THAT(outcome.results, HasSubstr(": missed: \"ball\" apex at most 6 m ("));
    EXPECT_EQ(run({"check", scene(R"({"bodies": []})")}).status, 2);
}

TEST_F(Cli, PortAndFitSaveWholeScenes) {
    const std::string out = fileNamed("out.arc.json");
    EXPECT_EQ(
        run({"port", scene(yard), "--engine=bullet", "--timestep=0.01", "-o", out.c_str()}).status,
        0);
    const Scene ported = loadScene(out.c_str()).scene;
    EXPECT_EQ(ported.world.timestep, 0.01);
    EXPECT_EQ(ported.goals, readScene(yard).scene.goals);

    Scene game = readScene(yard).scene;
    game.bodies[0].linearDamping = 0.3;
    const std::string log = fileNamed("log.csv");
    writeFileAtomically(log.c_str(), csvOf(logOf(game, {})));
    const Outcome outcome =
        run({"fit", scene(yard), log.c_str(), "--body=ball", "-o", out.c_str()});
    EXPECT_THAT(outcome.results, HasSubstr("0.2 more damping"));
    EXPECT_NEAR(loadScene(out.c_str()).scene.bodies[0].linearDamping, 0.3, 0.005);
}

TEST_F(Cli, ASavedExampleFindsItsBuiltInLevel) {
    EXPECT_THAT(
        run({"events",
             scene(
                 R"({"bodies": [{"position": [22, 9, 0]}], "obstacles": [{"name": "village", "shape": "mesh", "file": ":/levels/village.obj"}]})")})
            .results,
        HasSubstr("contact,village"));
}

TEST_F(Cli, AMeshIsFoundBesideItsSceneOrNamedIfItIsNot) {
    const char* path = scene(
        R"({"bodies": [{"position": [20, 9, -2]}], "obstacles": [{"name": "level", "shape": "mesh", "file": "house.obj"}]})");
    const Outcome missing = run({"events", path});
    EXPECT_EQ(missing.status, 2);
    EXPECT_THAT(missing.messages, testing::ContainsRegex(R"(obstacles\[0\].file: .*house.obj)"));
    writeFileAtomically(fileNamed("house.obj").c_str(), houseObj());
    EXPECT_THAT(run({"events", path}).results, HasSubstr("contact,level,20,4."));
}

}  // namespace
}  // namespace arcwright::test
