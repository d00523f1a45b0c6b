#include "formats/acmi/acmi_ids.h"
#include "formats/acmi/acmi_syntax.h"
#include "formats/acmi/acmi_terms.h"
#include "formats/file_error.h"
#include "formats/recordings/earth_map.h"
#include "formats/recordings/scan.h"
#include "formats/run_file.h"
#include "scene/text.h"
#include "scene/translation.h"

#include <QDateTime>

#include <queue>
#include <span>
#include <utility>

namespace arcwright {
namespace {

constexpr double defaultEpoch = 946'728'000.0;  // noon on 1 January 2000: daylight at 0°E
constexpr double endless = std::numeric_limits<double>::infinity();
constexpr int angleDecimals = 5;

std::string escaped(std::string_view value) {
    std::string text;
    for (const char character : value) {
        if (character == ',' || character == '\n') text += '\\';
        text += character;
    }
    return acmi::needsPadding(value) ? text + ' ' : text;
}

std::string_view nearestColor(std::uint32_t rgb) {
    const auto vectorOf = [](std::uint32_t color) {
        return glm::dvec3(color >> 16U & 255U, color >> 8U & 255U, color & 255U);
    };
    // Tacview has no grey of its own.
    return std::ranges::min(std::span(acmi::colors).first(7), {},
                            [&](const acmi::NamedColor& color) {
                                return glm::distance(vectorOf(color.rgb), vectorOf(rgb));
                            })
        .name;
}

std::string description(std::string_view name, const Look& look) {
    std::string text = ",Name=" + escaped(name);
    if (!look.pilot.empty()) text += ",Pilot=" + escaped(look.pilot);
    if (look.rgb) (text += ",Color=") += nearestColor(*look.rgb);
    return look.type.empty() ? text : text + ",Type=" + escaped(look.type);
}

// Roll, pitch and yaw in degrees. Pointing straight up or down, it is all put down to yaw.
glm::dvec3 anglesOf(const glm::dquat& attitude) {
    const auto [right, up, nose] = [axes = glm::mat3_cast(attitude)] {
        return std::array{axes[0], axes[1], axes[2]};
    }();
    const double level = std::hypot(nose.x, nose.z);
    const bool isVertical = level < 1e-7;
    const double yaw = isVertical ? std::atan2(-right.z, right.x) : std::atan2(nose.x, nose.z);
    const glm::dvec3 angles = glm::degrees(
        glm::dvec3(isVertical ? 0.0 : std::atan2(-right.y, up.y), std::atan2(nose.y, level), yaw));
    return {angles.x, angles.y, compassHeading(angles.z, angleDecimals)};
}

// A property that names an object which isn't saved has no value.
std::string valueOf(const AcmiProperty& property, const AcmiFile& file, const AcmiIds& ids) {
    const auto id = acmi::isReference(property.key) ? acmi::scanId(property.value) : std::nullopt;
    return id > 0U ? ids.translated(file, *id) : escaped(property.value);
}

// As it was read, less the objects that aren't saved. It is empty if that leaves nothing to say.
std::string recordedEventLine(const AcmiRecord& record, const AcmiIds& ids) {
    std::string objects;
    for (const std::uint64_t id : record.ids) {
        if (const std::string saved = ids.translated(*record.file, id); !saved.empty())
            objects += saved + '|';
    }
    // A Timeout has parts such as "TargetId:b1".
    const AcmiProperty& said = record.properties.front();
    std::string text;
    for (std::string_view rest = said.value; !rest.empty();) {
        const bool isLast = rest.find('|') == std::string_view::npos;
        std::string part(takeUntil(rest, '|'));
        const std::size_t start = part.find(':') + 1;
        const bool isId = std::string_view(part).substr(0, start).ends_with("Id:");
        if (const auto id = isId ? acmi::scanId(part.substr(start)) : std::nullopt) {
            const std::string saved = ids.translated(*record.file, *id);
            if (saved.empty()) continue;
            part.replace(start, std::string::npos, saved);
        }
        text += isLast ? part : part + '|';
    }
    if (!record.ids.empty() && objects.empty() && text.empty()) return {};
    return "0,Event=" + escaped(said.key) + '|' + objects + escaped(text) + '\n';
}

std::string eventLine(const Event& event, const std::string& subject, const AcmiIds& ids) {
    if (event.acmi) return recordedEventLine(*event.acmi, ids);
    const auto* const known = std::ranges::find(acmi::events, event.kind, &acmi::NamedEvent::kind);
    std::string text = event.other;
    if (known == acmi::events.end())
        text = std::string(nameOf(event.kind)) + (text.empty() ? "" : " ") + text;
    return "0,Event=" + std::string(known == acmi::events.end() ? "Message" : known->name) + '|' +
           (subject.empty() ? "" : subject + '|') + escaped(text) + '\n';
}

class AcmiWriter {
public:
    AcmiWriter(const RunToSave& run, const Write& write)
        : m_run(run), m_write(write), m_map(run.origin), m_ids(run) {
        for (std::size_t index = 0; const RunToSave::Item& item : run.items) {
            m_itemsByName.emplace(item.name, index++);
            m_start = std::min(m_start, std::floor(item.track.life().from));
            m_end = std::max(m_end, item.track.life().to);
        }
    }

