#include "physics/godot/godot_shapes.h"

#include "physics/vec3.h"

namespace arcwright::godot_physics {
namespace {

constexpr double leastFaceCosine = 0.9998;
constexpr double mostEdgeCosine = 0.0002;

bool isSquareTo(const glm::dvec3& edge, const glm::dvec3& direction) {
    return std::abs(glm::dot(edge, direction)) < mostEdgeCosine * glm::length(edge);
}

// Rounding to float32 decides whether boxes that were placed on each other touch from the start.
Polygon boxFace(const Solid& box, int axis, double side) {
    const glm::dvec3& half = box.collider.halfSize;
    Polygon face;
    for (const auto& [u, v] : {std::pair{-1.0, 1.0}, {1.0, 1.0}, {1.0, -1.0}, {-1.0, -1.0}}) {
        glm::dvec3 signs;
        signs[axis] = side;
        signs[(axis + 1) % 3] = u * side;
        signs[(axis + 2) % 3] = v;
        face.push_back(toDouble(toFloat(box.toPair(half * signs))));
    }
    return face;
}

Polygon boxFeature(const Solid& box, const glm::dvec3& local) {
    glm::dvec3 corner = box.collider.halfSize;
    for (int axis = 0; axis < 3; ++axis) {
        const double side = local[axis] < 0.0 ? -1.0 : 1.0;
        if (std::abs(local[axis]) > leastFaceCosine) return boxFace(box, axis, side);
        corner[axis] *= side;
    }
    for (int axis = 0; axis < 3; ++axis) {
        if (!(std::abs(local[axis]) < mostEdgeCosine)) continue;
        glm::dvec3 otherEnd = corner;
        corner[axis] = box.collider.halfSize[axis];
        otherEnd[axis] = -corner[axis];
        return {box.toPair(corner), box.toPair(otherEnd)};
    }
    return {box.toPair(corner)};
}

// A sphere is a capsule of length 0.
Polygon capsuleFeature(const Solid& capsule, const glm::dvec3& local) {
    const glm::dvec3 half = capsule.halfSegment();
    const double radius = capsule.collider.radius;
    if (capsule.collider.halfSize.y > 0.0 && std::abs(local.y) < mostEdgeCosine) {
        const glm::dvec3 side =
            capsule.toPair(glm::normalize(glm::dvec3(local.x, 0.0, local.z)) * radius);
        return {side + half, side - half};
    }
    return {capsule.toPair(local * radius) + (local.y > 0.0 ? half : -half)};
}

// In the hull's own axes, as is the direction.
Polygon hullFeature(const Hull& hull, const glm::dvec3& direction) {
    const auto tip = std::ranges::max_element(
        hull.vertices, {}, [&](const glm::dvec3& vertex) { return glm::dot(vertex, direction); });
    const auto hasTip = [index = tip - hull.vertices.begin()](const auto& vertices) {
        return std::ranges::find(vertices, static_cast<std::uint32_t>(index)) != vertices.end();
    };
    for (const Hull::Face& face : hull.faces) {
        if (!(glm::dot(face.normal, direction) > leastFaceCosine && hasTip(face.vertices)))
            continue;
        const std::size_t count = std::min(face.vertices.size(), maxFaceCorners);
        Polygon corners;
        for (std::size_t i = 0; i < count; ++i)
            corners.push_back(hull.vertices[face.vertices[i * face.vertices.size() / count]]);
        return corners;
    }
    for (const Hull::Edge& edge : hull.edges) {
        const glm::dvec3& from = hull.vertices[edge.vertices[0]];
        const glm::dvec3& to = hull.vertices[edge.vertices[1]];
        if (hasTip(edge.vertices) && isSquareTo(to - from, direction)) return {from, to};
    }
    return {*tip};
}

}  // namespace

Solid solidOf(const Collider& collider, const glm::dvec3& origin) {
    return {collider,
            toDouble(toFloat(collider.centre - origin)),
            {collider.axes[0], collider.axes[1], -collider.axes[2]}};
}

Aabb localBoxOf(const Collider& shape) {
    if (shape.shape != Shape::hull)
        return inflated({-shape.halfSize, shape.halfSize}, shape.radius);
    Aabb box;
    for (const glm::dvec3& vertex : shape.hull->vertices) box = merged(box, vertex);
    return box;
}

Polygon supportingFeature(const Solid& convex, const glm::dvec3& direction) {
    const Collider& collider = convex.collider;
    if (collider.shape == Shape::box) return boxFeature(convex, direction * convex.axes);
    if (collider.shape != Shape::hull) return capsuleFeature(convex, direction * convex.axes);
    Polygon feature = hullFeature(*collider.hull, direction * collider.axes);
    for (glm::dvec3& corner : feature) corner = convex.centre + collider.axes * corner;
    return feature;
}

Polygon supportingFeature(const Triangle& triangle, const glm::dvec3& normal,
                          const glm::dvec3& direction) {
    if (std::abs(glm::dot(normal, direction)) > leastFaceCosine)
        return {triangle[0], triangle[1], triangle[2]};
    std::size_t tip = 0;
    for (std::size_t corner = 1; corner < 3; ++corner) {
        if (glm::dot(triangle[corner] - triangle[tip], direction) > 0.0) tip = corner;
    }
    for (std::size_t from = 0; from < 3; ++from) {
        const std::size_t to = (from + 1) % 3;
        if ((from == tip || to == tip) && isSquareTo(triangle[to] - triangle[from], direction))
            return {triangle[from], triangle[to]};
    }
    return {triangle[tip]};
}

}  // namespace arcwright::godot_physics
