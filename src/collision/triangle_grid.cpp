#include "collision/triangle_grid.h"

#include "collision/mesh_queries.h"

#include <numbers>

namespace arcwright {
namespace {

constexpr std::size_t maxListed = 1 << 20;  // then it starts afresh
constexpr double maxPieces = 4096.0;        // of one move

}  // namespace

TriangleGrid::TriangleGrid(const Collider& mesh, double radius, double cellSize)
    : m_mesh(mesh), m_radius(radius), m_cells(cellSize) {}

inline const TriangleGrid::Cell& TriangleGrid::cellAt(const glm::dvec3& point) {
    return m_cells.at(point, [this](const glm::dvec3& centre) { return cellAround(centre); });
}

TriangleGrid::Clear TriangleGrid::clearAround(const glm::dvec3& point) {
    if (!(glm::dot(point, point) < 1e24)) return {point, -1.0};
    const Cell& cell = cellAt(point);
    return {cell.centre, cell.clearance - m_radius - 1e-3};
}

std::span<const PreparedTriangle* const> TriangleGrid::trianglesAlong(const glm::dvec3& from,
                                                                      const glm::dvec3& to) {
    if (m_lists.size() > maxListed) {
        m_cells.clear();
        m_lists.clear();
        m_triangles.clear();
    }
    const auto listOf = [this](const Cell& cell) {
        return std::span(m_lists).subspan(cell.first, cell.count);
    };
    const double cellSize = m_cells.cellSize();
    const double lengthSquared = glm::dot(to - from, to - from);
    const bool isFinite = glm::dot(to, to) + lengthSquared < 1e24;
    if (isFinite && lengthSquared <= cellSize * cellSize) {
        const Cell& cell = cellAt((from + to) * 0.5);
        const glm::vec3 start(from - cell.centre);
        const glm::vec3 end(to - cell.centre);
        if (m_along.size() < cell.count) m_along.resize(cell.count);
        std::size_t count = 0;
        for (const auto& [triangle, normal, floor] : listOf(cell)) {
            m_along[count] = triangle;  // a branch would be mispredicted
            count += std::min(glm::dot(normal, start), glm::dot(normal, end)) > floor ? 0U : 1U;
        }
        return std::span(m_along).first(count);
    }

    m_along.clear();
    const double pieces = std::ceil(std::sqrt(lengthSquared) / cellSize);
    if (isFinite && pieces <= maxPieces) {
        for (int piece = 0; piece < pieces; ++piece) {
            const Cell& cell = cellAt(glm::mix(from, to, (piece + 0.5) / pieces));
            for (const Listed& listed : listOf(cell)) m_along.push_back(listed.triangle);
        }
    } else if (std::isfinite(lengthSquared)) {
        findTrianglesNear(m_mesh, (from + to) * 0.5, m_radius + std::sqrt(lengthSquared), m_found);
        for (const std::uint32_t index : m_found) {
            if (const PreparedTriangle* triangle = preparedAt(index)) m_along.push_back(triangle);
        }
    }
    return m_along;
}

TriangleGrid::Cell TriangleGrid::cellAround(const glm::dvec3& centre) {
    const double cellSize = m_cells.cellSize();
    // A piece of a move has its middle in the cell, give or take rounding, and is no longer than
    // the cell is wide.
    const double margin = m_radius + 0.52 * cellSize + 1e-3;
    const double reach = margin + cellSize * std::numbers::sqrt3 / 2.0;
    Cell cell{centre, clearanceOf(m_mesh, centre), static_cast<std::uint32_t>(m_lists.size())};
    if (cell.clearance > reach) return cell;
    findTrianglesNear(m_mesh, centre, reach, m_found);
    for (const std::uint32_t index : m_found) {
        const PreparedTriangle* triangle = preparedAt(index);
        if (!triangle) continue;
        // The whole triangle lies behind the plane through its nearest point.
        const glm::dvec3 away = centre - nearestPointOf(triangle->corners, centre);
        const double distance = glm::length(away);
        const double taxicab = std::abs(away.x) + std::abs(away.y) + std::abs(away.z);
        if (distance * (distance - margin) > taxicab * cellSize / 2.0) continue;
        const double rounding = 1e-3 + 1e-6 * reach;
        m_lists.push_back({triangle,
                           glm::vec3(distance > rounding ? away / distance : glm::dvec3(0.0)),
                           static_cast<float>(m_radius + rounding - distance)});
        ++cell.count;
    }
    return cell;
}

const PreparedTriangle* TriangleGrid::preparedAt(std::uint32_t index) {
    const auto [entry, isNew] = m_triangles.try_emplace(index);
    if (isNew) entry->second = prepared(triangleOf(m_mesh, index));
    return entry->second ? &*entry->second : nullptr;
}

}  // namespace arcwright
