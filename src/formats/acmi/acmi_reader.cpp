// Tacview's ACMI 2.x.
#include "formats/acmi/acmi_record.h"
#include "formats/acmi/acmi_syntax.h"
#include "formats/acmi/acmi_terms.h"
#include "formats/acmi/radians_detector.h"
#include "formats/recordings/limits.h"
#include "formats/recordings/readers.h"
#include "formats/recordings/scan.h"
#include "scene/text.h"
#include "scene/translation.h"

#include <unordered_map>
#include <utility>

namespace arcwright {
namespace {

using acmi::Property;

class AcmiReader {
public:
    AcmiReader(TextStream& stream, Draft& draft) : m_lines(stream), m_draft(draft) {}

    void read(AngleUnit angleUnit) {
        m_draft.objectsStay = m_draft.marksAllGaps = true;
        readHeader();
        forEachRecord(m_lines, m_draft.warnings, [this] { readRecord(); });
        if (angleUnit == AngleUnit::automatic && !m_isOurOwn && m_radians.isConvinced()) {
            angleUnit = AngleUnit::radians;
            m_draft.warnings.push_back(
                tr("its attitudes make sense only as radians, so they are read so, though ACMI "
                   "asks for degrees"));
        }
        if (m_mayBeFlat && m_movesInFlatWorld) placeInFlatWorld();
        m_file->start = m_draft.extent().from;
        settleAttitudes(angleUnit == AngleUnit::radians ? glm::degrees(1.0) : 1.0);
        handOutEvents();
        keepScenery();
        if (m_isOurOwn) m_draft.origin = m_reference;
    }

private:
    struct State {
        DraftTrack* track = nullptr;
        std::optional<glm::dvec3> position{};
        std::optional<glm::dvec3> angles{};   // roll, pitch, yaw
        glm::dvec3 flat{0.0, 0.0, unknown};   // U, V and heading
        std::vector<glm::dvec3> flatFixes{};  // for each fix, while the world may be flat
        std::shared_ptr<AcmiRecord> record{};
        std::map<std::string, std::size_t, std::less<>> latest{};  // of its properties, by key
        bool isNamed = false;
    };

    void readHeader() {
        const auto expect = [&](std::string_view start, std::string_view whole) {
            while (m_lines.next() && trimmed(m_lines.line()).empty()) {
            }
            if (equalButForCase(trimmed(m_lines.line()).substr(0, start.size()), start)) return;
            refuseLine(m_lines.number(), tr("an ACMI file's header must have %1", inQuotes(whole)));
        };
        expect(acmi::fileType, acmi::fileType);
        expect("FileVersion=2.", "FileVersion=2.x");
    }

    void readRecord() {
        const std::string_view line = trimmed(m_lines.line());
        if (line.empty() || line.starts_with("//")) return;
        if (line.starts_with('#')) return readFrame(line.substr(1));
        if (line.starts_with('-')) return remove(idOf(line.substr(1)));

        std::string_view rest = acmi::joinedLine(m_lines, m_joined);
        const std::string_view idText = trimmed(takeUntil(rest, ','));
        const std::uint64_t id = idOf(idText);
        acmi::splitProperties(rest, m_properties);
        if (m_properties.empty() && m_lines.isUnfinished())
            throw Malformed(tr("it has no properties"));
        if (id != 0) return readObject(id, idText);
        for (const Property& property : m_properties) readGlobal(property);
    }

    static std::uint64_t idOf(std::string_view text) {
        const std::optional<std::uint64_t> id = acmi::scanId(text);
        if (!id)
            refuseText(text, tr("an object's id"), tr("a hexadecimal number of up to 64 bits"));
        return *id;
    }

    void readFrame(std::string_view text) {
        const double time = readNumber(text, translatable("a frame's time"));
        if (std::abs(time) > limits::seconds)
            refuseText(text, tr("a frame's time"), tr("within ±1e12 s"));
        m_time = time;
    }

    void remove(std::uint64_t id) {
        const auto found = m_states.find(id);
        if (found == m_states.end() || !found->second.track->isOpen || !m_time) return;
        DraftTrack& track = *found->second.track;
        track.spans.back().to = std::max(track.spans.back().to, *m_time);
        track.breakOff();
        found->second.latest.clear();
    }

    void readGlobal(const Property& property) {
        const auto& [key, value] = property;
        const auto readAngle = [&](double limit) {
            const double angle = readNumber(property.value, property.key);
            if (std::abs(angle) <= limit) return angle;
            refuseText(property.value, property.key, tr("within ±%1°", shortestText(limit)));
        };
        if (key == "ReferenceLongitude") m_reference.longitude = readAngle(360.0);
        if (key == "ReferenceLatitude") m_reference.latitude = readAngle(90.0);
        if (key == "DataRecorder") m_isOurOwn = value.starts_with(acmi::recorder);
        if (key == "Event") readEvent(value);
        if (key != "Event" && key != "DataRecorder" && !key.starts_with("Reference") &&
            m_draft.keepsColumns)
            m_file->globals.push_back(kept(property));
        if (key != "ReferenceTime") return;
        m_draft.epoch = scanDateTime(value);
        if (!m_draft.epoch && !std::exchange(m_hasBadDate, true)) {
            m_draft.warnings.push_back(tr(
                "line %1: ReferenceTime is not a date, so times are relative", m_lines.number()));
        }
    }

