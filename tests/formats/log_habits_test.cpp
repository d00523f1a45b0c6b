// The habits of the files in logs/, with other titles, units, separators and orders.
#include "support/expect.h"
#include "support/recordings.h"

namespace arcwright::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

void expectSameFlight(const std::string& plain, std::initializer_list<const char*> spellings) {
    const RecordedRun clean = runOf(plain);
    for (const char* text : spellings) {
        SCOPED_TRACE(text);
        const std::string refusal = refusalOf(text);
        EXPECT_EQ(refusal, "accepted");
        if (refusal != "accepted") continue;
        const RecordedRun run = runOf(text);
        EXPECT_EQ(run.tracks.size(), 1);
        EXPECT_EQ(run.tracks[0].spans.size(), 1);
        EXPECT_TRUE(hasSameSamples(run.tracks[0], clean.tracks[0]));
        EXPECT_NEAR(run.origin.value_or(GeoPoint{}).longitude,
                    clean.origin.value_or(GeoPoint{}).longitude, 1e-9);
    }
}

const std::string flight = "time,lat,lon,alt\n0,-33.5,-70.25,304.8\n2,-33.5005,-70.2505,609.6\n";

double durationOf(const std::string& text, const ImportOptions& options = {}) {
    return runOf(text, options).tracks.at(0).samples.back().time;
}

TEST(LogHabits, TitlesCountByTheirWords) {
    expectSameFlight(
        flight,
        {"Home Lat,Home Lon,GPS Lon Deg,GPS Lat Deg,Flight Time Sec,Alt AGL ft,Alt GPS "
         "ft\n1,2,-70.25,-33.5,0,7,1000\n1,2,-70.2505,-33.5005,2,8,2000\n",
         "t;Ele;Alt Rate "
         "(ft/"
         "min);GPSAltitudeFeet;lat;lng\n0;5;1;1000;-33,5;-70,25\n2;6;1;2000;-33,5005;-70,2505\n",
         "time_boot_ms,latitudeE7,longitudeE7,height_msl_cm\n0,-335000000,-702500000,30480\n2000,-"
         "335005000,-702505000,60960\n",
         "time (0.1 s),lat (deg*1e6),lon [1e-6 deg],alt (0.1 "
         "m)\n0,-33500000,-70250000,3048\n20,-33500500,-70250500,6096\n",
         "time,lat,lon,Altitude in "
         "feet\n0,-335000000,-702500000,1000\n2,-335005000,-702505000,2000\n",
         "Time since "
         "start（s）,lat,lon,Alt（ft）\nfloat,double,double,float\n0,-33.5,-70.25,1000\n2,-33.5005,"
         "-70.2505,2000\n",
         "time,lat,lon,altft\n0,-33.5,-70.25,1000\n2,-33.5005,-70.2505,2000\n"});
}

TEST(LogHabits, UnitsStandAboveBelowOrInTheCells) {
    expectSameFlight(
        flight,
        {"[ms]\t[feet "
         "MSL]\t[deg]\t[deg]\nclock\talt\tlat\tlon\n0\t1000\t-33.5\t-70.25\n2000\t2000\t-"
         "33.5005\t-70.2505\n",
         "# altitude in feet\nt,lat,lon,alt\n0,-33.5,-70.25,1000\n2,-33.5005,-70.2505,2000\n",
         "t,lat,lon,alt\n,1e-7 deg,1e-7 "
         "deg,ft\n0,-335000000,-702500000,1000\n2,-335005000,-702505000,2000\n",
         "t,lat,lon,alt\n0 s,-33.5°,-70.25°,1000ft\n2 s,-33.5005°,-70.2505°,0.6096 km\n",
         "t,lat,lon,alt\n0,-33.5,-70.25,\"1,000 ft\"\n2,-33.5005,-70.2505,\"2,000 ft\"\n",
         "t;lat;lon;alt (ft)\n0;-33,5;-70,25;1.000\n2;-33,5005;-70,2505;2.000,0\n"});
}

