#include "exchange/godot/godot_body.h"
#include "exchange/godot/godot_object_text.h"
#include "exchange/godot/godot_scenes/godot_scale.h"
#include "exchange/godot/godot_thrown.h"
#include "exchange/script_fields.h"
#include "formats/file_error.h"
#include "scene/text.h"
#include "scene/translation.h"

#include <glm/trigonometric.hpp>
#include <nlohmann/json.hpp>

namespace arcwright {
namespace {

// Array[Dictionary]([{"step": 0, "turn": 1.0}]) is JSON inside.
std::vector<Input> inputsOf(const Field& field) {
    std::vector<Input> inputs;
    try {
        const std::string text = field.text.starts_with('[') ? field.text : argumentsOf(field);
        for (const nlohmann::json& entry : nlohmann::json::parse(text)) {
            Input& input = inputs.emplace_back();
            input.step =
                static_cast<std::int64_t>(std::clamp(entry.at("step").get<double>(), -1.0, 1e15));
            input.stunt = static_cast<Stunt>(
                static_cast<int>(std::clamp(entry.value("stunt", 0.0), 0.0, 4.0)));
            for (const char* control : inputControls) {
                if (entry.contains(control))
                    parameterOf<Input>(control).set(input,
                                                    std::optional(entry[control].get<double>()));
            }
        }
    } catch (const nlohmann::json::exception&) {
        refuse(field, tr("must be a list of dictionaries of numbers, each with a \"step\""));
    }
    return inputs;
}

// From the node's own axes, and without the dust that the turn leaves.
glm::dvec3 inWorldAxes(const GodotNode& node, const glm::dvec3& own) {
    const glm::dvec3 turned = rigidAxesOf(node.place) * own;
    const double length = glm::length(turned);
    if (!(length > 1e-200) || !std::isfinite(length)) return own;
    const double grain = std::pow(10.0, std::ceil(std::log10(length)) - 12.0);
    return tidied(glm::round(turned / grain) * grain) + 0.0;
}

// Not tidied yet, as that would show once it is turned.
glm::dvec3 ownVectorOf(const Field& field, const GodotSpace& space) {
    const std::vector<double> parts = numbersOf(field, space.is2d ? 2 : 3);
    return space.mirrored({parts[0], parts[1], parts.back()}) / space.scale();
}

class GodotImporter {
public:
    GodotImporter(const QString& path, double pixelsPerMetre, Import& import)
        : m_path(path),
          m_project(path),
          m_resources(m_project),
          m_scenes(m_resources),
          m_scripts(m_resources),
          m_shapes(m_resources),
          m_tree(m_scenes.chosenScene(path)),
          m_thrown(thrownNodeOf(m_tree, m_scripts)),
          m_import(import),
          m_world(import),
          m_pixelsPerMetre(pixelsPerMetre) {}

    void readAll() {
        std::vector<std::string> scenery;
        for (const GodotNode& node : m_tree) {
            if (isScenery(node)) scenery.push_back(node.name);
            if (!node.problem.empty())
                m_import.unread.push_back(tr("\"%1\" is left out. %2.", node.name, node.problem));
            if (&node == m_thrown || (!node.isLost && (isRigidBody(node) || isExported(node))))
                readObject(m_tree, node, {});
        }
        readPayloads(m_tree, 0);
        if (!scenery.empty())
            m_import.unread.push_back(
                tr("Static colliders in a projectile's scene are left out: %1.",
                   quotedList(scenery, 8)));
        if (!m_space) {
            const std::string& type = m_tree.front().type;
            const std::string fault =
                m_path.toStdString() + ": " +
                (type.empty()
                     ? tr("has no RigidBody3D or RigidBody2D")
                     : tr("has no RigidBody3D or RigidBody2D; its root is of type %1", type));
            throw FileError(m_import.unread.empty() ? fault
                                                    : tr("%1. %2", fault, m_import.unread.front()));
        }
        finish();
    }