    // Type|id|id|text. It goes to the first of its objects.
    void readEvent(std::string_view value) {
        if (m_events.size() == limits::events) {
            throw Malformed(tr("there are too many events; the limit is %1", limits::events));
        }
        const std::string_view type = takeUntil(value, '|');
        std::optional<std::uint64_t> subject;
        AcmiRecord record{m_file};
        for (std::string_view rest = value; !rest.empty(); value = rest) {
            const bool isLast = rest.find('|') == std::string_view::npos;
            const std::optional<std::uint64_t> id = acmi::scanId(takeUntil(rest, '|'));
            if (!id || (isLast && (subject || !m_states.contains(*id)))) break;
            subject = subject.value_or(*id);
            record.ids.push_back(*id);
        }
        if (constexpr std::string_view source = "SourceId:"; value.starts_with(source)) {
            subject = acmi::scanId(value.substr(0, value.find('|')).substr(source.size()));
        }
        const auto* const known = std::ranges::find(acmi::events, type, &acmi::NamedEvent::name);
        Event event{EventKind::message, noStep, m_time.value_or(unknown)};
        if (known != acmi::events.end()) event.kind = known->kind;
        event.other = (known == acmi::events.end() ? acmi::unescaped(type) + ": " : "") +
                      acmi::unescaped(value);
        record.properties.push_back(kept({type, value}));
        event.acmi = std::make_shared<AcmiRecord>(std::move(record));
        m_events.emplace_back(subject.value_or(0), std::move(event));
    }

    void readObject(std::uint64_t id, std::string_view idText) {
        State& state = m_states[id];
        if (!state.track) {
            state.track = &m_draft.addTrack();
            state.track->name = idText;
            state.track->look.acmi = state.record =
                std::make_shared<AcmiRecord>(AcmiRecord{m_file, {id}});
        }
        acmi::Transform transform;
        bool moves = false;
        for (const Property& property : m_properties) {
            if (!property.isTransform()) continue;
            transform = acmi::transformOf(property.value);
            moves = true;
        }
        if (moves) move(state, transform);
        for (const Property& property : m_properties) {
            if (!property.isTransform()) describe(state, property);
        }
    }

    void move(State& state, const acmi::Transform& transform) {
        const glm::dvec3 reference(m_reference.longitude, 0.0, m_reference.latitude);
        glm::dvec3 position = state.position.value_or(reference);
        const glm::dvec3& given = transform.position;
        if (!std::isnan(given.x)) position.x = reference.x + given.x;
        if (!std::isnan(given.y)) position.z = reference.z + given.y;
        if (!std::isnan(given.z)) position.y = given.z;
        m_draft.checkPosition(position);

        if (transform.hasAngles && !state.angles) state.angles.emplace(0.0);
        Fix fix{m_time.value_or(0.0), position};
        if (state.angles) {
            glm::dvec3 angles = *state.angles;
            for (int axis = 0; axis < 3; ++axis) {
                if (const double angle = transform.angles[axis]; !std::isnan(angle))
                    angles[axis] = std::abs(angle) > 360.0 ? std::fmod(angle, 360.0) : angle;
            }
            m_radians.observeTurn(std::exchange(*state.angles, angles), angles);
            m_radians.observeMove(state.position.value_or(position), position, angles.z);
            fix.attitude = glm::quat(0.0F, glm::vec3(angles));  // until their unit is known
        }
        if (m_mayBeFlat) moveInFlatWorld(state, transform, position);
        state.position = position;
        if (m_time) m_draft.addFix(*state.track, fix);
    }

    // A game that has no globe leaves the longitude and latitude alone, and writes U and V.
    void moveInFlatWorld(State& state, const acmi::Transform& transform,
                         const glm::dvec3& position) {
        if (state.position &&
            (state.position->x != position.x || state.position->z != position.z)) {
            m_mayBeFlat = false;
            for (auto& [id, each] : m_states) each.flatFixes = std::vector<glm::dvec3>();
            return;
        }
        const glm::dvec2 before(state.flat);
        for (int axis = 0; axis < 3; ++axis) {
            const double part = transform.flat[axis];
            if (std::abs(part) > limits::metres)
                throw Malformed(tr("U, V or the heading is too large"));
            if (!std::isnan(part)) state.flat[axis] = part;
        }
        m_movesInFlatWorld |= state.position && before != glm::dvec2(state.flat);
        if (m_time) state.flatFixes.push_back(state.flat);
    }

    void placeInFlatWorld() {
        m_draft.isOnEarth = false;
        for (auto& [id, state] : m_states) {
            auto flat = state.flatFixes.begin();
            state.track->fixes.forEach([&](Fix& fix) {
                fix.position = {flat->x, fix.position.y, flat->y};
                if (!std::isnan(flat->z)) fix.attitude.z = static_cast<float>(flat->z);
                ++flat;
            });
            if (state.position) state.position = {state.flat.x, state.position->y, state.flat.y};
        }
    }

