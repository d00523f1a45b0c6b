#include "formats/file_error.h"
#include "formats/scenes/ghost_json.h"
#include "formats/scenes/json_text.h"
#include "formats/scenes/json_values.h"
#include "formats/scenes/scene_file.h"
#include "scene/objects.h"
#include "scene/text.h"
#include "scene/translation.h"
#include "scene/validation.h"
#include "scene/variants.h"

#include <nlohmann/json.hpp>

namespace arcwright {
namespace {

using Json = nlohmann::json;
using Warnings = std::vector<std::string>;

// One JSON object. Its keys are taken out as they are understood, so what is left is unknown.
class Members {
public:
    Members(Json json, const std::string& path, Warnings& warnings)
        : m_json(std::move(json)), m_prefix(path.empty() ? "" : path + '.'), m_warnings(warnings) {
        if (!m_json.is_object()) {
            refuseValue(path.empty() ? tr("line %1", 1) : path, tr("an object, { ... }"), m_json);
        }
    }

    std::string pathOf(std::string_view key) const { return m_prefix + std::string(key); }
    std::size_t size() const { return m_json.size(); }

    // Whether keys have been looked for in a nested object of that name.
    bool hasNested(const std::string& key) const { return m_nested.contains(key); }

    // A dot in the key steps into a nested object.
    std::optional<Json> take(std::string_view key) {
        const std::size_t dot = key.find('.');
        if (dot == std::string_view::npos) return takeOwn(key);
        const std::string outer(key.substr(0, dot));
        if (auto json = takeOwn(outer)) {
            m_nested.try_emplace(outer, std::move(*json), pathOf(outer), m_warnings);
        }
        const auto nested = m_nested.find(outer);
        return nested == m_nested.end() ? std::nullopt : nested->second.take(key.substr(dot + 1));
    }

    void keepTheRest(UnknownKeys& kept, const std::vector<std::string>& outer = {}) const {
        const auto extended = [&](const std::string& key) {
            std::vector<std::string> path = outer;
            path.push_back(key);
            return path;
        };
        for (const auto& [key, nested] : m_nested) nested.keepTheRest(kept, extended(key));
        for (const auto& [key, value] : m_json.items()) {
            kept[extended(key)] = value.dump();
            m_warnings.push_back(pathOf(key) + ": " + tr("unknown key; it has no effect"));
        }
    }

private:
    std::optional<Json> takeOwn(std::string_view key) {
        std::optional<Json> taken;
        for (auto member = m_json.begin(); member != m_json.end();) {
            if (!equalButForCase(member.key(), key)) {
                ++member;
                continue;
            }
            if (taken) {
                throw FileError(pathOf(key) + ": " +
                                tr("this key is given twice, in different letter case; keep one"));
            }
            if (member.key() != key) {
                m_warnings.push_back(pathOf(member.key()) + ": " + tr("read as %1", inQuotes(key)));
            }
            taken.emplace(std::move(*member));
            member = m_json.erase(member);
        }
        return taken;
    }

