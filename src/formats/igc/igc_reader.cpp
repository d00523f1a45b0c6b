// The gliding federation's IGC. Only fixes can make it fail: loggers write all sorts in the rest.
#include "formats/recordings/day_counter.h"
#include "formats/recordings/line_reader.h"
#include "formats/recordings/readers.h"
#include "formats/recordings/scan.h"
#include "scene/text.h"
#include "scene/translation.h"

#include <cmath>

namespace arcwright {
namespace {

constexpr std::size_t fixLength = 35;

// Unknown if it isn't a whole number.
inline double scanSigned(std::string_view text) {
    const bool isNegative = text.starts_with('-');
    const int number = scanDigits(text.substr(isNegative ? 1 : 0)).value_or(-1);
    return number < 0 ? unknown : isNegative ? -number : number;
}

// Characters after the fixed part of a fix, which the I record declares.
struct Extension {
    std::size_t from = 0;
    std::size_t length = 0;

    std::string_view in(std::string_view fix) const {
        return from + length <= fix.size() ? fix.substr(from, length) : std::string_view();
    }
};

// DDMMmmmN or DDDMMmmmE. `finer` holds further digits of the minutes.
inline double readAngle(std::string_view text, std::string_view finer, std::string_view what,
                        std::string_view sides) {
    const std::optional<int> digits = scanDigits(text.substr(0, text.size() - 1));
    const char side = lowerCase(text.back());
    if (!digits || *digits > 18'000'000 || *digits % 100'000 > 60'000 ||
        (side != sides[0] && side != sides[1])) {
        refuseText(text, tr(what), sides == "ns" ? tr("like 4630500N") : tr("like 00730500E"));
    }
    double thousandths = *digits % 100'000;
    if (const std::optional<int> more = scanDigits(finer)) {
        thousandths += *more / std::pow(10.0, finer.size());
    }
    const int degrees = *digits / 100'000;
    return (degrees + thousandths / 60'000.0) * (side == sides[0] ? 1.0 : -1.0);
}

double readClock(std::string_view text) {
    const int digits = scanDigits(text).value_or(999'999);
    const int hours = digits / 10'000;
    const int minutes = digits / 100 % 100;
    if (hours > 24 || minutes > 59 || digits % 100 > 60)
        refuseText(text, tr("the time"), tr("HHMMSS"));
    return hours * 3600 + minutes * 60 + digits % 100;
}

inline double readAltitude(std::string_view text) {
    const double metres = scanSigned(text.starts_with(' ') ? trimmed(text) : text);
    if (std::isnan(metres)) refuseText(text, tr("an altitude"), tr("like 01234 or -0012"));
    return metres;
}

class IgcReader {
public:
    IgcReader(TextStream& stream, Draft& draft)
        : m_lines(stream), m_draft(draft), m_track(draft.addTrack()) {}

    void read() {
        m_track.look.type = "Air+FixedWing";
        m_draft.columns = {"Pressure altitude (m)"};
        forEachRecord(m_lines, m_draft.warnings, [this] {
            const std::string_view line = trimmed(m_lines.line());
            const char type = line.empty() ? ' ' : lowerCase(line.front());
            if (type == 'b') readFix(line);
            if (type == 'h' && line.size() > 5) readHeader(line.substr(2, 3), line.substr(5));
            if (type == 'i') readExtensions(line);
        });
        if (!m_draft.epoch) m_draft.warnings.push_back(tr("it has no date, so times are relative"));
        if (!m_hasGnss) {
            m_track.fixes.forEach([pressure = m_pressures.begin()](Fix& fix) mutable {
                fix.position.y = *pressure++;
            });
        }
    }

private:
    void readHeader(std::string_view subject, std::string_view text) {
        text = trimmed(text.substr(text.find(':') + 1));
        if (equalButForCase(subject, "GTY")) m_track.name = textOf(text);
        if (!equalButForCase(subject, "DTE")) return;
        const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
        const int date = digits.size() == 6 ? scanDigits(digits).value_or(0) : 0;
        const std::optional<double> midnight = startOfDay(
            date % 100 + (date % 100 < 80 ? 2000 : 1900), date / 100 % 100, date / 10'000);
        if (!midnight) return;
        if (!m_draft.epoch) m_draft.epoch = midnight;
        m_days.expect(*midnight - *m_draft.epoch);
    }

    void readExtensions(std::string_view line) {
        if (!m_track.fixes.empty() || !m_extensions.empty()) return;
        for (std::size_t at = 3; at + 7 <= std::min<std::size_t>(line.size(), 700); at += 7) {
            const auto first = static_cast<std::size_t>(scanDigits(line.substr(at, 2)).value_or(0));
            const auto last =
                static_cast<std::size_t>(scanDigits(line.substr(at + 2, 2)).value_or(0));
            if (first <= fixLength || last < first) continue;
            const Extension extension{first - 1, last - first + 1};
            const std::string_view code = line.substr(at + 4, 3);
            if (equalButForCase(code, "LAD")) {
                m_finerLatitude = extension;
            } else if (equalButForCase(code, "LOD")) {
                m_finerLongitude = extension;
            } else {
                m_extensions.push_back(extension);
                m_draft.columns.push_back(textOf(code));
            }
        }
    }

    void readFix(std::string_view line) {
        const char validity = line.size() > 24 ? lowerCase(line[24]) : ' ';
        if (validity == 'v') return;
        if (line.size() < fixLength || validity != 'a') {
            refuseText(line, tr("a fix"), tr("like B1100004630500N00730500EA0120001250"));
        }
        const double clock = readClock(line.substr(1, 6));
        const double pressure = readAltitude(line.substr(25, 5));
        const glm::dvec3 position(readAngle(line.substr(15, 9), m_finerLongitude.in(line),
                                            translatable("the longitude"), "ew"),
                                  readAltitude(line.substr(30, 5)),
                                  readAngle(line.substr(7, 8), m_finerLatitude.in(line),
                                            translatable("the latitude"), "ns"));
        const double time = m_days.timeAt(clock);
        m_draft.addFix(m_track, {time, position});
        m_hasGnss |= position.y != 0.0;
        if (!m_hasGnss) m_pressures.push_back(static_cast<float>(pressure));

        m_draft.addValue(m_track, 0, time, pressure);
        for (std::size_t column = 1; const Extension& extension : m_extensions) {
            m_draft.addValue(m_track, column++, time, scanSigned(extension.in(line)));
        }
    }

    LineReader m_lines;
    Draft& m_draft;
    DraftTrack& m_track;
    DayCounter m_days;
    Extension m_finerLatitude;
    Extension m_finerLongitude;
    std::vector<Extension> m_extensions;
    bool m_hasGnss = false;
    std::vector<float> m_pressures;  // for as long as every GNSS altitude is 0
};

bool isIgc(std::string_view head) {
    for (LineReader lines(head); lines.next();) {
        const std::string_view line = lines.line();
        const bool isDate = equalButForCase(line.substr(0, 5), "HFDTE");
        const bool isFix = line.size() >= fixLength && line.starts_with('B') &&
                           scanDigits(line.substr(1, 6)) && scanDigits(line.substr(7, 7)) &&
                           (line[14] == 'N' || line[14] == 'S');
        if (isDate || isFix) return true;
    }
    return false;
}

void readIgc(TextStream& stream, const ImportOptions& /*options*/, Draft& draft) {
    IgcReader(stream, draft).read();
}

}  // namespace

constexpr RecordingFormat recordingFormats::igc{
    .patterns = "*.igc",
    .recognises = isIgc,
    .read = readIgc,
    .lack = translatable("it has no valid fix (B record) with a time and a position")};

}  // namespace arcwright
