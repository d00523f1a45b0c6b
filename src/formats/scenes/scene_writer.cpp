#include "formats/scenes/ghost_json.h"
#include "formats/scenes/json_text.h"
#include "formats/scenes/json_values.h"
#include "formats/scenes/scene_file.h"
#include "scene/variants.h"

#include <nlohmann/json.hpp>

namespace arcwright {
namespace {

using OrderedJson = nlohmann::ordered_json;

// A dot in the key steps into a nested object.
OrderedJson& memberAt(OrderedJson& object, std::string_view key) {
    const std::size_t dot = key.find('.');
    OrderedJson& member = object[std::string(key.substr(0, dot))];
    return dot == std::string_view::npos ? member : memberAt(member, key.substr(dot + 1));
}

void writeUnknownKeys(const UnknownKeys& unknownKeys, OrderedJson& object) {
    for (const auto& [path, text] : unknownKeys) {
        OrderedJson* member = &object;
        for (const std::string& key : path) member = &(*member)[key];
        *member = OrderedJson::parse(text);
    }
}

// A variant has its overrides in the file, and anything else what is not the default.
template <typename Owner>
bool isWritten(const Owner& owner, std::string_view key, bool isDefault) {
    if constexpr (requires { owner.overrides; }) {
        if (!owner.basedOn.empty() && isInherited(key)) return owner.overrides.contains(key);
    }
    return !isDefault;
}

template <typename Owner>
void writeParameters(const Owner& owner, OrderedJson& object) {
    for (const Parameter<Owner>& parameter : parametersOf<Owner>()) {
        const Value value = parameter.get(owner);
        if (parameter.info.alwaysWritten ||
            isWritten(owner, parameter.info.key, value == parameter.defaultValue())) {
            memberAt(object, parameter.info.key) = valueToJson(value, parameter.info);
        }
    }
    writeUnknownKeys(owner.unknownKeys, object);
}

template <glm::length_t size>
void writePoints(const std::vector<glm::vec<size, double>>& points, OrderedJson& object) {
    for (const auto& point : points) {
        OrderedJson& numbers = object["points"].emplace_back();
        for (int axis = 0; axis < size; ++axis) numbers.push_back(point[axis]);
    }
}

OrderedJson jsonOf(const ImportedValues& values) {
    OrderedJson object;
    for (const auto& [key, text] : values) object[key] = OrderedJson::parse(text);
    return object;
}

// Each of these writes the keys that are no parameters.
void writeOwnKeys(const Missile& /*missile*/, OrderedJson& /*object*/) {}

void writeOwnKeys(const World& world, OrderedJson& object) {
    if (!world.unsupportedSettings.empty())
        object["unsupportedSettings"] = world.unsupportedSettings;
    if (!world.imported.empty()) object["imported"] = jsonOf(world.imported);
}

void writeOwnKeys(const Obstacle& obstacle, OrderedJson& object) {
    writePoints(obstacle.points, object);
}

void writeOwnKeys(const GameLevel& level, OrderedJson& object) {
    if (!level.switchedOff.empty()) object["switchedOff"] = level.switchedOff;
}

void writeOwnKeys(const Body& body, OrderedJson& object) {
    if (isWritten(body, chargeCurveKey, body.charge.curve.empty()))
        memberAt(object, chargeCurveKey) = body.charge.curve;
    for (const BodyCollider& collider : body.colliders) {
        if (followsBase(body, collidersKey)) break;
        OrderedJson& json = object["colliders"].emplace_back();
        writeParameters(collider, json);
        writePoints(collider.points, json);
    }
    if (!body.source.settings.empty()) object["source"]["settings"] = body.source.settings;
    if (!body.source.imported.empty()) object["source"]["imported"] = jsonOf(body.source.imported);
}

void writeOwnKeys(const Aircraft& aircraft, OrderedJson& object) {
    for (const glm::dvec3& waypoint : aircraft.pilot.waypoints) {
        object["pilot"]["waypoints"].push_back(valueToJson(waypoint, {}));
    }
    // A pilot that doesn't say its kind is the navigator.
    if (object.contains("pilot") && aircraft.pilot.kind == PilotKind::none)
        object["pilot"]["kind"] = "none";
    for (const Input& input : aircraft.inputs) {
        writeParameters(input, object["inputs"].emplace_back(OrderedJson{{"step", input.step}}));
    }
}

void writeOwnKeys(const Recording& recording, OrderedJson& object) {
    if (!recording.options.columns.empty()) object["import"]["columns"] = recording.options.columns;
    if (!recording.hiddenTracks.empty()) object["hiddenTracks"] = recording.hiddenTracks;
}

template <typename Owner>
void writeObjects(const std::vector<Owner>& objects, const char* key, OrderedJson& top) {
    for (const Owner& object : objects) {
        OrderedJson& json = top[key].emplace_back(OrderedJson{{"name", object.name}});
        if (!object.group.empty()) json["group"] = object.group;
        writeParameters(object, json);
        writeOwnKeys(object, json);
    }
}

}  // namespace

std::string writeScene(const Scene& scene) {
    OrderedJson top{{"format", sceneFormat}, {"version", sceneVersion}};
    writeParameters(scene.world, top["world"]);
    writeOwnKeys(scene.world, top["world"]);
    writeObjects(scene.bodies, "bodies", top);
    writeObjects(scene.obstacles, "obstacles", top);
    writeObjects(scene.levels, "levels", top);
    writeObjects(scene.aircraft, "aircraft", top);
    writeObjects(scene.missiles, "missiles", top);
    writeObjects(scene.recordings, "recordings", top);
    if (scene.comparison != Comparison{}) writeParameters(scene.comparison, top["comparison"]);
    for (const Goal& goal : scene.goals) writeParameters(goal, top["goals"].emplace_back());
    if (scene.trim != Trim{}) writeParameters(scene.trim, top["timeline"]);
    for (const Bookmark& bookmark : scene.bookmarks)
        writeParameters(bookmark, top["bookmarks"].emplace_back());
    for (const Ghost& ghost : scene.ghosts)
        writeUnknownKeys(ghost.unknownKeys, top["ghosts"].emplace_back(ghostToJson(ghost)));
    writeUnknownKeys(scene.unknownKeys, top);
    return printJson(top);
}

}  // namespace arcwright
