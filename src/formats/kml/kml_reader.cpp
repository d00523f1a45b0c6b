// KML: its tracks or, in a file that has none, each folder's time-stamped points.
#include "formats/recordings/limits.h"
#include "formats/recordings/line_reader.h"
#include "formats/recordings/readers.h"
#include "formats/recordings/scan.h"
#include "formats/recordings/xml_reader.h"
#include "scene/translation.h"

#include <array>
#include <cmath>

namespace arcwright {
namespace {

// Longitude, latitude and perhaps altitude.
glm::dvec3 readPosition(std::string_view text, std::string_view separators) {
    std::array<double, 3> numbers{unknown, unknown, unknown};
    std::string_view rest = text;
    for (double& number : numbers) {
        const std::size_t end = std::min(rest.find_first_of(separators), rest.size());
        if (!rest.empty()) number = readNumber(rest.substr(0, end), translatable("a coordinate"));
        rest = trimmed(rest.substr(std::min(end + 1, rest.size())));
    }
    if (!rest.empty() || std::isnan(numbers[1])) {
        refuseText(text, tr("a position"), tr("a longitude, a latitude and perhaps an altitude"));
    }
    return {numbers[0], numbers[2], numbers[1]};
}

class KmlReader final : public XmlHandler {
public:
    explicit KmlReader(Draft& draft) : m_draft(draft) {}

    void finish() {
        if (!m_hasTracks) m_draft = std::move(m_points);
        m_draft.epoch = 0.0;
    }

private:
    struct Folder {
        std::string name{};
        DraftTrack* points = nullptr;
    };
    struct Placemark {
        std::string name{};
        DraftTrack* track = nullptr;
        std::string when{};
        std::string coordinates{};
    };

    static bool isFolder(XmlPath path) { return path.is("Folder") || path.is("Document"); }

    void open(XmlPath path, XmlAttributes /*attributes*/) override {
        if (isFolder(path)) m_folders.emplace_back();
        if (path.is("Placemark")) m_placemark = {};
        if (!path.is("Track")) return;
        m_hasTracks = true;
        if (!m_placemark.track) m_placemark.track = &m_draft.addTrack();
        m_track = m_placemark.track;
        m_track->name = m_placemark.name;
        m_track->breakOff();
    }

    void close(XmlPath path, std::string_view text) override {
        if (path.is("Track", "when")) {
            m_times.push_back(text.empty() ? unknown : readDateTime(text));
            pairUp();
        } else if (path.is("Track", "coord")) {
            m_positions.push_back(text.empty() ? glm::dvec3(unknown)
                                               : readPosition(text, " \t\r\n"));
            if (!text.empty()) m_draft.checkPosition(m_positions.back());
            pairUp();
        } else if (path.is("Track") && !(m_times.empty() && m_positions.empty())) {
            throw Malformed(m_times.empty() ? tr("this track must have as many when as coord "
                                                 "elements, but has %1 more coord",
                                                 m_positions.size())
                                            : tr("this track must have as many when as coord "
                                                 "elements, but has %1 more when",
                                                 m_times.size()));
        } else if (path.is("Placemark", "name")) {
            m_placemark.name = text;
            if (m_placemark.track) m_placemark.track->name = text;
        } else if (!m_hasTracks) {
            readPoints(path, text);
        }
        if (isFolder(path)) m_folders.pop_back();
    }

    // The two lists may be interleaved, or come one after the other.
    void pairUp() {
        if (m_times.size() + m_positions.size() > limits::samples) {
            throw Malformed(tr("there are too many samples; the limit is %1", limits::samples));
        }
        if (m_times.empty() || m_positions.empty()) return;
        const Fix fix{m_times.front(), m_positions.front()};
        m_times.pop_front();
        m_positions.pop_front();
        if (!std::isnan(fix.time) && !std::isnan(fix.position.x)) m_draft.addFix(*m_track, fix);
    }

    void readPoints(XmlPath path, std::string_view text) {
        Folder& folder = m_folders.back();
        if (path.is("Folder", "name") || path.is("Document", "name")) folder.name = text;
        // A stamp may be only a year or a month, which is no moment of a flight.
        if (path.is("Placemark", "TimeStamp", "when") && text.size() > 7) m_placemark.when = text;
        if (path.is("Point", "coordinates")) m_placemark.coordinates = text;
        if (!path.is("Placemark") || m_placemark.when.empty() || m_placemark.coordinates.empty()) {
            return;
        }
        if (!folder.points) {
            folder.points = &m_points.addTrack();
            folder.points->name = folder.name;
        }
        m_points.addFix(*folder.points, {readDateTime(m_placemark.when),
                                         readPosition(m_placemark.coordinates, ",")});
    }

    Draft& m_draft;
    Draft m_points;
    bool m_hasTracks = false;
    std::vector<Folder> m_folders{1};
    Placemark m_placemark;
    DraftTrack* m_track = nullptr;
    std::deque<double> m_times;
    std::deque<glm::dvec3> m_positions;
};

bool isKml(std::string_view head) { return isXmlWith(head, "kml") || isXmlWith(head, "Placemark"); }

void readKml(TextStream& stream, const ImportOptions& /*options*/, Draft& draft) {
    KmlReader reader(draft);
    std::vector<std::string> warnings;
    readXml(stream, reader, warnings);
    reader.finish();
    draft.warnings = std::move(warnings);
}

}  // namespace

constexpr RecordingFormat recordingFormats::kml{
    .patterns = "*.kml *.kmz",
    .recognises = isKml,
    .read = readKml,
    .lack = translatable("no track or point has both a time (when) and a position")};

}  // namespace arcwright
