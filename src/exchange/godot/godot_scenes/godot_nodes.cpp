#include "exchange/godot/godot_scenes/godot_nodes.h"

#include "exchange/godot/godot_scenes/godot_model.h"
#include "formats/files.h"
#include "scene/text.h"
#include "scene/translation.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

namespace arcwright {
namespace {

bool isOneOf(const std::string& type, std::initializer_list<std::string_view> types) {
    return std::ranges::find(types, type) != types.end();
}

// Its children start afresh.
bool hasNoPlace(const GodotNode& node) {
    return node.type.starts_with("NavigationAgent") ||
           isOneOf(node.type, {"Node", "CanvasLayer", "ParallaxBackground", "SubViewport", "Window",
                               "WorldEnvironment", "Timer", "AnimationPlayer", "AnimationTree",
                               "AudioStreamPlayer", "MultiplayerSpawner", "MultiplayerSynchronizer",
                               "ResourcePreloader", "HTTPRequest"});
}

glm::dmat4 placeIn2d(const Record& fields) {
    const double turn =
        numberAt(fields, "rotation", glm::radians(numberAt(fields, "rotation_degrees", 0.0)));
    const double skewed = turn + numberAt(fields, "skew", 0.0);
    const glm::dvec3 scale = vectorAt(fields, "scale", glm::dvec3(1.0));
    // A Control has offsets.
    const glm::dvec3 position =
        vectorAt(fields, "position",
                 {numberAt(fields, "offset_left", 0.0), numberAt(fields, "offset_top", 0.0), 0.0});
    return {glm::dvec4(std::cos(turn), std::sin(turn), 0.0, 0.0) * scale.x,
            glm::dvec4(-std::sin(skewed), std::cos(skewed), 0.0, 0.0) * scale.y,
            glm::dvec4(0.0, 0.0, 1.0, 0.0), glm::dvec4(position, 1.0)};
}

// The editor writes only `transform`, but people and their tools write these.
glm::dmat4 withParts(glm::dmat4 place, const Record& fields) {
    place[3] = glm::dvec4(vectorAt(fields, "position", place[3]), 1.0);
    glm::dvec3 scale(glm::length(place[0]), glm::length(place[1]), glm::length(place[2]));
    if (fields.contains("rotation") || fields.contains("rotation_degrees")) {
        const glm::dvec3 angles = vectorAt(
            fields, "rotation", glm::radians(vectorAt(fields, "rotation_degrees", glm::dvec3(0))));
        place = glm::translate(glm::dmat4(1.0), glm::dvec3(place[3]));
        for (const int axis : {1, 0, 2})
            place = glm::rotate(place, angles[axis], glm::dmat3(1.0)[axis]);
        place = glm::scale(place, scale);
    }
    if (const Field* field = findField(fields, "quaternion")) {
        const std::vector<double> q = numbersOf(*field, 4);
        place = glm::scale(glm::translate(glm::dmat4(1.0), glm::dvec3(place[3])) *
                               glm::mat4_cast(glm::dquat(q[3], q[0], q[1], q[2])),
                           scale);
    }
    if (!fields.contains("scale")) return place;
    return glm::scale(place, vectorAt(fields, "scale", scale) / scale);
}

void applyFields(GodotNode& node, const Record& fields) {
    for (const auto& [key, field] : fields) node.fields[key] = field;
    if (fields.empty() || hasNoPlace(node)) return;
    const Field* transform = findField(fields, "transform");
    const bool is3d = is3dNode(node);
    if (!transform && !is3d) {
        // A script's own variable may have one of those names, in a node that has no place.
        if (node.type.empty() || node.type.ends_with("2D") || !node.fields.contains("script") ||
            textAt(node.fields, "position").starts_with("Vector2") || isScenery(node))
            node.ownPlace = mirroredPlace(placeIn2d(node.fields), true);
    } else if (transform && (transform->text.find("nan") != std::string::npos ||
                             transform->text.find("inf") != std::string::npos)) {
        node.ownPlace = glm::dmat4(NAN);  // it matters only if something solid is there
    } else {
        const glm::dmat4 place =
            transform ? matrixOf(*transform) : mirroredPlace(node.ownPlace, false);
        node.ownPlace = mirroredPlace(is3d ? withParts(place, fields) : place, !is3d);
    }
}

void placeNodes(GodotTree& tree) {
    enum { inherit = 0, disabled = 4 };
    for (GodotNode& node : tree) {
        const GodotNode& parent = tree[node.parent];
        const bool isRoot = &node == &parent;
        const bool isApart =
            isRoot || hasNoPlace(parent) || flagAt(node.fields, "top_level") ||
            (!node.type.empty() && !parent.type.empty() && is3dNode(node) != is3dNode(parent));
        node.place = isApart ? node.ownPlace : parent.place * node.ownPlace;
        node.isLost = node.isLost || parent.isLost;
        const int mode = integerAt(node.fields, "process_mode", inherit, inherit, disabled);
        node.isDisabled = mode == inherit ? !isRoot && parent.isDisabled : mode == disabled;
    }
}

// Puts one file's [node] sections together.
class TreeBuilder {
public:
    TreeBuilder(GodotScenes& scenes, GodotResources& resources)
        : m_scenes(scenes), m_resources(resources) {}

