// Godot's collision shapes.
#pragma once

#include "collision/mesh.h"
#include "exchange/godot/godot_scenes/godot_nodes.h"

namespace arcwright {

// In our axes, but in Godot's units. One without a mesh or points that needs them is empty.
struct GodotShape {
    Shape kind = Shape::box;
    glm::dmat4 place{1.0};  // within its node
    glm::dvec3 size{1.0};   // z is also a polygon's depth
    double radius = 0.5;
    double height = 2.0;
    std::shared_ptr<const Mesh> mesh{};
    std::vector<glm::dvec2> points{};  // an outline; in 3D, the one that the mesh is pulled from
    const Field* source = nullptr;     // its size, if that is not the default
    std::string problem{};             // why it can't be read
    std::string note{};                // how the game's differs
};

// Shapes that are used many times share their meshes.
class GodotShapes {
public:
    explicit GodotShapes(GodotResources& resources) : m_resources(resources) {}

    // Of a reference to a Shape3D or a Shape2D.
    const std::vector<GodotShape>& of(const Field& reference);
    // Of a CollisionShape, a CollisionPolygon or a ShapeCast. None for one that is disabled.
    std::vector<GodotShape> of(const GodotNode& node);

private:
    GodotResources& m_resources;
    std::unordered_map<const Record*, std::vector<GodotShape>> m_byResource;
    std::map<std::string, std::vector<GodotShape>> m_byProblem;
    std::map<std::pair<std::string, double>, GodotShape> m_prisms;
};

GodotShape hullShape(const std::vector<glm::vec3>& points);

// Those of a PackedVector2Array, as they are written.
std::vector<glm::dvec2> pointsOf(const Field& field);

}  // namespace arcwright