    void readChosen(Names paths) {
        for (const GodotNode& node : m_tree) {
            if (!node.isLost && paths.erase(node.path) > 0) readObject(m_tree, node, node.path);
        }
        for (const std::string& path : paths)
            m_import.unread.push_back(tr("The scene has no node \"%1\".", path));
        finish();
    }

private:
    void finish() {
        m_import.project = m_project.root();
        if (m_space) m_world.finish();
    }

    // What the weapons of an export fire, and what that carries.
    void readPayloads(const GodotTree& tree, std::size_t depth) {
        for (const GodotNode& weapon : tree) {
            const Field* shot = referenceAt(weapon.fields, "shot");
            if (!shot || !isExported(tree[weapon.parent]) || depth > limits::engineNesting)
                continue;
            const GodotTree& payload = m_scenes.sceneOf(*shot);
            const GodotNode& root = payload.front();
            if (!root.problem.empty())
                m_import.unread.push_back(tr("\"%1\" is left out. %2.", weapon.name, root.problem));
            if (!isExported(root) || findObject(m_import.scene, nameOf(root))) continue;
            readObject(payload, root, {});
            if (Body* body = findNamed(m_import.scene.bodies, nameOf(root)))
                readAimPoint(weapon.fields, body->target);
            readPayloads(payload, depth + 1);
        }
    }

    static void readAimPoint(const Record& fields, Target& target) {
        if (!flagAt(fields, "has_aim_point")) return;
        const auto vector = [&](const char* key) {
            return GodotSpace().mirrored(vectorAt(fields, key, {})) + 0.0;
        };
        target = {TargetKind::point, vector("aim_point"), vector("aim_point_velocity"), "",
                  numberAt(fields, "aim_radius", 1.0)};
    }

    void readObject(const GodotTree& tree, const GodotNode& node, const std::string& object) {
        if (isRigidBody(node) || !isExported(node)) return readBody(tree, node, object);
        node.fields.contains("airframe") ? readAircraft(node) : readMissile(node);
    }

    static std::string nameOf(const GodotNode& node) {
        return isExported(node) ? stringAt(node.fields, "design_name") : node.name;
    }

    // The first node settles the world. Gives nothing if this one doesn't belong in it.
    std::optional<GodotSpace> enterWorld(const GodotNode& node) {
        GodotSpace space{!is3dNode(node), m_pixelsPerMetre};
        if (isExported(node))
            space.pixelsPerMetre = numberAt(node.fields, "pixels_per_metre", usualPixelsPerMetre);
        if (space.pixelsPerMetre <= 0.0)
            refuse(node.fields.at("pixels_per_metre"), tr("must be above 0"));
        if (m_space && m_space->is2d == space.is2d) return m_space;
        if (m_space) {
            m_import.unread.push_back(
                tr("\"%1\" is left out, as a scene can't be both 2D and 3D.", node.name));
            return std::nullopt;
        }
        m_import.hasPixels = space.is2d && !isExported(node);
        m_project.readWorld(space, m_world, m_import.unread);
        if (m_import.hasPixels) {
            m_import.unread.push_back(
                tr("The scene doesn't say its scale, so %1 pixels are taken for a metre.",
                   shortestText(space.pixelsPerMetre)));
        }
        // Aircraft and missiles keep to their own timestep, and bodies can't.
        if (isExported(node) &&
            (m_project.root().isEmpty() || !node.type.starts_with("RigidBody"))) {
            m_world.assume("timestep", 1.0 / 60.0, tr("The script's default"));
            m_world.takeNumber("timestep", findField(node.fields, "timestep"));
        }
        return m_space = space;
    }

    const Field* scriptField(const GodotNode& node, const std::string& name) {
        const std::size_t dot = name.find('.');
        if (dot == std::string::npos) return findField(node.fields, name);
        const Field* reference = referenceAt(node.fields, name.substr(0, dot));
        if (!reference) return nullptr;
        const GodotResource part = m_resources.resourceOf(*reference);
        if (!part.problem.empty()) refuse(*reference, part.problem);
        return findField(part.fields, name.substr(dot + 1));
    }