    AcmiProperty kept(const Property& property) const {
        return {m_time.value_or(-std::numeric_limits<double>::infinity()),
                acmi::unescaped(property.key), acmi::unescaped(property.value)};
    }

    // Some exporters repeat every property on every line.
    void keep(State& state, const Property& property) {
        if (!m_draft.keepsColumns) return;
        std::vector<AcmiProperty>& properties = state.record->properties;
        AcmiProperty fresh = kept(property);
        const auto [latest, isNew] = state.latest.try_emplace(fresh.key);
        if (!isNew && properties[latest->second].value == fresh.value) return;
        latest->second = properties.size();
        properties.push_back(std::move(fresh));
    }

    void describe(State& state, const Property& property) {
        const auto& [key, value] = property;
        DraftTrack& track = *state.track;
        if (key == "Name" && !value.empty()) {
            // An id that is used again is still one track, and keeps its first name.
            if (!state.isNamed || track.spans.size() < 2) track.name = acmi::unescaped(value);
            state.isNamed = true;
        } else if ((key == "Pilot" || key == "CallSign") && !value.empty()) {
            track.look.pilot = acmi::unescaped(value);
            if (!state.isNamed) track.name = track.look.pilot;
            if (key == "CallSign") keep(state, property);
        } else if (key == "Type") {
            track.look.type = acmi::unescaped(value);
        } else if (key == "Color") {
            for (const auto& [name, rgb] : acmi::colors) {
                if (equalButForCase(trimmed(value), name)) track.look.rgb = rgb;
            }
        } else if (m_draft.keepsColumns && key != "Name" && key != "Pilot") {
            const std::optional<std::size_t> column = m_time ? columnOf(key) : std::nullopt;
            const std::optional<double> number = scanNumber(value);
            if (column) m_draft.addValue(track, *column, *m_time, number.value_or(unknown));
            if (!column || !number) keep(state, property);
        }
    }

    std::optional<std::size_t> columnOf(std::string_view key) {
        if (const auto found = m_columns.find(key); found != m_columns.end()) return found->second;
        if (m_columns.size() == limits::columns) return std::nullopt;
        std::optional<std::size_t>& column = m_columns[std::string(key)];
        if (acmi::isText(key)) return column;
        m_draft.columns.push_back(acmi::unescaped(key));
        return column = m_draft.columns.size() - 1;
    }

    void settleAttitudes(double degreesPerUnit) {
        for (DraftTrack& track : m_draft.tracks) {
            track.fixes.forEach([&](Fix& fix) {
                if (std::isnan(fix.attitude.w)) return;
                const glm::dvec3 angles =
                    glm::dvec3(fix.attitude.x, fix.attitude.y, fix.attitude.z) * degreesPerUnit;
                fix.attitude = attitudeOf(angles.y, angles.z, angles.x);
            });
        }
    }

    void handOutEvents() {
        for (auto& [id, event] : m_events) {
            if (std::isnan(event.time)) event.time = m_draft.extent().from;
            const auto found = m_states.find(id);
            const bool hasTrack = found != m_states.end() && !found->second.track->fixes.empty();
            (hasTrack ? found->second.track->events : m_draft.events).push_back(std::move(event));
        }
    }

    // What was placed only before the first frame.
    void keepScenery() {
        std::map<std::uint64_t, Landmark> inOrder;
        for (const auto& [id, state] : m_states) {
            if (!state.position || !state.track->fixes.empty()) continue;
            const auto& look = state.track->look;
            const std::string kind = look.type.substr(look.type.rfind('+') + 1);
            inOrder[id] = {state.isNamed || kind.empty() ? state.track->name : kind,
                           *state.position, look};
        }
        for (auto& [id, landmark] : inOrder) m_draft.landmarks.push_back(std::move(landmark));
    }

    LineReader m_lines;
    Draft& m_draft;
    std::string m_joined;
    std::vector<Property> m_properties;
    std::optional<double> m_time;
    GeoPoint m_reference;
    std::unordered_map<std::uint64_t, State> m_states;
    std::map<std::string, std::optional<std::size_t>, std::less<>> m_columns;
    std::vector<std::pair<std::uint64_t, Event>> m_events;
    RadiansDetector m_radians;
    std::shared_ptr<AcmiFile> m_file = std::make_shared<AcmiFile>();
    bool m_mayBeFlat = true;
    bool m_movesInFlatWorld = false;
    bool m_isOurOwn = false;
    bool m_hasBadDate = false;
};

bool isAcmi(std::string_view head) {
    return equalButForCase(trimmed(head).substr(0, 9), "FileType=");
}

void readAcmi(TextStream& stream, const ImportOptions& options, Draft& draft) {
    AcmiReader(stream, draft).read(options.angleUnit);
}

}  // namespace

constexpr RecordingFormat recordingFormats::acmi{
    .patterns = "*.acmi",
    .recognises = isAcmi,
    .read = readAcmi,
    .lack = translatable("no object has a position (T=) after a frame's time (#)")};

}  // namespace arcwright
