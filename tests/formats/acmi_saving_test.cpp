// What a recording keeps when it is saved again.
#include "formats/run_file.h"
#include "scene/text.h"
#include "support/expect.h"
#include "support/recordings.h"
#include "support/source_path.h"

#include <QTemporaryDir>

namespace arcwright::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

std::string saved(const RunToSave& run, const char* name = "run.acmi") {
    const QTemporaryDir folder;
    saveRun(folder.filePath(name), run);
    const auto bytes = readFile(folder.filePath(name), 1);
    return {bytes.begin(), bytes.end()};
}

RecordedRun combat() { return loadRecording(sourcePath("tests/formats/logs/combat.txt.acmi")); }

TEST(SavedAcmi, KeepsIdsPropertiesAndEvents) {
    const RecordedRun run = combat();
    const std::string text = saved(runToSave(run));
    for (const char* line : {"\na1,T=[^\n]*Coalition=Allies", "\nb1,T=[^\n]*Coalition=Enemies",
                             "\nc1,T=[^\n]*Parent=a1", "\na1,LockedTarget=b1\n",
                             "LockedTargetMode=1", "Event=Bookmark\\|Bandit should"}) {
        EXPECT_THAT(text, ContainsRegex(line));
    }
    EXPECT_THAT(text, HasSubstr("0,Event=Timeout|SourceId:a1|AmmoType:FOX3|TargetId:b1|Outcome:"
                                "Kill\n0,Event=Destroyed|b1|\n"));
}

TEST(SavedAcmi, KeepsWhatItHasNeverHeardOf) {
    const RecordedRun run = runOf(acmiHeader +
                                  "0,Title=Red\\, "
                                  "blue\n9,T=0|0|0,Group=Home,Radius=50\n#0\nf,T=0|0|1,Mood="
                                  "calm\nb,T=0|0|2\n#1\nf,Mood=tense\n0,Event=Novel|f|b|hello\n");
    const std::string text = saved(runToSave(run));
    for (const char* part : {"\n0,Title=Red\\, blue\n", ",Group=Home,Radius=50\n", ",Mood=calm\n",
                             "#1\nf,Mood=tense\n", "0,Event=Novel|f|b|hello\n"}) {
        EXPECT_THAT(text, HasSubstr(part));
    }
}

TEST(SavedAcmi, NamesNoObjectThatItLeavesOut) {
    const RecordedRun run = combat();
    RunToSave some = runToSave(run);
    std::erase_if(some.items, [](const RunToSave::Item& item) { return item.name == "MiG-29"; });
    EXPECT_THAT(saved(some), testing::AllOf(Not(HasSubstr("b1")),
                                            HasSubstr("SourceId:a1|AmmoType:FOX3|Outcome:Kill")));
}

TEST(SavedAcmi, RenumbersWhereTwoFilesShareAnId) {
    const std::string text =
        acmiHeader + "#0\n1,T=0|0|1\n2,T=0|0|2,Parent=1\n0,Event=Landed|2|1|\n";
    const RecordedRun first = runOf(text);
    const RecordedRun second = runOf(text);
    RunToSave both = runToSave(first);
    for (const RunToSave::Item& item : runToSave(second).items) both.items.push_back(item);
    for (const char* line :
         {"\n2,T=[^\n]*Parent=1\n", "\n4,T=[^\n]*Parent=3\n", "Landed\\|4\\|3\\|\n"}) {
        EXPECT_THAT(saved(both), ContainsRegex(line));
    }
}

TEST(SavedAcmi, HasNorthAs0) {
    const RecordedRun run = runOf("t,x,y,z,pitch,yaw,roll\n0,0,0,0,0,-0.000001,0\n");
    EXPECT_THAT(saved(runToSave(run)), HasSubstr("T=0|0|0|0|0|0,"));
    EXPECT_EQ(compassHeading(359.96, 1), 0);
    EXPECT_EQ(compassHeading(-0.06, 1), 359.9);
    EXPECT_EQ(compassHeading(-450, 0), 270);
}

TEST(SavedRecording, LeavesOutAStartThatIsTrimmed) {
    const RecordedRun run = runOf(acmiHeader +
                                  "#0\n1,T=0|0|0,Group=Early\n2,T=0|0|7\n3,T=0|0|9\n0,Event="
                                  "Bookmark|before\n#1\n-3\n1,Group=Late\n"
                                  "#4\n1,T=||40\n0,Event=Bookmark|after\n");
    RunToSave placed;
    placed.events = run.events;
    for (Event& event : placed.events) event.time -= 3;
    for (const Track& track : run.tracks)
        placed.items.push_back({track.name, track.look, {&track, {.delay = -3}}});
    for (const char* name : {"run.acmi", "run.csv"}) {
        const RecordedRun back = runOf(saved(placed, name));
        ASSERT_EQ(back.tracks.size(), 2) << name;
        EXPECT_EQ(back.clockAtStart, 0);
        EXPECT_EQ(back.tracks[0].samples.at(0).position.y, 30);
        EXPECT_EQ(back.tracks[0].samples.at(1).time, 1);
        EXPECT_EQ(back.tracks[1].samples.at(0).position.y, 7);
    }
    EXPECT_THAT(saved(placed), testing::AllOf(HasSubstr("Group=Late"), HasSubstr("after"),
                                              Not(HasSubstr("Early")), Not(HasSubstr("before"))));

    const RecordedRun countdown = runOf("t,x,y\n-5,0,0\n1,1,0\n");
    EXPECT_EQ(runOf(saved(runToSave(countdown), "run.csv")).clockAtStart, -5);
}

}  // namespace
}  // namespace arcwright::test
