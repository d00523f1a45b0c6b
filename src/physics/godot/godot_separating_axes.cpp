#include "physics/godot/godot_separating_axes.h"

#include <limits>

namespace arcwright::godot_physics {
namespace {

constexpr double parallelSineSquared = 1e-5;

struct Interval {
    double low;
    double high;
};

inline Interval projectionOf(const Solid& solid, const glm::dvec3& axis) {
    const double middle = glm::dot(solid.centre, axis);
    const double half = halfLengthAlong(solid, axis);
    return {middle - half, middle + half};
}

inline Interval projectionOf(const Triangle& triangle, const glm::dvec3& axis) {
    const double a = glm::dot(triangle[0], axis);
    const double b = glm::dot(triangle[1], axis);
    const double c = glm::dot(triangle[2], axis);
    return {std::min(a, std::min(b, c)), std::max(a, std::max(b, c))};
}

// Of axes with equal overlap, the first one wins.
template <typename Second>
class AxisSearch {
public:
    AxisSearch(const Solid& first, const Second& second) : m_first(first), m_second(second) {}

    // A direction may have any length. One that is too short to be trusted is passed over.
    void test(const glm::dvec3& direction, double leastSquared = 1e-40) {
        const double squared = glm::dot(direction, direction);
        if (isApart() || !(squared > leastSquared)) return;
        const glm::dvec3 axis = direction * (1.0 / std::sqrt(squared));
        const Interval first = projectionOf(m_first, axis);
        const Interval second = projectionOf(m_second, axis);
        const double forward = second.high - first.low;
        const double backward = first.high - second.low;
        const double depth = std::min(forward, backward);
        if (!(depth < m_depth)) return;
        m_depth = depth;
        m_axis = forward < backward ? axis : -axis;
    }

    // Across a line, toward a point that is `offset` from any point of it.
    void testAcross(const glm::dvec3& line, const glm::dvec3& offset) {
        test(glm::cross(glm::cross(offset, line), line));
    }

    void testFacesOf(const Solid& box) {
        for (int axis = 0; axis < 3; ++axis) test(box.axes[axis]);
    }

    bool isApart() const { return m_depth < 0.0; }
    std::optional<glm::dvec3> result() const { return isApart() ? std::nullopt : m_axis; }

private:
    const Solid& m_first;
    const Second& m_second;
    double m_depth = std::numeric_limits<double>::infinity();
    std::optional<glm::dvec3> m_axis;
};

void testBoxOnBox(AxisSearch<Solid>& search, const Solid& a, const Solid& b) {
    search.testFacesOf(b);
    for (int i = 0; i < 3; ++i) {
        for (int j = 0; j < 3; ++j)
            search.test(glm::cross(a.axes[i], b.axes[j]), parallelSineSquared);
    }
}

void testBoxOnCapsule(AxisSearch<Solid>& search, const Solid& box, const Solid& capsule) {
    const glm::dvec3& half = box.collider.halfSize;
    const glm::dvec3& along = capsule.axes[1];
    for (int i = 0; i < 3; ++i) search.test(glm::cross(box.axes[i], along), parallelSineSquared);

    // Godot measures the corners from the pair's origin, even if that isn't on the capsule.
    for (const double x : {-half.x, half.x}) {
        for (const double y : {-half.y, half.y}) {
            for (const double z : {-half.z, half.z})
                search.testAcross(along, box.toPair({x, y, z}));
        }
    }
    for (const double end : {1.0, -1.0}) {
        const glm::dvec3 cap = capsule.centre + capsule.halfSegment() * end;
        const glm::bvec3 isBelow = glm::lessThan(box.toLocal(cap), glm::dvec3(0.0));
        const glm::dvec3 fromCorner = cap - box.toPair(glm::mix(half, -half, isBelow));
        search.test(fromCorner);
        for (int i = 0; i < 3; ++i) search.testAcross(box.axes[i], fromCorner);
    }
}

// One corner of a triangle, and the edge that leaves it.
void testOnCornerAndEdge(AxisSearch<Triangle>& search, const Solid& convex,
                         const glm::dvec3& corner, const glm::dvec3& edge) {
    const auto testBall = [&](const glm::dvec3& centre) {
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
bool isAboveFace(const Solid& round, const Triangle& triangle, const glm::dvec3& normal) {
    const glm::dvec3 half = round.halfSegment();
    const glm::dvec3 lower = round.centre + (glm::dot(half, normal) > 0.0 ? -half : half);
    for (std::size_t i = 0; i < 3; ++i) {
        const glm::dvec3 inward = glm::cross(normal, triangle[(i + 1) % 3] - triangle[i]);
        if (!(glm::dot(lower - triangle[i], inward) > 0.0)) return false;
    }
    return glm::dot(lower - triangle[0], normal) > 0.0;
}

// Most neighbours of the triangle that a body rests on are ruled out by this cheaper test.
bool isBeyondAnEdge(const Solid& convex, const Triangle& triangle, const glm::dvec3& normal) {
    for (std::size_t i = 0; i < 3; ++i) {
        const glm::dvec3 outward =
            glm::normalize(glm::cross(triangle[(i + 1) % 3] - triangle[i], normal));
        if (glm::dot(convex.centre - triangle[i], outward) > halfLengthAlong(convex, outward))
            return true;
    }
    return false;
}

}  // namespace

std::optional<glm::dvec3> overlapAxisOfBox(const Solid& box, const Solid& other,
                                           const glm::dvec3& lastAxis) {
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

std::optional<glm::dvec3> overlapAxisOnTriangle(const Solid& convex, const Triangle& triangle,
                                                const glm::dvec3& normal) {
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
