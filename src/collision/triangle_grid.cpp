#include "collision/triangle_grid.h"

#include "collision/mesh_queries.h"

#include <numbers>

namespace arcwright {
namespace {

// The slots repeat through space, so that neighbouring cells never share one. Both are powers of
// two.
constexpr std::int64_t wide = 32;
constexpr std::int64_t high = 16;
constexpr std::size_t maxListed = 1 << 20;  // then it starts afresh
constexpr double maxPieces = 4096.0;        // of one move

}  // namespace

TriangleGrid::TriangleGrid(const Collider& mesh, double radius, double cellSize)
    : m_mesh(mesh),
      m_radius(radius),
      m_cellSize(cellSize),
      m_cellsPerMetre(1.0 / cellSize),
      m_cells(wide * wide * high) {}

inline const TriangleGrid::Cell& TriangleGrid::cellAt(const glm::dvec3& point) {
    // Truncating is quicker than rounding down, so everything is first made positive.
    constexpr std::int64_t offset = std::int64_t{1} << 46;
    const auto placeOf = [this](double along) {
        return static_cast<std::int64_t>(along * m_cellsPerMetre + static_cast<double>(offset)) -
               offset;
    };
    const std::int64_t x = placeOf(point.x);
    const std::int64_t y = placeOf(point.y);
    const std::int64_t z = placeOf(point.z);
    Cell& cell = m_cells[static_cast<std::size_t>(
        ((y & (high - 1)) * wide + (z & (wide - 1))) * wide + (x & (wide - 1)))];
    if (!cell.isKnown || cell.place.x != x || cell.place.y != y || cell.place.z != z) {
        cell.place = {x, y, z};
        fill(cell);
    }
    return cell;
}

TriangleGrid::Clear TriangleGrid::clearAround(const glm::dvec3& point) {
    if (!(glm::dot(point, point) < 1e24)) return {point, -1.0};
    const Cell& cell = cellAt(point);
    return {centreOf(cell), cell.clearance - m_radius - 1e-3};
}

std::span<const PreparedTriangle* const> TriangleGrid::trianglesAlong(const glm::dvec3& from,
                                                                      const glm::dvec3& to) {
    if (m_lists.size() > maxListed) {
        std::ranges::fill(m_cells, Cell{});
        m_lists.clear();
        m_triangles.clear();
    }
    const auto listOf = [this](const Cell& cell) {
        return std::span(m_lists).subspan(cell.first, cell.count);
    };
    const double lengthSquared = glm::dot(to - from, to - from);
    const bool isFinite = glm::dot(to, to) + lengthSquared < 1e24;
    if (isFinite && lengthSquared <= m_cellSize * m_cellSize) {
        const Cell& cell = cellAt((from + to) * 0.5);
        const glm::dvec3 centre = centreOf(cell);
        const double clear = std::max(cell.clearance - m_radius - 1e-3, 0.0);
        const double farthest =
            std::max(glm::dot(from - centre, from - centre), glm::dot(to - centre, to - centre));
        return listOf(cell).first(farthest < clear * clear ? 0 : cell.count);
    }

    m_along.clear();
    const double pieces = std::ceil(std::sqrt(lengthSquared) * m_cellsPerMetre);
    if (isFinite && pieces <= maxPieces) {
        for (int piece = 0; piece < pieces; ++piece) {
            const auto list = listOf(cellAt(glm::mix(from, to, (piece + 0.5) / pieces)));
            m_along.insert(m_along.end(), list.begin(), list.end());
        }
    } else if (std::isfinite(lengthSquared)) {
        findTrianglesNear(m_mesh, (from + to) * 0.5, m_radius + std::sqrt(lengthSquared), m_found);
        for (const std::uint32_t index : m_found) {
            if (const PreparedTriangle* triangle = preparedAt(index)) m_along.push_back(triangle);
        }
    }
    return m_along;
}

void TriangleGrid::fill(Cell& cell) {
    // A piece of a move has its middle in the cell, give or take rounding, and is no longer than
    // the cell is wide.
    const double margin = m_radius + 0.52 * m_cellSize + 1e-3;
    const double reach = margin + m_cellSize * std::numbers::sqrt3 / 2.0;
    const glm::dvec3 centre = centreOf(cell);
    cell = {cell.place, true, clearanceOf(m_mesh, centre),
            static_cast<std::uint32_t>(m_lists.size())};
    if (cell.clearance > reach) return;
    findTrianglesNear(m_mesh, centre, reach, m_found);
    for (const std::uint32_t index : m_found) {
        const PreparedTriangle* triangle = preparedAt(index);
        if (!triangle) continue;
        // The whole triangle lies behind the plane through its nearest point.
        const glm::dvec3 away = glm::abs(centre - nearestPointOf(triangle->corners, centre));
        const double distance = glm::length(away);
        if (distance * (distance - margin) > (away.x + away.y + away.z) * m_cellSize / 2.0)
            continue;
        m_lists.push_back(triangle);
        ++cell.count;
    }
}

const PreparedTriangle* TriangleGrid::preparedAt(std::uint32_t index) {
    const auto [entry, isNew] = m_triangles.try_emplace(index);
    if (isNew) entry->second = prepared(triangleOf(m_mesh, index));
    return entry->second ? &*entry->second : nullptr;
}

}  // namespace arcwright
