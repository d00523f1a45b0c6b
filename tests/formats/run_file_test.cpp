#include "formats/run_file.h"

#include "collision/collider.h"
#include "formats/file_error.h"
#include "formats/scenes/scene_file.h"
#include "scene/objects.h"
#include "simulation/simulate.h"
#include "support/expect.h"
#include "support/recordings.h"
#include "support/scenes.h"

#include <QDir>
#include <QTemporaryDir>

namespace arcwright::test {
namespace {

using testing::HasSubstr;
using Writer = void (*)(const RunToSave&, const Write&);

std::string textOf(Writer writer, const RunToSave& run) {
    std::string text;
    writer(run, [&](std::string_view piece) { text += piece; });
    return text;
}

class SavedRun : public testing::TestWithParam<Writer> {};
INSTANTIATE_TEST_SUITE_P(AcmiAndCsv, SavedRun, testing::Values(writeAcmi, writeCsv));

TEST_P(SavedRun, ReadsBackAsItWasSimulated) {
    Scene scene = flightOf(jet({4000, 300, -90'000}, 60), 12);
    scene.aircraft[0].inputs.resize(1);
    scene.aircraft[0].inputs[0].stunt = Stunt::halfLoopUp;
    scene.bodies = volley(2, 12).bodies;
    scene.missiles = {seeker({4000, 5, -89'500}, {0, 150, 0})};
    scene.missiles[0].launchDelay = 1;
    const std::vector<Track> tracks = simulate(scene).tracks;
    const RecordedRun back = runOf(textOf(GetParam(), runToSave(scene, tracks)));
    ASSERT_EQ(back.tracks.size(), tracks.size());
    for (std::size_t index = 0; index < tracks.size(); ++index) {
        EXPECT_EQ(back.tracks[index].name, tracks[index].name);
        EXPECT_TRUE(hasSameSamples(back.tracks[index], tracks[index]));
        EXPECT_NEAR(lifeOf(back.tracks[index]).to, lifeOf(tracks[index]).to, 1e-6);
    }
    EXPECT_THAT(back.warnings, testing::IsEmpty());
}

TEST_P(SavedRun, KeepsEveryAttitudeEvenStraightUp) {
    Random random(9);
    Track track;
    for (int index = 0; index < 400; ++index) {
        glm::dvec3 angles = random.vector(180);
        if (index % 2 == 0)
            angles.x = std::copysign(
                90 - std::pow(10.0, -(index % 20)) + (index % 4 == 0 ? 0 : 1e-9), angles.x);
        track.samples.push_back(
            {index * 0.1, random.vector(index % 3 == 0 ? 10 : 5e6), {}, orientationOf(angles)});
    }
    RunToSave run;
    run.items.push_back({"a", {}, {&track}});
    run.origin = {-71, 179.9};
    EXPECT_TRUE(hasSameSamples(runOf(textOf(GetParam(), run)).tracks.at(0), track));
}

TEST_P(SavedRun, KeepsAnyName) {
    const std::vector<std::string> names{
        "a,b",        "say \"hi\"", "two\nlines", "#1\r\n-2\n", "=1+1",  "'=x",    "-",
        "@a",         " padded ",   "back\\",     "back\\ ",    "a\\,b", "a\\\nb", "end\r",
        "x=y|z;w\tv", "弾 é",       "time",       "1.5",        "# note"};
    Track track;
    track.samples = {{0}, {1}};
    RunToSave run;
    for (const std::string& name : names) run.items.push_back({name, {}, {&track}});
    std::vector<std::string> found;
    for (const Track& back : runOf(textOf(GetParam(), run)).tracks) found.push_back(back.name);
    EXPECT_EQ(found, names);
}

TEST_P(SavedRun, KeepsGapsColumnsAndObjectsOfOneName) {
    const RecordedRun run = runOf(acmiHeader +
                                  "#7\n1,T=0|0|1,Name=flare,IAS=3\n2,T=0|0|2,Name=flare\n#8\n1,T=||"
                                  "2\n-1\n#8.5\n1,T=||3,IAS=4\n");
    const RecordedRun back = runOf(textOf(GetParam(), runToSave(run)));
    ASSERT_EQ(back.tracks.size(), 2);
    EXPECT_EQ(back.clockAtStart, 7);
    EXPECT_FALSE(existsAt(back.tracks[0], 1.2));
    EXPECT_EQ(valueAt(*findChannel(back.tracks[0], "IAS"), 1.5), 4);
}

TEST(SavedRuns, KeepAFormulaTextInCsvAndTheRealPlaceInAcmi) {
    const RecordedRun run = runOf(acmiHeader +
                                  "0,ReferenceTime=2024-03-09T10:00:00Z\n#1\n1,T=7.5|46.25|1,Name=="
                                  "1+1\n0,Event=Landed|1|a\\, b\n");
    EXPECT_THAT(textOf(writeCsv, runToSave(run)), HasSubstr("\n'=1+1,"));
    EXPECT_THAT(textOf(writeAcmi, runToSave(run)),
                testing::AllOf(HasSubstr("ReferenceTime=2024-03-09T10:00:00Z\n"),
                               HasSubstr("ReferenceLongitude=7.5\n"),
                               HasSubstr("ReferenceLatitude=46.25\n"),
                               HasSubstr("0,Event=Landed|1|a\\, b\n")));
}

TEST(SavedRuns, BringALongitudeThatWentRoundBackIntoRange) {
    EXPECT_THAT(textOf(writeAcmi, runToSave(runOf("t,lat,lon,alt\n0,46,407.5,9\n"))),
                HasSubstr("ReferenceLongitude=47.5\n"));
}

TEST(SavedRuns, LeaveTheOldFileIfTheyFailOrAreCancelled) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("run.acmi");
    const std::string old = "FileType=text/acmi/tacview\n";
    writeFileAtomically(path, old);
    const RecordedRun many = runOf(circlingJets(10, 1000));
    EXPECT_THROW(saveRun(path, runToSave(many), [](double) { return false; }), Cancelled);
    EXPECT_THROW(saveRun(path, runToSave(runOf("t,x,y\n0,3e7,0\n"))), FileError);
    EXPECT_THROW(saveRun(folder.filePath("run.txt"), runToSave(many)), FileError);
    EXPECT_EQ(readFile(path, 1), old);
    EXPECT_EQ(QDir(folder.path()).entryList(QDir::Files).size(), 1);
}

TEST(SceneWithRecordings, KeepsItsChoicesAndFindsItsFilesAfterAMove) {
    const QTemporaryDir folder;
    Scene scene = volley(1, 2);
    Recording& recording = scene.recordings.emplace_back();
    recording.name = "log";
    recording.file = folder.filePath("old/logs/a.csv").toStdString();
    recording.options = {{{"time", "Zeit"}, {"x", "2"}},
                         LengthUnit::feet,
                         {},
                         {},
                         UpAxis::minusZ,
                         Handedness::right,
                         46.5,
                         7.0};
    recording.hiddenTracks = {"flare"};
    scene.comparison.first = scene.bodies[0].name;
    scene.comparison.second = "log/jet";
    ASSERT_TRUE(QDir(folder.path()).mkpath("old/scenes"));
    saveScene(folder.filePath("old/scenes/s.arc.json"), scene);
    ASSERT_TRUE(QDir(folder.path()).rename("old", "new"));
    EXPECT_THAT(readFile(folder.filePath("new/scenes/s.arc.json"), 1),
                HasSubstr("\"../logs/a.csv\""));
    recording.file = folder.filePath("new/logs/a.csv").toStdString();
    EXPECT_TRUE(loadScene(folder.filePath("new/scenes/s.arc.json")).scene == scene);

    renameObject(scene, "log", "build 7");
    EXPECT_EQ(scene.comparison.second, "build 7/jet");
    removeObjects(scene, {"build 7"});
    EXPECT_EQ(scene.comparison.second, "");
}

}  // namespace
}  // namespace arcwright::test
