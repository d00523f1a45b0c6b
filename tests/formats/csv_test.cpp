#include "support/expect.h"
#include "support/recordings.h"

#include <QStringEncoder>

namespace arcwright::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::StartsWith;

Sample firstOf(const std::string& text, const ImportOptions& options = {}) {
    return runOf(text, options).tracks.at(0).samples.at(0);
}

template <typename... Choices>
ImportOptions optionsWith(Choices... choices) {
    ImportOptions options;
    const auto all = std::tie(options.lengthUnit, options.timeUnit, options.angleUnit, options.up,
                              options.handedness);
    ((std::get<Choices&>(all) = choices), ...);
    return options;
}

TEST(Csv, ReadsAGameLogHoweverItIsSpelt) {
    const Track clean = runOf("time,x,y,z\n0.5,1.5,2,-3\n1,2.5,4,-5\n").tracks[0];
    const QByteArray utf16 =
        QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(
            QString("time\tx\ty\tz\r\n0.5\t1.5\t2\t-3\r\n1\t2.5\t4\t-5\r\n"));
    for (const std::string& text : std::vector<std::string>{
             utf16.toStdString(),
             "\xEF\xBB\xBFTIME , X , Y , Z\r\n\r\n0.5, 1.5, +2, -3,\r\n,,,\r\n1 , 2.5,4,-5e0",
             "time,x,y,z\r0.5,1.5,2,-3\r1,2.5,4,-5\r",
             "X;Y;Z;Time;\n1,5;2;−3;0,5;\n2,5;4;-5;1;\n",
             "sep=|\nt|pos_x|pos_y|pos_z\n0.5|1.5|2|-3\n1|2.5|4|-5\n",
             std::string("Throw 7, level 2\nx and y in "
                         "metres\n\n\"Time\",\"position.x\",\"position.y\",\"position.z\"\n\"0,5\","
                         "\"1,5\",2,-"
                         "3\n1,\"2,5\",4,-5\n"),
             "# time x y z\n# a note\n0.5 1.5 2 -3\n1 2.5 4 -5\n",
             "time  x y   z\n0.5 1.5 2 -3\n1   2.5 4 -5\n",
             "time_ms,X (cm),Y [cm],Z (mm)\n500,150,200,-3000\n1000,250,400,-5000\n",
             "time,x,y,z\nms,cm,cm,cm\n500,150,200,-300\n1000,250,400,-500\n",
             "0.5,1.5,2,-3\n1,2.5,4,-5\n",
             std::string("id,time,playerPosX,playerPosY,playerPosZ,note\n1,0.5,1.5,2,-3,\"a, "
                         "\"\"b\"\"\nc\"\n2,1,2.5,4,-5,5\" shell\n"),
             "time,x,y,z\n0.5,(1.5, 2, -3)\ntime,x,y,z\n1,(2.5, 4, -5)\n",
             "time,position\n0.5,\"(1.5, 2, -3)\"\n1,\"(2.5, 4, -5)\"\n",
             "time,x,y,z\n1,2.5,4,-5\n0.5,1.5,2,-3\n",
             "time,x,y,z\n23:59:59.75,1.5,2,-3\n00:00:00.25,2.5,4,-5\n",
             "time,x,y,z\n0:59.75,1.5,2,-3\n1:00.25,2.5,4,-5\n",
             "time,x,y,z\n2024-03-09 10:00:00.5,1.5,2,-3\n2024-03-09T12:00:01+02:00,2.5,4,-5\n",
             "time,x,y,z\n1/2/2024 11:59:59.5 AM,1.5,2,-3\n1/2/2024 12:00:00 PM,2.5,4,-5\n",
             "time,x,y,z\n01.02.2024 23:59:59.5,1.5,2,-3\n02.02.2024 00:00:00,2.5,4,-5\n",
             "Date,Time,x,y,z\n2024-03-09,23:59:59.5,1.5,2,-3\n2024-03-10,00:00:00,2.5,4,-5\n",
             "UnityTimeMs,x (m),y (m),altitudeCm\n500,1.5,-3,200\n1000,2.5,-5,400\n",
             "time (ns),pos_x,pos_y,pos_z,x,y,z,w\n5e8,1.5,2,-3,0,0,0,1\n1e9,2.5,4,-5,0,0,0,1\n",
             "timestamp,x,y,z\n1709978400500,1.5,2,-3\n1709978401000,2.5,4,-5\n"}) {
        ASSERT_EQ(refusalOf(text), "accepted") << text;
        EXPECT_TRUE(hasSameSamples(runOf(text).tracks.at(0), clean)) << text;
    }
}