    void add(const Section& section) {
        const Record& attributes = section.attributes;
        const std::string name = stringAt(attributes, "name");
        const bool isNew = attributes.contains("type") || attributes.contains("instance") ||
                           attributes.contains("instance_placeholder");
        if (attributes.contains("parent") == m_tree.empty()) {
            refuse(section.heading, m_tree.empty() ? tr("the first node must have no parent")
                                                   : tr("only the first node may have no parent"));
        }
        std::size_t index = 0;
        if (m_tree.empty() || isNew) {
            index = addNew(section, name);
        } else {
            const std::string parent = stringAt(attributes, "parent");
            index = nodeAt(parent == "." ? name : parent + '/' + name, section.heading);
        }
        applyFields(m_tree[index], section.fields);
    }

    GodotTree finish() { return std::move(m_tree); }

private:
    std::size_t append(std::size_t parent, GodotNode node) {
        if (m_tree.empty()) {
            m_tree.push_back(std::move(node));
            return 0;
        }
        const std::size_t index = addChild(m_tree, parent, std::move(node));
        m_resources.spend(m_tree[index].path.size() / 200, m_tree[index].heading.file);
        m_byPath.try_emplace(m_tree[index].path, index);
        return index;
    }

    // A node that is not there is made up, so that what is put under it can be reported.
    std::size_t nodeAt(const std::string& path, const Field& heading) {
        if (const auto found = m_byPath.find(path); found != m_byPath.end()) return found->second;
        std::size_t index = 0;
        for (const QByteArray& part : QByteArray::fromStdString(path).split('/')) {
            const std::string name = part.toStdString();
            if (name == "." || name.empty()) continue;
            const auto found = m_byPath.find(index == 0 ? name : m_tree[index].path + '/' + name);
            index = found != m_byPath.end() ? found->second
                                            : append(index, {.path = {},
                                                             .name = name,
                                                             .type = {},
                                                             .heading = heading,
                                                             .isLost = true});
        }
        return index;
    }

    std::size_t addNew(const Section& section, const std::string& name) {
        const Record& attributes = section.attributes;
        const std::size_t parent = nodeAt(stringAt(attributes, "parent"), section.heading);
        const Field* instance = findField(attributes, "instance");
        const GodotTree* inner = instance ? &m_scenes.sceneOf(*instance) : nullptr;
        GodotNode node = inner ? inner->front() : GodotNode();
        node.name = name;
        node.heading = section.heading;
        node.children.clear();
        if (node.type.empty()) node.type = stringAt(attributes, "type");
        if (attributes.contains("instance_placeholder"))
            node.problem = tr("It is a placeholder for a scene that a script loads");
        const std::size_t index = append(parent, std::move(node));
        if (inner) addInner(*inner, index);
        if (index > 0 && attributes.contains("index")) {
            std::vector<std::size_t>& siblings = m_tree[parent].children;
            const std::ptrdiff_t wanted = integerAt(attributes, "index", 0, -1, INT_MAX);
            if (wanted >= 0 && wanted < std::ssize(siblings))
                std::rotate(siblings.begin() + wanted, siblings.end() - 1, siblings.end());
        }
        return index;
    }

    // The instance's nodes follow its root, in the order that they have.
    void addInner(const GodotTree& inner, std::size_t root) {
        for (const GodotNode& node : inner) {
            m_resources.spend(weightOf(node), m_tree[root].heading.file);
            if (&node == &inner.front()) continue;
            Field& heading = m_tree[append(root + node.parent, node)].heading;
            if (heading.line == 0) heading = m_tree[root].heading;  // it is not from a text file
        }
        for (std::size_t index = 0; index < inner.size(); ++index) {
            m_tree[root + index].children = inner[index].children;
            for (std::size_t& child : m_tree[root + index].children) child += root;
        }
    }

