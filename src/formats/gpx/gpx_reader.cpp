// GPX 1.0 and 1.1: the tracks, and neither waypoints nor routes.
#include "formats/recordings/readers.h"
#include "formats/recordings/scan.h"
#include "formats/recordings/xml_reader.h"
#include "scene/translation.h"

#include <cmath>

namespace arcwright {
namespace {

class GpxReader final : public XmlHandler {
public:
    explicit GpxReader(Draft& draft) : m_draft(draft) {}

    std::size_t untimedPoints() const { return m_untimed; }

private:
    static bool isPoint(XmlPath path) { return path.is("gpx", "trk", "trkseg", "trkpt"); }

    void open(XmlPath path, XmlAttributes attributes) override {
        if (isPoint(path)) {
            m_fix = {unknown,
                     {readNumber(attributes["lon"], "lon"), unknown,
                      readNumber(attributes["lat"], "lat")}};
        } else if (path.is("gpx", "trk")) {
            m_draft.addTrack();
        }
    }

    void close(XmlPath path, std::string_view text) override {
        if (isPoint(path)) {
            if (std::isnan(m_fix.time)) {
                ++m_untimed;
            } else {
                m_draft.addFix(m_draft.tracks.back(), m_fix);
            }
        } else if (path.is("gpx", "trk", "trkseg")) {
            m_draft.tracks.back().breakOff();
        } else if (text.empty()) {
            return;
        } else if (path.is("trk", "trkseg", "trkpt", "ele")) {
            // "nan" and "undefined" are unknown, but "12,5" is a number gone wrong.
            if (std::ranges::any_of(text, isDigit)) m_fix.position.y = readNumber(text, "ele");
        } else if (path.is("trk", "trkseg", "trkpt", "time")) {
            m_fix.time = readDateTime(text);
        } else if (path.is("gpx", "trk", "name")) {
            m_draft.tracks.back().name = text;
        }
    }

    Draft& m_draft;
    Fix m_fix;
    std::size_t m_untimed = 0;
};

bool isGpx(std::string_view head) { return isXmlWith(head, "gpx"); }

void readGpx(TextStream& stream, const ImportOptions& /*options*/, Draft& draft) {
    draft.epoch = 0.0;
    GpxReader reader(draft);
    readXml(stream, reader, draft.warnings);
    if (reader.untimedPoints() > 0) {
        draft.warnings.push_back(
            tr("points that have no time are left out: %1", reader.untimedPoints()));
    }
}

}  // namespace

constexpr RecordingFormat recordingFormats::gpx{
    .patterns = "*.gpx",
    .recognises = isGpx,
    .read = readGpx,
    .lack = translatable("no point of a track (trkpt) has a time")};

}  // namespace arcwright
