// The first part of a large log, which is shown while the rest is read.
#include "formats/file_error.h"
#include "support/recordings.h"

#include <gmock/gmock.h>

#include <QBuffer>

namespace arcwright::test {
namespace {

constexpr int rowsInLog = 90;

// The rows take 9 MB, through blanks that every format allows after them. '@' stands for a row's
// number, from 10 to 99.
std::string paddedRows(const std::string& row) {
    std::string text;
    for (int number = 10; number < 10 + rowsInLog; ++number) {
        text +=
            QByteArray::fromStdString(row).replace('@', QByteArray::number(number)).toStdString();
        text.append(100'000, ' ') += '\n';
    }
    return text;
}

RecordedRun readShowing(const std::string& text, std::vector<RecordedRun>& parts) {
    QByteArray bytes = QByteArray::fromRawData(text.data(), std::ssize(text));
    QBuffer device(&bytes);
    device.open(QIODevice::ReadOnly);
    const auto show = [&](RecordedRun part) {
        EXPECT_FALSE(device.atEnd());
        parts.push_back(std::move(part));
    };
    return finish(readDraft(device, {}, true, {}, show), {}, {});
}

void expectStartOfWhole(const std::string& text) {
    SCOPED_TRACE(text.substr(0, 80));
    std::vector<RecordedRun> parts;
    const std::vector<Sample> whole = readShowing(text, parts).tracks.at(0).samples;
    ASSERT_EQ(whole.size(), rowsInLog);
    ASSERT_EQ(parts.size(), 1);
    const std::vector<Sample>& first = parts[0].tracks.at(0).samples;
    ASSERT_LT(first.size(), whole.size() / 2);
    ASSERT_GT(glm::distance(first.front().position, first.back().position), 0.5);
    for (std::size_t index = 0; index < first.size(); ++index) {
        EXPECT_EQ(first[index].time, whole[index].time);
        EXPECT_EQ(first[index].position, whole[index].position);
    }
}

TEST(FirstPart, IsTheStartOfTheWholeInEveryFormat) {
    const std::string date = "<when>2024-03-09T10:00:00.@Z</when>";
    expectStartOfWhole(acmiHeader + paddedRows("#@\n1,T=7.@|46|500|0|10|90"));
    expectStartOfWhole(acmiHeader + paddedRows("#@\n1,T=||500|@|0"));  // a flat world
    expectStartOfWhole("time,x,y,z\n" + paddedRows("@,@,2,3"));
    // It has only a pressure altitude.
    expectStartOfWhole("HFDTE090324\n" + paddedRows("B1000004600@0N00700000EA012@00000"));
    expectStartOfWhole(
        "<gpx><trk><trkseg>" +
        paddedRows("<trkpt lat='46.@' lon='7'><time>2024-03-09T10:00:00.@Z</time></trkpt>") +
        "</trkseg></trk></gpx>");
    expectStartOfWhole("<kml><Placemark><Track>" + paddedRows(date) +
                       paddedRows("<coord>7.@ 46 500</coord>") + "</Track></Placemark></kml>");
    expectStartOfWhole(
        "<kml>" +
        paddedRows("<Placemark><TimeStamp>" + date +
                   "</TimeStamp><Point><coordinates>7.@,46</coordinates></Point></Placemark>") +
        "</kml>");
}

TEST(FirstPart, IsNotShownOfASmallLogAndExcusesNoLaterFault) {
    const std::string text = acmiHeader + paddedRows("#@\n1,T=7.@|46|500");
    std::vector<RecordedRun> parts;
    readShowing(text.substr(0, text.size() / 2), parts);
    EXPECT_TRUE(parts.empty());
    EXPECT_THROW(readShowing(text + "1,T=1|2\n", parts), FileError);
    EXPECT_EQ(parts.size(), 1);
}

}  // namespace
}  // namespace arcwright::test
