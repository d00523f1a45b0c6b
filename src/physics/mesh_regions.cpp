#include "physics/mesh_regions.h"

#include "collision/mesh_queries.h"

namespace arcwright {

MeshRegions::Sides MeshRegions::sidesAt(const Float3& centre) {
    const glm::dvec3 point = toDouble(centre);
    const double radius = 1.7 * m_cells.cellSize();  // the cell, and some steps to and from it
    const double reach = m_radius + 1e-3 + 1e-5 * radius;  // with float32's rounding
    if (const double room = 0.999 * (clearanceOf(m_mesh, point) - reach); room > radius)
        return {FreeRegion{centre, static_cast<float>(room * room)}};

    // Any normal gives a slab, and that of the nearest surface a thin one where the mesh is smooth.
    const Float3 normal = toFloat(nearestOnMesh(m_mesh, point).normal);
    double lowest = radius + reach;
    double highest = -lowest;
    findTrianglesNear(m_mesh, point, radius + reach, m_found);
    for (const std::uint32_t index : m_found) {
        for (const glm::dvec3& corner : triangleOf(m_mesh, index)) {
            const double height = glm::dot(corner - point, toDouble(normal));
            lowest = std::min(lowest, height);
            highest = std::max(highest, height);
        }
    }
    const auto squared = static_cast<float>(radius * radius);
    return {FreeRegion{centre, squared, normal, static_cast<float>(highest + reach)},
            FreeRegion{centre, squared, normal * -1.0F, static_cast<float>(reach - lowest)}};
}

}  // namespace arcwright
