// Writing the shapes and materials of bodies and obstacles in Godot's scenes.
#pragma once

#include "exchange/godot/godot_text.h"

namespace arcwright {

struct NodePose {
    glm::dvec3 position;
    glm::dquat orientation;
};

// Where the body's node is: at its centre of mass, or where the game that it came from had it.
NodePose pivotOf(const World& world, const Body& body);

// One of those of a node, with its place within that node. A hull has its `corners`.
struct ShapeToWrite : Obstacle {
    std::vector<glm::dvec3> corners{};
};

std::vector<ShapeToWrite> shapesToWrite(const World& world, const Body& body);

// "Shape" and something to show it, each with `number` after its name. A mesh is not written.
void addShapeNodes(GodotSceneText& scene, const ShapeToWrite& shape, const std::string& parent,
                   const std::string& number, const GodotSpace& space);

// A body has no cylinders, so it has this hull for one, which an export knows again.
std::vector<glm::dvec3> cylinderPoints(double radius, double height);

// Of a PhysicsMaterial, for a body or an obstacle.
template <typename Solid>
std::string materialProperties(const Solid& solid) {
    const auto flag = [](const char* key, CombineMode mode) {
        return mode == CombineMode::roughOrAbsorbent ? property(key, "true") : "";
    };
    return property("friction", floatText(solid.friction)) + flag("rough", solid.frictionCombine) +
           property("bounce", floatText(solid.restitution)) +
           flag("absorbent", solid.restitutionCombine);
}

}  // namespace arcwright
