#include "support/expect.h"
#include "support/recordings.h"

namespace arcwright::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

RecordedRun acmi(const std::string& body) { return runOf(acmiHeader + body); }

TEST(Acmi, PutsEastOnXNorthOnZAndKeepsThePilotsAngles) {
    const Track track = acmi(
                            "0,ReferenceLongitude=7\n0,ReferenceLatitude=46\n"
                            "#0\n1,T=0|0|100|30|10|90\n#1\n1,T=0.001||\n#2\n1,T=|0.001|150\n")
                            .tracks.at(0);
    EXPECT_TRUE(isNear(track.samples[1].position, {77.463, 100, 0}, 0.001));
    EXPECT_TRUE(isNear(track.samples[2].position, {77.462, 150, 111.152}, 0.001));
    EXPECT_TRUE(isNear(pilotsAngles(track.samples[0].orientation), {90, 10, 30}, 1e-4));
}

TEST(Acmi, CarriesValuesByMeaningWhenTheFormChanges) {
    const Track track =
        acmi("#0\n1,T=0|0|5|20|-5|45|900|800|44\n#1\n1,T=1e-7|||901|801\n#2\n1,T=|||-20||\n")
            .tracks.at(0);
    EXPECT_TRUE(isNear(pilotsAngles(track.samples[1].orientation), {45, -5, 20}, 1e-4));
    EXPECT_TRUE(isNear(pilotsAngles(track.samples[2].orientation), {45, -5, -20}, 1e-4));
}

TEST(Acmi, TurnsTheShortWayThroughNorth) {
    const Track track = acmi("#0\n1,T=0|0|5|0|0|350\n#2\n1,T=|||||20\n").tracks.at(0);
    EXPECT_NEAR(pilotsAngles(sampleAt(track, 1).orientation).x, 5, 1e-4);
}

TEST(Acmi, FillsInFileOrderAndThenSorts) {
    const Track track = acmi("#5\nA,T=0|0|50\n#1\na,T=0||\n#3\nA,T=||30\n").tracks.at(0);
    EXPECT_EQ(track.samples[0].position.y, 50);
    EXPECT_EQ(track.samples[1].position.y, 30);
    EXPECT_EQ(track.samples[2].time, 4);
}

TEST(Acmi, ObjectsStayUntilTheyAreRemovedAndMayComeBack) {
    const RecordedRun run =
        acmi("#10\n1,T=0|0|0\n2,T=0|0|10\n#12\n2,T=||20\n#13\n-2\n#18\n2,T=||80\n#20\n2,T=||90\n");
    EXPECT_TRUE(existsAt(run.tracks[0], 10));
    const Track& twice = run.tracks[1];
    EXPECT_TRUE(existsAt(twice, 2.9));
    EXPECT_FALSE(existsAt(twice, 3.1));
    EXPECT_EQ(sampleAt(twice, 5).position.y, 20);
    EXPECT_EQ(sampleAt(twice, 9).position.y, 85);
}

TEST(Acmi, KeepsNamesColoursColumnsAndScenery) {
    const RecordedRun run = acmi(
        "9,T=0|0.01|7,Type=Navaid+Static+Bullseye\n#0\n"
        "1,T=0|0|0,Name=Two\\, seats, no "
        "escape,Pilot=Ace,Color=blue,Parent=12\n#1\n1,IAS=80\n#2\n1,T=||1,IAS=90\n");
    ASSERT_EQ(run.tracks.size(), 1);
    const Track& track = run.tracks[0];
    EXPECT_EQ(track.name, "Two, seats, no escape");
    EXPECT_EQ(track.look.pilot, "Ace");
    EXPECT_EQ(track.look.rgb, 0x4fc3f7);
    ASSERT_EQ(track.channels.size(), 1);
    EXPECT_TRUE(std::isnan(valueAt(track.channels[0], 0.5)));
    EXPECT_EQ(valueAt(track.channels[0], 1.5), 80);
    EXPECT_EQ(run.landmarks.at(0).name, "Bullseye");
    EXPECT_NEAR(run.landmarks.at(0).position.z, 1105.74, 0.01);
}

TEST(Acmi, GivesEventsToTheirFirstObject) {
    const RecordedRun run = acmi(
        "#4\n1,T=0|0|0\nb,T=0|0|0\n#5\n0,Event=Landed|b|1|\n0,Event=Destroyed|1\n"
        "0,Event=Bookmark|face\n0,Event=Novel|x:1|y\n0,Event=Timeout|SourceId:b|AmmoType:FOX2\n");
    EXPECT_EQ(run.tracks[0].events.at(0).kind, EventKind::destroyed);
    EXPECT_EQ(run.tracks[1].events.at(0).kind, EventKind::landed);
    EXPECT_EQ(run.tracks[1].events.at(0).time, 1);
    EXPECT_EQ(run.tracks[1].events.at(1).kind, EventKind::timeout);
    EXPECT_EQ(run.events.at(0).other, "face");
    EXPECT_EQ(run.events.at(1).other, "Novel: x:1|y");
}

