#include "exchange/godot/godot_body.h"

#include "exchange/godot/godot_kept_settings.h"
#include "scene/text.h"
#include "scene/translation.h"

#include <glm/geometric.hpp>

namespace arcwright {
namespace {

std::string byDefault() { return tr("Godot's default, as the scene doesn't say"); }

class BodyReader {
public:
    BodyReader(const GodotBody& source, ImportBuilder<Body>& body, std::vector<BodyRemark>& unread)
        : m_source(source),
          m_project(source.resources.project()),
          m_node(source.node),
          m_space(source.space),
          m_body(body),
          m_unread(unread) {}

    void readRigid() {
        readMotion();
        readFreezing();
        readLocks();
        readDamping("linearDamping", "linear", 0.1);
        readDamping("angularDamping", "angular", m_space.is2d ? 1.0 : 0.1);
        readMaterial();
        readContacts(m_node);
        m_body.assume("canSleep", true, byDefault());
        if (const Field* from = field("can_sleep")) m_body.take("canSleep", flagOf(*from), *from);
        if (const Field* from = field("continuous_cd"))
            m_body.take("continuous", std::optional(flagOf(*from)), *from);
        for (const char* key :
             {"custom_integrator", "constant_torque", "center_of_mass", "inertia"}) {
            if (const Field* from = field(key); from && from->text != "false")
                m_unread.push_back(
                    {translatable("\"%1\" has %2, which is not predicted."), {from->key}});
        }
        if (const GodotScript* script = m_source.scripts.of(m_node);
            script && !isExported(m_node)) {
            m_unread.push_back(
                {translatable(
                     "\"%1\" has %2. What a script does, such as launching it, is not read."),
                 {nameOf(*script)}});
        }
    }

    // `sensor` is the node that finds what it hits.
    void readScripted(const GodotNode& sensor) {
        const std::string reason = tr("It is moved by a script");
        m_body.assume("gravityScale", 0.0, reason);
        m_body.assume("linearDamping", 0.0, reason);
        m_body.assume("freezeRotation", true, reason);
        m_body.assume("end.atFirstHit", true, reason);
        m_body.assume("motion", Choice{static_cast<std::size_t>(MotionKind::velocityFirst)},
                      reason);
        readContacts(sensor);
        const GodotScript* script = m_source.scripts.of(m_node);
        if (script) readScriptGravity(*script);
        m_unread.push_back(
            {m_body.owner().gravityScale == 0.0
                 ? translatable("\"%1\" is a %2, which is moved by %3 and not by the physics "
                                "engine. It is predicted in a straight line, up to its first hit.")
                 : translatable(
                       "\"%1\" is a %2, which is moved by %3 and not by the physics engine. It is "
                       "predicted under the script's gravity, up to its first hit."),
             {m_node.type, script ? nameOf(*script) : tr("a script")}});
    }

private:
    const Field* field(std::string_view key) const { return findField(m_node.fields, key); }

    static std::string nameOf(const GodotScript& script) {
        return script.path.empty() ? tr("a script") : tr("the script %1", script.path);
    }

    // Scripts give it either sign, and always mean downward.
    void readScriptGravity(const GodotScript& script) {
        const double world = glm::length(m_source.world.gravity) * m_space.scale();
        for (const Field& number : m_source.scripts.numbersOf(m_node)) {
            const QString name = QString::fromStdString(number.key).remove('_').toLower();
            if (name != "gravity" || world == 0.0) continue;
            return m_body.take("gravityScale", tidied(std::abs(numberOf(number)) / world), number,
                               tr("as a share of the project's"));
        }
        if (script.usesProjectGravity)
            m_body.assume("gravityScale", 1.0, tr("Its script asks for the project's gravity"));
    }

    void readContacts(const GodotNode& node) {
        m_body.assume("collisionMask", Flags{1}, byDefault());
        if (const Field* mask = findField(node.fields, "collision_mask"))
            m_body.take("collisionMask", layersAt(node.fields, mask->key), *mask);
        if (m_body.owner().collisionMask.bits == 0)
            m_unread.push_back({translatable(
                "\"%1\" has an empty collision mask, so no part of a level stops it.")});
        m_body.owner().source.settings = keptSettingsOf(node.fields, m_space);
    }

    void readMotion() {
        m_body.assume("mass", 1.0, byDefault());
        m_body.assume("gravityScale", 1.0, byDefault());
        m_body.takeNumber("mass", field("mass"));
        m_body.takeNumber("gravityScale", field("gravity_scale"));
        for (const auto& [key, name] :
             {std::pair("velocity", "linear_velocity"), {"constantForce", "constant_force"}}) {
            if (const Field* from = field(name)) m_body.take(key, vectorOf(*from, m_space), *from);
        }
        if (const Field* from = field("angular_velocity"))
            m_body.take("angularVelocity", tidied(spinOf(*from, m_space)), *from);
    }

