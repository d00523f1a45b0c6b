#include "physics/godot/godot_separating_axes.h"

#include <limits>

namespace arcwright::godot_physics {
namespace {

constexpr float parallelSineSquared = 1e-5F;

struct Interval {
    float low;
    float high;
};

inline Interval projectionOf(const Solid& solid, const glm::vec3& axis) {
    const float middle = glm::dot(solid.centre, axis);
    const float half = halfLengthAlong(solid, axis);
    return {middle - half, middle + half};
}

inline Interval projectionOf(const Corners& triangle, const glm::vec3& axis) {
    const float a = glm::dot(triangle[0], axis);
    const float b = glm::dot(triangle[1], axis);
    const float c = glm::dot(triangle[2], axis);
    return {std::min({a, b, c}), std::max({a, b, c})};
}

// Of axes with equal overlap, the first one wins.
template <typename Second>
class AxisSearch {
public:
    AxisSearch(const Solid& first, const Second& second) : m_first(first), m_second(second) {}

    // A direction may have any length. One that is too short to be trusted is passed over.
    void test(const glm::vec3& direction, float leastSquared = 1e-30F) {
        const float squared = glm::dot(direction, direction);
        if (isApart() || !(squared > leastSquared)) return;
        const glm::vec3 axis = direction / std::sqrt(squared);
        const Interval first = projectionOf(m_first, axis);
        const Interval second = projectionOf(m_second, axis);
        const float half = (first.high - first.low) * 0.5F;
        const float middle = (first.low + first.high) * 0.5F;
        const float forward = (second.high + half) - middle;
        const float backward = middle - (second.low - half);
        const float depth = std::min(forward, backward);
        if (!(depth < m_depth)) return;
        m_depth = depth;
        m_axis = forward < backward ? axis : -axis;
    }

    // Across a line, toward a point that is `offset` from any point of it.
    void testAcross(const glm::vec3& line, const glm::vec3& offset) {
        test(glm::cross(glm::cross(offset, line), line));
    }

    void testFacesOf(const Solid& box) {
        for (int axis = 0; axis < 3; ++axis) test(box.axes[axis]);
    }

    bool isApart() const { return m_depth < 0.0F; }
    std::optional<glm::vec3> result() const { return isApart() ? std::nullopt : m_axis; }

private:
    const Solid& m_first;
    const Second& m_second;
    float m_depth = std::numeric_limits<float>::infinity();
    std::optional<glm::vec3> m_axis;
};

void testBoxOnBox(AxisSearch<Solid>& search, const Solid& a, const Solid& b) {
    search.testFacesOf(b);
    for (int i = 0; i < 3; ++i) {
        for (int j = 0; j < 3; ++j)
            search.test(glm::cross(a.axes[i], b.axes[j]), parallelSineSquared);
    }
}

void testBoxOnCapsule(AxisSearch<Solid>& search, const Solid& box, const Solid& capsule) {
    const glm::vec3& half = box.halfSize;
    const glm::vec3& along = capsule.axes[1];
    for (int i = 0; i < 3; ++i) search.test(glm::cross(box.axes[i], along), parallelSineSquared);

    // Godot measures the corners from the pair's origin, even if that isn't on the capsule.
    for (const float x : {-half.x, half.x}) {
        for (const float y : {-half.y, half.y}) {
            for (const float z : {-half.z, half.z}) search.testAcross(along, box.toPair({x, y, z}));
        }
    }
    for (const float end : {1.0F, -1.0F}) {
        const glm::vec3 cap = capsule.centre + capsule.halfSegment() * end;
        const glm::bvec3 isBelow = glm::lessThan(box.toLocal(cap), glm::vec3(0.0F));
        const glm::vec3 fromCorner = cap - box.toPair(glm::mix(half, -half, isBelow));
        search.test(fromCorner);
        for (int i = 0; i < 3; ++i) search.testAcross(box.axes[i], fromCorner);
    }
}

// One corner of a triangle, and the edge that leaves it.
void testOnCornerAndEdge(AxisSearch<Corners>& search, const Solid& convex, const glm::vec3& corner,
                         const glm::vec3& edge) {
    const auto testBall = [&](const glm::vec3& centre) {
        search.test(centre - corner);
        search.testAcross(edge, centre - corner);
    };
    if (convex.collider.shape == Shape::box) {
        for (int i = 0; i < 3; ++i) search.test(glm::cross(edge, convex.axes[i]));
    } else if (convex.collider.shape == Shape::capsule) {
        search.test(glm::cross(edge, convex.axes[1]));
        search.testAcross(convex.axes[1], convex.centre - corner);
        testBall(convex.centre + convex.halfSegment());
        testBall(convex.centre - convex.halfSegment());
    } else {
        testBall(convex.centre);
    }
}

// A sphere or a capsule whose lower centre is above a face is nearest to it there, so no other axis
// need be tried.
bool isAboveFace(const Solid& round, const Corners& triangle, const glm::vec3& normal) {
    const glm::vec3 half = round.halfSegment();
    const glm::vec3 lower = round.centre + (glm::dot(half, normal) > 0.0F ? -half : half);
    for (std::size_t i = 0; i < 3; ++i) {
        const glm::vec3 inward = glm::cross(normal, triangle[(i + 1) % 3] - triangle[i]);
        if (!(glm::dot(lower - triangle[i], inward) > 0.0F)) return false;
    }
    return glm::dot(lower - triangle[0], normal) > 0.0F;
}

// Most neighbours of the triangle that a body rests on are ruled out by this cheaper test.
bool isBeyondAnEdge(const Solid& convex, const Corners& triangle, const glm::vec3& normal) {
    for (std::size_t i = 0; i < 3; ++i) {
        const glm::vec3 outward = unitOf(glm::cross(triangle[(i + 1) % 3] - triangle[i], normal));
        if (glm::dot(convex.centre - triangle[i], outward) > halfLengthAlong(convex, outward))
            return true;
    }
    return false;
}

}  // namespace

std::optional<glm::vec3> overlapAxisOfBox(const Solid& box, const Solid& other,
                                          const glm::vec3& lastAxis) {
    AxisSearch search(box, other);
    search.test(lastAxis);
    search.testFacesOf(box);
    if (search.isApart()) return std::nullopt;
    if (other.collider.shape == Shape::box) {
        testBoxOnBox(search, box, other);
    } else {
        testBoxOnCapsule(search, box, other);
    }
    return search.result();
}

std::optional<glm::vec3> overlapAxisOnTriangle(const Solid& convex, const Corners& triangle,
                                               const glm::vec3& normal) {
    AxisSearch search(convex, triangle);
    search.test(normal);
    if (search.isApart()) return std::nullopt;
    const bool isBox = convex.collider.shape == Shape::box;
    if (!isBox && isAboveFace(convex, triangle, normal)) return normal;
    if (isBeyondAnEdge(convex, triangle, normal)) return std::nullopt;
    if (isBox) search.testFacesOf(convex);
    for (std::size_t i = 0; i < 3 && !search.isApart(); ++i)
        testOnCornerAndEdge(search, convex, triangle[i], triangle[(i + 1) % 3] - triangle[i]);
    return search.result();
}

}  // namespace arcwright::godot_physics