TEST(LogHabits, PlacesHaveLettersOrShareACell) {
    expectSameFlight(
        flight, {"t,lat,lon,alt\n0,S33.5,W 70.25,304.8\n2,33.5005 s,070.2505W,609.6\n",
                 "t,lat,lon,alt\n0,33°30'S,70°15'0\"W,304.8\n2,33°30'1.8\"S,70°15.03'W,609.6\n",
                 "EW;NS;t;lon;lat;alt\nW;S;0;70.25;33.5;304.8\nW;S;2;70.2505;33.5005;609.6\n",
                 "t,lat,a,lon,b,alt\n0,3330.0,S,07015.0,W,304.8\n2,3330.03,S,07015.03,W,609.6\n",
                 "t;Lon/Lat;alt\n0;-70.25,-33.5;304.8\n2;-70.2505,-33.5005;609.6\n",
                 "t,Coordinates,alt\n0,(-33.5, -70.25),304.8\n2,(-33.5005, -70.2505),609.6\n",
                 "t,GPS\n0,-33.5 -70.25 304.8\n2,-33.5005 -70.2505 609.6\n"});
}

TEST(LogHabits, TheHeaderFitsTheSamplesUnderIt) {
    expectSameFlight(
        flight,
        {"time;lat;lon\n9;1;2\nlon|lat|alt|time\n-70.25|-33.5|304.8|0\n-70.2505|-33.5005|609.6|2\n",
         "1 2 3 4\nlat and lon in degrees\n# time (s) lat lon alt (ft)\n0 -33.5 -70.25 1000\n2 "
         "-33.5005 -70.2505 2000\n",
         "FMT,1,9,POS,QLLf,TimeUS,Lat,Lng,Alt\nFMT,2,9,GPS,QfLL,TimeMS,Alt,Lng,Lat\nMSG,5,"
         "\"armed\nPOS,1,2,3,4\nGPS,0,304.8,-70.25,-33.5\nGPS,2000,609.6,-70.2505,-33.5005\n",
         "$COL,BARO,time,pressure\n$UNIT,BARO,s,Pa\n$COL,GNSS,hMSL,time,lat,lon\n$UNIT,GNSS,ft,s,"
         "deg,deg\n$DATA\n$GNSS,1000,0,-33.5,-70.25\n$BARO,1,99000\n$GNSS,2000,2,-33.5005,-70."
         "2505\n"});
}

TEST(LogHabits, RowsWithoutAPositionAreNoSamples) {
    expectSameFlight(flight, {"time,longitude,latitude,altitude,volts\n0,,,304.8,\n0,-70.25,-33.5,,"
                              "\n1,,,,11\n2,-70.2505,-33.5005,NaN,\n2,nan,nan,609.6,\n",
                              "time,lat,lon,alt\n-9,0,0,0\n-1,0.0,0.0,0\n0,-33.5,-70.25,304.8\n1,0,"
                              "0,0\n2,-33.5005,-70.2505,609.6\n",
                              "time,lat,lon,alt\n0,-33.5,-70.25,9\n1750000000,-33.5,-70.25,304."
                              "8\n1750000002,-33.5005,-70.2505,609.6\n"});
    EXPECT_EQ(draftOf("time,lat,lon,alt\n0,0,0,9\n1,0.001,0,9\n").fixCount(), 2);
    EXPECT_THAT(runOf("time,lat,lon,alt\n0,1,1,5\n0.5,,,9\n").warnings,
                ElementsAre(StartsWith("altitudes that")));
}

