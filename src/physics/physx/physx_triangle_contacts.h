// Where a shape touches the triangles of a mesh. Only their fronts count.
#pragma once

#include "physics/physx/physx_manifold.h"

#include <cstdint>
#include <functional>

namespace arcwright::physx {

// Of those whose contacts must wait to see what their neighbours give.
inline constexpr std::size_t maxDeferredTriangles = 64;

struct MeshTriangle {
    const Collider* mesh;
    std::uint32_t index;
    Triangle corners;
    glm::dvec3 normal;
    Aabb bounds;
    mutable std::array<std::optional<bool>, 3> activeEdges{};  // as far as they have been asked for
};

// One without area has none.
std::optional<MeshTriangle> meshTriangleOf(const Collider& mesh, std::uint32_t index);

// A rim or a clear ridge. Only such an edge can give a normal of its own, so seams don't bump.
// Edge i goes from corner i to the next.
bool isActiveEdge(const MeshTriangle& triangle, std::size_t edge);

using MeshTriangles = std::span<const MeshTriangle* const>;

// It is given the points of one triangle, which have one normal.
using TriangleSink = std::function<void(Candidates& points)>;

void touchWithSphere(const Collider& sphere, MeshTriangles triangles, double contactReach,
                     const TriangleSink& sink);
void touchWithCapsule(const Collider& capsule, MeshTriangles triangles, double contactReach,
                      const TriangleSink& sink);
void touchWithPolyhedron(const Collider& shape, MeshTriangles triangles, double contactReach,
                         const TriangleSink& sink);

}  // namespace arcwright::physx
