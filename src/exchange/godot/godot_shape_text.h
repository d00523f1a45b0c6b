// Writing the shapes and materials of bodies and obstacles in Godot's scenes.
#pragma once

#include "exchange/godot/godot_text.h"

namespace arcwright {

// One of those of a node, with its place within that node. A hull has its `corners`, and a mesh
// those of each triangle, or in 2D of each segment.
struct ShapeToWrite : Obstacle {
    std::vector<glm::dvec3> corners{};
};

ShapeToWrite shapeToWrite(const BodyCollider& collider);
// At the origin of its node, which has its place and its rotation.
ShapeToWrite shapeToWrite(const World& world, Obstacle obstacle);

// "Shape" and something to show it, each with `number` after its name.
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
