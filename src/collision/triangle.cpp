#include "collision/triangle.h"

#include <glm/geometric.hpp>

#include <algorithm>

namespace arcwright {
namespace {

glm::dvec3 nearestOnSegment(const glm::dvec3& from, const glm::dvec3& to, const glm::dvec3& point) {
    const glm::dvec3 along = to - from;
    const double reached = glm::dot(point - from, along);
    const double whole = glm::dot(along, along);
    return reached <= 0.0 ? from : reached >= whole ? to : from + along * (reached / whole);
}

}  // namespace

std::optional<glm::dvec3> normalToward(const Triangle& triangle, const glm::dvec3& point) {
    const auto& [a, b, c] = triangle;
    const glm::dvec3 normal = glm::cross(b - a, c - a);
    const double length = glm::length(normal);
    if (length == 0.0) return std::nullopt;
    return normal / (glm::dot(normal, point - a) < 0.0 ? -length : length);
}

// Over the face it is straight below the point, and otherwise on an edge that the point is beyond.
glm::dvec3 nearestPointOf(const Triangle& triangle, const glm::dvec3& point) {
    const auto& [a, b, c] = triangle;
    const glm::dvec3 normal = glm::cross(b - a, c - a);
    glm::dvec3 nearest(0.0);
    double least = -1.0;
    const auto tryEdge = [&](const glm::dvec3& from, const glm::dvec3& to) {
        if (glm::dot(glm::cross(to - from, point - from), normal) > 0.0) return;
        const glm::dvec3 onEdge = nearestOnSegment(from, to, point);
        const double squared = glm::dot(point - onEdge, point - onEdge);
        if (least >= 0.0 && least <= squared) return;
        nearest = onEdge;
        least = squared;
    };
    tryEdge(a, b);
    tryEdge(b, c);
    tryEdge(c, a);
    if (least >= 0.0) return nearest;
    return point - normal * (glm::dot(point - a, normal) / glm::dot(normal, normal));
}

std::optional<Triangle> sliceOf(const Triangle& triangle) {
    Triangle slice{};
    std::size_t count = 0;
    for (std::size_t corner = 0; corner < 3; ++corner) {
        const glm::dvec3& from = triangle.at(corner);
        const glm::dvec3& to = triangle.at((corner + 1) % 3);
        if (from.z != 0.0 && from.z * to.z >= 0.0) continue;
        const glm::dvec3 cut =
            from.z == 0.0 ? from : from + (to - from) * (from.z / (from.z - to.z));
        std::fill(slice.begin() + count++, slice.end(), glm::dvec3(cut.x, cut.y, 0.0));
    }
    return count > 0 ? std::optional(slice) : std::nullopt;
}

}  // namespace arcwright