    template <typename Owner>
    void readScript(const GodotNode& node, const GodotSpace& space, ImportBuilder<Owner>& builder) {
        // Before exports were aimed, a launch was in the world's axes.
        const bool isAimed = !std::is_same_v<Owner, Body> || node.fields.contains(unaimedKey);
        for (const ScriptField& field : scriptFieldsOf<Owner>()) {
            const std::string_view key = field.key;
            const Field* from = scriptField(node, propertyPathOf(field));
            if (!from) continue;
            const Parameter<Owner>& parameter = parameterOf<Owner>(key);
            const Value kind = parameter.defaultValue();
            if (std::holds_alternative<glm::dvec3>(kind)) {
                builder.take(
                    key,
                    isAimed ? inWorldAxes(node, ownVectorOf(*from, space)) : vectorOf(*from, space),
                    *from);
            } else if (std::holds_alternative<std::optional<double>>(kind)) {
                if (numberOf(*from) != unsetInScripts) builder.takeNumber(key, from);
            } else if (std::holds_alternative<bool>(kind)) {
                builder.take(key, flagOf(*from), *from);
            } else if (std::holds_alternative<std::string>(kind)) {
                builder.take(key, stringAt({{from->key, *from}}, from->key), *from);
            } else if (space.scaleOf(parameter.info) != 1.0) {
                builder.take(key, tidied(numberOf(*from) / space.scale()), *from);
            } else {
                builder.takeNumber(key, from);
            }
        }
    }

    void readBody(const GodotTree& tree, const GodotNode& node, const std::string& object) {
        const std::optional<GodotSpace> space = enterWorld(node);
        if (!space) return;
        ImportBuilder<Body> body(m_import);
        body.owner().source.object = object;
        std::vector<BodyRemark> unread;
        readGodotBody({m_resources, m_scripts, m_shapes, tree, node, *space, m_world.owner()}, body,
                      unread);
        if (isExported(node)) {
            readScript(node, *space, body);
            readLaunch(node, *space, body);
            readForces(node.fields, *space);
            readAir(node, *space, body);
        }
        for (const BodyRemark& remark : unread)
            m_import.unread.push_back(remark.about(nameOf(node)));
        body.finish(nameOf(node));
        if (isExported(node)) return;
        offerNumbersOf(node);
        if (&node == m_thrown && &node != &m_tree.front()) offerNumbersOf(m_tree.front());
    }

    // A velocity or a spin of the node's own takes the place of the design's.
    static void readLaunch(const GodotNode& node, const GodotSpace& space,
                           ImportBuilder<Body>& body) {
        const Field* velocity = findField(node.fields, "launch_velocity");
        if (velocity && body.owner().velocity == glm::dvec3(0.0))
            body.take("velocity", inWorldAxes(node, ownVectorOf(*velocity, space)), *velocity);
        const Field* spin = findField(node.fields, "launch_spin");
        if (spin && body.owner().angularVelocity == glm::dvec3(0.0))
            body.take("angularVelocity", inWorldAxes(node, spinOf(*spin, space)), *spin);
        if (const Field* curve = findField(node.fields, "charge_curve"))
            body.owner().charge.curve = numbersOf(*curve, 0);
    }

    // For the body that was added last.
    void offerNumbersOf(const GodotNode& node) {
        for (const Field& number : m_scripts.numbersOf(node)) {
            m_import.scriptNumbers.push_back({m_import.scene.bodies.back().name, number.key,
                                              numberOf(number), sourceOf(number)});
        }
    }

    void readForces(const Record& fields, const GodotSpace& space) {
        if (const Field* wind = findField(fields, "wind"))
            m_world.take("wind", vectorOf(*wind, space), *wind);
        if (!flagAt(fields, "keeps_design_gravity", true)) return;
        m_world.assume("gravity", glm::dvec3(0.0, space.is2d ? -980.0 / space.scale() : -9.8, 0.0),
                       tr("The script's default"));
        if (const Field* gravity = findField(fields, "design_gravity"))
            m_world.take("gravity", vectorOf(*gravity, space), *gravity);
    }