    void readFreezing() {
        const Field* freeze = field("freeze");
        if (!freeze || !flagOf(*freeze)) return;
        const auto take = [&](BodyType type, const std::string& remark) {
            m_body.take("type", Choice{static_cast<std::size_t>(type)}, *freeze, remark);
        };
        if (isExported(m_node)) {
            return take(
                flagAt(m_node.fields, "freeze_mode") ? BodyType::kinematic : BodyType::stationary,
                "");
        }
        take(BodyType::dynamic, tr("so it is saved frozen, as it is held. This is as it flies"));
        m_unread.push_back(
            {translatable("\"%1\" is saved frozen, as it is held, and is offered as it flies.")});
    }

    void readLocks() {
        constexpr std::uint32_t everyRotation = 0b111'000;
        Flags locks;
        const Field* first = nullptr;
        for (std::uint32_t bit = 1; const char* key : axisLockKeys) {
            if (flagAt(m_node.fields, key)) {
                locks.bits |= bit;
                first = first ? first : field(key);
            }
            bit <<= 1U;
        }
        if (flagAt(m_node.fields, "lock_rotation")) {
            m_body.take("freezeRotation", true, *field("lock_rotation"));
        } else if ((locks.bits & everyRotation) == everyRotation) {
            m_body.take("freezeRotation", true, *field(axisLockKeys.back()));
            locks.bits &= ~everyRotation;
        }
        if (locks.bits != 0) m_body.take("constraints", locks, *first);
    }

    // Unless its mode is Replace, a body's damping is added to the project's.
    void readDamping(const char* key, const std::string& kind, double usual) {
        const Field* own = field(kind + "_damp");
        const Field* mode = field(kind + "_damp_mode");
        if (mode && numberOf(*mode) == 1.0) {
            return m_body.take(key, own ? numberOf(*own) : 0.0, own ? *own : *mode,
                               tr("in place of the project's"));
        }
        const Field* setting =
            m_project.setting((m_space.is2d ? "2d/default_" : "3d/default_") + kind + "_damp");
        const double shared = setting ? numberOf(*setting) : usual;
        if (own) {
            const float sum = static_cast<float>(std::clamp(numberOf(*own), -1e38, 1e38)) +
                              static_cast<float>(std::clamp(shared, -1e38, 1e38));
            // The plain sum, where it is the same float32.
            const double plain = tidied(numberOf(*own) + shared);
            m_body.take(key, asFloat32(plain) == asFloat32(sum) ? plain : asFloat32(sum), *own,
                        setting ? tr("plus %1 from %2", shortestText(shared), sourceOf(*setting))
                                : tr("plus %1, Godot's hidden default", shortestText(shared)));
        } else if (setting) {
            m_body.takeNumber(key, setting);
        } else {
            m_body.assume(key, usual, m_project.byDefault());
        }
    }

    void readMaterial() {
        m_body.assume("friction", 1.0, byDefault());
        m_body.assume("restitution", 0.0, byDefault());
        const GodotMaterial material =
            materialOf(m_source.resources, referenceAt(m_node.fields, "physics_material_override"));
        if (!material.problem.empty())
            m_unread.push_back(
                {translatable("\"%1\" has the default material, as %2."), {material.problem}});
        m_body.takeNumber("friction", material.friction);
        m_body.takeNumber("restitution", material.bounce);
        const Choice mode{static_cast<std::size_t>(CombineMode::roughOrAbsorbent)};
        if (material.rough) m_body.take("frictionCombine", mode, *material.rough);
        if (material.absorbent) m_body.take("restitutionCombine", mode, *material.absorbent);
    }

    const GodotBody& m_source;
    const GodotProject& m_project;
    const GodotNode& m_node;
    const GodotSpace& m_space;
    ImportBuilder<Body>& m_body;
    std::vector<BodyRemark>& m_unread;
};

// Itself, or for a node with no body the first area or cast under it.
const GodotNode& sensorOf(const GodotBody& source) {
    const GodotTree& tree = source.tree;
    const GodotNode& node = source.node;
    if (isCollisionObject(node)) return node;
    const auto found = std::ranges::find_if(tree, [&](const GodotNode& each) {
        return (node.path.empty() || each.path.starts_with(node.path + '/')) &&
               (isArea(each) || each.type.starts_with("ShapeCast") ||
                each.type.starts_with("RayCast"));
    });
    return found == tree.end() ? node : *found;
}

}  // namespace

void readGodotBody(const GodotBody& source, ImportBuilder<Body>& body,
                   std::vector<BodyRemark>& unread) {
    const GodotNode& sensor = sensorOf(source);
    BodyReader reader(source, body, unread);
    isRigidBody(source.node) ? reader.readRigid() : reader.readScripted(sensor);
    readGodotBodyShape(source, sensor, body, unread);
}

}  // namespace arcwright
