#include "exchange/unity/unity_design.h"

#include "collision/collider.h"
#include "exchange/export/file_names.h"
#include "exchange/script_fields.h"
#include "exchange/unity/unity_world.h"
#include "flight/inputs.h"
#include "physics/profile.h"
#include "scene/axis_locks.h"
#include "scene/text.h"
#include "scene/world.h"

#include <QRegularExpression>

namespace arcwright {
namespace {

std::string yamlOf(const Value& value, Limit limit = Limit::none) {
    if (const auto* number = std::get_if<double>(&value)) {
        return limit == Limit::seed ? decimalText(*number, 0) : shortestText(*number);
    }
    if (const auto* flag = std::get_if<bool>(&value)) return *flag ? "1" : "0";
    if (const auto* choice = std::get_if<Choice>(&value)) return std::to_string(choice->index);
    if (const auto* text = std::get_if<std::string>(&value)) return yamlText(*text);
    const glm::dvec3 vector = std::get<glm::dvec3>(value);
    return "{x: " + shortestText(vector.x) + ", y: " + shortestText(vector.y) +
           ", z: " + shortestText(vector.z) + '}';
}

std::string line(std::string_view name, const Value& value) {
    return "  " + std::string(name) + ": " + yamlOf(value) + '\n';
}

std::string ownFields(const Scene& scene, const Body& body) {
    const World& world = scene.world;
    const AxisLocks locks = axisLocksOf(world, body);
    const glm::dvec3 all(1.0);
    return line("gravity", inWorld(world, world.gravity)) +
           line("wind", inWorld(world, world.wind)) + line("planar", isPlanar(world)) +
           line("maxAngularSpeed", world.maxAngularSpeed.value_or(engines::physx.maxAngularSpeed)) +
           line("airVelocity", inWorld(world, world.air.velocity)) +
           line("airDensity", world.air.density) + line("speedOfSound", world.air.speedOfSound) +
           line("freeAxes", withoutLocked(locks.motion, all)) +
           line("freeSpinAxes",
                hasFrozenRotation(body) ? glm::dvec3(0.0) : withoutLocked(locks.rotation, all)) +
           line("isBall", body.shape == BodyShape::sphere) +
           line("pivot", tidied(orientationOf(body.rotation) * body.source.origin));
}

std::string ownFields(const Scene& scene, const Missile& /*missile*/) {
    return line("is2D", usesPhysics2d(scene.world));
}

// Unity can't store "unchanged", so each input has all the controls.
std::string ownFields(const Scene& scene, const Aircraft& aircraft) {
    const std::optional<double> ground = levelGroundOf(scene);
    std::string text =
        line("hasGround", ground.has_value()) + line("groundLevel", ground.value_or(0.0));
    text += aircraft.pilot.waypoints.empty() ? "  waypoints: []\n" : "  waypoints:\n";
    for (const glm::dvec3& waypoint : aircraft.pilot.waypoints)
        text.append("  - ").append(yamlOf(waypoint)) += '\n';
    text += aircraft.inputs.empty() ? "  inputs: []\n" : "  inputs:\n";
    InputPlayer player(aircraft.inputs);
    for (std::int64_t last = -1; const Input& input : aircraft.inputs) {
        if (std::exchange(last, input.step) == input.step) continue;
        const Controls controls = player.controlsAt(input.step);
        text.append("  - step: ")
            .append(std::to_string(input.step))
            .append("\n")
            .append(line("  throttle", controls.throttle))
            .append(line("  strafe", controls.strafe))
            .append(line("  turn", controls.turn))
            .append(line("  pitch", controls.pitch))
            .append(line("  stunt", Choice{static_cast<std::size_t>(controls.stunt)}));
    }
    return text;
}

void readRoute(const Property& design, Aircraft& aircraft) {
    for (const Property& waypoint : design["waypoints"].items())
        aircraft.pilot.waypoints.push_back(waypoint.vector());
    InputRecorder recorder;
    for (const Property& input : design["inputs"].items()) {
        const auto number = [&](const char* key) { return input[key].number(); };
        const auto stunt = static_cast<int>(std::clamp(number("stunt"), 0.0, 4.0));
        recorder.record(static_cast<std::int64_t>(std::clamp(number("step"), -1.0, 1e15)),
                        {number("throttle"), number("strafe"), number("turn"), number("pitch"),
                         static_cast<Stunt>(stunt)});
    }
    aircraft.inputs = recorder.inputs();
}

}  // namespace

bool usesPhysics2d(const World& world) { return isPlanar(world) && world.engine != Engine::physx; }

std::string yamlText(const std::string& text) {
    static const QRegularExpression plain(
        R"(\A(?!(null|true|false|yes|no|on|off|y|n)\z)[a-z]([\w -]*\w)?\z)",
        QRegularExpression::CaseInsensitiveOption);
    return QString::fromStdString(text).contains(plain) ? text : stringLiteral(text);
}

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
        } else {
            takeNumber(builder, key, value);
        }
    }
    if constexpr (std::is_same_v<Owner, Aircraft>) readRoute(design, builder.owner());
}

template std::string designFields(const Scene&, const Body&);
template std::string designFields(const Scene&, const Aircraft&);
template std::string designFields(const Scene&, const Missile&);
template void readDesignValues(const Property&, ImportBuilder<Body>&, const Names&);
template void readDesignValues(const Property&, ImportBuilder<Aircraft>&, const Names&);
template void readDesignValues(const Property&, ImportBuilder<Missile>&, const Names&);

}  // namespace arcwright