// NOLINTBEGIN(bugprone-suspicious-missing-comma): two of the logs take two lines
TEST(LogHabits, GamesWriteVectorsInManyWays) {
    expectSameFlight(
        "time,x,y,z\n0,1.5,2,3\n0.5,2.5,4,5\n",
        {"vel_0,vel_1,vel_2,pos_2 (cm),pos_1 (cm),pos_0 (cm),t\n"
         "9,9,9,300,200,150,0\n9,9,9,500,400,250,0.5\n",
         "t,x,y,alt\n0,1.5,3,\n0,,,2\n0.5,,,4\n0.5,2.5,5,\n",
         "t,x,y,down\n0,3,1.5,-2\n0.5,5,2.5,-4\n", "t,pos1,pos2,pos3\n0,1.5,2,3\n0.5,2.5,4,5\n",
         "t,Accel X,Accel Y,Accel Z,Ball X m,Ball Y m,Ball Z m\n"
         "0,9,9,9,1.5,2,3\n0.5,9,9,9,2.5,4,5\n",
         "velocity,Player Position,t\n[1, 1, 1],[1.5, 2, 3],0\n[1, 1, 1],[2.5, 4, 5],0.5\n",
         "t;position\n0;(1,5, 2,0, 3,0)\n0,5;(2,5, 4,0, 5,0)\n",
         "t,location\n0,X=1.5 Y=2 Z=3\n0.5,X=2.5 Y=4 Z=5\n",
         "t,hit,x,y,z,note\n0,wall (left, low),1.5,2,3,one, two\n0.5,,2.5,4,5,a, 2, b\n",
         "t,x,y,z,lat_slip,long_slip\n0,1.5,2,3,0,0\n0.5,2.5,4,5,0,0\n",
         "t,down_m,east_m,north_m\n0,-2,1.5,3\n0.5,-4,2.5,5\n",
         "t,x_east,y_north,z_down\n0,1.5,3,-2\n0.5,2.5,5,-4\n",
         "t,x (east),y (north),z (up)\n0,1.5,3,2\n0.5,2.5,5,4\n"});
    EXPECT_THAT(refusalOf("t,x,y,z,note\n0,1,2,3,ok\n0,5,1,2,3,ok\n"), StartsWith("line 3: "));
    EXPECT_THAT(refusalOf("t,x,y,z,note\n0,1,2,3,ok\n1,1,2,3,ok,4\n"), StartsWith("line 3: "));
    ImportOptions options;
    options.up = UpAxis::y;
    EXPECT_EQ(runOf("t,x,y,z (down)\n0,1,2,3\n", options).tracks[0].samples[0].position.y, 2);
}
// NOLINTEND(bugprone-suspicious-missing-comma)

TEST(LogHabits, AnIdThatRepeatsTellsObjectsApart) {
    for (const std::string title :
         {"Drone ID", "hex", "callsign", "tail_number", "sysid", "Vogel"}) {
        EXPECT_EQ(runOf("id,t," + title + ",x,y\n1,0,a,0,0\n2,0.1,b,5,5\n3,1,a,1,0\n4,1.1,b,6,5\n")
                      .tracks.size(),
                  2)
            << title;
    }
    for (const std::string title : {"frame_id", "waypoint_id", "callsign"}) {
        EXPECT_EQ(runOf("t," + title + ",x,y\n0,a,0,0\n1,a,1,0\n2,b,2,0\n3,b,3,0\n").tracks.size(),
                  1)
            << title;
    }
}

