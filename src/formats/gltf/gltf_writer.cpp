// A run as one glTF 2.0 animation, with a node for each track. glTF is right-handed, so z is
// mirrored.
#include "formats/file_error.h"
#include "formats/run_file.h"
#include "scene/translation.h"

#include <nlohmann/json.hpp>

#include <QByteArray>

#include <numbers>
#include <span>

namespace arcwright {
namespace {

using Json = nlohmann::ordered_json;
using Floats = std::vector<float>;

constexpr std::size_t mostKeyframes = 20'000'000;

void append(Floats& floats, const glm::dvec3& point) {
    for (const double number : {point.x, point.y, -point.z}) {
        floats.push_back(static_cast<float>(std::clamp(number, -3e38, 3e38)));
    }
}

// Triangles of a ball with a radius of 1.
Floats ballShape() {
    constexpr int rings = 8;
    const auto at = [](int ring, int slice) {
        const double down = std::numbers::pi * ring / rings;
        const double round = std::numbers::pi * slice / rings;
        return glm::dvec3(std::sin(down) * std::cos(round), std::cos(down),
                          std::sin(down) * std::sin(round));
    };
    Floats corners;
    for (int ring = 0; ring < rings; ++ring) {
        for (int slice = 0; slice < 2 * rings; ++slice) {
            for (const glm::dvec3& corner :
                 {at(ring, slice), at(ring + 1, slice), at(ring + 1, slice + 1), at(ring, slice),
                  at(ring + 1, slice + 1), at(ring, slice + 1)}) {
                append(corners, corner);
            }
        }
    }
    return corners;
}

// Triangles of a paper dart 2 long, with its nose forward.
Floats dartShape() {
    const glm::dvec3 nose(0, 0, 1);
    const glm::dvec3 left(-0.7, 0, -1);
    const glm::dvec3 right(0.7, 0, -1);
    const glm::dvec3 fin(0, 0.35, -1);
    Floats corners;
    for (const glm::dvec3& corner :
         {nose, left, fin, nose, fin, right, nose, right, left, left, right, fin}) {
        append(corners, corner);
    }
    return corners;
}

class Gltf {
public:
    // Times are float32 and can't be negative, so they count from `start`.
    Gltf(double start, double end) : m_start(start), m_end(end) {}

    void add(const std::string& name, const RunToSave::Item& item) {
        const bool isBall = modelOfType(item.look.type) == Model::ball;
        const bool isAircraft = modelOfType(item.look.type) == Model::aircraft;
        const double size = item.radius > 0.0 ? item.radius
                            : isBall          ? 0.25
                            : isAircraft      ? 5.0
                                              : 1.5;
        Floats times;
        Floats places;
        Floats turns;
        glm::dquat last(1.0, 0.0, 0.0, 0.0);
        for (std::size_t index = 0; index < item.track.size(); ++index) {
            const Sample sample = item.track[index];
            if (!addTime(times, sample.time)) continue;
            append(places, sample.position);
            // Of a turn's two quaternions, the one that is nearer to the last.
            last = glm::normalize(sample.orientation) *
                   (glm::dot(sample.orientation, last) < 0.0 ? -1.0 : 1.0);
            for (const double part : {-last.x, -last.y, last.z, last.w}) {
                turns.push_back(static_cast<float>(part));
            }
        }
        m_json["scenes"][0]["nodes"].push_back(m_json["nodes"].size());
        m_json["nodes"].push_back({{"name", name},
                                   {"mesh", addMesh(isBall, item.look)},
                                   {"translation", Floats(places.begin(), places.begin() + 3)},
                                   {"rotation", Floats(turns.begin(), turns.begin() + 4)},
                                   {"scale", {size, size, size}}});
        const std::size_t clock = addAccessor(times, 1);
        addChannel("translation", clock, addAccessor(places, 3), "LINEAR");
        addChannel("rotation", clock, addAccessor(turns, 4), "LINEAR");
        hideWhenAbsent(item.track, static_cast<float>(size));
    }

    // The buffer's data is the file's last value, and is encoded as it goes.
    void addBookmark(const Event& event) {
        m_json["animations"][0]["extras"]["bookmarks"].push_back(
            {{"time", event.time - m_start}, {"note", event.other}});
    }

    void writeTo(const Write& write) {
        constexpr qsizetype piece = 33;  // bytes: about a sample, and a multiple of 3
        m_json["buffers"].push_back(
            {{"byteLength", m_bytes.size()}, {"uri", "data:application/octet-stream;base64,"}});
        const std::string text = m_json.dump(1, '\t', false, Json::error_handler_t::replace) + '\n';
        write(std::string_view(text).substr(0, text.rfind('"')));
        for (qsizetype at = 0; at < m_bytes.size(); at += piece)
            write(m_bytes.mid(at, piece).toBase64().toStdString());
        write(std::string_view(text).substr(text.rfind('"')));
    }

private:
    // Keyframes must be in strict order.
    bool addTime(Floats& times, double time) const {
        const auto since = static_cast<float>(std::clamp(time - m_start, 0.0, 3e38));
        const bool isLater = times.empty() || since > times.back();
        if (isLater) times.push_back(since);
        return isLater;
    }

