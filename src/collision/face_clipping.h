// From one contact normal to a manifold: find the face that each shape turns to the other, clip one
// against the other, and keep four points. Nothing here allocates.
#pragma once

#include "collision/collider.h"
#include "collision/triangle.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <initializer_list>

namespace arcwright {

// A list on the stack. What is added to a full one is dropped.
template <typename Value, std::size_t capacity>
class FixedList {
public:
    // Only the values in use are ever written or copied, which "= default" would not ensure.
    FixedList() {}  // NOLINT(modernize-use-equals-default)
    FixedList(std::initializer_list<Value> values) {
        for (const Value& value : values) push_back(value);
    }
    FixedList(const FixedList& other) { *this = other; }
    FixedList& operator=(const FixedList& other) {
        if (this == &other) return *this;
        m_size = other.m_size;
        std::copy(other.begin(), other.end(), begin());
        return *this;
    }

    std::size_t size() const { return m_size; }
    bool empty() const { return m_size == 0; }
    Value* begin() { return m_values.data(); }
    Value* end() { return begin() + m_size; }
    const Value* begin() const { return m_values.data(); }
    const Value* end() const { return begin() + m_size; }
    Value& operator[](std::size_t index) { return m_values[index]; }
    const Value& operator[](std::size_t index) const { return m_values[index]; }

    void push_back(const Value& value) {
        if (m_size < capacity) m_values[m_size++] = value;
    }
    void clear() { m_size = 0; }
    // The last value takes its place.
    void swapRemove(std::size_t index) { m_values[index] = m_values[--m_size]; }

private:
    std::array<Value, capacity> m_values;
    std::size_t m_size = 0;
};

// A face with more corners is thinned out evenly. Clipping two faces gives at most their sum.
inline constexpr std::size_t maxFaceCorners = 32;

// In the world's axes: a point, an edge, or the corners of a convex face in order.
using Polygon = FixedList<glm::dvec3, 2 * maxFaceCorners>;

// Of length 1, along (b - a) x (c - a). It is 0 for a polygon without area.
glm::dvec3 normalOf(const Polygon& face);

// Faces wind so that `normalOf` points outward.
Polygon faceOfBox(const Collider& box, int axis, bool isPositive);
Polygon faceOfHull(const Collider& hull, const Hull::Face& face);

// Of a box or a hull, the face whose normal is nearest to a unit direction. Of a capsule, the edge
// along its side if |cos| between its axis and the direction is at most `edgeCosine`. Otherwise,
// and of a sphere, the farthest point. All are moved by the radius along the direction.
Polygon supportingFace(const Collider& convex, const glm::dvec3& direction,
                       double edgeCosine = 0.05);

// The whole triangle, wound to face the direction.
Polygon supportingFace(const Triangle& triangle, const glm::dvec3& direction);

// Sutherland-Hodgman: the part of a point, an edge or a face where dot(normal, point) <= offset.
Polygon clippedByPlane(const Polygon& subject, const glm::dvec3& normal, double offset);

// The part inside the prism that `reference` sweeps out along `axis`, in either winding. An edge as
// the reference clips at its two ends only.
Polygon clippedToPrism(const Polygon& subject, const Polygon& reference, const glm::dvec3& axis);

struct PointPair {
    glm::dvec3 onA;
    glm::dvec3 onB;
};
using PointPairs = FixedList<PointPair, 2 * maxFaceCorners>;

// Where two supporting faces overlap, seen along the unit normal (toward a), and are at most
// `maxGap` apart: dot(onA - onB, normal) <= maxGap. The reference is b's face, or a's if b has only
// an edge. It is empty for a single point or edges that cross, where the closest points serve.
PointPairs contactsBetweenFaces(const Polygon& a, const Polygon& b, const glm::dvec3& normal,
                                double maxGap);

// Keeps the deepest point, the farthest from it, and the farthest on each side of their line.
void reduceToFour(PointPairs& points, const glm::dvec3& normal);

}  // namespace arcwright
