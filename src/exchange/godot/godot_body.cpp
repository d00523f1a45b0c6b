#include "exchange/godot/godot_body.h"

#include "scene/text.h"

#include <glm/geometric.hpp>

namespace arcwright {
namespace {

const char* const byDefault = "Godot's default, as the scene doesn't say";

class BodyReader {
public:
    BodyReader(GodotProject& project, const GodotNode& node, const GodotSpace& space,
               ImportBuilder<Body>& body)
        : m_project(project), m_node(node), m_space(space), m_body(body) {}

    std::vector<std::string> read(const GodotTree& tree) {
        readPlace(tree, m_node, m_space, m_body);
        readMotion();
        readDamping("linearDamping", "linear", 0.1);
        readDamping("angularDamping", "angular", m_space.is2d ? 1.0 : 0.1);
        readMaterial();
        readShape(tree);
        for (const auto& [key, value] : m_node.fields) {
            const bool changesFlight = key.starts_with("axis_lock_") || key == "lock_rotation" ||
                                       key == "custom_integrator" || key == "constant_torque" ||
                                       key == "center_of_mass" || key == "inertia";
            if (changesFlight && value.text != "false")
                m_unread.push_back("has " + key + ", which is not predicted");
        }
        if (flagAt(m_node.fields, "continuous_cd")) {
            m_unread.emplace_back(
                "has continuous collision detection, but bounces are predicted without it");
        }
        return m_unread;
    }

private:
    const Field* field(std::string_view key) const { return findField(m_node.fields, key); }

    void readMotion() {
        m_body.assume("mass", 1.0, byDefault);
        m_body.assume("gravityScale", 1.0, byDefault);
        m_body.takeNumber("mass", field("mass"));
        m_body.takeNumber("gravityScale", field("gravity_scale"));
        for (const auto& [key, name] :
             {std::pair("velocity", "linear_velocity"), {"constantForce", "constant_force"}}) {
            if (const Field* from = field(name)) m_body.take(key, vectorOf(*from, m_space), *from);
        }
        if (const Field* from = field("angular_velocity")) {
            const std::vector<double> spin =
                m_space.is2d ? std::vector{0.0, 0.0, numberOf(*from)} : numbersOf(*from, 3);
            m_body.take("angularVelocity",
                        tidied(glm::degrees(m_space.mirroredSpin({spin[0], spin[1], spin[2]}))),
                        *from);
        }
        if (const Field* freeze = field("freeze"); freeze && flagOf(*freeze)) {
            const BodyType type =
                flagAt(m_node.fields, "freeze_mode") ? BodyType::kinematic : BodyType::stationary;
            m_body.take("type", Choice{static_cast<std::size_t>(type)}, *freeze);
        }
    }

    // Unless its mode is Replace, a body's damping is added to the project's.
    void readDamping(const char* key, const std::string& kind, double usual) {
        const Field* own = field(kind + "_damp");
        const Field* mode = field(kind + "_damp_mode");
        if (mode && numberOf(*mode) == 1.0) {
            return m_body.take(key, own ? numberOf(*own) : 0.0, own ? *own : *mode,
                               "in place of the project's");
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
                        "plus " + shortestText(shared) +
                            (setting ? " from " + sourceOf(*setting) : ", Godot's hidden default"));
        } else if (setting) {
            m_body.takeNumber(key, setting);
        } else {
            m_body.assume(key, usual, m_project.byDefault());
        }
    }

    void readMaterial() {
        m_body.assume("friction", 1.0, byDefault);
        m_body.assume("restitution", 0.0, byDefault);
        const Field* reference = field("physics_material_override");
        if (!reference || reference->text == "null") return;
        const auto [type, fields] = m_project.resourceOf(*reference);
        if (type.empty())
            m_unread.push_back("has the material " + m_project.pathOf(*reference) +
                               ", which is missing or binary");
        m_body.takeNumber("friction", findField(fields, "friction"));
        m_body.takeNumber("restitution", findField(fields, "bounce"));
        if (flagAt(fields, "rough") || flagAt(fields, "absorbent")) {
            m_unread.emplace_back(
                "has a rough or absorbent material, which is predicted as a plain one");
        }
    }

    void readShape(const GodotTree& tree) {
        m_body.assume("radius", 0.5, "Assumed, as it has no round shape");
        int count = 0;
        bool hasBall = false;
        for (const GodotNode* child : tree.childrenOf(m_node)) {
            if (!child->type.starts_with("Collision") || flagAt(child->fields, "disabled"))
                continue;
            ++count;
            const Field* reference = findField(child->fields, "shape");
            if (hasBall || !reference || reference->text == "null") continue;
            const GodotResource shape = m_project.resourceOf(*reference);
            hasBall = shape.type == "SphereShape3D" || shape.type == "CircleShape2D";
            const glm::dmat4 place = glm::inverse(tree.placeOf(m_node)) * tree.placeOf(*child);
            // GodotPhysics ignores the scale of the body itself, but Jolt gives it to the shapes.
            const double scale =
                glm::length((m_project.usesJolt(m_space) ? tree.placeOf(*child) : place)[0]);
            if (hasBall || count == 1)
                readRadius(shape, *reference, scale > 0.0 ? tidied(scale) : 1.0);
            if (glm::length(glm::dvec3(place[3])) > 1e-4)
                m_unread.emplace_back("has a shape off its centre, which is not predicted");
        }
        if (count == 0)
            m_unread.emplace_back("has no collision shape, so in the game it bounces off nothing");
        if (count > 0 && !hasBall)
            m_unread.emplace_back(
                "has no sphere or circle that can be read, but is predicted as a ball");
        if (count > 1) m_unread.emplace_back("has several shapes, of which only one is read");
    }

    void readRadius(const GodotResource& shape, const Field& reference, double scale) {
        const bool isBox = shape.type == "BoxShape3D" || shape.type == "RectangleShape2D";
        const Field* from = findField(shape.fields, isBox ? "size" : "radius");
        const bool isRound = shape.type.starts_with("Sphere") || shape.type.starts_with("Circle") ||
                             shape.type.starts_with("Capsule") ||
                             shape.type.starts_with("Cylinder");
        if (!isBox && !isRound) return;
        double radius = m_space.is2d ? 10.0 : 0.5;  // the default of each of them
        if (from)
            radius = isBox ? std::ranges::min(numbersOf(*from, m_space.is2d ? 2 : 3)) / 2.0
                           : numberOf(*from);
        const std::string remark = !from   ? "whose size is the default"
                                   : isBox ? "half of its shortest side"
                                           : "";
        m_body.take("radius", tidied(radius * scale / m_space.scale()), from ? *from : reference,
                    scale == 1.0 ? remark : "times a scale of " + shortestText(scale));
    }

    GodotProject& m_project;
    const GodotNode& m_node;
    const GodotSpace& m_space;
    ImportBuilder<Body>& m_body;
    std::vector<std::string> m_unread;
};

}  // namespace

std::vector<std::string> readRigidBody(GodotProject& project, const GodotTree& tree,
                                       const GodotNode& node, const GodotSpace& space,
                                       ImportBuilder<Body>& body) {
    return BodyReader(project, node, space, body).read(tree);
}

}  // namespace arcwright
