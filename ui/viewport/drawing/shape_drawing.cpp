#include "viewport/drawing/shape_drawing.h"

#include "collision/mesh_queries.h"

namespace arcwright::ui {
namespace {

void addBoxEdges(std::vector<Primitive>& lines, const Collider& collider, const glm::vec4& color,
                 double width) {
    const std::array<glm::dvec3, 8> corners = cornersOf(collider);
    for (std::size_t start = 0; start < corners.size(); ++start) {
        for (const std::size_t along : {1U, 2U, 4U}) {
            if ((start & along) == 0)
                lines.push_back(line(corners[start], corners[start + along], color, width));
        }
    }
}

// Two loops along it, each a circle whose halves are pulled apart.
void addCapsuleLoops(std::vector<Primitive>& lines, const Collider& capsule, const glm::vec4& color,
                     double width) {
    for (const int axis : {0, 2}) {
        std::vector<glm::dvec3> loop;
        for (const double side : {1.0, -1.0}) {
            for (int degrees = 0; degrees <= 180; degrees += 15) {
                const double angle = glm::radians(static_cast<double>(degrees));
                loop.push_back(capsule.centre +
                               side * (capsule.axes[axis] * (capsule.radius * std::cos(angle)) +
                                       capsule.axes[1] * (capsule.halfSize.y +
                                                          capsule.radius * std::sin(angle))));
            }
        }
        loop.push_back(loop.front());
        addPolyline(lines, loop, color, width);
    }
}

}  // namespace

std::array<glm::dvec3, 8> cornersOf(const Collider& collider) {
    if (collider.shape == Shape::mesh) return cornersOf(boxAround(collider));
    Aabb box{-collider.halfSize - collider.radius, collider.halfSize + collider.radius};
    if (collider.hull) box = aabbOf({.shape = Shape::hull, .hull = collider.hull});
    std::array<glm::dvec3, 8> corners{};
    for (unsigned index = 0; index < corners.size(); ++index) {
        const glm::dvec3 side(index & 1U, index >> 1U & 1U, index >> 2U);
        corners[index] = collider.centre + collider.axes * glm::mix(box.low, box.high, side);
    }
    return corners;
}

void addWireframe(std::vector<Primitive>& lines, const Collider& collider, const glm::vec4& color,
                  double width) {
    if (collider.compound) {
        for (const Collider& part : convexPartsOf(collider))
            addWireframe(lines, part, color, width);
        return;
    }
    if (collider.shape == Shape::capsule || collider.shape == Shape::sphere)
        return addCapsuleLoops(lines, collider, color, width);
    if (!collider.hull) return addBoxEdges(lines, collider, color, width);
    const auto placed = [&](std::uint32_t vertex) {
        return collider.centre + collider.axes * collider.hull->vertices[vertex];
    };
    for (const Hull::Edge& edge : collider.hull->edges)
        lines.push_back(line(placed(edge.vertices[0]), placed(edge.vertices[1]), color, width));
}

Primitive shadedTriangle(const Triangle& face, const glm::vec4& color, double brightness) {
    const double facing =
        glm::dot(normalToward(face, face[0] + toLight).value_or(toLight), toLight);
    const auto light = static_cast<float>((0.42 + 0.5 * facing) * brightness);
    return triangle(face[0], face[1], face[2], color * glm::vec4(light, light, light, 1.0F));
}

void addHullFaces(std::vector<Primitive>& triangles, const Collider& hull, const glm::vec4& color) {
    const auto placed = [&](std::uint32_t vertex) {
        return hull.centre + hull.axes * hull.hull->vertices[vertex];
    };
    for (const Hull::Face& face : hull.hull->faces) {
        const auto light =
            static_cast<float>(0.6 + 0.33 * glm::dot(hull.axes * face.normal, toLight));
        for (std::size_t corner = 2; corner < face.vertices.size(); ++corner) {
            triangles.push_back(triangle(
                placed(face.vertices[0]), placed(face.vertices[corner - 1]),
                placed(face.vertices[corner]), color * glm::vec4(light, light, light, 1.0F)));
        }
    }
}

}  // namespace arcwright::ui
