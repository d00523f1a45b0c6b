// Turns Godot's shapes into the parts of a level.
#pragma once

#include "exchange/godot/godot_scenes/godot_scale.h"
#include "exchange/levels/level_builder.h"
#include "scene/translation.h"

namespace arcwright {

// Places are in our axes and in Godot's units, as those of nodes are.
class GodotParts {
public:
    GodotParts(GodotResources& resources, const GodotSpace& space, LevelBuilder& level)
        : m_resources(resources), m_shapes(resources), m_space(space), m_level(level) {}

    GodotResources& resources() { return m_resources; }
    GodotShapes& shapes() { return m_shapes; }
    LevelBuilder& level() { return m_level; }

    // With the node's path, and with no shape yet. `material` may be null.
    LevelPart partOf(const GodotNode& node, Flags layers, const Field* material);
    void add(LevelPart part, const GodotShape& shape, const glm::dmat4& place, const Field& where);

    void leaveOut(const GodotNode& node, const std::string& reason);
    void note(const GodotNode& node, const std::string& note);

private:
    glm::dmat4 inMetres(const glm::dmat4& place) const;

    GodotResources& m_resources;
    GodotShapes m_shapes;
    GodotSpace m_space;
    LevelBuilder& m_level;
};

// The root goes by its name.
inline const std::string& partPathOf(const GodotNode& node) {
    return node.path.empty() ? node.name : node.path;
}

// `root` is a CSG node with collision, whose parent is not CSG.
void addCsg(const GodotTree& tree, const GodotNode& root, GodotParts& parts);
void addGridMap(const GodotNode& node, GodotParts& parts);

// A scene that a tile map puts in one of its cells.
struct SceneTile {
    Field scene;
    std::string path;
    glm::dmat4 place;
};
// A TileMapLayer or a TileMap.
std::vector<SceneTile> addTileMap(const GodotNode& node, GodotParts& parts);

inline constexpr std::string_view oneWayNote =
    translatable("A one-way platform blocks from both sides here");

}  // namespace arcwright