    Json m_json;
    std::string m_prefix;
    Warnings& m_warnings;
    std::map<std::string, Members> m_nested;
};

template <typename Owner>
void readParameters(Members& members, Owner& owner) {
    for (const Parameter<Owner>& parameter : parametersOf<Owner>()) {
        const ParameterInfo& info = parameter.info;
        const std::optional<Json> json = members.take(info.key);
        if (!json) continue;
        if constexpr (requires { owner.overrides; }) {
            // With null, a variant leaves out what its base has.
            if (followsBase(owner, info.key) && owner.overrides.emplace(info.key).second &&
                json->is_null() && valueToJson(parameter.get(owner), info).is_null())
                continue;
        }
        parameter.set(owner,
                      valueFromJson(*json, info, parameter.get(owner), members.pathOf(info.key)));
    }
    members.keepTheRest(owner.unknownKeys);
}

Json takeList(Members& members, const std::string& key, std::size_t limit) {
    std::optional<Json> list = members.take(key);
    if (!list) return Json::array();
    if (!list->is_array()) refuseValue(members.pathOf(key), tr("a list, [ ... ]"), *list);
    if (list->size() > limit) {
        throw FileError(members.pathOf(key) + ": " + tr("at most %1 are allowed", limit));
    }
    return std::move(*list);
}

std::vector<std::string> takeNames(Members& members, const std::string& key) {
    std::vector<std::string> names;
    for (const Json& name : takeList(members, key, limits::steps)) {
        if (!name.is_string()) refuseValue(members.pathOf(key), tr("a list of names"), name);
        names.push_back(name.get<std::string>());
    }
    return names;
}

std::set<std::string> takeNameSet(Members& members, const std::string& key) {
    const std::vector<std::string> names = takeNames(members, key);
    return {names.begin(), names.end()};
}

Json takeObject(Members& members, const std::string& key) {
    Json object = members.take(key).value_or(Json::object());
    if (!object.is_object()) refuseValue(members.pathOf(key), tr("an object, { ... }"), object);
    return object;
}

ImportedValues takeImportedValues(Members& members, const std::string& key) {
    ImportedValues values;
    const Json object = takeObject(members, key);
    for (const auto& [name, value] : object.items()) values[name] = value.dump();
    return values;
}

template <glm::length_t size>
std::vector<glm::vec<size, double>> takePoints(Members& members) {
    std::vector<glm::vec<size, double>> points;
    for (const Json& json : takeList(members, "points", limits::outlinePoints)) {
        if (!json.is_array() || json.size() != size ||
            !std::all_of(json.begin(), json.end(), std::mem_fn(&Json::is_number))) {
            refuseValue(itemOf(members.pathOf("points"), points.size()),
                        size == 2 ? tr("a list of two numbers, [x, y]")
                                  : tr("a list of three numbers, [x, y, z]"),
                        json);
        }
        points.emplace_back();
        for (int axis = 0; const Json& number : json) points.back()[axis++] = number.get<double>();
    }
    return points;
}

// Each of these reads the keys that are no parameters.
template <typename Owner>
void readOwnKeys(Members& /*members*/, Owner& /*owner*/, Warnings& /*warnings*/) {}

void readOwnKeys(Members& members, World& world, Warnings& /*warnings*/) {
    world.unsupportedSettings = takeNames(members, "unsupportedSettings");
    world.imported = takeImportedValues(members, "imported");
}

void readOwnKeys(Members& members, Obstacle& obstacle, Warnings& /*warnings*/) {
    obstacle.points = takePoints<2>(members);
}

void readOwnKeys(Members& members, GameLevel& level, Warnings& /*warnings*/) {
    level.switchedOff = takeNameSet(members, "switchedOff");
}

void readOwnKeys(Members& members, Body& body, Warnings& warnings) {
    for (Json& json : takeList(members, "colliders", limits::bodyColliders)) {
        Members entry(std::move(json), itemOf(members.pathOf("colliders"), body.colliders.size()),
                      warnings);
        body.colliders.emplace_back().points = takePoints<3>(entry);
        readParameters(entry, body.colliders.back());
    }
    if (!body.colliders.empty()) body.overrides.emplace(collidersKey);
    if (const std::optional<Json> curve = members.take(chargeCurveKey)) {
        if (!curve->is_array() ||
            !std::all_of(curve->begin(), curve->end(), std::mem_fn(&Json::is_number)))
            refuseValue(members.pathOf(chargeCurveKey), tr("a list of numbers"), *curve);
        body.charge.curve = curve->get<std::vector<double>>();
        body.overrides.emplace(chargeCurveKey);
    }
    const Json settings = takeObject(members, "source.settings");
    for (const auto& [name, value] : settings.items()) {
        if (!value.is_string())
            refuseValue(members.pathOf("source.settings." + name), tr("text"), value);
        body.source.settings[name] = value.get<std::string>();
    }
    body.source.imported = takeImportedValues(members, "source.imported");
}

void readOwnKeys(Members& members, Aircraft& aircraft, Warnings& warnings) {
    std::vector<glm::dvec3>& waypoints = aircraft.pilot.waypoints;
    for (const Json& json : takeList(members, "pilot.waypoints", limits::waypoints)) {
        const std::string path = itemOf(members.pathOf("pilot.waypoints"), waypoints.size());
        waypoints.push_back(std::get<glm::dvec3>(valueFromJson(json, {}, glm::dvec3(0.0), path)));
    }
    if (members.hasNested("pilot"))
        aircraft.pilot.kind = PilotKind::navigator;  // unless it says otherwise

    for (Json& json : takeList(members, "inputs", limits::steps)) {
        Members entry(std::move(json), itemOf(members.pathOf("inputs"), aircraft.inputs.size()),
                      warnings);
        const Json step = entry.take("step").value_or(0);
        if (!step.is_number() || step < 0 || step > limits::steps ||
            step != step.get<std::int64_t>()) {
            refuseValue(entry.pathOf("step"), tr("a whole number from 0 to %1", limits::steps),
                        step);
        }
        Input& input = aircraft.inputs.emplace_back();
        input.step = step.get<std::int64_t>();
        readParameters(entry, input);
    }
    std::ranges::stable_sort(aircraft.inputs, {}, &Input::step);
}

void readOwnKeys(Members& members, Recording& recording, Warnings& /*warnings*/) {
    const Json columns = takeObject(members, "import.columns");
    const std::string path = members.pathOf("import.columns");
    for (const auto& [role, column] : columns.items()) {
        if (!column.is_string() && !column.is_number_unsigned()) {
            refuseValue(path + '.' += role, tr("a column's title or number"), column);
        }
        recording.options.columns[role] =
            column.is_string() ? column.get<std::string>() : column.dump();
    }
    recording.hiddenTracks = takeNameSet(members, "hiddenTracks");
}

template <typename Owner>
void readSection(Members& top, const std::string& key, Owner& owner, Warnings& warnings) {
    if (auto json = top.take(key)) {
        Members members(std::move(*json), key, warnings);
        readOwnKeys(members, owner, warnings);
        readParameters(members, owner);
    }
}

template <typename Owner>
std::vector<Owner> readObjects(Members& top, const std::string& key, std::size_t limit,
                               Warnings& warnings) {
    std::vector<Owner> objects;
    for (Json& json : takeList(top, key, limit)) {
        Members members(std::move(json), itemOf(key, objects.size()), warnings);
        Owner& object = objects.emplace_back();
        if (const auto name = members.take("name")) {
            if (name->is_string()) object.name = name->template get<std::string>();
            if (object.name.empty()) {
                refuseValue(members.pathOf("name"), tr("text that is not empty"), *name);
            }
        }
        if (const auto group = members.take("group")) {
            object.group = std::get<std::string>(
                valueFromJson(*group, {}, std::string(), members.pathOf("group")));
        }
        readOwnKeys(members, object, warnings);
        readParameters(members, object);
    }
    return objects;
}

void checkHeader(Members& top) {
    if (const auto format = top.take("format"); format && *format != sceneFormat) {
        refuseValue("format", inQuotes(sceneFormat), *format);
    }
    const std::optional<Json> version = top.take("version");
    if (!version) return;
    if (version->is_number() && *version > sceneVersion) {
        throw FileError(
            "version: " +
            tr("%1 is newer than this program, which reads version %2; update Arcwright to open it",
               version->dump(), sceneVersion));
    }
    if (*version != sceneVersion) refuseValue("version", std::to_string(sceneVersion), *version);
}

}  // namespace

LoadedScene readScene(std::string_view text) {
    LoadedScene loaded;
    auto& [scene, warnings] = loaded;
    Members top(parseJson(text), "", warnings);
    const std::size_t keyCount = top.size();
    checkHeader(top);
    readSection(top, "world", scene.world, warnings);
    readSection(top, "comparison", scene.comparison, warnings);
    scene.bodies = readObjects<Body>(top, "bodies", limits::bodies, warnings);
    scene.obstacles = readObjects<Obstacle>(top, "obstacles", limits::obstacles, warnings);
    scene.aircraft = readObjects<Aircraft>(top, "aircraft", limits::bodies, warnings);
    scene.missiles = readObjects<Missile>(top, "missiles", limits::bodies, warnings);
    scene.levels = readObjects<GameLevel>(top, "levels", limits::levels, warnings);
    scene.recordings = readObjects<Recording>(top, "recordings", limits::recordings, warnings);
    for (Json& json : takeList(top, "goals", limits::goals)) {
        Members members(std::move(json), itemOf("goals", scene.goals.size()), warnings);
        readParameters(members, scene.goals.emplace_back());
    }
    readSection(top, "timeline", scene.trim, warnings);
    for (Json& json : takeList(top, "bookmarks", limits::bookmarks)) {
        Members members(std::move(json), itemOf("bookmarks", scene.bookmarks.size()), warnings);
        readParameters(members, scene.bookmarks.emplace_back());
    }
    for (const Json& json : takeList(top, "ghosts", limits::ghosts))
        scene.ghosts.push_back(ghostFromJson(json, itemOf("ghosts", scene.ghosts.size())));
    if (top.size() == keyCount) {
        throw FileError("format: " + tr("this is not a scene, which starts with \"format\": %1",
                                        inQuotes(sceneFormat)));
    }
    top.keepTheRest(scene.unknownKeys);

    nameTheUnnamed(scene);
    for (Body& body : scene.bodies) {
        if (body.basedOn.empty()) body.overrides.clear();
    }
    inheritValues(scene);
    if (const auto problem = checkScene(scene)) {
        throw FileError(problem->key + ": " + problem->cause);
    }
    return loaded;
}

}  // namespace arcwright
