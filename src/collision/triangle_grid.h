// Remembers which of a mesh's triangles lie near each cell of a grid, for the many shots that pass
// the same way. It fills as it is asked, so it belongs to one thread.
#pragma once

#include "collision/cell_cache.h"
#include "collision/collider.h"
#include "collision/sphere_sweep.h"

#include <cstdint>
#include <unordered_map>
#include <vector>

namespace arcwright {

class TriangleGrid {
public:
    // For a ball of this radius. The cell's size changes only the speed. It refers to the mesh.
    TriangleGrid(const Collider& mesh, double radius, double cellSize);

    // A sphere near the point, in which no centre of the ball touches the mesh. Its radius
    // may be negative.
    struct Clear {
        glm::dvec3 centre;
        double radius;
    };
    Clear clearAround(const glm::dvec3& point);

    // At least the triangles that the ball touches on this move, until the next call.
    std::span<const PreparedTriangle* const> trianglesAlong(const glm::dvec3& from,
                                                            const glm::dvec3& to);

private:
    struct Cell {
        glm::dvec3 centre{0.0};
        double clearance = 0.0;   // at its centre
        std::uint32_t first = 0;  // in the lists
        std::uint32_t count = 0;
    };

    // The ball is clear of the triangle while its centre is over a plane, as seen from the cell's.
    struct Listed {
        const PreparedTriangle* triangle;
        glm::vec3 normal;
        float floor;
    };

    const Cell& cellAt(const glm::dvec3& point);
    Cell cellAround(const glm::dvec3& centre);
    const PreparedTriangle* preparedAt(std::uint32_t index);  // null if it has no area

    const Collider& m_mesh;
    double m_radius;
    CellCache<Cell, 32, 16> m_cells;
    std::vector<Listed> m_lists;
    std::unordered_map<std::uint32_t, std::optional<PreparedTriangle>> m_triangles;
    std::vector<const PreparedTriangle*> m_along;
    std::vector<std::uint32_t> m_found;
};

}  // namespace arcwright
