#include "exchange/godot/godot_scenes/godot_model.h"

#include "collision/collider.h"
#include "exchange/godot/godot_scenes/godot_model_outline.h"
#include "exchange/godot/godot_scenes/godot_shape.h"
#include "exchange/levels/level_builder.h"
#include "formats/file_error.h"
#include "scene/translation.h"

#include <QRegularExpression>

namespace arcwright {
namespace {

// What a name such as "Wall-col" or "Wall_colonly_001" asks of the importer.
struct NameHint {
    std::string word;  // in lower case; empty if it has none
    std::string name;  // without it
};

NameHint hintIn(const std::string& name) {
    static const QRegularExpression pattern(
        R"([-_](noimp|(?:conv)?col(?:only)?|rigid)(?=[\d\s_.]*$)|\$(noimp|(?:conv)?col(?:only)?|rigid))",
        QRegularExpression::CaseInsensitiveOption);
    QString text = QString::fromStdString(name);
    const QRegularExpressionMatch match = pattern.match(text);
    if (!match.hasMatch()) return {{}, name};
    const std::string word = match.captured().mid(1).toLower().toStdString();
    return {word, text.remove(match.capturedStart(), match.capturedLength()).toStdString()};
}

// The values of the options physics/body_type and physics/shape_type.
enum class ImportedBody { fixed, dynamic, area };
enum class ImportedShape {
    convexParts,
    hull,
    triangles,
    box,
    sphere,
    cylinder,
    capsule,
    automatic
};

class ModelImporter {
public:
    ModelImporter(const QString& path, const Record& options, GodotResources& resources,
                  GodotTree& tree)
        : m_resources(resources),
          m_outline(path, options, resources.project().paths()),
          m_heading{{}, {}, path, 0},
          m_tree(tree),
          m_usesHints(flagAt(options, "nodes/use_name_suffixes", true) &&
                      flagAt(options, "nodes/use_node_type_suffixes", true)) {
        const double scale = numberAt(options, "nodes/root_scale", 1.0);
        const bool isApplied = flagAt(options, "nodes/apply_root_scale", true);
        m_scale = isApplied ? scale : 1.0;
        m_tree[0].ownPlace = glm::scale(placeOf(0), glm::dvec3(isApplied ? 1.0 : scale));
        if (const Field* all = findField(options, "_subresources")) {
            const Record kinds = entriesOf(*all);
            if (const Field* nodes = findField(kinds, "nodes")) m_nodeOptions = entriesOf(*nodes);
        }
    }

    void run() {
        if (m_outline.hasPhysicsExtension())
            m_tree[0].problem = tr("A glTF's own physics extensions are not read");
        m_pending.push_back({0, 0});
        while (!m_pending.empty()) {
            const Pending parent = m_pending.back();
            m_pending.pop_back();
            const std::vector<std::size_t>& children = m_outline.nodes()[parent.source].children;
            Names names;
            for (const std::size_t child : children) names.insert(m_outline.nodes()[child].name);
            for (const std::size_t child : children) addNode(child, parent, names);
        }
    }

private:
    struct Pending {
        std::size_t source;  // in the outline
        std::size_t node;    // in the tree
    };

    glm::dmat4 placeOf(std::size_t source) const {
        glm::dmat4 place = m_outline.nodes()[source].transform;
        place[3] *= glm::dvec4(glm::dvec3(m_scale), 1.0);
        return mirroredPlace(place, false);
    }

    std::size_t add(std::size_t parent, const std::string& name, const std::string& type) {
        const std::size_t node = addChild(m_tree, parent, {{}, name, type, m_heading});
        m_resources.spend(1 + m_tree[node].path.size() / 200, m_heading.file);
        return node;
    }

    void addNode(std::size_t index, const Pending& parent, const Names& siblings) {
        const OutlineNode& source = m_outline.nodes()[index];
        NameHint hint = m_usesHints ? hintIn(source.name) : NameHint{{}, source.name};
        if (hint.word == "noimp") return;
        if (!source.meshName) hint = {{}, source.name};
        // With "-col" it keeps that ending if its plain name is taken.
        if (hint.word.ends_with("col") && siblings.contains(hint.name)) hint.name = source.name;
        if (m_usesHints && hint.word.empty() && source.meshName) {
            if (const std::string word = hintIn(*source.meshName).word; word.ends_with("col"))
                hint.word = word;
        }
        const std::string path =
            parent.node == 0 ? hint.name : m_tree[parent.node].path + '/' + hint.name;
        const Field* entry = findField(m_nodeOptions, "PATH:" + path);
        const Record options = entry ? entriesOf(*entry) : Record();
        if (flagAt(options, "import/skip_import")) return;

        const std::size_t node =
            add(parent.node, hint.name, source.meshName ? "MeshInstance3D" : "Node3D");
        m_tree[node].ownPlace = placeOf(index);
        m_pending.push_back({index, node});
        if (hint.word == "rigid") {
            addShape(node, "RigidBody3D", meshShape(index, Shape::hull));
        } else if (!hint.word.empty()) {
            addShape(hint.word.ends_with("only") ? node : add(node, "StaticBody3D", {}),
                     "StaticBody3D",
                     meshShape(index, hint.word.starts_with("conv") ? Shape::hull : Shape::mesh));
        } else if (source.meshName && flagAt(options, "generate/physics")) {
            addPhysics(index, node, options);
        }
    }

