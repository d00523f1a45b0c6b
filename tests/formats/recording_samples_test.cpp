// The made-up files in tricky/ and logs/, and the public ones in the folder that ARCWRIGHT_SHARED
// names.
#include "cli/cli.h"
#include "formats/files.h"
#include "formats/run_file.h"
#include "support/expect.h"
#include "support/recordings.h"
#include "support/source_path.h"

#include <nlohmann/json.hpp>

#include <QDir>

#include <sstream>

namespace arcwright::test {
namespace {

void expectFirstTrack(const Track& track, const nlohmann::json& expected) {
    const Sample& first = track.samples.front();
    if (expected.contains("distance")) {
        EXPECT_NEAR(glm::distance(first.position, track.samples.back().position),
                    expected["distance"].get<double>(), 0.01);
    }
    if (expected.contains("heading")) {
        EXPECT_NEAR(pilotsAngles(first.orientation).x, expected["heading"].get<double>(), 0.01);
    }
    if (expected.contains("name")) {
        EXPECT_EQ(track.name, expected["name"].get<std::string>());
    }
    if (expected.contains("gaps")) {
        EXPECT_EQ(track.spans.size() - 1, expected["gaps"].get<std::size_t>());
    }
}

void expectRightAnswers(const QString& answers, const QString& folder) {
    const auto cases = nlohmann::json::parse(readFile(answers, 1));
    ASSERT_GE(cases.size(), 7);
    for (const auto& [name, expected] : cases.items()) {
        SCOPED_TRACE(name);
        const std::string path = folder.toStdString() + '/' + name;
        std::ostringstream results;
        std::ostringstream messages;
        const int status = runCommandLine(
            3, std::array{"arcwright-cli", "info", path.c_str()}.data(), results, messages);
        if (expected.contains("error")) {
            EXPECT_EQ(status, 2);
            EXPECT_THAT(messages.str(), testing::HasSubstr(expected["error"].get<std::string>()));
            continue;
        }
        ASSERT_EQ(status, 0) << messages.str();
        const auto found = nlohmann::json::parse(results.str());
        for (const char* key :
             {"tracks", "samples", "duration", "minAltitude", "maxAltitude", "sameTime"}) {
            EXPECT_NEAR(found.value(key, 0.0), expected.value(key, 0.0), 0.01) << key;
        }
        EXPECT_THAT(messages.str(), testing::HasSubstr(expected.value("warning", "")));
        expectFirstTrack(loadRecording(QString::fromStdString(path)).tracks.at(0), expected);
    }
}

TEST(TrickyRecordings, GiveTheRightAnswers) {
    const QString folder = sourcePath("tests/formats/tricky");
    expectRightAnswers(folder + "/expected.json", folder);
}

TEST(LoggersHabits, GiveTheRightAnswers) {
    const QString folder = sourcePath("tests/formats/logs");
    expectRightAnswers(folder + "/expected.json", folder);
}

// The editor keeps every guess as a choice.
TEST(LoggersHabits, AreReadTheSameWithTheirGuessesAsOptions) {
    int tables = 0;
    for (const QFileInfo& file :
         QDir(sourcePath("tests/formats/logs")).entryInfoList({"*.csv", "*.txt", "*.log"})) {
        SCOPED_TRACE(file.fileName().toStdString());
        const ImportOptions options =
            layoutOf(previewTable(file.filePath(), {}).value(), {}).settled;
        const RecordedRun chosen = loadRecording(file.filePath(), options);
        const RecordedRun guessed = loadRecording(file.filePath());
        EXPECT_EQ(chosen.tracks.size(), guessed.tracks.size());
        EXPECT_TRUE(hasSameSamples(chosen.tracks[0], guessed.tracks[0]));
        ++tables;
    }
    EXPECT_GE(tables, 27);
}

class PublicRecordings : public testing::Test {
protected:
    void SetUp() override {
        if (qEnvironmentVariableIsEmpty("ARCWRIGHT_SHARED"))
            GTEST_SKIP() << "ARCWRIGHT_SHARED is not set";
    }

    const QString folder = qEnvironmentVariable("ARCWRIGHT_SHARED") + "/recordings";
};

TEST_F(PublicRecordings, GiveTheRightAnswers) {
    expectRightAnswers(folder + "/expected.json", folder + "/files");
}

TEST_F(PublicRecordings, FlyNoseFirstAndBankIntoTheirTurns) {
    for (const char* name :
         {"dcs-carrier-landing.zip.acmi", "dcs-f14-free-flight.txt.acmi", "war-thunder.acmi",
          "tacview-style-war-thunder.csv", "glider-lxnav.igc", "flightaware.kml"}) {
        double forward = 0.0;
        double count = 0.0;
        glm::dvec3 sums(0.0);  // of bank times turn, and of their squares
        for (const Track& track : loadRecording(folder + "/files/" + name).tracks) {
            for (std::size_t index = 1; index + 1 < track.samples.size(); ++index) {
                const Sample& sample = track.samples[index];
                if (sample.speed < 10.0) continue;
                const glm::dmat3 axes = glm::mat3_cast(sample.orientation);
                const double turn =
                    glm::cross(track.samples[index - 1].velocity, track.samples[index + 1].velocity)
                        .y /
                    (sample.speed * sample.speed);
                forward += glm::dot(axes[2], glm::normalize(sample.velocity));
                sums += glm::dvec3(-axes[0].y * turn, axes[0].y * axes[0].y, turn * turn);
                ++count;
            }
        }
        EXPECT_GT(forward / count, 0.9) << name;
        EXPECT_GT(sums.x / std::sqrt(sums.y * sums.z), 0.4) << name;
    }
}

TEST_F(PublicRecordings, ReadBackTheSameFromAcmiAndCsv) {
    for (const QFileInfo& file : QDir(folder + "/files").entryInfoList(QDir::Files)) {
        const RecordedRun run = loadRecording(file.filePath());
        for (const auto writer : {writeAcmi, writeCsv}) {
            SCOPED_TRACE(file.fileName().toStdString() +
                         (writer == writeAcmi ? " as ACMI" : " as CSV"));
            std::string text;
            writer(runToSave(run), [&](std::string_view piece) { text += piece; });
            std::vector<Track> back = runOf(text).tracks;
            std::vector<Track> original = run.tracks;
            // ACMI lists them as they appear.
            for (auto* tracks : {&back, &original}) {
                std::ranges::stable_sort(*tracks, {},
                                         [](const Track& track) { return track.samples[0].time; });
            }
            ASSERT_EQ(back.size(), original.size());
            for (std::size_t index = 0; index < back.size(); ++index) {
                EXPECT_TRUE(hasSameSamples(back[index], original[index]));
                EXPECT_EQ(back[index].spans.size(), original[index].spans.size());
            }
        }
    }
}

}  // namespace
}  // namespace arcwright::test
