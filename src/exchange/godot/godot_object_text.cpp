#include "exchange/godot/godot_object_text.h"

#include "collision/collider.h"
#include "exchange/export/file_names.h"
#include "exchange/game_object.h"
#include "exchange/godot/godot_kept_settings.h"
#include "exchange/godot/godot_project.h"
#include "exchange/godot/godot_shape_text.h"
#include "exchange/script_fields.h"
#include "scene/text.h"
#include "scene/world.h"

#include <QRegularExpression>

#include <numbers>

namespace arcwright {
namespace {

std::string valueText(const Value& value, const ParameterInfo& info, const GodotSpace& space) {
    if (const auto* vector = std::get_if<glm::dvec3>(&value)) return vectorText(*vector, space);
    if (const auto* flag = std::get_if<bool>(&value)) return *flag ? "true" : "false";
    if (const auto* choice = std::get_if<Choice>(&value)) return std::to_string(choice->index);
    if (const auto* text = std::get_if<std::string>(&value)) return stringLiteral(*text);
    if (const auto* optional = std::get_if<std::optional<double>>(&value))
        return floatText(optional->value_or(unsetInScripts));
    const double number = std::get<double>(value);
    if (info.limit == Limit::seed || info.key == "burst.count") return decimalText(number, 0);
    return space.scaleOf(info) == 1.0 ? floatText(number) : lengthText(number, space);
}

std::string inputsText(const std::vector<Input>& inputs) {
    std::string text;
    for (const Input& input : inputs) {
        text.append(text.empty() ? "" : ",\n")
            .append("{\"step\": ")
            .append(std::to_string(input.step));
        for (const char* control : inputControls) {
            const auto value =
                std::get<std::optional<double>>(parameterOf<Input>(control).get(input));
            if (value)
                text.append(", ").append(inQuotes(control)).append(": ").append(floatText(*value));
        }
        if (input.stunt != Stunt::none)
            text.append(", \"stunt\": ").append(std::to_string(static_cast<int>(input.stunt)));
        text += '}';
    }
    return "Array[Dictionary]([" + text + "])";
}

std::string lockProperties(const Body& body, const GodotSpace& space) {
    constexpr int aboutZ = 5;
    std::string properties;
    if (body.freezeRotation || (space.is2d && body.constraints.has(aboutZ)))
        properties += property("lock_rotation", "true");
    for (int bit = 0; const char* key : axisLockKeys) {
        if (body.constraints.has(bit++) && !space.is2d) properties += property(key, "true");
    }
    return properties;
}

// The link finds a body's shapes by their names, so no weapon may have one of those.
std::string weaponNodeName(std::string_view name) {
    static const QRegularExpression taken(R"(^(Shape|Mesh|Polygon)\d*$)");
    const std::string safe = safeNodeName(name);
    return QString::fromStdString(safe).contains(taken) ? safe + '_' : safe;
}

class SceneWriter {
public:
    explicit SceneWriter(const GodotExport& into)
        : m_job(into.job),
          m_files(into.files),
          m_world(into.job.scene.world),
          m_space(into.space),
          m_scene(into.folder) {}

    std::string textOf(const Body& body) {
        const GameBody object = gameObjectOf(m_world, body);
        const std::string rigid = rigidProperties(body, object);
        m_scene.node(safeNodeName(body.name), ofType("RigidBody" + m_space.suffix()), "",
                     rigid + shotProperties(body, object));
        for (int count = 0; const BodyCollider& collider : object.colliders) {
            addShapeNodes(m_scene, shapeToWrite(collider), ".",
                          ++count == 1 ? "" : std::to_string(count), m_space);
        }
        addWeapons(body, WeaponMount::worldOffset);
        return m_scene.text();
    }

    std::string textOf(const Aircraft& aircraft) {
        const bool isAmong2d = std::exchange(m_space.is2d, false);
        const std::optional<double> ground = levelGroundOf(m_job.scene);
        std::vector<double> waypoints;
        for (const glm::dvec3& point : aircraft.pilot.waypoints)
            waypoints.insert(waypoints.end(), {point.x, point.y, -point.z});
        const GamePose pose = gameObjectOf(m_world, aircraft);
        std::string properties = placeProperties(pose.position, pose.orientation, m_space);
        properties += script("aircraft", aircraft, m_world.timestep);
        properties += property("design_gravity", vectorText(m_world.gravity, m_space)) +
                      property("waypoints", call("PackedVector3Array", waypoints)) +
                      property("inputs", inputsText(aircraft.inputs)) +
                      property("has_ground", ground ? "true" : "false") +
                      property("ground_level", floatText(ground.value_or(0.0)));
        m_scene.node(safeNodeName(aircraft.name), ofType("Node3D"), "", properties);
        addLook(0.0, 0, "PrismMesh", property("size", "Vector3(8, 10, 0.5)"));
        addWeapons(aircraft, isAmong2d ? WeaponMount::worldOffset : WeaponMount::offset);
        return m_scene.text();
    }

