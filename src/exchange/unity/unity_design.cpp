#include "exchange/unity/unity_design.h"

#include "collision/collider.h"
#include "exchange/game_object.h"
#include "exchange/script_fields.h"
#include "exchange/unity/unity_world.h"
#include "exchange/unity/unity_writing/unity_text.h"
#include "flight/inputs.h"
#include "scene/axis_locks.h"
#include "scene/text.h"
#include "scene/translation.h"
#include "scene/validation.h"
#include "scene/world.h"

namespace arcwright {
namespace {

// The recorded controls, by their names in C#.
constexpr auto recordedControls =
    std::to_array<std::pair<const char*, double Controls::*>>({{"throttle", &Controls::throttle},
                                                               {"strafe", &Controls::strafe},
                                                               {"turn", &Controls::turn},
                                                               {"pitch", &Controls::pitch},
                                                               {"roll", &Controls::roll},
                                                               {"gun", &Controls::gun},
                                                               {"missile", &Controls::missile},
                                                               {"bomb", &Controls::bomb},
                                                               {"flare", &Controls::flare}});

std::string yamlOf(const Value& value, Limit limit = Limit::none) {
    if (const auto* number = std::get_if<double>(&value)) {
        const bool isWhole = limit == Limit::seed || limit == Limit::burstCount;
        return isWhole ? decimalText(*number, 0) : shortestText(*number);
    }
    if (const auto* number = std::get_if<std::optional<double>>(&value))
        return shortestText(number->value_or(unsetInScripts));
    if (const auto* flag = std::get_if<bool>(&value)) return yamlFlag(*flag);
    if (const auto* choice = std::get_if<Choice>(&value)) return std::to_string(choice->index);
    if (const auto* text = std::get_if<std::string>(&value)) return yamlText(*text);
    return yamlVector(std::get<glm::dvec3>(value));
}

std::string line(std::string_view name, const Value& value) {
    return yamlField(name, yamlOf(value));
}

template <typename Item>
std::string listOfValues(std::string_view name, const std::vector<Item>& values) {
    std::vector<std::string> items;
    items.reserve(values.size());
    for (const Item& value : values) items.push_back(yamlOf(value));
    return yamlList(name, items);
}

std::string colliderFields(const std::vector<BodyCollider>& colliders) {
    std::string text = "  colliders:\n";
    for (const BodyCollider& collider : colliders) {
        text.append(line("- shape", Choice{static_cast<std::size_t>(collider.shape)}))
            .append(line("  position", collider.position))
            .append(yamlField("  orientation", yamlRotation(orientationOf(collider.rotation))))
            .append(line("  radius", collider.radius))
            .append(line("  height", collider.height))
            .append(line("  size", collider.size))
            .append(listOfValues("  points", collider.points));
    }
    return text;
}

// Only a pilot's bombs need theirs in the game.
std::string targetFields(const Body& body) {
    const bool isAimed = isOnTrigger(body.launcher) && body.role == WeaponRole::bomb &&
                         body.target.kind == TargetKind::point;
    const Target target = isAimed ? body.target : Target{};
    return line("hasTargetPoint", isAimed) + line("targetPosition", target.position) +
           line("targetVelocity", target.velocity) + line("targetRadius", target.radius);
}

std::string ownFields(const Scene& scene, const Body& body) {
    const World& world = scene.world;
    const GameBody object = gameObjectOf(world, body);
    const AxisLocks locks = axisLocksOf(world, body);
    const glm::dvec3 all(1.0);
    return yamlField("orientation", yamlRotation(object.orientation)) +
           listOfValues("chargeCurve", body.charge.curve) + targetFields(body) +
           line("gravity", inWorld(world, world.gravity)) +
           line("wind", inWorld(world, world.wind)) + line("planar", isPlanar(world)) +
           line("maxAngularSpeed", world.maxAngularSpeed) +
           line("airVelocity", inWorld(world, world.air.velocity)) +
           line("airDensity", world.air.density) + line("speedOfSound", world.air.speedOfSound) +
           line("freeAxes", withoutLocked(locks.motion, all)) +
           line("freeSpinAxes",
                hasFrozenRotation(body) ? glm::dvec3(0.0) : withoutLocked(locks.rotation, all)) +
           line("canSleep", body.canSleep) +
           yamlField("detection", !body.continuous   ? "0"
                                  : *body.continuous ? "2"
                                                     : "1") +
           line("layer", body.layer) + yamlLayers("includeLayers", body.includeLayers.bits) +
           yamlLayers("excludeLayers", ~body.collisionMask.bits) +
           line("isBall", body.shape == BodyShape::sphere) + colliderFields(object.colliders) +
           line("rotation", turnInWorld(world, body.rotation)) +
           line("pivot", tidied(object.position - inWorld(world, body.position)));
}

std::string ownFields(const Scene& scene, const Missile& missile) {
    return yamlField("orientation", yamlRotation(gameObjectOf(scene.world, missile).orientation)) +
           line("is2D", usesPhysics2d(scene.world)) + line("planar", isPlanar(scene.world));
}

// Unity can't store "unchanged", so each input has all the controls.
std::string ownFields(const Scene& scene, const Aircraft& aircraft) {
    const std::optional<double> ground = levelGroundOf(scene);
    std::string text = line("gravity", scene.world.gravity) +
                       line("hasGround", ground.has_value()) +
                       line("groundLevel", ground.value_or(0.0)) +
                       listOfValues("waypoints", aircraft.pilot.waypoints);
    text += aircraft.inputs.empty() ? "  inputs: []\n" : "  inputs:\n";
    InputPlayer player(aircraft.inputs);
    for (std::int64_t last = -1; const Input& input : aircraft.inputs) {
        if (std::exchange(last, input.step) == input.step) continue;
        const Controls controls = player.controlsAt(input.step);
        text += yamlField("- step", std::to_string(input.step));
        for (const auto& [name, control] : recordedControls)
            text += line(std::string("  ") + name, controls.*control);
        text += line("  stunt", Choice{static_cast<std::size_t>(controls.stunt)});
    }
    return text;
}

void readOwnValues(const Property& design, Aircraft& aircraft) {
    for (const Property& waypoint : design["waypoints"].items())
        aircraft.pilot.waypoints.push_back(waypoint.vector());
    InputRecorder recorder;
    for (const Property& input : design["inputs"].items()) {
        Controls controls;
        for (const auto& [name, control] : recordedControls)
            controls.*control = input[name].number();
        controls.stunt =
            static_cast<Stunt>(std::clamp<std::int64_t>(input["stunt"].integer(), 0, 4));
        recorder.record(static_cast<std::int64_t>(std::clamp(input["step"].number(), -1.0, 1e15)),
                        controls);
    }
    aircraft.inputs = recorder.inputs();
}

void readOwnValues(const Property& design, Body& body) {
    for (const Property& share : design["chargeCurve"].items())
        body.charge.curve.push_back(share.number());
}

void readOwnValues(const Property& /*design*/, Missile& /*missile*/) {}

}  // namespace

bool usesPhysics2d(const World& world) { return isPlanar(world) && world.engine != Engine::physx; }

template <typename Owner>
std::string designFields(const Scene& scene, const Owner& owner) {
    std::string text = line("designName", owner.name) + line("timestep", scene.world.timestep);
    std::string_view lastPart;
    for (const auto& [key, name] : assetFieldsOf<Owner>()) {
        const std::size_t dot = name.find('.');
        if (dot != std::string_view::npos &&
            std::exchange(lastPart, name.substr(0, dot)) != name.substr(0, dot)) {
            text.append("  ").append(lastPart).append(":\n");
        }
        const Parameter<Owner>& parameter = parameterOf<Owner>(key);
        text.append(dot == std::string_view::npos ? "  " : "    ")
            .append(name.substr(dot + 1))
            .append(": ")
            .append(yamlOf(valueInWorld(scene.world, parameter.info, parameter.get(owner)),
                           parameter.info.limit))
            .append("\n");
    }
    return text + ownFields(scene, owner);
}

template <typename Owner>
void readDesignValues(const Property& design, ImportBuilder<Owner>& builder,
                      const Names& keysLeftAlone) {
    for (const auto& [key, name] : assetFieldsOf<Owner>()) {
        const std::size_t dot = name.find('.');
        const Property value = dot == std::string_view::npos
                                   ? design[name]
                                   : design[name.substr(0, dot)][name.substr(dot + 1)];
        if (!value || keysLeftAlone.contains(std::string(key))) continue;
        const Value kind = parameterOf<Owner>(key).defaultValue();
        if (std::holds_alternative<glm::dvec3>(kind)) {
            takeVector(builder, key, value);
        } else if (std::holds_alternative<std::string>(kind)) {
            builder.take(key, value.text(), value.field());
        } else if (!std::holds_alternative<std::optional<double>>(kind) ||
                   value.number() != unsetInScripts) {
            takeNumber(builder, key, value);
        }
    }
    readOwnValues(design, builder.owner());
}

std::vector<BodyCollider> collidersOfDesign(const Property& design) {
    std::vector<BodyCollider> colliders;
    for (const Property& part : design["colliders"].items()) {
        const std::int64_t shape = part["shape"].integer();
        if (shape < 0 || shape >= static_cast<int>(BodyShape::compound))
            refuse(part["shape"].field(), tr("must be a whole number from 0 to %1", 3));
        if (colliders.size() == limits::bodyColliders)
            refuse(part.field(), tr("is one shape too many"));
        BodyCollider& collider = colliders.emplace_back(
            BodyCollider{.shape = static_cast<BodyShape>(shape),
                         .position = part["position"].vector(),
                         .rotation = rotationOf(glm::mat3_cast(rotationIn(part["orientation"]))),
                         .radius = part["radius"].number(0.5),
                         .height = part["height"].number(2.0),
                         .size = part["size"].vector(glm::dvec3(1.0))});
        for (const Property& point : part["points"].items())
            collider.points.push_back(point.vector());
    }
    return colliders;
}

glm::dquat rotationIn(const Property& value) {
    return glm::normalize(glm::dquat(value["w"].number(1.0), value.vector()));
}

template std::string designFields(const Scene&, const Body&);
template std::string designFields(const Scene&, const Aircraft&);
template std::string designFields(const Scene&, const Missile&);
template void readDesignValues(const Property&, ImportBuilder<Body>&, const Names&);
template void readDesignValues(const Property&, ImportBuilder<Aircraft>&, const Names&);
template void readDesignValues(const Property&, ImportBuilder<Missile>&, const Names&);

}  // namespace arcwright