    GodotScenes& m_scenes;
    GodotResources& m_resources;
    GodotTree m_tree;
    std::unordered_map<std::string, std::size_t> m_byPath;
};

GodotTree unreadScene(const std::string& problem) {
    GodotTree tree(1);
    tree[0].problem = problem;
    return tree;
}

}  // namespace

std::size_t addChild(GodotTree& tree, std::size_t parent, GodotNode node) {
    node.parent = parent;
    node.path = parent == 0 ? node.name : tree[parent].path + '/' + node.name;
    tree[parent].children.push_back(tree.size());
    tree.push_back(std::move(node));
    return tree.size() - 1;
}

const GodotTree& GodotScenes::chosenScene(const QString& path) {
    return build(path, m_resources.chosenFile(path));
}

const GodotTree& GodotScenes::sceneOf(const Field& reference) {
    const auto [path, problem] = m_resources.locate(reference);
    const QString key = path.isEmpty() ? QString::fromStdString(problem) : path;
    if (const auto known = m_trees.find(key); known != m_trees.end()) return known->second;
    if (path.isEmpty()) return keep(key, unreadScene(problem));
    if (isGodotModel(path)) return keep(key, readGodotModel(path, m_resources));
    if (m_open.contains(realPathOf(path))) {
        refuse(reference, tr("makes a cycle: the scene %1 holds itself",
                             m_resources.project().paths().nameOf(path)));
    }
    if (std::cmp_greater(m_open.size(), limits::engineNesting))
        refuse(reference, tr("nests scenes over %1 deep", limits::engineNesting));
    const GodotFile& file = m_resources.fileAt(path);
    return file.problem.empty() ? build(path, file) : keep(key, unreadScene(file.problem));
}

const GodotTree& GodotScenes::build(const QString& path, const GodotFile& file) {
    m_open.append(realPathOf(path));
    TreeBuilder builder(*this, m_resources);
    for (const Section& section : file.sections) {
        if (section.heading.text == "node") builder.add(section);
    }
    m_open.removeLast();
    GodotTree tree = builder.finish();
    if (tree.empty())
        refuse(file.sections.back().heading, tr("no [node] follows; the file may be cut off"));
    return keep(path, std::move(tree));
}

const GodotTree& GodotScenes::keep(const QString& key, GodotTree tree) {
    placeNodes(tree);
    return m_trees[key] = std::move(tree);
}

std::size_t weightOf(const GodotNode& node) {
    constexpr std::size_t bareNode = 15;
    return bareNode + weightOf(node.fields);
}

glm::dmat4 mirroredPlace(const glm::dmat4& place, bool is2d) {
    const int axis = is2d ? 1 : 2;
    glm::dmat4 mirrored = place;
    for (int other = 0; other < 4; ++other) {
        if (other == axis) continue;
        mirrored[axis][other] = 0.0 - place[axis][other];
        mirrored[other][axis] = 0.0 - place[other][axis];
    }
    return mirrored;
}

bool is3dNode(const GodotNode& node) {
    if (node.type.ends_with("3D")) return true;
    if (node.type.ends_with("2D")) return false;
    return isOneOf(node.type, {"GridMap", "Decal", "ReflectionProbe", "VoxelGI", "LightmapGI",
                               "LightmapProbe", "FogVolume", "RootMotionView"}) ||
           textAt(node.fields, "transform").starts_with("Transform3D") ||
           textAt(node.fields, "position").starts_with("Vector3");
}

bool isRigidBody(const GodotNode& node) {
    return isOneOf(node.type, {"RigidBody3D", "RigidBody2D"});
}

bool isCharacterBody(const GodotNode& node) { return node.type.starts_with("CharacterBody"); }

bool isArea(const GodotNode& node) { return isOneOf(node.type, {"Area3D", "Area2D"}); }

bool isCollisionObject(const GodotNode& node) {
    return isRigidBody(node) || isCharacterBody(node) || isArea(node) ||
           isOneOf(node.type,
                   {"StaticBody3D", "StaticBody2D", "AnimatableBody3D", "AnimatableBody2D",
                    "VehicleBody3D", "PhysicalBone3D", "PhysicalBone2D"});
}

bool isScenery(const GodotNode& node) {
    if (node.type.starts_with("CSG")) return flagAt(node.fields, "use_collision");
    return node.type.starts_with("StaticBody") || node.type.starts_with("AnimatableBody") ||
           isOneOf(node.type, {"GridMap", "TileMap", "TileMapLayer"});
}

}  // namespace arcwright
