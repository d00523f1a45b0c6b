// IGC, GPX and KML, and the map that they are put on.
#include "formats/recordings/earth_map.h"
#include "formats/recordings/scan.h"
#include "support/expect.h"
#include "support/recordings.h"
#include "support/scenes.h"

#include <GeographicLib/AzimuthalEquidistant.hpp>

#include <bit>
#include <random>

namespace arcwright::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

std::string igcFix(const char* time, const char* rest = "A0100001100") {
    return std::string("B") + time + "4630500S00730500W" + rest + "\r\n";
}

std::string gpx(const std::string& points) {
    return "<gpx><trk><trkseg>\n" + points + "</trkseg></trk></gpx>";
}

std::string gpxPoint(int second, const std::string& more = "<ele>5</ele>") {
    return "<trkpt lon='7' lat='46.00" + std::to_string(second) + "'><time>2024-03-09T10:00:0" +
           std::to_string(second) + "Z</time>" + more + "</trkpt>\n";
}

std::string kmlTrack(const std::string& inside) {
    return "<kml><Placemark><gx:Track>\n" + inside + "</gx:Track></Placemark></kml>";
}

TEST(Igc, ReadsFixedColumnsWithTheirExtensions) {
    const RecordedRun run =
        runOf("AXXX\nHFDTEDATE: 030418,02\nI033636LAD3737LOD3840ENL\nCjunk\xff\n" +
              igcFix("100000", "A-0012-001059123") + igcFix("999999", "V0000000000"));
    EXPECT_NEAR(run.origin.value().latitude, -(46 + 30.5005 / 60), 1e-12);
    EXPECT_NEAR(run.origin.value().longitude, -(7 + 30.5009 / 60), 1e-12);
    EXPECT_EQ(run.epoch.value() + run.clockAtStart, scanDateTime("2018-04-03T10:00:00Z"));
    EXPECT_EQ(run.tracks[0].samples.at(0).position.y, -10);
    EXPECT_EQ(valueAt(*findChannel(run.tracks[0], "ENL"), 0), 123);
}

TEST(Igc, TakesThePressureAltitudeOnlyIfThereIsNoOther) {
    const std::string noGnss = igcFix("100000", "A0100000000");
    EXPECT_EQ(runOf(noGnss + noGnss).tracks[0].samples[1].position.y, 1000);
    EXPECT_EQ(runOf(noGnss + igcFix("100001")).tracks[0].samples[0].position.y, 0);
    EXPECT_THAT(runOf(noGnss).warnings, ElementsAre(HasSubstr("no date")));
}

TEST(Igc, CountsEachMidnightOnce) {
    const auto durationOf = [](const std::string& text) {
        return lifeOf(runOf("HFDTE311223\n" + text).tracks[0]).to;
    };
    EXPECT_EQ(durationOf(igcFix("235950") + igcFix("000010")), 20);
    EXPECT_EQ(durationOf(igcFix("235950") + igcFix("000010") + "HFDTE010124\n" + igcFix("000020")),
              30);
    EXPECT_EQ(durationOf(igcFix("235950") + "HFDTE010124\n" + igcFix("235959") + igcFix("000020")),
              30);
    EXPECT_EQ(durationOf(igcFix("235950") + igcFix("000001") + igcFix("235959") + igcFix("000002")),
              12);
    EXPECT_EQ(durationOf(igcFix("120010") + igcFix("120000")), 10);
}

TEST(Igc, RefusesABrokenFixUnlessItWasCutOff) {
    const std::string start = "HFDTE311223\n" + igcFix("100000");
    for (const std::string& fix :
         {igcFix("10000x"), igcFix("107000"), igcFix("100001", "A01000"),
          igcFix("100001", "A01000011x0"), std::string("B1000014630500N40730500EA0100001100\n"),
          std::string("B1000019930500N00730500EA0100001100\n")}) {
        EXPECT_THAT(refusalOf(start + fix), StartsWith("line 3: ")) << fix;
    }
    EXPECT_THAT(runOf(start + "B1000014630").warnings, ElementsAre(StartsWith("line 3 ")));
}

TEST(Gpx, KeepsSegmentsApartAndUnknownHeightsOutOfTheRange) {
    const std::string text =
        gpx(gpxPoint(0) +
            gpxPoint(1, "<ele>-nan</ele><extensions><ele>99</ele><time>x</time></extensions>") +
            gpxPoint(2, "<ele>9</ele>") + "</trkseg><trkseg>" + gpxPoint(4, "<ele/>"));
    const Track track = runOf("\n\n<?xml version='1.0' encoding='windows-1252'?>" + text).tracks[0];
    EXPECT_EQ(track.samples.at(1).position.y, 7);
    EXPECT_FALSE(existsAt(track, 3));
    Draft draft = draftOf(text);
    EXPECT_EQ(summarise(draft).minAltitude, 5);
}

