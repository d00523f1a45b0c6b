// The free regions over a mesh, for the many shots that pass the same way. It fills as it is asked,
// so it belongs to one thread.
#pragma once

#include "collision/cell_cache.h"
#include "collision/collider.h"
#include "physics/free_region.h"

#include <array>

namespace arcwright {

class MeshRegions {
public:
    // For a ball of this radius. The cell's size changes only the speed. It refers to the mesh.
    MeshRegions(const Collider& mesh, double radius, double cellSize)
        : m_mesh(mesh), m_radius(radius), m_cells(cellSize) {}

    // One that holds this step and perhaps the next few, or null. It is valid until the next call.
    const FreeRegion* around(const Float3& from, const Float3& to) {
        const glm::dvec3 ahead = toDouble(to + (to - from) * 2.0F);
        if (!(glm::dot(ahead, ahead) < 1e24)) return nullptr;
        const auto make = [this](const glm::dvec3& centre) { return sidesAt(toFloat(centre)); };
        const Sides& sides = m_cells.at(ahead, make);
        const FreeRegion& region =
            sides[dot(from - sides[0].centre, sides[0].normal) > sides[0].floor ? 0 : 1];
        return region.contains(to) && region.contains(from) ? &region : nullptr;
    }

private:
    // Of a slab that holds all of the mesh that is near a cell.
    using Sides = std::array<FreeRegion, 2>;

    Sides sidesAt(const Float3& centre);

    const Collider& m_mesh;
    double m_radius;
    CellCache<Sides, 16, 8> m_cells;
    std::vector<std::uint32_t> m_found;
};

}  // namespace arcwright
