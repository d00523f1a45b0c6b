#include "physics/godot/godot_shapes.h"

namespace arcwright::godot_physics {
namespace {

constexpr float leastFaceCosine = 0.9998F;
constexpr float mostEdgeCosine = 0.0002F;

bool isSquareTo(const glm::vec3& edge, const glm::vec3& direction) {
    return std::abs(glm::dot(edge, direction)) < mostEdgeCosine * glm::length(edge);
}

Feature boxFace(const Solid& box, int axis, float side) {
    const glm::vec3& half = box.halfSize;
    Feature face;
    for (const auto& [u, v] :
         {std::pair{-1.0F, 1.0F}, {1.0F, 1.0F}, {1.0F, -1.0F}, {-1.0F, -1.0F}}) {
        glm::vec3 signs;
        signs[axis] = side;
        signs[(axis + 1) % 3] = u * side;
        signs[(axis + 2) % 3] = v;
        face.push_back(box.toPair(half * signs));
    }
    return face;
}

Feature boxFeature(const Solid& box, const glm::vec3& local) {
    glm::vec3 corner = box.halfSize;
    for (int axis = 0; axis < 3; ++axis) {
        const float side = local[axis] < 0.0F ? -1.0F : 1.0F;
        if (std::abs(local[axis]) > leastFaceCosine) return boxFace(box, axis, side);
        corner[axis] *= side;
    }
    for (int axis = 0; axis < 3; ++axis) {
        if (!(std::abs(local[axis]) < mostEdgeCosine)) continue;
        glm::vec3 otherEnd = corner;
        corner[axis] = box.halfSize[axis];
        otherEnd[axis] = -corner[axis];
        return {box.toPair(corner), box.toPair(otherEnd)};
    }
    return {box.toPair(corner)};
}

// A sphere is a capsule of length 0.
Feature capsuleFeature(const Solid& capsule, const glm::vec3& local) {
    const glm::vec3 half(0.0F, capsule.halfSize.y, 0.0F);
    const float radius = capsule.radius;
    if (capsule.halfSize.y > 0.0F && std::abs(local.y) < mostEdgeCosine) {
        const glm::vec3 side = unitOf({local.x, 0.0F, local.z}) * radius;
        return {capsule.toPair(side + half), capsule.toPair(side - half)};
    }
    return {capsule.toPair(local * radius + (local.y > 0.0F ? half : -half))};
}

// In the hull's own axes, as is the direction.
Feature hullFeature(const Hull& hull, const glm::dvec3& direction) {
    const auto tip = std::ranges::max_element(
        hull.vertices, {}, [&](const glm::dvec3& vertex) { return glm::dot(vertex, direction); });
    const auto hasTip = [index = tip - hull.vertices.begin()](const auto& vertices) {
        return std::ranges::find(vertices, static_cast<std::uint32_t>(index)) != vertices.end();
    };
    for (const Hull::Face& face : hull.faces) {
        if (!(glm::dot(face.normal, direction) > leastFaceCosine && hasTip(face.vertices)))
            continue;
        const std::size_t count = std::min(face.vertices.size(), maxFaceCorners);
        Feature corners;
        for (std::size_t i = 0; i < count; ++i)
            corners.push_back(hull.vertices[face.vertices[i * face.vertices.size() / count]]);
        return corners;
    }
    for (const Hull::Edge& edge : hull.edges) {
        const glm::vec3 from = hull.vertices[edge.vertices[0]];
        const glm::vec3 to = hull.vertices[edge.vertices[1]];
        if (hasTip(edge.vertices) && isSquareTo(to - from, direction)) return {from, to};
    }
    return {glm::vec3(*tip)};
}

}  // namespace

Aabb localBoxOf(const Collider& shape) {
    if (shape.shape != Shape::hull)
        return inflated({-shape.halfSize, shape.halfSize}, shape.radius);
    Aabb box;
    for (const glm::dvec3& vertex : shape.hull->vertices) box = merged(box, vertex);
    return box;
}

Feature supportingFeature(const Solid& convex, const glm::vec3& direction) {
    const Collider& collider = convex.collider;
    if (collider.shape == Shape::box) return boxFeature(convex, direction * convex.axes);
    if (collider.shape != Shape::hull) return capsuleFeature(convex, direction * convex.axes);
    Feature feature = hullFeature(*collider.hull, direction * glm::mat3(collider.axes));
    for (glm::vec3& corner : feature) corner = convex.centre + glm::mat3(collider.axes) * corner;
    return feature;
}

Feature supportingFeature(const Corners& triangle, const glm::vec3& normal,
                          const glm::vec3& direction) {
    if (std::abs(glm::dot(normal, direction)) > leastFaceCosine)
        return {triangle[0], triangle[1], triangle[2]};
    std::size_t tip = 0;
    for (std::size_t corner = 1; corner < 3; ++corner) {
        if (glm::dot(triangle[corner] - triangle[tip], direction) > 0.0F) tip = corner;
    }
    for (std::size_t from = 0; from < 3; ++from) {
        const std::size_t to = (from + 1) % 3;
        if ((from == tip || to == tip) && isSquareTo(triangle[to] - triangle[from], direction))
            return {triangle[from], triangle[to]};
    }
    return {triangle[tip]};
}

}  // namespace arcwright::godot_physics