    void write() {
        writeHeader();
        std::vector<Note> notes = notesInOrder();
        auto note = notes.begin();
        const auto writeNotesBefore = [&](double time) {
            for (; note != notes.end() && note->time < time; ++note)
                writeAt(note->time, note->text);
        };
        // Each track's next sample, the earliest on top.
        using Next = std::tuple<double, std::size_t, std::size_t>;
        std::priority_queue<Next, std::vector<Next>, std::greater<>> queue;
        for (std::size_t item = 0; item < m_run.items.size(); ++item) {
            queue.emplace(m_run.items[item].track.timeOf(0), item, 0);
        }
        while (!queue.empty()) {
            const auto [time, item, index] = queue.top();
            queue.pop();
            writeNotesBefore(time);
            writeAt(time, sampleLine(item, index));
            const PlacedTrack& track = m_run.items[item].track;
            if (index + 1 < track.size()) queue.emplace(track.timeOf(index + 1), item, index + 1);
        }
        writeNotesBefore(endless);
    }

private:
    // An event, a change of a property, or a removal. It follows the samples of its frame.
    struct Note {
        double time;
        std::string text;
    };

    void writeHeader() {
        // Frames can't be negative, so the reference moves back if need be.
        const auto milliseconds =
            std::llround(1000.0 * (m_run.epoch.value_or(defaultEpoch) + m_start));
        const QString date =
            QDateTime::fromMSecsSinceEpoch(milliseconds)
                .toUTC()
                .toString(milliseconds % 1000 == 0 ? Qt::ISODate : Qt::ISODateWithMs);
        m_write(std::string(acmi::fileType) +
                "\nFileVersion=2.2\n0,ReferenceTime=" + date.toStdString() +
                "\n0,DataRecorder=" + std::string(acmi::recorder) + " " ARCWRIGHT_VERSION +
                "\n0,ReferenceLongitude=" + decimalText(m_run.origin.longitude, 12) +
                "\n0,ReferenceLatitude=" + decimalText(m_run.origin.latitude, 12) + '\n');
        writeGlobals();
        for (std::size_t id = m_run.items.size(); const Landmark& landmark : m_run.landmarks) {
            m_write(m_ids.at(id++) + ",T=" +
                    placeText(placeOf(landmark.name, landmark.position), landmark.position.y) +
                    description(landmark.name, landmark.look) +
                    keptProperties(landmark.look, 0.0, endless) + '\n');
        }
    }

    // Where files disagree, the first has its way.
    void writeGlobals() {
        std::set<const AcmiFile*> files;
        std::map<std::string, std::string> globals;
        for (const RunToSave::Item& item : m_run.items) {
            if (!item.look.acmi || !files.insert(item.look.acmi->file.get()).second) continue;
            std::map<std::string, std::string> own;
            for (const AcmiProperty& property : item.look.acmi->file->globals)
                own[property.key] = property.value;
            globals.merge(own);
        }
        for (const auto& [key, value] : globals)
            m_write("0," + escaped(key) + '=' + escaped(value) + '\n');
    }

    static double timeOf(const AcmiProperty& property, const AcmiRecord& record, double delay) {
        return property.time - record.file->start + delay;
    }

    // Those that an object has by that time.
    std::string keptProperties(const Look& look, double delay, double time) const {
        if (!look.acmi) return {};
        std::map<std::string_view, const AcmiProperty*> latest;
        for (const AcmiProperty& property : look.acmi->properties) {
            if (timeOf(property, *look.acmi, delay) <= time) latest[property.key] = &property;
        }
        std::string text;
        for (const auto& [key, property] : latest) {
            const std::string value = valueOf(*property, *look.acmi->file, m_ids);
            if (!value.empty()) text += ',' + escaped(key) + '=' + value;
        }
        return text;
    }

