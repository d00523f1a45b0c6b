#include "link/editor_messages.h"

#include "collision/collider.h"
#include "exchange/game_object.h"
#include "exchange/script_fields.h"
#include "formats/scenes/json_values.h"
#include "link/limits.h"
#include "scene/objects.h"
#include "scene/world.h"

#include <nlohmann/json.hpp>

#include <unordered_map>

namespace arcwright {
namespace {

using Message = nlohmann::ordered_json;

Message listOf(const glm::dvec3& vector) { return {vector.x, vector.y, vector.z}; }
Message listOf(const glm::dquat& turn) { return {turn.x, turn.y, turn.z, turn.w}; }

Message listOf(const std::vector<glm::dvec3>& points) {
    Message list = Message::array();
    for (const glm::dvec3& point : points) list.push_back(listOf(point));
    return list;
}

// Paths never cross the link, and the rest is of use only to the editor.
bool staysInEditor(std::string_view key) {
    static const Names keys{"file", "scale", "color", "hidden", "basedOn", "outcome", "model"};
    return keys.contains(key) || key.starts_with("source.") || key.starts_with("target.");
}

template <typename Owner>
Message parameterValues(const World& world, const Owner& owner) {
    Message values;
    for (const auto& parameter : parametersOf<Owner>()) {
        const ParameterInfo& info = parameter.info;
        if (staysInEditor(info.key)) continue;
        values[std::string(info.key)] =
            valueToJson(valueInWorld(world, info, parameter.get(owner)), info);
    }
    return values;
}

void setPose(Message& values, const GamePose& pose) {
    values["position"] = listOf(pose.position);
    values["orientation"] = listOf(pose.orientation);
}

Message designValues(const World& world, const Body& body) {
    const GameBody object = gameObjectOf(world, body);
    Message values = parameterValues(world, body);
    for (const char* key : {"shape", "height", "size", "rotation"}) values.erase(key);
    setPose(values, object);
    values["velocity"] = listOf(object.velocity);
    values["angularVelocity"] = listOf(object.angularVelocity);
    values["launch.velocityChange"] = listOf(object.launch.velocityChange);
    values["launch.impulse"] = listOf(object.launch.impulse);
    values["launch.force"] = listOf(object.launch.force);
    values["centreOfMass"] = listOf(object.centreOfMass);
    values["charge.curve"] = body.charge.curve;
    for (const BodyCollider& collider : object.colliders) {
        Message shape = parameterValues(World{}, collider);
        shape.erase("rotation");
        setPose(shape, {collider.position, orientationOf(collider.rotation)});
        shape["points"] = listOf(collider.points);
        values["colliders"].push_back(std::move(shape));
    }
    return values;
}

Message designValues(const World& world, const Aircraft& aircraft) {
    Message values = parameterValues(world, aircraft);
    setPose(values, gameObjectOf(world, aircraft));
    values["pilot.waypoints"] = listOf(aircraft.pilot.waypoints);
    Message& inputs = values["inputs"] = Message::array();
    for (const Input& input : aircraft.inputs) {
        Message& entry = inputs.emplace_back(Message{{"step", input.step}});
        for (const auto& parameter : parametersOf<Input>()) {
            if (const Value value = parameter.get(input); value != parameter.defaultValue())
                entry[std::string(parameter.info.key)] = valueToJson(value, parameter.info);
        }
    }
    return values;
}

Message designValues(const World& world, const Missile& missile) {
    const GameMissile object = gameObjectOf(world, missile);
    Message values = parameterValues(world, missile);
    setPose(values, object);
    values["velocity"] = listOf(object.velocity);
    return values;
}

std::string worldMessage(const Scene& scene) {
    Message values = parameterValues(scene.world, scene.world);
    values["dimensions"] = isPlanar(scene.world) ? 2 : 3;  // some engines have no choice
    values["groundLevel"] = valueToJson(levelGroundOf(scene), {});
    return Message{{"type", "world"}, {"values", std::move(values)}}.dump();
}

template <typename Mover>
void addChanged(const std::vector<Mover>& before, const std::vector<Mover>& now, const World& world,
                const char* kind, SceneUpdate& update) {
    std::unordered_map<std::string_view, const Mover*> known;
    for (const Mover& mover : before) known[mover.name] = &mover;
    for (const Mover& mover : now) {
        const auto found = known.find(mover.name);
        if (found != known.end() && *found->second == mover) continue;
        std::string text = Message{{"type", "design"},
                                   {"name", mover.name},
                                   {"kind", kind},
                                   {"values", designValues(world, mover)}}
                               .dump();
        if (text.size() > limits::linkMessageBytes) {
            update.tooLarge.push_back(mover.name);
        } else {
            update.messages.push_back(std::move(text));
        }
    }
}

}  // namespace

SceneUpdate updateBetween(const Scene* before, const Scene& now) {
    SceneUpdate update;
    if (std::string world = worldMessage(now); !before || world != worldMessage(*before))
        update.messages.push_back(std::move(world));
    // These two change an object's own axes.
    const bool keepsAxes = before && isPlanar(before->world) == isPlanar(now.world) &&
                           before->world.timestep == now.world.timestep;
    const Scene nothing;
    const Scene& known = keepsAxes ? *before : nothing;
    addChanged(known.bodies, now.bodies, now.world, "body", update);
    addChanged(known.aircraft, now.aircraft, now.world, "aircraft", update);
    addChanged(known.missiles, now.missiles, now.world, "missile", update);
    return update;
}

std::string revisionMessage(std::int64_t number) {
    return Message{{"type", "revision"}, {"number", number}}.dump();
}

std::string receiptMessage(std::int64_t bytes) {
    return Message{{"type", "received"}, {"bytes", bytes}}.dump();
}

std::string fireMessage(const std::string& name) {
    return Message{{"type", "fire"}, {"name", name}}.dump();
}

}  // namespace arcwright
