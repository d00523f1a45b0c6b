#include "panels/inspector/property.h"

#include "panels/inspector/aim_properties.h"
#include "panels/inspector/flags_editors.h"
#include "scene/translation.h"
#include "scene/world.h"

namespace arcwright::ui {
namespace {

// Layers only concern a game's level.
bool isIdleIn(const Scene& scene, std::string_view key) {
    if (key == "layer" && hasGodotLayers(scene.world)) return true;
    return scene.levels.empty() &&
           (key == "layer" || key == "collisionMask" || key == "includeLayers");
}

bool isAirIdleIn(const Scene& scene) {
    return scene.world.air == Atmosphere{} && std::ranges::none_of(scene.bodies, feelsAir);
}

// What gains a launcher moves to it, or its place on the map would become an offset from it.
template <typename Owner>
void setByUser(const Parameter<Owner>& parameter, Owner& owner, const Value& value) {
    if constexpr (requires { owner.launcher; }) {
        const bool stoodAlone = owner.launcher.object.empty();
        parameter.set(owner, value);
        if (stoodAlone && !owner.launcher.object.empty()) owner.position = {};
    } else {
        parameter.set(owner, value);
    }
}

template <typename Owner>
Property propertyOf(const Parameter<Owner>& parameter, const Document& document) {
    Property property = makeProperty<Owner>(
        parameter.info, parameter.defaultValue(), document,
        [&](const Owner& owner) {
            const bool isIdle = isIdleIn(document.scene(), parameter.info.key) ||
                                (std::is_same_v<Owner, World> && parameter.info.group == "Air" &&
                                 isAirIdleIn(document.scene()));
            return parameter.matters(owner) && !isIdle ? std::optional(parameter.get(owner))
                                                       : std::nullopt;
        },
        [&](Owner& owner, const Value& value) { setByUser(parameter, owner, value); });
    property.canBeReset = parameter.info.key != "file" || std::is_same_v<Owner, Body>;
    return property;
}

template <typename Owner>
std::vector<Property> propertiesOf(std::span<const Parameter<Owner>> parameters,
                                   const Document& document) {
    std::vector<Property> properties;
    for (const Parameter<Owner>& parameter : parameters) {
        if (!parameter.info.group.empty()) properties.push_back(propertyOf(parameter, document));
    }
    return properties;
}

template <typename Owner>
std::vector<Property> withAim(bool planar, const Document& document) {
    std::vector<Property> properties = aimProperties<Owner>(planar, document);
    std::ranges::move(propertiesOf(parametersOf<Owner>(), document),
                      std::back_inserter(properties));
    std::ranges::stable_partition(
        properties, [](const Property& each) { return each.info->group == "Variant"; });
    return properties;
}

// A row for each of the first waypoints. Like any row, one that has no value is not shown.
std::vector<Property> waypointProperties(const Document& document) {
    constexpr std::size_t rows = 24;
    struct Row {
        std::string key;
        std::string label;
        ParameterInfo info;
    };
    static std::array<Row, rows> described;
    std::vector<Property> properties;
    for (std::size_t index = 0; index < rows; ++index) {
        auto& [key, label, info] = described.at(index);
        key = "waypoint " + std::to_string(index + 1);
        label = Document::tr("Waypoint %1").arg(index + 1).toStdString();
        info = {.key = key,
                .group = translatable("Route"),
                .label = label,
                .unit = "m",
                .range = {-600, 600},
                .help = translatable(
                    "Double-click in the viewport to place another, or on one to remove it.")};
        const auto get = [index](const Aircraft& aircraft) -> std::optional<Value> {
            const Pilot& pilot = aircraft.pilot;
            if (!followsWaypoints(pilot) || index >= pilot.waypoints.size()) return std::nullopt;
            return pilot.waypoints[index];
        };
        const auto set = [index](Aircraft& aircraft, const Value& value) {
            aircraft.pilot.waypoints[index] = std::get<glm::dvec3>(value);
        };
        properties.push_back(makeProperty<Aircraft>(info, glm::dvec3(0.0), document, get, set));
        properties.back().canBeReset = false;
    }
    return properties;
}

std::vector<Property> aircraftProperties(const Document& document) {
    std::vector<Property> properties = propertiesOf(parametersOf<Aircraft>(), document);
    const auto start = std::ranges::find(
        properties, "Start", [](const Property& property) { return property.info->group; });
    const std::vector<Property> route = waypointProperties(document);
    properties.insert(start, route.begin(), route.end());
    return properties;
}

// Of an outline's size, only the z counts.
std::vector<Property> obstacleProperties(const Document& document) {
    static const ParameterInfo depth{
        .key = "depth",
        .group = "Shape",
        .label = translatable("Depth"),
        .unit = "m",
        .range = {0.05, 20},
        .limit = Limit::aboveZero,
        .help = translatable("How far a polygon or a polyline is extruded along its own z axis.")};
    const auto get = [&document](const Obstacle& obstacle) -> std::optional<Value> {
        if (!hasPoints(obstacle) || isPlanar(document.scene().world)) return std::nullopt;
        return obstacle.size.z;
    };
    const auto set = [](Obstacle& obstacle, const Value& value) {
        obstacle.size.z = std::get<double>(value);
    };
    std::vector<Property> properties = propertiesOf(parametersOf<Obstacle>(), document);
    properties.insert(
        std::ranges::find(properties, "size", [](const Property& each) { return each.info->key; }),
        makeProperty<Obstacle>(depth, Obstacle{}.size.z, document, get, set));
    return properties;
}

// One property that acts on the objects of both.
Property joined(const Property& first, const Property& second) {
    const auto values = [first, second](const Scene& scene) {
        std::vector<Value> all = first.values(scene);
        std::ranges::move(second.values(scene), std::back_inserter(all));
        return all;
    };
    const auto change = [first, second](Scene& scene, const std::function<void(Value&)>& edit) {
        first.change(scene, edit);
        second.change(scene, edit);
    };
    return {first.info, first.defaultValue, values, change};
}

// Those that obstacles share with other kinds of object.
std::vector<Property> sharedProperties(const Document& document) {
    std::vector<Property> ofOthers = propertiesOf(parametersOf<Body>(), document);
    std::ranges::move(propertiesOf(parametersOf<Aircraft>(), document),
                      std::back_inserter(ofOthers));
    std::ranges::move(propertiesOf(parametersOf<Missile>(), document),
                      std::back_inserter(ofOthers));
    std::ranges::move(propertiesOf(parametersOf<Recording>(), document),
                      std::back_inserter(ofOthers));
    std::vector<Property> shared;
    for (Property property : propertiesOf(parametersOf<Obstacle>(), document)) {
        bool isShared = false;
        for (const Property& other : ofOthers) {
            // A body's shapes are not an obstacle's.
            if (other.info->key != property.info->key ||
                !std::ranges::equal(other.info->options, property.info->options, {}, &Option::id,
                                    &Option::id))
                continue;
            property = joined(property, other);
            isShared = true;
        }
        if (isShared) shared.push_back(property);
    }
    return shared;
}

}  // namespace

Subject subjectOf(const Document& document) {
    const Scene& scene = document.scene();
    const bool planar = isPlanar(scene.world);
    Subject subject = Subject::world;
    const auto consider = [&](const auto& list, Subject own) {
        if (std::ranges::none_of(list,
                                 [&](const auto& object) { return document.isSelected(object); })) {
            return;
        }
        subject = subject == Subject::world ? own : Subject::mixture;
    };
    consider(scene.bodies, planar ? Subject::planarBodies : Subject::bodies);
    consider(scene.aircraft, Subject::aircraft);
    consider(scene.missiles, planar ? Subject::planarMissiles : Subject::missiles);
    consider(scene.obstacles, Subject::obstacles);
    consider(scene.levels, Subject::levels);
    consider(scene.recordings, Subject::recordings);
    return subject;
}

std::vector<Property> propertiesOf(Subject subject, const Document& document) {
    switch (subject) {
        case Subject::world: return propertiesOf(parametersOf<World>(), document);
        case Subject::bodies: return withAim<Body>(false, document);
        case Subject::planarBodies: return withAim<Body>(true, document);
        case Subject::aircraft: return aircraftProperties(document);
        case Subject::missiles: return withAim<Missile>(false, document);
        case Subject::planarMissiles: return withAim<Missile>(true, document);
        case Subject::obstacles: return obstacleProperties(document);
        case Subject::levels: return propertiesOf(parametersOf<GameLevel>(), document);
        case Subject::recordings: return propertiesOf(parametersOf<Recording>(), document);
        case Subject::mixture: return sharedProperties(document);
    }
    return {};
}

}  // namespace arcwright::ui
