// Axis-aligned bounding boxes.
#pragma once

#include <glm/common.hpp>
#include <glm/vec3.hpp>

namespace arcwright {

// It starts empty: `low` is above `high`, and it overlaps nothing.
struct Aabb {
    glm::dvec3 low{1e300};
    glm::dvec3 high{-1e300};
};

inline Aabb merged(const Aabb& a, const Aabb& b) {
    return {glm::min(a.low, b.low), glm::max(a.high, b.high)};
}

inline Aabb merged(const Aabb& box, const glm::dvec3& point) {
    return merged(box, Aabb{point, point});
}

inline Aabb inflated(const Aabb& box, double margin) {
    return {box.low - margin, box.high + margin};
}

// Around a sphere that moves in a straight line.
inline Aabb sweptAabb(const glm::dvec3& from, const glm::dvec3& to, double radius) {
    return {glm::min(from, to) - radius, glm::max(from, to) + radius};
}

inline bool overlap(const Aabb& a, const Aabb& b) {
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y &&
           b.low.y <= a.high.y && a.low.z <= b.high.z && b.low.z <= a.high.z;
}

inline bool contains(const Aabb& outer, const Aabb& inner) {
    return outer.low.x <= inner.low.x && inner.high.x <= outer.high.x &&
           outer.low.y <= inner.low.y && inner.high.y <= outer.high.y &&
           outer.low.z <= inner.low.z && inner.high.z <= outer.high.z;
}

}  // namespace arcwright