    void noteLaterProperties(std::size_t item, std::vector<Note>& notes) const {
        const AcmiRecord* record = m_run.items[item].look.acmi.get();
        if (!record) return;
        const PlacedTrack& track = m_run.items[item].track;
        for (const AcmiProperty& property : record->properties) {
            const double time = timeOf(property, *record, track.placement.delay);
            if (time <= track.timeOf(0)) continue;
            notes.push_back({time, m_ids.at(item) + ',' + escaped(property.key) + '=' +
                                       valueOf(property, *record->file, m_ids) + '\n'});
        }
    }

    std::vector<Note> notesInOrder() const {
        std::vector<Note> notes;
        notes.reserve(m_run.events.size());
        for (const Event& event : m_run.events)
            notes.push_back({event.time, eventLine(event, "", m_ids)});
        for (std::size_t item = 0; item < m_run.items.size(); ++item) {
            const PlacedTrack& track = m_run.items[item].track;
            noteLaterProperties(item, notes);
            for (const Event& event : track.track->events) {
                notes.push_back({track.timeOf(event), eventLine(event, m_ids.at(item), m_ids)});
            }
        }
        // Removals come last in their frame, since an event there may name what is removed.
        for (std::size_t item = 0; item < m_run.items.size(); ++item) {
            const PlacedTrack& track = m_run.items[item].track;
            const std::vector<TimeSpan>& spans = track.track->spans;
            for (const TimeSpan& span : spans.empty() ? std::vector{lifeOf(*track.track)} : spans) {
                const double end = span.to + track.placement.delay;
                if (end < m_end) notes.push_back({end, '-' + m_ids.at(item) + '\n'});
            }
        }
        std::ranges::stable_sort(notes, {}, &Note::time);
        return notes;
    }

    GeoPoint placeOf(const std::string& name, const glm::dvec3& position) const {
        if (const std::optional<GeoPoint> place = m_map.placeOf(position)) return *place;
        throw FileError(tr(
            "%1 goes further than half way round the Earth, which ACMI can't hold; save it as CSV",
            inQuotes(name)));
    }

    // Ten decimals of a degree are a hundredth of a millimetre.
    std::string placeText(const GeoPoint& place, double altitude) const {
        return decimalText(std::remainder(place.longitude - m_run.origin.longitude, 360.0), 10) +
               '|' + decimalText(place.latitude - m_run.origin.latitude, 10) + '|' +
               decimalText(altitude, 5);
    }

    std::string sampleLine(std::size_t item, std::size_t index) const {
        const auto& [name, look, track, radius, launcher] = m_run.items[item];
        const Sample sample = track[index];
        const GeoPoint place = placeOf(name, sample.position);
        const glm::dvec3 angles = anglesOf(glm::inverse(m_map.northAt(place)) * sample.orientation);
        std::string line = m_ids.at(item) + ",T=" + placeText(place, sample.position.y);
        for (int axis = 0; axis < 3; ++axis)
            (line += '|') += decimalText(angles[axis], angleDecimals);
        // To a viewer, what comes back after a removal is a new object.
        const bool appears = index == 0 || track.spanOf(index) != track.spanOf(index - 1);
        if (appears) line += description(name, look);
        if (index == 0) line += keptProperties(look, track.placement.delay, track.timeOf(0));
        if (index == 0 && !launcher.empty() && m_itemsByName.contains(launcher))
            line += ",Parent=" + m_ids.at(m_itemsByName.at(launcher));
        const std::vector<Sample>& samples = track.track->samples;
        for (const Channel& channel : track.track->channels) {
            const double value = valueAt(channel, samples[index].time);
            const bool isNew = appears || value != valueAt(channel, samples[index - 1].time);
            if (!isNew || std::isnan(value)) continue;
            std::string key = channel.id;
            std::ranges::replace(key, '=', ' ');
            line += ',' + escaped(key) + (acmi::isText(key) ? "Value=" : "=") + shortestText(value);
        }
        return line + '\n';
    }

    void writeAt(double time, const std::string& text) {
        const bool isNewFrame = std::exchange(m_frame, time) != time;
        m_write(isNewFrame ? '#' + decimalText(time - m_start, 7) + '\n' + text : text);
    }

    const RunToSave& m_run;
    const Write& m_write;
    EarthMap m_map;
    AcmiIds m_ids;
    std::map<std::string_view, std::size_t> m_itemsByName;
    double m_start = 0.0;
    double m_end = -std::numeric_limits<double>::infinity();
    std::optional<double> m_frame;
};

}  // namespace

void writeAcmi(const RunToSave& run, const Write& write) { AcmiWriter(run, write).write(); }

}  // namespace arcwright