    void readAir(const GodotNode& node, const GodotSpace& space, ImportBuilder<Body>& body) {
        if (const Field* velocity = findField(node.fields, "air_velocity"))
            m_world.take("air.velocity", vectorOf(*velocity, space), *velocity);
        m_world.takeNumber("air.density", scriptField(node, "air.density"));
        m_world.takeNumber("air.speedOfSound", scriptField(node, "air.speed_of_sound"));
        if (hasRadiusOnlyForAir(body.owner()))
            body.takeNumber("radius", scriptField(node, "air.radius"));
    }

    void readAircraft(const GodotNode& node) {
        const std::optional<GodotSpace> space = enterWorld(node);
        if (!space) return;
        ImportBuilder<Aircraft> aircraft(m_import);
        takePosition(node, node.place[3], *space, aircraft);
        if (const Field* transform = findField(node.fields, "transform")) {
            const glm::dvec4& forward = node.place[2];
            aircraft.take("heading", tidied(glm::degrees(std::atan2(forward.x, forward.z))),
                          *transform);
        }
        readScript(node, *space, aircraft);
        if (const Field* gravity = findField(node.fields, "design_gravity"))
            m_world.take("gravity", vectorOf(*gravity, *space), *gravity);
        if (const Field* waypoints = findField(node.fields, "waypoints")) {
            const std::vector<double> numbers = numbersOf(*waypoints, 0);
            if (numbers.size() % 3 != 0)
                refuse(*waypoints, tr("must have three numbers for each point"));
            for (std::size_t at = 0; at < numbers.size(); at += 3) {
                aircraft.owner().pilot.waypoints.push_back(
                    space->mirrored({numbers[at], numbers[at + 1], numbers[at + 2]}) + 0.0);
            }
        }
        if (const Field* inputs = findField(node.fields, "inputs"))
            aircraft.owner().inputs = inputsOf(*inputs);
        aircraft.finish(nameOf(node));
    }

    // Godot leaves out what has the script's default, which is not always the scene file's.
    void readMissile(const GodotNode& node) {
        const std::optional<GodotSpace> space = enterWorld(node);
        if (!space) return;
        ImportBuilder<Missile> missile(m_import);
        missile.owner().velocity = glm::dvec3(0.0);
        if (space->is2d) missile.owner().hitRadius = 500.0 / space->scale();
        takePosition(node, node.place[3], *space, missile);
        readScript(node, *space, missile);
        // Before exports were aimed, this was its launch, in the world's axes.
        if (const Field* velocity = findField(node.fields, "velocity"))
            missile.take("velocity", vectorOf(*velocity, *space), *velocity);
        missile.finish(nameOf(node));
    }

    QString m_path;
    GodotProject m_project;
    GodotResources m_resources;
    GodotScenes m_scenes;
    GodotScripts m_scripts;
    GodotShapes m_shapes;
    const GodotTree& m_tree;
    const GodotNode* m_thrown;
    Import& m_import;
    ImportBuilder<World> m_world;
    double m_pixelsPerMetre;
    std::optional<GodotSpace> m_space;
};

}  // namespace

void importGodot(const QString& path, const std::optional<Names>& objects, double pixelsPerMetre,
                 Import& import) {
    GodotImporter importer(path, pixelsPerMetre, import);
    objects ? importer.readChosen(*objects) : importer.readAll();
}

void importGodotWorld(const QString& path, bool is2d, double pixelsPerMetre, Import& import) {
    const GodotProject project(path);
    ImportBuilder<World> world(import);
    project.readWorld({is2d, pixelsPerMetre}, world, import.unread);
    world.finish();
    import.project = project.root();
    import.hasPixels = is2d;
}

}  // namespace arcwright