    // glTF has no visibility, so what isn't there has no size.
    void hideWhenAbsent(const PlacedTrack& track, float size) {
        Floats times;
        Floats sizes;
        const auto change = [&](double time, float to) {
            if (!addTime(times, time)) sizes.resize(sizes.size() - 3);
            sizes.insert(sizes.end(), 3, to);
        };
        change(m_start, 0.0F);
        change(track.timeOf(0), size);
        const std::vector<TimeSpan>& spans = track.track->spans;
        for (std::size_t index = 1; index < spans.size(); ++index) {
            change(spans[index - 1].to + track.placement.delay, 0.0F);
            change(spans[index].from + track.placement.delay, size);
        }
        if (track.life().to < m_end) change(track.life().to, 0.0F);
        if (times.size() > 1)
            addChannel("scale", addAccessor(times, 1), addAccessor(sizes, 3), "STEP");
    }

    std::size_t addMesh(bool isBall, const Look& look) {
        std::optional<std::size_t>& corners = isBall ? m_ball : m_dart;
        if (!corners) {
            corners = addAccessor(isBall ? ballShape() : dartShape(), 3);
            m_json["bufferViews"].back()["target"] = 34962;  // vertices
        }
        const std::uint32_t rgb = look.rgb.value_or(0xf0a040);
        const auto linear = [rgb](unsigned shift) {
            return std::pow((rgb >> shift & 255U) / 255.0, 2.2);
        };
        m_json["materials"].push_back(
            {{"pbrMetallicRoughness",
              {{"baseColorFactor", {linear(16), linear(8), linear(0), 1.0}},
               {"metallicFactor", 0.0}}}});
        const std::size_t index = m_json["meshes"].size();
        m_json["meshes"][index]["primitives"].push_back(
            {{"attributes", {{"POSITION", *corners}}}, {"material", index}});
        return index;
    }

    std::size_t addAccessor(const Floats& floats, std::size_t width) {
        Floats least(floats.begin(), floats.begin() + static_cast<std::ptrdiff_t>(width));
        Floats most = least;
        for (std::size_t index = 0; index < floats.size(); ++index) {
            least[index % width] = std::min(least[index % width], floats[index]);
            most[index % width] = std::max(most[index % width], floats[index]);
        }
        const qsizetype length = std::ssize(std::as_bytes(std::span(floats)));
        const std::size_t index = m_json["accessors"].size();
        m_json["bufferViews"].push_back(
            {{"buffer", 0}, {"byteOffset", m_bytes.size()}, {"byteLength", length}});
        m_json["accessors"].push_back(
            {{"bufferView", index},
             {"componentType", 5126},  // float32
             {"count", floats.size() / width},
             {"type", width == 1 ? "SCALAR" : "VEC" + std::to_string(width)},
             {"min", least},
             {"max", most}});
        m_bytes.append(reinterpret_cast<const char*>(floats.data()), length);
        return index;
    }

    // For the newest node.
    void addChannel(const char* path, std::size_t times, std::size_t values, const char* between) {
        Json& animation = m_json["animations"][0];
        animation["channels"].push_back(
            {{"sampler", animation["samplers"].size()},
             {"target", {{"node", m_json["nodes"].size() - 1}, {"path", path}}}});
        animation["samplers"].push_back(
            {{"input", times}, {"output", values}, {"interpolation", between}});
    }

    double m_start;
    double m_end;
    // An ordered object moves its members as it grows, so they are all here from the start.
    Json m_json = Json::parse(R"({"asset": {"version": "2.0", "generator": "Arcwright"}, "scene": 0,
        "scenes": [{"nodes": []}], "nodes": [], "meshes": [], "materials": [],
        "animations": [{"name": "Run", "channels": [], "samplers": []}],
        "accessors": [], "bufferViews": [], "buffers": []})");
    QByteArray m_bytes;
    std::optional<std::size_t> m_ball;
    std::optional<std::size_t> m_dart;
};

}  // namespace

void writeGltf(const RunToSave& run, const Write& write) {
    std::size_t keyframes = 0;
    double start = std::numeric_limits<double>::infinity();
    double end = -start;
    for (const RunToSave::Item& item : run.items) {
        end = std::max(end, item.track.life().to);
        keyframes += item.track.size();
        start = std::min(start, item.track.timeOf(0));
    }
    if (keyframes > mostKeyframes) {
        throw FileError(tr("a glTF animation is limited to %1 samples", mostKeyframes));
    }
    constexpr double longestWait = 60.0;  // s; a later start is a clock, and not a delay
    const double first = std::max(run.span.from, 0.0);
    Gltf gltf(start > first && start < first + longestWait ? first : start, end);
    for (const Event& event : run.events) {
        if (event.kind == EventKind::bookmark) gltf.addBookmark(event);
    }
    const std::vector<std::string> names = distinctNames(run);
    for (std::size_t index = 0; index < names.size(); ++index)
        gltf.add(names[index], run.items[index]);
    gltf.writeTo(write);
}

}  // namespace arcwright