TEST(Acmi, RefusesWhatIsMalformedAndNamesTheLine) {
    for (const char* line :
         {"1,T=1|2", "1,T=1|2|3|4", "1,T=1|2|850,5", "1,T=1|2|850,5,Name=x", "1,T=1|x|3",
          "1,T=1|2|nan", "1,T=1|95|3", "#1,5", "#", "#1e99", "xyz,T=1|2|3", "-", "1,oops",
          "10000000000000000,T=1|2|3", "0,ReferenceLatitude=46,5"}) {
        EXPECT_THAT(refusalOf(acmiHeader + "#0\n1,T=0|0|0\n" + line + "\n#2\n"),
                    StartsWith("line 5: "))
            << line;
    }
    EXPECT_THAT(refusalOf("FileType=text/acmi/tacview\nFileVersion=1.6\n"), StartsWith("line 2: "));
    EXPECT_THAT(refusalOf(acmiHeader + "1,T=1|2|3\n"), HasSubstr("time"));
}

TEST(Acmi, ToleratesOtherPropertiesAndMisreadsNone) {
    const Track track =
        acmi("#0\n1,T=1|1|100,Disabled,List=1,2,3,IAS=80,5\n0,Foo=1,2\n").tracks.at(0);
    EXPECT_EQ(track.samples[0].position.y, 100);
    EXPECT_THAT(track.channels, IsEmpty());
}

TEST(Acmi, DropsALastLineThatWasCutOff) {
    const RecordedRun cut = acmi("#0\n1,T=0|0|0\n#1\n1,T=0.1|0.");
    EXPECT_EQ(cut.tracks[0].samples.size(), 1);
    EXPECT_THAT(cut.warnings, ElementsAre(StartsWith("line 6 ")));
    EXPECT_THAT(acmi("#0\n1,T=0|0|0\n#1\n1,T=0.1|0.2|3").warnings, IsEmpty());
}

TEST(Acmi, NoticesRadiansOnlyOnEvidence) {
    const auto flownEast = [](const char* yaw, std::string body = {}) {
        for (int frame = 0; frame < 200; ++frame) {
            body += '#' + std::to_string(frame) + "\n1,T=" + std::to_string(frame) +
                    "e-3|0|0|0|0|" + yaw + '\n';
        }
        return acmi(body);
    };
    const RecordedRun radians = flownEast("1.5708");
    EXPECT_NEAR(pilotsAngles(radians.tracks[0].samples[0].orientation).x, 90, 0.01);
    EXPECT_THAT(radians.warnings, ElementsAre(HasSubstr("radians")));
    EXPECT_NEAR(pilotsAngles(flownEast("4").tracks[0].samples[0].orientation).x, 4, 0.01);
    EXPECT_THAT(flownEast("1.5708", "0,DataRecorder=Arcwright 0.1.0\n").warnings, IsEmpty());
}

TEST(Archives, AreToldByTheirBytes) {
    const std::string text = circlingJets(3, 50);
    for (const char* format : {"zip", "7zip"}) {
        const RecordedRun run = runOf(
            archiveOf(format, {{"Übersicht.csv", "no"}, {"._a.acmi", "no"}, {"a.txt.acmi", text}}));
        EXPECT_TRUE(hasSameSamples(run.tracks.at(2), runOf(text).tracks[2])) << format;
    }
    EXPECT_THAT(refusalOf(archiveOf("zip", {})), HasSubstr("archive"));
}

TEST(Archives, KeepWhatIsWholeOfACutZipButRefuseADamagedOne) {
    const std::string text = circlingJets(1, 4000);
    std::string zip = archiveOf("zip", {{"a.acmi", text}});
    const RecordedRun cut = runOf(zip.substr(0, zip.size() / 2));
    Track start = runOf(text).tracks[0];
    EXPECT_GT(cut.tracks[0].samples.size(), 1000);
    start.samples.resize(cut.tracks[0].samples.size());
    EXPECT_TRUE(hasSameSamples(cut.tracks[0], start));
    EXPECT_THAT(cut.warnings, ElementsAre(HasSubstr("cut off")));

    zip[zip.size() / 2] ^= 1;
    EXPECT_NE(refusalOf(zip), "accepted");
}

TEST(Archives, AreRefusedIfTheyUnpackPastTheLimit) {
    const std::string zip =
        archiveOf("zip", {{"a.acmi", acmiHeader + std::string(65 << 20, '\n')}});
    EXPECT_THAT(refusalOf(zip), HasSubstr("too large once unpacked"));
}

}  // namespace
}  // namespace arcwright::test
