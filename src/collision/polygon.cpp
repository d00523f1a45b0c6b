#include "collision/polygon.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace arcwright {
namespace {

// Positive if the way from a through b to c turns left.
double turnOf(const glm::dvec2& a, const glm::dvec2& b, const glm::dvec2& c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

// Point i is vertex 2i at -z, and 2i + 1 at +z.
std::vector<glm::vec3> verticesInPairs(std::span<const glm::dvec2> points, double depth) {
    std::vector<glm::vec3> vertices;
    for (const glm::dvec2& point : points) {
        for (const double z : {-depth / 2.0, depth / 2.0}) vertices.emplace_back(point, z);
    }
    return vertices;
}

// It faces left of the way from one point to the other.
void addWall(std::vector<glm::uvec3>& triangles, unsigned from, unsigned to) {
    triangles.emplace_back(2 * from, 2 * from + 1, 2 * to + 1);
    triangles.emplace_back(2 * from, 2 * to + 1, 2 * to);
}

}  // namespace

double signedAreaOf(std::span<const glm::dvec2> polygon) {
    double twice = 0.0;
    for (std::size_t index = 2; index < polygon.size(); ++index)
        twice += turnOf(polygon[0], polygon[index - 1], polygon[index]);
    return twice / 2.0;
}

bool isConvex(std::span<const glm::dvec2> polygon) {
    const double area = signedAreaOf(polygon);
    for (glm::dvec2 from = polygon.back(); const glm::dvec2& to : polygon) {
        const auto isOutside = [&](const glm::dvec2& point) {
            return turnOf(from, to, point) * area < 0.0;
        };
        if (std::ranges::any_of(polygon, isOutside)) return false;
        from = to;
    }
    return area != 0.0;
}

std::vector<bool> slitsOf(std::span<const glm::dvec2> polygon) {
    const std::size_t count = polygon.size();
    const auto edgeOf = [&](std::size_t from, std::size_t to) {
        return std::array{polygon[from % count].x, polygon[from % count].y, polygon[to % count].x,
                          polygon[to % count].y};
    };
    std::set<std::array<double, 4>> edges;
    for (std::size_t index = 0; index < count; ++index) edges.insert(edgeOf(index, index + 1));
    std::vector<bool> isSlit(count);
    for (std::size_t index = 0; index < count; ++index)
        isSlit[index] = edges.contains(edgeOf(index + 1, index));
    // One that is nothing else is only a line.
    if (std::find(isSlit.begin(), isSlit.end(), false) == isSlit.end()) isSlit.flip();
    return isSlit;
}

// Ear clipping: cuts off a corner that holds no other point, until none is left.
std::vector<glm::uvec3> triangulate(std::span<const glm::dvec2> polygon) {
    std::vector<unsigned> ring(polygon.size());
    std::iota(ring.begin(), ring.end(), 0U);
    if (signedAreaOf(polygon) < 0.0) std::ranges::reverse(ring);

    std::vector<glm::uvec3> triangles;
    for (std::size_t at = 0, tried = 0; ring.size() >= 3 && tried < ring.size();
         at %= ring.size()) {
        const glm::uvec3 corner(ring[(at + ring.size() - 1) % ring.size()], ring[at],
                                ring[(at + 1) % ring.size()]);
        const glm::dvec2 a = polygon[corner.x];
        const glm::dvec2 b = polygon[corner.y];
        const glm::dvec2 c = polygon[corner.z];
        const auto isInside = [&](unsigned index) {
            const glm::dvec2& point = polygon[index];
            return turnOf(c, a, point) >= 0.0 && turnOf(a, b, point) >= 0.0 &&
                   turnOf(b, c, point) >= 0.0 && point != a && point != b && point != c;
        };
        const double turn = turnOf(a, b, c);
        if (turn < 0.0 || (turn > 0.0 && std::ranges::any_of(ring, isInside))) {
            ++at;
            ++tried;
            continue;
        }
        if (turn > 0.0) triangles.push_back(corner);
        ring.erase(ring.begin() + static_cast<std::ptrdiff_t>(at));
        ++at;  // skipping a corner keeps the triangles from fanning out from one point
        tried = 0;
    }
    return triangles;
}

std::shared_ptr<const Mesh> extrudePolygon(std::span<const glm::dvec2> points, double depth) {
    std::vector<glm::uvec3> triangles;
    const auto count = static_cast<unsigned>(points.size());
    const bool isClockwise = signedAreaOf(points) < 0.0;
    const std::vector<bool> isSlit = slitsOf(points);
    for (unsigned index = 0; index < count; ++index) {
        const unsigned next = (index + 1) % count;
        if (isSlit[index]) continue;
        isClockwise ? addWall(triangles, index, next) : addWall(triangles, next, index);
    }
    for (const glm::uvec3& cap : triangulate(points)) {
        triangles.push_back(2U * cap + 1U);
        triangles.push_back(2U * glm::uvec3(cap.x, cap.z, cap.y));
    }
    return std::make_shared<const Mesh>(verticesInPairs(points, depth), std::move(triangles));
}

std::shared_ptr<const Mesh> extrudePolyline(std::span<const glm::dvec2> points, double depth,
                                            bool isTwoSided) {
    std::vector<glm::uvec3> triangles;
    for (unsigned index = 1; index < points.size(); ++index) {
        addWall(triangles, index - 1, index);
        if (isTwoSided) addWall(triangles, index, index - 1);
    }
    return std::make_shared<const Mesh>(verticesInPairs(points, depth), std::move(triangles));
}

}  // namespace arcwright