    std::string textOf(Missile missile) {
        const GameMissile object = gameObjectOf(m_world, missile);
        missile.velocity = object.velocity;
        m_scene.node(
            safeNodeName(missile.name), ofType("Node" + m_space.suffix()), "",
            placeProperties(object.position, object.orientation, m_space) +
                script(m_space.is2d ? "missile_2d" : "missile_3d", missile, m_world.timestep));
        addLook(0.5, 3, "PrismMesh", property("size", "Vector3(0.6, 3, 0.6)"));
        return m_scene.text();
    }

private:
    std::string rigidProperties(const Body& body, const GameBody& object) {
        // Mode 1 replaces the project's damping, which is otherwise added.
        std::string properties =
            placeProperties(object.position, object.orientation, m_space) + maskProperty(body) +
            property("mass", floatText(body.mass)) +
            property("physics_material_override",
                     m_scene.resource("PhysicsMaterial", ownCopy() + materialProperties(body))) +
            property("gravity_scale", floatText(body.gravityScale)) +
            property("can_sleep", body.canSleep ? "true" : "false") +
            property("linear_damp_mode", "1") +
            property("linear_damp", floatText(body.linearDamping)) +
            property("angular_damp_mode", "1") +
            property("angular_damp", floatText(body.angularDamping)) +
            property("constant_force", vectorText(body.constantForce, m_space));
        properties += lockProperties(body, m_space) + keptProperties(body, m_space);
        if (!isDynamic(body))
            properties +=
                property("freeze", "true") + property("freeze_mode", moves(body) ? "1" : "0");
        return properties;
    }

    std::string shotProperties(Body body, const GameBody& object) {
        body.launch = object.launch;
        const std::string air = property("radius", floatText(body.radius)) +
                                property("density", floatText(m_world.air.density)) +
                                property("speed_of_sound", floatText(m_world.air.speedOfSound));
        const glm::dvec3 spin = glm::radians(m_space.mirroredSpin(object.angularVelocity)) + 0.0;
        const glm::dquat back = glm::conjugate(object.orientation) *
                                orientationOf(turnInWorld(m_world, body.rotation)) *
                                orientationOf(turnInWorld(m_world, body.source.rotation));
        const glm::dvec4 unaimed =
            glm::round(glm::dvec4(back.x, back.y, back.z, back.w) * 1e15) / 1e15 + 0.0;
        return script(m_space.is2d ? "projectile_2d" : "projectile_3d", body,
                      m_job.plan.destination.timestep, {{"air", air}}) +
               property("design_centre", vectorText(object.centreOfMass, m_space)) +
               property("launch_velocity", vectorText(object.velocity, m_space)) +
               property("launch_spin", m_space.is2d
                                           ? floatText(spin.z)
                                           : call("Vector3", std::array{spin.x, spin.y, spin.z})) +
               property("charge_curve", call("PackedFloat64Array", body.charge.curve)) +
               property("design_gravity", vectorText(m_world.gravity, m_space)) +
               property("wind", vectorText(m_world.wind, m_space)) +
               property("air_velocity", vectorText(m_world.air.velocity, m_space)) +
               property(unaimedKey,
                        call("Quaternion", std::array{unaimed.x, unaimed.y, unaimed.z, unaimed.w}));
    }

    // One that was tuned without a game's level keeps Godot's own default.
    std::string maskProperty(const Body& body) const {
        const bool isUnset = body.collisionMask == allLayers && m_job.scene.levels.empty() &&
                             body.source.file.empty();
        return isUnset ? "" : property("collision_mask", std::to_string(body.collisionMask.bits));
    }

    // So that a change to one instance, by the game or by the link, leaves the others alone.
    static std::string ownCopy() { return property("resource_local_to_scene", "true"); }

