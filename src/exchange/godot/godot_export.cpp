#include "collision/collider.h"
#include "exchange/export/file_names.h"
#include "exchange/export/runtime_scripts.h"
#include "exchange/godot/godot_kept_settings.h"
#include "exchange/godot/godot_project.h"
#include "exchange/godot/godot_shape_text.h"
#include "exchange/godot/godot_test_scene.h"
#include "exchange/script_fields.h"
#include "scene/text.h"
#include "scene/world.h"
#include "simulation/missile_run.h"

#include <QDir>

#include <numbers>

namespace arcwright {
namespace {

std::string valueText(const Value& value, const ParameterInfo& info, const GodotSpace& space) {
    if (const auto* vector = std::get_if<glm::dvec3>(&value)) return vectorText(*vector, space);
    if (const auto* flag = std::get_if<bool>(&value)) return *flag ? "true" : "false";
    if (const auto* choice = std::get_if<Choice>(&value)) return std::to_string(choice->index);
    if (const auto* text = std::get_if<std::string>(&value)) return stringLiteral(*text);
    const double number = std::get<double>(value);
    if (info.limit == Limit::seed) return decimalText(number, 0);
    return space.scaleOf(info) == 1.0 ? floatText(number) : lengthText(number, space);
}

std::string inputsText(const std::vector<Input>& inputs) {
    std::string text;
    for (const Input& input : inputs) {
        text.append(text.empty() ? "" : ",\n")
            .append("{\"step\": ")
            .append(std::to_string(input.step));
        for (const char* control : {"throttle", "strafe", "turn", "pitch"}) {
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

// One object's scene.
class SceneWriter {
public:
    SceneWriter(const ExportJob& job, const std::string& folder, const GodotSpace& space)
        : m_job(job), m_world(job.scene.world), m_space(space), m_scene(folder) {}

    std::string textOf(const Body& body) {
        const glm::dvec3 spin = glm::radians(m_space.mirroredSpin(body.angularVelocity));
        const std::string material = m_scene.resource("PhysicsMaterial", materialProperties(body));
        const NodePose pivot = pivotOf(m_world, body);
        // Mode 1 replaces the project's damping, which is otherwise added.
        std::string properties =
            placeProperties(pivot.position, pivot.orientation, m_space) + maskProperty(body) +
            property("mass", floatText(body.mass)) +
            property("physics_material_override", material) +
            property("gravity_scale", floatText(body.gravityScale)) +
            property("can_sleep", body.canSleep ? "true" : "false") +
            property("linear_velocity", vectorText(body.velocity, m_space)) +
            property("linear_damp_mode", "1") +
            property("linear_damp", floatText(body.linearDamping)) +
            property("angular_velocity",
                     m_space.is2d ? floatText(spin.z)
                                  : call("Vector3", std::array{spin.x, spin.y, spin.z})) +
            property("angular_damp_mode", "1") +
            property("angular_damp", floatText(body.angularDamping)) +
            property("constant_force", vectorText(body.constantForce, m_space));
        properties += lockProperties(body, m_space) + keptProperties(body, m_space);
        if (!isDynamic(body))
            properties +=
                property("freeze", "true") + property("freeze_mode", moves(body) ? "1" : "0");
        const std::string air = property("radius", floatText(body.radius)) +
                                property("density", floatText(m_world.air.density)) +
                                property("speed_of_sound", floatText(m_world.air.speedOfSound));
        properties += script(m_space.is2d ? "projectile_2d" : "projectile_3d", body,
                             m_job.plan.destination.timestep, {{"air", air}});
        properties += property("design_gravity", vectorText(m_world.gravity, m_space)) +
                      property("wind", vectorText(m_world.wind, m_space)) +
                      property("air_velocity", vectorText(m_world.air.velocity, m_space));
        m_scene.node(safeNodeName(body.name), ofType("RigidBody" + m_space.suffix()), "",
                     properties);
        for (int count = 0; const ShapeToWrite& shape : shapesToWrite(m_world, body))
            addShapeNodes(m_scene, shape, ".", ++count == 1 ? "" : std::to_string(count), m_space);
        return m_scene.text();
    }

    std::string textOf(const Aircraft& aircraft) {
        m_space.is2d = false;
        const std::optional<double> ground = levelGroundOf(m_job.scene);
        std::vector<double> waypoints;
        for (const glm::dvec3& point : aircraft.pilot.waypoints)
            waypoints.insert(waypoints.end(), {point.x, point.y, -point.z});
        std::string properties =
            placeProperties(inWorld(m_world, aircraft.position),
                            orientationOf({0.0, aircraft.heading, 0.0}), m_space);
        properties += script("aircraft", aircraft, m_world.timestep);
        properties += property("waypoints", call("PackedVector3Array", waypoints)) +
                      property("inputs", inputsText(aircraft.inputs)) +
                      property("has_ground", ground ? "true" : "false") +
                      property("ground_level", floatText(ground.value_or(0.0)));
        m_scene.node(safeNodeName(aircraft.name), ofType("Node3D"), "", properties);
        addLook(0.0, 0, "PrismMesh", property("size", "Vector3(8, 10, 0.5)"));
        return m_scene.text();
    }

    std::string textOf(const Missile& missile) {
        const Sample start = launchOf(m_world, missile);
        const std::string place = placeProperties(
            start.position, m_space.is2d ? orientationOf({}) : start.orientation, m_space);
        m_scene.node(
            safeNodeName(missile.name), ofType("Node" + m_space.suffix()), "",
            place + script(m_space.is2d ? "missile_2d" : "missile_3d", missile, m_world.timestep));
        addLook(0.5, 3, "PrismMesh", property("size", "Vector3(0.6, 3, 0.6)"));
        return m_scene.text();
    }

private:
    // One that was tuned without a game's level keeps Godot's own default.
    std::string maskProperty(const Body& body) const {
        const bool isUnset = body.collisionMask == allLayers && m_job.scene.levels.empty() &&
                             body.source.file.empty();
        return isUnset ? "" : property("collision_mask", std::to_string(body.collisionMask.bits));
    }

    std::string scriptProperty(const std::string& name) {
        return property("script", m_scene.external("Script", "runtime/" + name + ".gd"));
    }

    // A part, such as the airframe, is a resource with a script of the same name. `parts` has
    // the properties of theirs that are no script fields.
    template <typename Owner>
    std::string script(const std::string& name, const Owner& owner, double timestep,
                       std::map<std::string, std::string> parts = {}) {
        std::string own = scriptProperty(name) +
                          property("design_name", stringLiteral(owner.name)) +
                          property("timestep", floatText(timestep));
        if (m_space.is2d) own += property("pixels_per_metre", floatText(m_space.pixelsPerMetre));
        for (const ScriptField& field : scriptFieldsOf<Owner>()) {
            const Parameter<Owner>& parameter = parameterOf<Owner>(field.key);
            const std::string path = inSnakeCase(field.name);
            const std::size_t dot = path.find('.');
            (dot == std::string::npos ? own : parts[path.substr(0, dot)]) += property(
                path.substr(dot + 1), valueText(parameter.get(owner), parameter.info, m_space));
        }
        for (const auto& [part, properties] : parts) {
            own += property(part, m_scene.resource("Resource", scriptProperty(part) + properties));
        }
        return own;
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
    const World& m_world;
    GodotSpace m_space;
    GodotSceneText m_scene;
};

void addNotes(ExportJob& job) {
    const World& world = job.scene.world;
    const Destination& destination = job.plan.destination;
    const double ticks = std::round(1.0 / destination.timestep);
    if (!job.scene.bodies.empty() && destination.project.isEmpty()) {
        job.note("The project's Physics Ticks per Second must be " + shortestText(ticks) +
                 (ticks == 60.0 ? ", as it is by default." : ", and not the default 60."));
        if (!isPlanar(world)) {
            job.note(
                std::string("The project's 3D Physics Engine must be ") +
                (destination.engine == Engine::godot4Jolt ? "Jolt Physics." : "GodotPhysics3D."));
        }
    }
    if (destination.engine == Engine::godot4Jolt) {
        noteBounceThreshold(job, "Jolt's Bounce Velocity Threshold");
    } else if (world.bounceThreshold) {
        job.note("GodotPhysics has no bounce threshold.");
    }
    job.noteOn<Body>("Godot has no setting for full kinematic contacts",
                     [](const Body& body) { return body.fullKinematicContacts; });
    job.noteOn<Body>("Godot has no combine modes but Rough and Absorbent", [](const Body& body) {
        const auto isUnitys = [](CombineMode mode) {
            return mode != CombineMode::engineDefault && mode != CombineMode::roughOrAbsorbent;
        };
        return isUnitys(body.restitutionCombine) || isUnitys(body.frictionCombine);
    });
    job.noteOn<Body>("A RigidBody2D can't freeze its position", [&](const Body& body) {
        return isPlanar(world) && (body.constraints.has(0) || body.constraints.has(1));
    });
    job.noteOn<Missile>("A 2D missile can't chase an aircraft", [&](const Missile& missile) {
        return isPlanar(world) && findNamed(job.scene.aircraft, missile.target);
    });
    noteWhatScriptsLeaveOut(job);
}

// Godot ticks a whole number of times a second, and has Jolt only in 3D.
Destination destination(const World& world, const ExportOptions& options) {
    const GodotProject project(options.folder);
    Import scratch;
    ImportBuilder<World> settings(scratch);
    project.readWorld({isPlanar(world), options.pixelsPerMetre}, settings, scratch.unread);
    const World& game = settings.owner();
    const bool isGodot4 = world.engine == Engine::godot4 || world.engine == Engine::godot4Jolt;
    if (!project.root().isEmpty() || !isGodot4)
        return {game.engine, game.timestep, project.root(), game.bounceThreshold};
    const double ticks = std::max(1.0, std::round(1.0 / world.timestep));
    return {isPlanar(world) ? Engine::godot4 : world.engine,
            std::abs(ticks * world.timestep - 1.0) < 1e-5 ? world.timestep : 1.0 / ticks};
}

void write(ExportJob& job) {
    const GodotSpace space{isPlanar(job.scene.world), job.options.pixelsPerMetre};
    // Anywhere else in a project, paths are relative.
    const QString& project = job.plan.destination.project;
    const bool isUsual =
        project.isEmpty() ||
        QDir(project).relativeFilePath(QDir(job.options.folder).absolutePath()) == "arcwright";
    const std::string folder = isUsual ? "res://arcwright/" : "";
    job.addForEach([&](const auto& mover, const std::string& name) {
        job.add(name + ".tscn", SceneWriter(job, folder, space).textOf(mover));
    });
    if (job.options.withTestScene)
        addGodotTestScene(job, GodotSceneText(isUsual ? folder : "../"), space);
    const Names scripts{"projectile_2d.gd", "projectile_3d.gd", "aircraft.gd",
                        "missile_2d.gd",    "missile_3d.gd",    "track_logger.gd"};
    for (const ExportFile& script : planRuntime(job, {"godot4", "runtime/"}, scripts))
        job.add(script.path, script.contents);
    job.note(
        "Each .tscn sets off when it is added to the tree. Inherit from it to give it your own "
        "look.");
    if (project.isEmpty()) job.note("The folder must be res://arcwright/ in the project.");
    addNotes(job);
}

}  // namespace

constexpr Exporter exporters::godot4{
    .option = {"godot4", "Godot 4"},
    .provenance =
        "Such files were run in a web build of Godot 4.6. They were not opened in its editor.",
    .destination = destination,
    .write = write};

}  // namespace arcwright