    void addShape(std::size_t body, const char* type, GodotShape shape) {
        m_tree[body].type = type;
        const std::size_t node = add(body, "CollisionShape3D", "CollisionShape3D");
        m_tree[node].shape = std::make_shared<const GodotShape>(std::move(shape));
    }

    void addPhysics(std::size_t source, std::size_t node, const Record& options) {
        const auto type =
            static_cast<ImportedBody>(integerAt(options, "physics/body_type", 0, 0, 2));
        const std::size_t body = type == ImportedBody::fixed ? add(node, "StaticBody3D", {}) : node;
        m_tree[body].ownPlace *= offsetIn(options);
        for (const auto& [option, key] :
             {std::pair("physics/layer", "collision_layer"),
              {"physics/mask", "collision_mask"},
              {"physics/physics_material_override", "physics_material_override"}}) {
            if (const Field* field = findField(options, option)) m_tree[body].fields[key] = *field;
        }
        addShape(body,
                 type == ImportedBody::fixed     ? "StaticBody3D"
                 : type == ImportedBody::dynamic ? "RigidBody3D"
                                                 : "Area3D",
                 shapeIn(options, source, type == ImportedBody::dynamic));
    }

    ImportedShape shapeTypeIn(const Record& options) const {
        const bool isOld = m_resources.project().minorVersion().value_or(4) < 4;
        const auto usual = isOld ? ImportedShape::convexParts : ImportedShape::automatic;
        return static_cast<ImportedShape>(
            integerAt(options, "physics/shape_type", static_cast<int>(usual), 0, 7));
    }

    glm::dmat4 offsetIn(const Record& options) const {
        const ImportedShape type = shapeTypeIn(options);
        if (type < ImportedShape::box || type > ImportedShape::capsule)
            return glm::identity<glm::dmat4>();
        glm::dmat4 offset =
            glm::mat4_cast(orientationOf(vectorAt(options, "primitive/rotation", glm::dvec3(0.0))));
        offset[3] = {vectorAt(options, "primitive/position", glm::dvec3(0.0)) * m_scale, 1.0};
        return mirroredPlace(offset, false);
    }

    GodotShape shapeIn(const Record& options, std::size_t source, bool isDynamic) {
        const auto primitive = [&](Shape kind) -> GodotShape {
            return {.kind = kind,
                    .size = vectorAt(options, "primitive/size", glm::dvec3(2.0)) * m_scale,
                    .radius = numberAt(options, "primitive/radius", 1.0) * m_scale,
                    .height = numberAt(options, "primitive/height", 1.0) * m_scale};
        };
        switch (shapeTypeIn(options)) {
            case ImportedShape::hull: return meshShape(source, Shape::hull);
            case ImportedShape::triangles: return meshShape(source, Shape::mesh);
            case ImportedShape::box: return primitive(Shape::box);
            case ImportedShape::sphere: return primitive(Shape::sphere);
            case ImportedShape::cylinder: return primitive(Shape::cylinder);
            case ImportedShape::capsule: return primitive(Shape::capsule);
            case ImportedShape::automatic:
                if (!isDynamic) return meshShape(source, Shape::mesh);
                break;
            case ImportedShape::convexParts: break;
        }
        GodotShape shape = meshShape(source, isDynamic ? Shape::hull : Shape::mesh);
        shape.note = tr("Godot approximates the model by convex parts, which are not made here");
        return shape;
    }

    GodotShape meshShape(std::size_t source, Shape kind) {
        const ModelNode& geometry = m_outline.geometryOf(source);
        const glm::vec3 scale(glm::dvec3(1.0, 1.0, -1.0) * m_scale * m_outline.unit());
        std::vector<glm::vec3> vertices = geometry.vertices;
        for (glm::vec3& vertex : vertices) vertex *= scale;
        if (kind == Shape::hull) return hullShape(vertices);
        std::vector<glm::uvec3> triangles = geometry.triangles;
        for (glm::uvec3& corners : triangles) std::swap(corners.y, corners.z);  // for the mirror
        return {.kind = kind, .mesh = meshIfSound(std::move(vertices), std::move(triangles))};
    }

    GodotResources& m_resources;
    ModelOutline m_outline;
    Field m_heading;
    GodotTree& m_tree;
    bool m_usesHints;
    double m_scale = 1.0;  // of vertices and positions
    Record m_nodeOptions;
    std::vector<Pending> m_pending;
};

}  // namespace

Record importOptionsOf(const QString& path, GodotPaths& paths) {
    if (!paths.mayRead(path + ".import")) return {};
    std::size_t spent = 0;
    for (Section& section : readGodotFile(path + ".import", spent)) {
        if (section.heading.text == "params") return std::move(section.fields);
    }
    return {};
}

GodotTree readGodotModel(const QString& path, GodotResources& resources) {
    GodotPaths& paths = resources.project().paths();
    const Record options = importOptionsOf(path, paths);
    const std::string rootType = stringAt(options, "nodes/root_type");
    GodotNode root;
    root.type = rootType.ends_with("3D") ? rootType : "Node3D";
    GodotTree tree{root};
    if (hasSuffix(path, {"blend", "dae"})) {
        tree[0].problem = tr("Models in .blend and .dae files are not read. Export them as .glb");
        return tree;
    }
    if (!stringAt(options, "import_script/path").empty())
        tree[0].problem = tr("A model's import script may give it collision, and is not run");
    try {
        ModelImporter(path, options, resources, tree).run();
    } catch (const FileError& error) {
        tree = {root};
        tree[0].problem = problemOf(error, path, paths);
    }
    return tree;
}

}  // namespace arcwright
