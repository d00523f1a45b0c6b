// Remembers which of a mesh's triangles lie near each cell of a grid, for the many shots that pass
// the same way. It fills as it is asked, so it belongs to one thread.
#pragma once

#include "collision/collider.h"
#include "collision/sphere_sweep.h"

#include <glm/gtc/type_precision.hpp>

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
        glm::i64vec3 place{0};
        bool isKnown = false;
        double clearance = 0.0;   // at its centre
        std::uint32_t first = 0;  // in the lists
        std::uint32_t count = 0;
    };

    const Cell& cellAt(const glm::dvec3& point);
    void fill(Cell& cell);
    const PreparedTriangle* preparedAt(std::uint32_t index);  // null if it has no area
    glm::dvec3 centreOf(const Cell& cell) const {
        return (glm::dvec3(cell.place) + 0.5) * m_cellSize;
    }

    const Collider& m_mesh;
    double m_radius;
    double m_cellSize;
    double m_cellsPerMetre;
    std::vector<Cell> m_cells;  // a newer one takes an older one's slot
    std::vector<const PreparedTriangle*> m_lists;
    std::unordered_map<std::uint32_t, std::optional<PreparedTriangle>> m_triangles;
    std::vector<const PreparedTriangle*> m_along;
    std::vector<std::uint32_t> m_found;
};

}  // namespace arcwright
