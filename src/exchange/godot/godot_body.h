// A body from a rigid body's node, or from one that a script moves.
#pragma once

#include "exchange/godot/godot_scenes/godot_script.h"
#include "exchange/godot/godot_scenes/godot_shape.h"
#include "scene/translation.h"

namespace arcwright {

// The node, and all that is around it.
struct GodotBody {
    GodotResources& resources;
    GodotScripts& scripts;
    GodotShapes& shapes;
    const GodotTree& tree;
    const GodotNode& node;
    const GodotSpace& space;
    const World& world;
};

// `unread` gets what can't be read or predicted.
void readGodotBody(const GodotBody& source, ImportBuilder<Body>& body,
                   std::vector<BodyRemark>& unread);
// Only its shape and its place, from the shapes that `sensor` has.
void readGodotBodyShape(const GodotBody& source, const GodotNode& sensor, ImportBuilder<Body>& body,
                        std::vector<BodyRemark>& unread);

// The position is in Godot's units.
template <typename Owner>
void takePosition(const GodotNode& node, glm::dvec3 position, const GodotSpace& space,
                  ImportBuilder<Owner>& builder) {
    position = position / space.scale() + 0.0;
    const Field* own = findField(node.fields, "transform");
    own = own ? own : findField(node.fields, "position");
    if (own) {
        builder.take("position", space.is2d ? tidied(position) : position, *own);
    } else if (position != glm::dvec3(0.0)) {
        builder.assume("position", tidied(position), tr("From its parent's place, or its shape's"));
    }
}

}  // namespace arcwright
