#include "collision/prism.h"

#include "collision/polygon.h"

#include <glm/geometric.hpp>

#include <algorithm>

namespace arcwright {
namespace {

// Counter-clockwise, rounded to float32, and without the points at which it doesn't turn.
std::vector<glm::dvec2> trueCornersOf(std::span<const glm::dvec2> polygon) {
    constexpr double leastSine = 1e-6;
    std::vector<glm::dvec2> corners;
    corners.reserve(polygon.size());
    for (const glm::dvec2& point : polygon) corners.emplace_back(glm::vec2(point));
    if (signedAreaOf(corners) < 0.0) std::ranges::reverse(corners);
    for (std::size_t at = 0; at < corners.size();) {
        const glm::dvec2 in = corners[at] - corners[(at + corners.size() - 1) % corners.size()];
        const glm::dvec2 out = corners[(at + 1) % corners.size()] - corners[at];
        if (in.x * out.y - in.y * out.x > leastSine * glm::length(in) * glm::length(out)) {
            ++at;
        } else {
            corners.erase(corners.begin() + static_cast<std::ptrdiff_t>(at));
            at = 0;
        }
    }
    return corners;
}

}  // namespace

// Corner i is vertex 2i at -z and 2i + 1 at +z, and its side is face i. The two caps come last.
std::optional<Hull> prismOf(std::span<const glm::dvec2> polygon, double depth) {
    const std::vector<glm::dvec2> corners = trueCornersOf(polygon);
    if (corners.size() < 3) return std::nullopt;
    const auto count = static_cast<std::uint32_t>(corners.size());
    const double half = depth / 2.0;
    Hull hull;
    Hull::Face back{{0.0, 0.0, -1.0}, half, {}};
    Hull::Face front{{0.0, 0.0, 1.0}, half, {}};
    for (std::uint32_t from = 0; from < count; ++from) {
        const std::uint32_t to = (from + 1) % count;
        const glm::dvec2 along = glm::normalize(corners[to] - corners[from]);
        const glm::dvec2 outward(along.y, -along.x);
        hull.vertices.insert(hull.vertices.end(), {{corners[from], -half}, {corners[from], half}});
        hull.faces.push_back({{outward, 0.0},
                              glm::dot(outward, corners[from]),
                              {2 * from, 2 * to, 2 * to + 1, 2 * from + 1}});
        hull.edges.push_back({{2 * from, 2 * to}, {from, count}});
        hull.edges.push_back({{2 * to + 1, 2 * from + 1}, {from, count + 1}});
        hull.edges.push_back({{2 * to, 2 * to + 1}, {from, to}});
        back.vertices.push_back(2 * (count - 1 - from));
        front.vertices.push_back(2 * from + 1);
    }
    hull.faces.push_back(std::move(back));
    hull.faces.push_back(std::move(front));
    return hull;
}

}  // namespace arcwright
