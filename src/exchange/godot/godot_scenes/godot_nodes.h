// A scene's nodes as a tree, with their places.
#pragma once

#include "exchange/godot/godot_scenes/godot_resources.h"

namespace arcwright {

struct GodotShape;

// Places are in our axes but in Godot's units, so in 2D in pixels.
struct GodotNode {
    std::string path;  // "" for the root, and then "Barrel/Shape"
    std::string name;
    std::string type;
    Field heading;
    Record fields{};
    std::size_t parent = 0;
    std::vector<std::size_t> children{};
    glm::dmat4 ownPlace{1.0};  // within its parent
    glm::dmat4 place{1.0};
    std::shared_ptr<const GodotShape> shape{};  // one that the import of a model makes

    std::string problem{};  // why some of what it instances is not here
    // A scene refers to it, or to a node above it, but the instance doesn't have that.
    bool isLost = false;
    bool isDisabled = false;  // by its process mode
};

// Parents come first, and the root is its own.
using GodotTree = std::vector<GodotNode>;

// Appends the node as the last child of that one, with its path. Gives its index.
std::size_t addChild(GodotTree& tree, std::size_t parent, GodotNode node);

// Each scene has the nodes of those that it instances or inherits, as its overrides leave them.
class GodotScenes {
public:
    explicit GodotScenes(GodotResources& resources) : m_resources(resources) {}

    // These throw a FileError for a cycle of scenes. A scene that can't be read is a lone root with
    // a problem.
    const GodotTree& chosenScene(const QString& path);
    const GodotTree& sceneOf(const Field& reference);

private:
    const GodotTree& build(const QString& path, const GodotFile& file);
    const GodotTree& keep(const QString& key, GodotTree tree);

    GodotResources& m_resources;
    std::map<QString, GodotTree> m_trees;
    QStringList m_open;  // those being built, from the outside in
};

// A copy of it, as so many values against the limit.
std::size_t weightOf(const GodotNode& node);

// A transform from Godot's axes to ours, or back.
glm::dmat4 mirroredPlace(const glm::dmat4& place, bool is2d);

// What a node is, by its type.
bool is3dNode(const GodotNode& node);
bool isRigidBody(const GodotNode& node);
bool isCharacterBody(const GodotNode& node);
bool isArea(const GodotNode& node);
// Any body or area: its children give it shapes.
bool isCollisionObject(const GodotNode& node);
// A static body, or what has collision without one: CSG, a grid map or a tile map.
bool isScenery(const GodotNode& node);
// One of our own exports.
inline bool isExported(const GodotNode& node) { return node.fields.contains("design_name"); }

}  // namespace arcwright