TEST(Csv, RefusesWhatIsMalformedOrAmbiguous) {
    for (const char* row :
         {"1,2,3,4,5", "1,2,,4", "1,2,3", "1,2,NaN,4", "1,2,3m,4", ",2,3,4", "1,\"1,23\",3,4",
          "1,(2),3,4", "1,2,3,1e99", "Total,2,3,4", "1,2,3,\"4"}) {
        EXPECT_THAT(refusalOf(std::string("time,x,y,z\n0.5,1,2,3\n") + row + "\n2,1,2,3\n"),
                    StartsWith("line 3: "))
            << row;
    }
    EXPECT_THAT(refusalOf("time,x,y,z\n1/2/2024 23:59:59,1,2,3\n2/2/2024 00:00:01,1,2,3\n"),
                HasSubstr("day or its month"));
    EXPECT_THAT(refusalOf("time,x,y,z,qx,qy,qz,qw\n0,1,2,3,0,0,0,0\n"), HasSubstr("quaternion"));
    EXPECT_THAT(refusalOf("time,x,y,z,note\n0,1,2,3,\"5 inch\n1,1,2,3,ok\n2,1,2,3,\"7 inch\n"),
                StartsWith("line 2: "));
    for (const char* text : {"x,y,z\n1,2,3\n", "1,2,3\n4,5,6\n", "time,x,y,z\n", "", "hello\n"}) {
        EXPECT_THAT(refusalOf(text), HasSubstr("time")) << text;
    }
}

TEST(Csv, DropsALastRowThatWasCutOff) {
    for (const char* row : {"1,2,3", "1,2,3,", "1,2,3,-", "1,2,3,4", "1,2,3,4,\"a"}) {
        const RecordedRun run = runOf(std::string("time,x,y,z,note\n0,1,2,3,ok\n") + row);
        EXPECT_EQ(run.tracks[0].samples.size(), 1) << row;
        EXPECT_THAT(run.warnings, ElementsAre(StartsWith("line 3 ")));
    }
}

TEST(Csv, StatesItsGuessesAndTakesTheUsersWord) {
    const std::string log = "Time,Longitude,Latitude,Altitude\n0,7,46,1000\n";
    EXPECT_THAT(draftOf(log).guesses, Contains(Field(&Guess::text, "the altitude is in metres")));
    EXPECT_EQ(firstOf(log, optionsWith(LengthUnit::feet)).position.y, 304.8);

    ImportOptions chosen;
    chosen.columns = {{"time", "Zeit"}, {"x", "3"}, {"y", "höhe"}};
    const std::string german = "Protokoll\nZeit;höhe;Weite\n0;2;1\n";
    EXPECT_THAT(refusalOf(german), StartsWith("line 2: "));
    EXPECT_EQ(firstOf(german, chosen).position, glm::dvec3(1, 2, 0));
    chosen.columns["z"] = "9";
    EXPECT_THAT(refusalOf(german, chosen), HasSubstr("no column \"9\""));
}

// In each engine: 1 m to the right, 2 m up and 3 m ahead, and turned right by 90°.
TEST(Csv, ConvertsEachEnginesAxes) {
    const std::vector<std::tuple<ImportOptions, const char*, const char*>> engines{
        {optionsWith(UpAxis::y, Handedness::left), "1,2,3", "0,0.7071068,0"},
        {optionsWith(UpAxis::y, Handedness::right), "1,2,-3", "0,-0.7071068,0"},
        {optionsWith(UpAxis::z, Handedness::left), "3,1,2", "0,0,0.7071068"},
        {optionsWith(UpAxis::z, Handedness::right), "1,3,2", "0,0,-0.7071068"},
        {optionsWith(UpAxis::minusZ, Handedness::right), "3,1,-2", "0,0,0.7071068"},
        {optionsWith(UpAxis::minusY, Handedness::right), "1,-2,3", "0,0.7071068,0"}};
    for (const auto& [options, position, axis] : engines) {
        const Sample sample =
            firstOf(std::string("t,x,y,z,qx,qy,qz,qw\n0,") + position + ',' + axis + ",0.7071068\n",
                    options);
        EXPECT_EQ(sample.position, glm::dvec3(1, 2, 3)) << position;
        EXPECT_TRUE(isNear(pilotsAngles(sample.orientation), {90, 0, 0}, 1e-4)) << position;
    }
}

TEST(Csv, ReadsEachKindOfAngles) {
    const auto anglesOf = [](const std::string& text, const ImportOptions& options = {}) {
        return pilotsAngles(firstOf(text, options).orientation);
    };
    const glm::dvec3 climbingRight(40, 10, 30);
    EXPECT_TRUE(
        isNear(anglesOf("t,x,y,z,pitch,yaw,roll\n0,0,0,0,10,40,30\n"), climbingRight, 1e-4));
    EXPECT_TRUE(
        isNear(anglesOf("t,x,y,z,pitch,yaw,roll\n0,0,0,0,350,40,330\n"), climbingRight, 1e-4));
    EXPECT_TRUE(
        isNear(anglesOf("t,x,y,z,rotX,rotY,rotZ\n0,0,0,0,350,40,330\n"), climbingRight, 1e-4));
    EXPECT_TRUE(isNear(
        anglesOf("t,x,y,z,rotation.x,rotation.y,rotation.z\n0,0,0,0,0.174533,-0.698132,-0.523599\n",
                 optionsWith(Handedness::right)),
        climbingRight, 1e-4));
    EXPECT_TRUE(
        isNear(anglesOf("t,x,y,z,rot_x,rot_y,rot_z,rot_w\n0,0,0,0,0,0.7071068,0,0.7071068\n"),
               {90, 0, 0}, 1e-4));
    EXPECT_TRUE(isNear(anglesOf("Milliseconds,Latitude,Longitude,Altitude,Pitch,Bank,GyroHeading,"
                                "TrueHeading\n0,1,1,0,-10,-30,7,40\n"),
                       climbingRight, 1e-4));
    EXPECT_TRUE(isNear(anglesOf("Time,Latitude (deg),Longitude (deg),Altitude ASL (ft),Phi "
                                "(deg),Theta (deg),Psi (deg)\n0,1,1,0,30,10,40\n"),
                       climbingRight, 1e-4));
}