    // A part, such as the airframe, is a resource with a script of the same name. `parts` has
    // the properties of theirs that are no script fields.
    template <typename Owner>
    std::string script(const std::string& name, const Owner& owner, double timestep,
                       std::map<std::string, std::string> parts = {}) {
        std::string own = m_scene.script(name) +
                          property("design_name", stringLiteral(owner.name)) +
                          property("timestep", floatText(timestep));
        if (m_space.is2d) own += property("pixels_per_metre", floatText(m_space.pixelsPerMetre));
        for (const ScriptField& field : scriptFieldsOf<Owner>()) {
            const Parameter<Owner>& parameter = parameterOf<Owner>(field.key);
            const std::string path = propertyPathOf(field);
            const std::size_t dot = path.find('.');
            (dot == std::string::npos ? own : parts[path.substr(0, dot)]) += property(
                path.substr(dot + 1), valueText(parameter.get(owner), parameter.info, m_space));
        }
        for (const auto& [part, properties] : parts) {
            own += property(
                part, m_scene.resource("Resource",
                                       (ownCopy() + m_scene.script(part)).append(properties)));
        }
        return own;
    }

    // Bodies first, and missiles in the order in which they leave.
    void addWeapons(const Object& launcher, WeaponMount mount) {
        std::vector<std::string> names;
        const auto collect = [&](const auto& shots) {
            for (const auto& shot : shots) {
                if (shot.launcher.object == launcher.name && m_files.contains(shot.name))
                    names.push_back(shot.name);
            }
        };
        collect(m_job.scene.bodies);
        collect(m_job.scene.missiles);
        const std::vector<std::string> nodes = safeAndDistinct(names, weaponNodeName);
        for (std::size_t index = 0; index < names.size(); ++index) {
            m_scene.node(nodes[index], ofType("Node"), ".",
                         weaponProperties(m_scene, m_files.at(names[index]), mount) +
                             aimPointProperties(findNamed(m_job.scene.bodies, names[index])));
        }
    }

    static std::string aimPointProperties(const Body* bomb) {
        if (!bomb || bomb->role != WeaponRole::bomb || bomb->target.kind != TargetKind::point)
            return "";
        return property("has_aim_point", "true") +
               property("aim_point", vectorText(bomb->target.position, {})) +
               property("aim_point_velocity", vectorText(bomb->target.velocity, {})) +
               property("aim_radius", floatText(bomb->target.radius));
    }

    // A stand-in for the game's own model: a regular polygon, or a mesh whose top points forward.
    void addLook(double radius, int corners, const std::string& mesh, const std::string& size) {
        if (!m_space.is2d) {
            return m_scene.node("Mesh", ofType("MeshInstance3D"), ".",
                                placeProperties({}, orientationOf({90.0, 0.0, 0.0}), m_space) +
                                    property("mesh", m_scene.resource(mesh, size)));
        }
        std::vector<double> points;
        for (int corner = 0; corner < corners; ++corner) {
            const double angle = 2.0 * std::numbers::pi * corner / corners;
            for (const double fraction : {std::cos(angle), std::sin(angle)}) {
                points.push_back(std::round(fraction * radius * m_space.scale() * 100.0) / 100.0);
            }
        }
        m_scene.node("Polygon", ofType("Polygon2D"), ".",
                     property("polygon", call("PackedVector2Array", points)));
    }

    const ExportJob& m_job;
    const std::map<std::string, std::string>& m_files;
    const World& m_world;
    GodotSpace m_space;
    GodotSceneText m_scene;
};

}  // namespace

std::string objectSceneText(const GodotExport& into, const Body& body) {
    return SceneWriter(into).textOf(body);
}

std::string objectSceneText(const GodotExport& into, const Aircraft& aircraft) {
    return SceneWriter(into).textOf(aircraft);
}

std::string objectSceneText(const GodotExport& into, const Missile& missile) {
    return SceneWriter(into).textOf(missile);
}

std::string propertyPathOf(const ScriptField& field) {
    return field.key == "velocity" ? "launch_velocity" : inSnakeCase(field.name);
}

std::string weaponProperties(GodotSceneText& scene, const std::string& file, WeaponMount mount) {
    const std::string script = scene.script("weapon");
    return script + property("shot", scene.external("PackedScene", file)) +
           property("mount", std::to_string(static_cast<int>(mount))) +
           property("fires_on_cue", "true");
}

}  // namespace arcwright