TEST(LogHabits, AClockHasTheUnitThatFitsTheOtherColumns) {
    EXPECT_NEAR(durationOf("t,x,y\n1500000000,0,0\n1500200000,2,0\n1500400000,4,0\n"), 0.4, 1e-9);
    EXPECT_NEAR(durationOf("t,x,y,speed\n5000,0,0,10\n5020,0.2,0,10\n5040,0.4,0,10\n"), 0.04, 1e-9);
    EXPECT_EQ(durationOf("t,lat,lon\n0,46,7\n600,46.05,7\n1200,46.1,7\n"), 1200);
    EXPECT_EQ(durationOf("t,lat,lon\n1750000000,46,7\n1750086400,46.001,7\n"), 86'400);
    EXPECT_EQ(
        durationOf("date,time,lat,lon\n311224,235955,46,7\n010125,0,46.001,7\n010125,5,46.002,7\n"),
        10);
    EXPECT_EQ(
        durationOf("date,time,lat,lon\n2025-06-21,95959.5,46,7\n2025-06-21,100000,46.0001,7\n"),
        0.5);
    EXPECT_EQ(
        durationOf(
            "date,time,lat,lon\n250621,36050,46,7\n250621,36100,46.01,7\n250621,36150,46.02,7\n"),
        100);
    EXPECT_EQ(durationOf("t,lat,lon\n45360.5,46,7\n45361.0,46.0001,7\n"), 0.5);
    const std::string days = "t;lat;lon\n45360,5;46;7\n45360,50069444;46,01;7\n";
    EXPECT_EQ(durationOf(days), 60);
    EXPECT_THAT(draftOf(days).guesses, Contains(Field(&Guess::option, "--time-unit")));
}

TEST(LogHabits, ADateAloneIsNoClock) {
    EXPECT_EQ(durationOf("Date,Zeit,x,y\n2025-04-12,16:45:10,0,0\n2025-04-12,16:45:13,1,0\n"), 3);
    EXPECT_THAT(refusalOf("Date,x,y\n2025-04-12,0,0\n2025-04-12,1,0\n"),
                HasSubstr("no column holds the time"));
}

TEST(LogHabits, ADamagedHemisphereIsRefused) {
    EXPECT_THAT(refusalOf("t,lat,N/S,lon,E/W\n0,1,S,2,W\n1,1,?,2,W\n2,1,S,2,W\n"),
                StartsWith("line 3: N/S must be N or S"));
}

TEST(LogHabits, WhatIsAmbiguousNamesTheOptionThatSettlesIt) {
    ImportOptions options;
    const std::string commas = "t,x,y\n0,0,\"1,975\"\n";
    EXPECT_THAT(draftOf(commas).guesses, Contains(Field(&Guess::option, "--decimal-mark")));
    options.decimalMark = DecimalMark::comma;
    EXPECT_EQ(runOf(commas, options).tracks[0].samples[0].position.y, 1.975);
    std::string late = "t,x,y\n";
    for (int row = 0; row < 1500; ++row) late += std::to_string(row) + ",0,1\n";
    EXPECT_THAT(refusalOf(late + "1500,0,\"1,975\"\n"),
                testing::AllOf(StartsWith("line 1502: "), HasSubstr("--decimal-mark")));

    const std::string dates = "time,x,y\n1/2/2024 10:00:00,0,0\n2/2/2024 10:00:00,1,0\n";
    EXPECT_THAT(refusalOf(dates), HasSubstr("--date-order"));
    options.dateOrder = DateOrder::dayFirst;
    EXPECT_EQ(durationOf(dates, options), 86'400);
    options.dateOrder = DateOrder::monthFirst;
    EXPECT_EQ(durationOf(dates, options), 31 * 86'400);
}

TEST(LogHabits, XmlIsInTheEncodingThatItDeclares) {
    const auto named = [](const std::string& encoding, const std::string& name,
                          std::size_t blanks = 0) {
        return "<?xml version='1.0' encoding='" + encoding + "'?><gpx>" + std::string(blanks, ' ') +
               "<trk><name>" + name +
               "</name><trkseg><trkpt lat='1' "
               "lon='1'><time>2024-03-09T10:00:00Z</time></trkpt></trkseg></trk></gpx>";
    };
    EXPECT_EQ(runOf(named("windows-1251", "\xCF\xEE\xEB\xB8\xF2")).tracks[0].name, "Полёт");
    EXPECT_EQ(runOf(named("ISO-8859-1", "H\xF6he")).tracks[0].name, "Höhe");
    // A letter of two bytes may lie across two pieces of the file.
    const std::size_t before = named("Shift_JIS", "\x8B\xF3").find('\x8B');
    EXPECT_EQ(runOf(named("Shift_JIS", "\x8B\xF3", (1 << 18) - 1 - before)).tracks[0].name, "空");
    EXPECT_THAT(refusalOf(named("Klingon", "x")), StartsWith("line 1: its encoding, Klingon"));
    EXPECT_THAT(runOf("t,name,x,y\n0,Höhe,0,0\n").warnings, IsEmpty());
}

TEST(LogHabits, AcmiIsPlacedByUAndVOnlyIfItsGlobeStandsStill) {
    const RecordedRun flat =
        runOf(acmiHeader + "#0\n1,T=3|4|50|0|0|0|100|200|90\n#1\n1,T=||||||130||\n");
    EXPECT_FALSE(flat.origin);
    EXPECT_EQ(flat.tracks[0].samples[1].position, glm::dvec3(130, 50, 200));
    EXPECT_NEAR(pilotsAngles(flat.tracks[0].samples[1].orientation).x, 90, 1e-4);
    const RecordedRun round =
        runOf(acmiHeader + "#0\n1,T=0|0|50|0|0\n#1\n1,T=|||9|9\n#2\n1,T=0.001||||\n");
    EXPECT_NEAR(round.tracks[0].samples[2].position.x, 111.319, 0.001);
}

}  // namespace
}  // namespace arcwright::test
