#include "physics/godot/godot_mesh_contacts.h"

#include "collision/gjk.h"
#include "collision/mesh_queries.h"
#include "physics/godot/godot_narrow_phase.h"
#include "physics/godot/godot_separating_axes.h"

namespace arcwright::godot_physics {
namespace {

constexpr float backFaceCosine = -0.0002F;
constexpr double patchScale = 2.0;  // a patch's radius over the body's

void gatherPatch(MeshPatch& patch, const Collider& mesh, const glm::dvec3& centre, double radius) {
    patch.centre = centre;
    patch.radius = radius;
    findTrianglesNear(mesh, mesh.centre + centre, radius, patch.indices);
    if (patch.indices.size() > 1) {
        if (!patch.ranks) patch.ranks = triangleRanksOf(mesh.mesh);
        const TriangleRanks& ranks = *patch.ranks;
        if (!ranks.empty())
            std::ranges::sort(patch.indices, {}, [&](std::uint32_t index) { return ranks[index]; });
    }
    patch.facets.clear();
    for (const std::uint32_t index : patch.indices) {
        const Triangle placed = triangleOf(mesh, index);
        const glm::dvec3 a = placed[0] - mesh.centre;
        const glm::dvec3 b = placed[1] - mesh.centre;
        const glm::dvec3 c = placed[2] - mesh.centre;
        const glm::dvec3 area = glm::cross(b - a, c - a);
        const double length = glm::length(area);
        if (length > 0.0)
            patch.facets.push_back({{a, b, c}, area / length, merged(merged(Aabb{a, a}, b), c)});
    }
}

std::optional<glm::vec3> overlapAxisOnFacet(const Solid& convex, const MeshPatch::Facet& facet) {
    if (convex.collider.shape != Shape::hull)
        return overlapAxisOnTriangle(convex, facet.corners, facet.normal);
    ConvexView hull(convex.collider);
    hull.centre = convex.centre;
    const Triangle triangle{facet.corners[0], facet.corners[1], facet.corners[2]};
    const Separation separation = separationOf(hull, triangle, 0.0);
    return separation.distance <= 0.0 ? std::optional<glm::vec3>(separation.normal) : std::nullopt;
}

}  // namespace

bool collideWithMesh(const Solid& mesh, const Solid& convex, bool hasBackFaces, MeshPatch& patch,
                     Manifold& manifold) {
    const double reach = outerRadiusOf(convex.collider);
    if (!(glm::distance(glm::dvec3(convex.centre), patch.centre) + reach < patch.radius))
        gatherPatch(patch, mesh.collider, convex.centre, patchScale * reach);
    if (patch.facets.empty()) return false;

    const Aabb inWorld = aabbOf(convex.collider);
    const Aabb box{inWorld.low - mesh.collider.centre, inWorld.high - mesh.collider.centre};
    bool overlaps = false;
    for (const MeshPatch::Facet& facet : patch.facets) {
        if (!overlap(box, facet.box)) continue;
        const std::optional<glm::vec3> axis = overlapAxisOnFacet(convex, facet);
        if (!axis || (!hasBackFaces && glm::dot(*axis, facet.normal) < backFaceCosine)) continue;
        overlaps = true;
        for (const Touch& ends :
             pointsBetween(supportingFeature(convex, -*axis),
                           supportingFeature(facet.corners, facet.normal, *axis), *axis)) {
            addPoint(manifold, mesh, convex, {ends.onB, ends.onA});
        }
    }
    return overlaps;
}

}  // namespace arcwright::godot_physics
