#include "document/prediction/heat_map.h"

#include <unordered_map>

namespace arcwright::ui {
namespace {

constexpr double reachInTiles = 100.0;

struct Cell {
    double count = 0.0;
    glm::dvec3 sum{0.0};
};

struct Spot {
    glm::dvec3 point;
    glm::dvec3 normal;
};

// Where a ball with this centre touches, a little above the surface. In the air it is the centre.
Spot spotOf(const glm::dvec3& centre, const CollisionWorld& level, double radius, double side) {
    Surface nearest{.distance = 1e30};
    level.visitNear(centre, radius + side, [&](std::uint32_t obstacle) {
        const Surface surface = nearestSurface(level.collider(obstacle), centre);
        if (surface.distance < nearest.distance) nearest = surface;
        return radius + side;
    });
    if (std::abs(nearest.distance) > radius + side) return {centre, Surface{}.normal};
    return {centre - nearest.normal * (nearest.distance - 0.01 - 0.1 * side), nearest.normal};
}

std::unordered_map<int, Cell> countInCubes(const Scatter& scatter, const glm::dvec3& mean,
                                           double side) {
    std::unordered_map<int, Cell> cells;
    for (const std::vector<Arrival>& batch : scatter.batches()) {
        for (const Arrival& arrival : batch) {
            const glm::dvec3 place =
                (toDouble(arrival.position) - mean) / side + (reachInTiles + 0.5);
            if (!arrival.happens() || !(glm::length(place - reachInTiles) < reachInTiles)) continue;
            const glm::ivec3 cube(place);
            Cell& cell = cells[cube.x << 16 | cube.y << 8 | cube.z];
            cell = {cell.count + 1.0, cell.sum + toDouble(arrival.position)};
        }
    }
    return cells;
}

}  // namespace

HeatMap heatMapOf(const Scatter& scatter, const SpreadSummary& summary, const CollisionWorld& level,
                  double radius, bool isPlanar) {
    HeatMap map{summary, {}};
    if (summary.landed == 0 || !(summary.footprint < 1e9)) return map;
    // More shots can fill finer tiles.
    const double tilesAcross =
        std::clamp(std::cbrt(static_cast<double>(summary.landed)) / 2.0, 8.0, 36.0);
    const double side = std::max(summary.footprint, 1e-3) / tilesAcross;
    const Spot middle = spotOf(summary.mean, level, radius, side);
    map.centre = middle.point;
    map.normal = middle.normal;

    // A tile is a cube's square across the axis that its surface faces most. A slope runs through
    // two cubes of one column, and then they make one tile.
    struct Patch {
        Spot spot;
        int axis;
        double count;
    };
    std::map<std::array<int, 3>, std::vector<Patch>> columns;
    double fullest = 0.0;
    for (const auto& [key, cell] : countInCubes(scatter, summary.mean, side)) {
        const glm::dvec3 centre = cell.sum / cell.count;
        Spot spot = spotOf(centre, level, radius, side);
        const glm::dvec3 facing = glm::abs(spot.normal);
        const int axis = facing.y >= facing.x && facing.y >= facing.z ? 1
                         : facing.x >= facing.z                       ? 0
                                                                      : 2;
        const glm::dvec3 cube = glm::round((centre - summary.mean) / side);
        glm::dvec3 shift = summary.mean + cube * side - centre;
        shift[axis] -= glm::dot(shift, spot.normal) / spot.normal[axis];
        spot.point += shift;
        std::vector<Patch>& column = columns[{axis, static_cast<int>(cube[(axis + 1) % 3]),
                                              static_cast<int>(cube[(axis + 2) % 3])}];
        auto patch = std::ranges::find_if(column, [&](const Patch& other) {
            return glm::distance(other.spot.point, spot.point) < side;
        });
        if (patch == column.end()) patch = column.insert(patch, {spot, axis, 0.0});
        fullest = std::max(fullest, patch->count += cell.count);
    }
    for (const auto& [key, column] : columns) {
        for (const Patch& patch : column) {
            const auto halfEdge = [&](int along) {
                glm::dvec3 edge(0.0);
                edge[along] = isPlanar && along == 2 ? std::max(radius, 3.0 * side) : side / 2.0;
                edge[patch.axis] =
                    -glm::dot(edge, patch.spot.normal) / patch.spot.normal[patch.axis];
                return edge;
            };
            const glm::dvec3 u = halfEdge((patch.axis + 1) % 3);
            const glm::dvec3 v = halfEdge((patch.axis + 2) % 3);
            const glm::dvec3& at = patch.spot.point;
            map.tiles.push_back(
                {{at - u - v, at + u - v, at - u + v, at + u + v}, patch.count / fullest});
        }
    }
    return map;
}

}  // namespace arcwright::ui
