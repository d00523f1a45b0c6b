#include "cli/cli_fixture.h"
#include "formats/scenes/scene_file.h"
#include "support/source_path.h"

#include <nlohmann/json.hpp>

namespace arcwright::test {
namespace {

using testing::HasSubstr;

const char* const tailChase = R"({"world": {"duration": 8},
  "bodies": [{"name": "gun", "position": [0, 0, 5], "velocity": [0, 0, 500], "motion": "velocityFirst",
              "launcher": {"object": "blue", "on": "trigger"}, "burst": {"count": 4, "interval": 0.1},
              "damage": {"amount": 10}, "end": {"fuse": 1}}],
  "aircraft": [{"name": "blue", "position": [0, 500, 0], "speed": 40,
                "inputs": [{"step": 50, "gun": 1}, {"step": 150, "missile": 1}]},
               {"name": "red", "position": [0, 500, 200], "speed": 40}],
  "missiles": [{"name": "=fox", "velocity": [0, 0, 100], "lifetime": 6, "launcher": {"object": "blue", "on": "trigger"}}],
  "bookmarks": [{"time": 3, "note": "fox, \"two\""}, {"time": 7, "note": "too late"}],
  "timeline": {"in": 2, "out": 4}})";

class CombatCommands : public Cli {
protected:
    std::string converted(const char* name) {
        const std::string path = fileNamed(name);
        EXPECT_EQ(run({"convert", scene(tailChase), path.c_str()}).status, 0);
        return readFile(QString::fromStdString(path), 10);
    }

    std::string recording = sourcePath("tests/cli/faults/combat.txt.acmi").toStdString();
};

TEST_F(CombatCommands, TheShotLogHasARowForEachBurstAndMissile) {
    const std::string log = run({"shots", scene(tailChase)}).results;
    EXPECT_THAT(log, testing::ContainsRegex(",blue,gun,4,red,195,0,hit,4,"));
    EXPECT_THAT(log, testing::ContainsRegex(",blue,'=fox,1,red,200,0,kill,1,"));
    EXPECT_EQ(std::ranges::count(log, '\n'), 3);
}

TEST_F(CombatCommands, ARecordingHasAShotLogToo) {
    EXPECT_THAT(run({"shots", recording.c_str()}).results,
                testing::ContainsRegex(
                    "F-16C[^,]*,AIM-120C,1,MiG-29[^,]*,14[12][0-9.]+,15[89][0-9.]*,kill"));
}

TEST_F(CombatCommands, AFightThatIsSavedAsAcmiHasTheSameResults) {
    const auto resultsIn = [](const std::string& path) {
        QStringList results;
        for (const QString& row :
             QString::fromStdString(run({"shots", path.c_str()}).results).split('\n'))
            results << row.section(',', 1, 3) + ' ' + row.section(',', 7, 8);
        return results.join('\n').toStdString();
    };
    const std::string fight =
        sourcePath("resources/examples/fighter-against-a-bomber.arc.json").toStdString();
    const std::string saved = fileNamed("fight.acmi");
    ASSERT_EQ(run({"convert", fight.c_str(), saved.c_str()}).status, 0);
    EXPECT_THAT(resultsIn(fight), testing::AllOf(HasSubstr(" kill,"), HasSubstr(" decoyed,")));
    EXPECT_EQ(resultsIn(saved), resultsIn(fight));
}

TEST_F(CombatCommands, ABombIsJudgedByItsTargetPoint) {
    const std::string path =
        sourcePath("resources/examples/bomb-run-on-a-runway.arc.json").toStdString();
    EXPECT_THAT(run({"shots", path.c_str()}).results, HasSubstr(",hit,"));
}

TEST_F(CombatCommands, EveryFormatHasTheBookmarksBetweenTheInAndOutPoints) {
    for (const auto& [name, note] :
         {std::pair("a.acmi", R"(fox\, "two")"), std::pair("a.csv", R"("fox, ""two""")"),
          std::pair("a.gltf", R"(fox, \"two\")")}) {
        const std::string text = converted(name);
        EXPECT_THAT(text, HasSubstr(note)) << name;
        EXPECT_THAT(text, testing::Not(HasSubstr("too late"))) << name;
    }
    const std::string acmi = converted("a.acmi");
    EXPECT_THAT(acmi, testing::AllOf(HasSubstr("\n#2\n"), HasSubstr("\n#4\n")));
    EXPECT_THAT(acmi, testing::Not(testing::ContainsRegex("\n#(1|4\\.|5)")));
}

TEST_F(CombatCommands, AMissileHitsARecordedTrack) {
    const std::string log = fileNamed("log.csv");
    writeFileAtomically(QString::fromStdString(log), "time,x,y,z\n0,0,100,500\n20,1000,100,500\n");
    const Outcome events = run(
        {"events",
         scene(R"({"world": {"duration": 20}, "recordings": [{"name": "log", "file": "log.csv"}],
        "missiles": [{"name": "m", "position": [0, 100, 0], "target": "log"}]})")});
    EXPECT_THAT(events.results, testing::ContainsRegex("hit.*log")) << events.messages;
}

TEST_F(CombatCommands, TheEnvelopeHasTwoThousandEngagements) {
    const Outcome map =
        run({"envelope", scene(tailChase), "--missile", "=fox", "--max-range", "1000"});
    EXPECT_EQ(std::ranges::count(map.results, '\n'), 2001);
    EXPECT_THAT(map.results, testing::AllOf(HasSubstr("\n0,600,1,"), HasSubstr("\n0,620,0,"),
                                            HasSubstr("\n180,1000,1,")));
    EXPECT_THAT(run({"envelope", scene(tailChase), "--missile", "fax"}).messages,
                HasSubstr(R"(no missile "fax")"));
}

TEST_F(CombatCommands, ADuelGivesTheShareWonAndTheTimeToKill) {
    const auto result = nlohmann::json::parse(
        run({"duel", scene(tailChase), "--aircraft", "blue", "--duels", "10"}).results);
    EXPECT_EQ(result.at("duels"), 10);
    EXPECT_GE(result.at("aircraft").at("winShare"), 50);
    EXPECT_GT(result.at("aircraft").at("timeToKill"), 1);
    EXPECT_EQ(result.at("opponent").at("wins"), 0);
}

TEST_F(CombatCommands, AircraftAreEditedThroughTheTable) {
    const std::string table = fileNamed("table.csv");
    const std::string out = fileNamed("out.arc.json");
    writeFileAtomically(QString::fromStdString(table), "Name;Turn rate;health\r\nred;12,5;250\r\n");
    const Outcome outcome = run({"weapons", scene(tailChase), "--of", "aircraft", "--import",
                                 table.c_str(), "-o", out.c_str()});
    ASSERT_EQ(outcome.status, 0) << outcome.messages;
    EXPECT_THAT(
        run({"weapons", out.c_str(), "--of", "aircraft", "--columns", "turnRate,health"}).results,
        HasSubstr("\nblue,30,100\nred,12.5,250\n"));
}

TEST_F(CombatCommands, AMissingTargetOrLauncherIsRefusedByName) {
    for (const char* text : {R"({"aircraft": [{"pilot": {"kind": "chase", "target": "ghost"}}]})",
                             R"({"missiles": [{"target": "ghost"}]})",
                             R"({"missiles": [{"launcher": {"object": "ghost"}}]})"}) {
        const Outcome outcome = run({"events", scene(text)});
        EXPECT_EQ(outcome.status, 2);
        EXPECT_THAT(outcome.messages, HasSubstr(R"(not "ghost")"));
    }
}

}  // namespace
}  // namespace arcwright::test
