// GodotPhysics meets each triangle alone, so a body can bump on the seams of a flat mesh.
#pragma once

#include "physics/godot/godot_manifold.h"
#include "physics/godot/godot_triangle_order.h"

namespace arcwright::godot_physics {

// The triangles around one body, in Godot's order. They serve until the body leaves the sphere.
struct MeshPatch {
    struct Facet {
        Corners corners;   // from the mesh's centre
        glm::vec3 normal;  // of its front
        Aabb box;
    };
    std::vector<Facet> facets;
    glm::dvec3 centre{0.0};
    double radius = 0.0;
    std::vector<std::uint32_t> indices;
    std::shared_ptr<const TriangleRanks> ranks;
};

// Adds their contact points to the manifold, and says whether they overlap. The mesh comes first in
// the pair, so its centre is the origin.
bool collideWithMesh(const Solid& mesh, const Solid& convex, bool hasBackFaces, MeshPatch& patch,
                     Manifold& manifold);

}  // namespace arcwright::godot_physics