TEST(Gpx, RefusesWhatIsMalformedAndNamesTheLine) {
    for (const char* point : {"<trkpt lat='46,5' lon='7'/>", "<trkpt lat='46'/>",
                              "<trkpt lat='1' lon='1'><ele>1,5</ele></trkpt>",
                              "<trkpt lat='1' lon='1'><time>2024-02-30T10:00:00Z</time></trkpt>",
                              "<trkpt lat='1' lon='1'></ele>"}) {
        EXPECT_THAT(refusalOf(gpx(gpxPoint(0) + point)), StartsWith("line 3: ")) << point;
    }
    EXPECT_THAT(refusalOf(gpx("<trkpt lat='1' lon='1'/>")), HasSubstr("time"));
}

TEST(Xml, KeepsWhatIsWholeWhereverItIsCut) {
    const std::string whole = gpx(gpxPoint(0) + gpxPoint(1));
    const std::size_t second = whole.rfind("<trkpt");
    for (std::size_t size = second; size < whole.size(); ++size) {
        const RecordedRun run = runOf(whole.substr(0, size));
        EXPECT_EQ(run.tracks[0].samples.size(), size < second + gpxPoint(1).size() - 1 ? 1 : 2);
        EXPECT_THAT(run.warnings, ElementsAre(HasSubstr("cut off")));
    }
}

TEST(Xml, RefusesEntitiesAndAbsurdNesting) {
    const std::string uses = gpx(gpxPoint(0, "<name>&e;</name>"));
    EXPECT_THAT(refusalOf("<!DOCTYPE gpx [<!ENTITY e SYSTEM 'secret.txt'>]>" + uses),
                HasSubstr("entities"));
    EXPECT_THAT(refusalOf("<!DOCTYPE gpx SYSTEM 'outside.dtd'>" + uses), HasSubstr("entities"));
    std::string deep = "<gpx>";
    for (int level = 0; level < 300; ++level) deep += "<a>";
    EXPECT_THAT(refusalOf(deep), HasSubstr("nested"));
}

TEST(Kml, PairsTimesWithPositionsInEitherArrangement) {
    const std::string t0 = "<when>2024-03-09T10:00:00Z</when>",
                      t1 = "<when>2024-03-09T10:00:01Z</when>";
    const std::string p0 = "<gx:coord>7 46 10</gx:coord>", p1 = "<coord> 7.001\t46\n20 </coord>";
    const Track track = runOf(kmlTrack(t0 + p0 + t1 + p1)).tracks[0];
    EXPECT_TRUE(isNear(track.samples.at(1).position, {77.463, 20, 0}, 0.001));
    EXPECT_TRUE(hasSameSamples(runOf(kmlTrack(p0 + p1 + t0 + t1)).tracks[0], track));
    const std::string kmz =
        archiveOf("zip", {{"files/a.csv", "1"}, {"Flight.KML", kmlTrack(t0 + t1 + p0 + p1)}});
    EXPECT_TRUE(hasSameSamples(runOf(kmz).tracks[0], track));

    EXPECT_THAT(refusalOf(kmlTrack(t0 + t1 + p0)),
                StartsWith("line 2: this track must have as many"));
    EXPECT_THAT(refusalOf(kmlTrack(t0 + "<coord>7,5 46,5 10</coord>")), StartsWith("line 2: "));
    const RecordedRun multi =
        runOf("<kml><Placemark><MultiTrack><Track>" + t0 + p0 + "</Track><Track>" + t1 + p1 +
              "</Track></MultiTrack></Placemark></kml>");
    EXPECT_EQ(multi.tracks.at(0).spans.size(), 2);
}

TEST(Kml, ReadsAFolderOfTimedPointsOnlyIfThereIsNoTrack) {
    const std::string point =
        "<Placemark><TimeStamp><when>2024-03-09T10:00:00Z</when></TimeStamp><Point><coordinates>7, "
        "46,5</coordinates></Point></Placemark>";
    const std::string folders =
        "<Folder><name>a</name>" + point + point + "</Folder><Folder>" + point + "</Folder>";
    const RecordedRun points = runOf("<kml>" + folders + "</kml>");
    EXPECT_EQ(points.tracks.size(), 2);
    EXPECT_EQ(points.tracks[0].name, "a");
    EXPECT_EQ(runOf("<kml>" + folders +
                    "<Placemark><Track><when>2024-03-09</when><coord>1 1 "
                    "9</coord></Track></Placemark></kml>")
                  .tracks.size(),
              1);
}

