// A scene's nodes as a tree, with their places.
#pragma once

#include "exchange/godot/godot_project.h"

#include <glm/mat4x4.hpp>
#include <glm/trigonometric.hpp>

namespace arcwright {

class GodotTree {
public:
    explicit GodotTree(std::vector<GodotNode> nodes);

    const std::vector<GodotNode>& nodes() const { return m_nodes; }
    std::vector<const GodotNode*> childrenOf(const GodotNode& node) const;
    // In Godot's own axes and units.
    glm::dmat4 placeOf(const GodotNode& node) const;

private:
    std::vector<GodotNode> m_nodes;
    std::map<std::string, std::size_t, std::less<>> m_byPath;
};

// The node's position, and an aircraft's heading.
template <typename Owner>
void readPlace(const GodotTree& tree, const GodotNode& node, const GodotSpace& space,
               ImportBuilder<Owner>& builder) {
    const glm::dmat4 place = tree.placeOf(node);
    const glm::dvec3 position = space.mirrored(place[3]) / space.scale() + 0.0;
    const Field* own = findField(node.fields, "transform");
    own = own ? own : findField(node.fields, "position");
    if (!own && position != glm::dvec3(0.0))
        builder.assume("position", tidied(position), "Its parent's place");
    if (!own) return;
    builder.take("position", space.is2d ? tidied(position) : position, *own);
    if constexpr (std::is_same_v<Owner, Aircraft>) {
        builder.take("heading", tidied(glm::degrees(std::atan2(0.0 - place[2].x, place[2].z))),
                     *own);
    }
}

}  // namespace arcwright