TEST(Csv, KnowsTheHabitsOfItsSources) {
    const RecordedRun dji = runOf(
        "sep=,\nCUSTOM.date [local],OSD.flyTime,OSD.flyTime "
        "[s],OSD.latitude,OSD.longitude,OSD.height [ft],OSD.altitude [ft],OSD.pitch,OSD.yaw\n"
        "3/9/2024,0m 0.1s,0.1,0,0,0,0,0,0\n3/9/2024,0m 0.2s,0.2,46,7,10,1000,0,-90\n");
    EXPECT_EQ(dji.tracks[0].samples.size(), 1);
    EXPECT_EQ(dji.tracks[0].samples[0].position.y, 304.8);
    EXPECT_EQ(firstOf("latitude,longitude,altitude(m),time(millisecond),datetime(utc)\n0,0,0,0,"
                      "x\n46,7,12,100,x\n")
                  .position.y,
              12);

    const RecordedRun tacview =
        runOf("Time,Longitude,Latitude,Altitude,Roll,Pitch,Yaw\n0,0,0,50,30,0,0\n1,,0.001,,,,\n");
    EXPECT_TRUE(isNear(tacview.tracks[0].samples[1].position, {0, 50, 110.574}, 0.001));
    EXPECT_NEAR(pilotsAngles(tacview.tracks[0].samples[1].orientation).z, 30, 1e-4);
    EXPECT_EQ(runOf("Time,Latitude (deg),Latitude Geodetic (deg),Longitude (deg)\n0,45.8,46,7\n")
                  .origin.value()
                  .latitude,
              46);
}

TEST(Csv, AppliesASourcesHabitsToNoOtherFile) {
    EXPECT_EQ(
        draftOf("time,latitude,longitude,altitude\n0,47,8,400\n1,,,\n2,47,8,410\n").fixCount(), 2);
    EXPECT_EQ(runOf("id,time,x,y\n1,0,0,0\n2,0.01,0,0\n3,0.01,0,0\n4,0.02,0,0\n").tracks.size(), 1);
    EXPECT_EQ(firstOf("time,position\n0,\"10, 20\"\n").position, glm::dvec3(10, 20, 0));
    EXPECT_EQ(firstOf("time,lat,lon,Altitude (ft MSL)\n0,47,8,1000\n").position.y, 304.8);
    EXPECT_THAT(
        draftOf("t,lat,lon,high\n0,47,8,9\n").guesses,
        Contains(Field(&Guess::text,
                       "its columns are time=t,latitude=lat,longitude=lon, with no altitude")));
    EXPECT_THAT(refusalOf("0,NaN,NaN,3\n1,1,2,3\n2,1,2,3\n"), StartsWith("line 1: "));
}

TEST(Csv, SplitsByObjectAndKeepsOtherNumericColumns) {
    const RecordedRun run = runOf(
        "time,name,x,y,z,fuel,state\n0,a,0,0,0,9,up\n0,b,5,0,0,,up\n1,a,0,1,0,n/"
        "a,up\n1,b,5,2,0,7,down\n");
    ASSERT_EQ(run.tracks.size(), 2);
    EXPECT_EQ(run.tracks[1].name, "b");
    EXPECT_EQ(run.tracks[1].samples[1].position, glm::dvec3(5, 2, 0));
    ASSERT_EQ(run.tracks[0].channels.size(), 1);
    EXPECT_EQ(valueAt(run.tracks[0].channels[0], 0.5), 9);
    EXPECT_TRUE(std::isnan(valueAt(run.tracks[0].channels[0], 1)));
}

TEST(Csv, LeavesAGapAtASilenceOrARowWithoutAPosition) {
    const Track track =
        runOf("t,x,y\n0,0,0\n0.1,1,0\n0.2,,\n0.3,3,0\n0.4,4,0\n0.5,5,0\n9,90,0\n9.1,91,0\n")
            .tracks[0];
    EXPECT_EQ(track.spans.size(), 3);
    EXPECT_FALSE(existsAt(track, 0.2));
    EXPECT_EQ(sampleAt(track, 5).position.x, 5);
    EXPECT_NEAR(track.samples[4].speed, 10, 1e-9);
}

}  // namespace
}  // namespace arcwright::test