TEST(EarthMap, AgreesWithTheExactProjectionAndHasAnInverse) {
    const GeographicLib::AzimuthalEquidistant exact(GeographicLib::Geodesic::WGS84());
    Random random(4);
    for (int trial = 0; trial < 300; ++trial) {
        const GeoPoint origin{random.between(-90, 90), random.between(-180, 180)};
        const EarthMap map(origin);
        const double reach = trial % 2 == 0 ? 7e3 : 1e7;
        const glm::dvec3 position = random.vector(reach);
        const GeoPoint place = map.placeOf(position).value();
        EXPECT_TRUE(isNear(map.positionOf(place, position.y), position, 1e-5));

        glm::dvec3 expected = position;
        double azimuth = 0.0;
        double scale = 0.0;
        exact.Forward(origin.latitude, origin.longitude, place.latitude, place.longitude,
                      expected.x, expected.z, azimuth, scale);
        EXPECT_TRUE(isNear(position, expected, trial % 2 == 0 ? 1e-3 : 0.01 * reach));
        // Flying away from the origin is flying along the geodesic's azimuth.
        const glm::dvec3 away = map.northAt(place) * glm::dvec3(std::sin(glm::radians(azimuth)), 0,
                                                                std::cos(glm::radians(azimuth)));
        EXPECT_TRUE(isNear(away, glm::normalize(position * glm::dvec3(1, 0, 1)), 0.02));
    }
}

TEST(EarthMap, KeepsALongFlightLevelSmoothAndAtItsTrueSpeed) {
    // A second's hop to the north, after ten hours along the equator and over the date line.
    const Track track = runOf(acmiHeader +
                              "#0\n1,T=120|0|0\n#1\n-1\n#36000\n1,T=-160|0|0\n#36001\n1,T=|0.002|"
                              "\n#36002\n1,T=|0.004|\n")
                            .tracks[0];
    EXPECT_EQ(track.samples[2].position.y, 0);
    EXPECT_NEAR(track.samples[2].position.x, 8.9e6, 3e4);
    EXPECT_NEAR(track.samples[2].speed, 221.15, 1.0);
    EXPECT_TRUE(isNear(track.samples[2].position,
                       (track.samples[1].position + track.samples[3].position) / 2.0, 0.01));
}

// An exponent keeps a number from the quick way of reading it.
TEST(Scan, ShortDecimalsHaveTheBitsOfTheGeneralConversion) {
    std::mt19937 random(1);
    for (int trial = 0; trial < 5000; ++trial) {
        std::string text(1 + random() % 19, '0');
        for (char& digit : text) digit = static_cast<char>('0' + random() % 10);
        if (trial % 5 != 0) text.insert(random() % (text.size() + 1), ".");
        if (trial % 2 != 0) text.insert(0, "-");
        ASSERT_EQ(std::bit_cast<std::uint64_t>(scanNumber(text).value()),
                  std::bit_cast<std::uint64_t>(scanNumber(text + "e0").value()))
            << text;
    }
    for (const char* text : {"", "-", ".", "-.", "--1", "1-", "1..2", "1.2.3", "1,5", "1 2", "nan"})
        EXPECT_EQ(scanNumber(text), std::nullopt) << text;
}

TEST(Scan, UtcStampsAreReadAsAnyOtherDateIs) {
    for (const std::string stamp :
         {"2024-02-29T23:59:59Z", "1969-12-31T00:00:00.125Z", "2016-12-31T23:59:60Z",
          "2024-03-09T24:00:00,5Z", "2024-03-09T10:00:00.1+02:00"}) {
        EXPECT_EQ(readDateTime(stamp), scanDateTime(stamp).value());
        for (std::size_t at = 0; at < stamp.size(); ++at) {
            for (const char other : std::string_view("0369x:")) {
                std::string text = stamp;
                text[at] = other;
                if (const std::optional<double> time = scanDateTime(text)) {
                    EXPECT_EQ(readDateTime(text), *time) << text;
                } else {
                    EXPECT_THROW(readDateTime(text), std::runtime_error) << text;
                }
            }
        }
    }
}

}  // namespace
}  // namespace arcwright::test
