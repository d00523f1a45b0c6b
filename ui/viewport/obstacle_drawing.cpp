#include "viewport/obstacle_drawing.h"

#include "collision/mesh.h"
#include "collision/mesh_queries.h"
#include "collision/triangle.h"
#include "document/palette.h"
#include "scene/world.h"
#include "widgets/theme.h"

#include <numbers>

namespace arcwright::ui {
namespace {

const glm::vec4 shadowColor(0.0F, 0.0F, 0.0F, 0.3F);

bool isLevelPlane(const Collider& collider) {
    return collider.shape == Shape::plane && collider.axes[1].y > 0.9999;
}

glm::dvec3 shadowOf(const glm::dvec3& point, double ground) {
    const glm::dvec3 cast = point - toLight * (std::max(0.0, point.y - ground) / toLight.y);
    return {cast.x, ground, cast.z};
}

void addQuad(std::vector<Primitive>& layer, const std::array<glm::dvec3, 4>& strip,
             const glm::vec4& color) {
    layer.push_back(triangle(strip[0], strip[1], strip[2], color));
    layer.push_back(triangle(strip[1], strip[2], strip[3], color));
}

void drawEdges(const Collider& box, const glm::vec4& color, double width, Drawing& drawing) {
    const std::array<glm::dvec3, 8> corners = cornersOf(box);
    for (std::size_t start = 0; start < corners.size(); ++start) {
        for (const std::size_t along : {1U, 2U, 4U}) {
            if ((start & along) == 0)
                drawing[Layer::outlines].push_back(
                    line(corners[start], corners[start + along], color, width));
        }
    }
}

void drawBox(const Collider& box, const QColor& color, bool selected, std::optional<double> ground,
             Drawing& drawing) {
    const std::array<glm::dvec3, 8> corners = cornersOf(box);
    drawEdges(box, vectorOf(selected ? theme::text : color.lighter(125)), selected ? 2.0 : 1.3,
              drawing);
    for (int axis = 0; axis < 3; ++axis) {
        const std::size_t along = 1U << axis;
        const std::size_t u = 1U << (axis + 1) % 3;
        const std::size_t v = 1U << (axis + 2) % 3;
        for (const std::size_t side : {std::size_t{0}, along}) {
            std::array face{corners[side], corners[side + u], corners[side + v],
                            corners[side + u + v]};
            const double facing = glm::dot(box.axes[axis], toLight) * (side == 0 ? -1.0 : 1.0);
            const auto light = static_cast<float>(0.6 + 0.33 * facing);
            addQuad(drawing[Layer::solids], face,
                    vectorOf(color) * glm::vec4(light, light, light, 1.0F));
            // The lit faces of a convex shape cover its shadow exactly once.
            if (!ground || facing <= 0.0) continue;
            for (glm::dvec3& corner : face) corner = shadowOf(corner, *ground);
            addQuad(drawing[Layer::groundShadows], face, shadowColor);
        }
    }
}

void drawSphere(const Collider& ball, const QColor& color, bool selected,
                std::optional<double> ground, Drawing& drawing) {
    drawing[Layer::solidSpheres].push_back(
        sphere(ball.centre, ball.radius, {1, 0, 0, 0}, vectorOf(color), {.selected = selected}));
    if (!ground) return;
    constexpr int slices = 40;
    const glm::dvec3 u = glm::normalize(glm::cross(toLight, glm::dvec3(0, 0, 1)));
    const auto rim = [&](int slice) {
        const double angle = 2.0 * std::numbers::pi * slice / slices;
        return shadowOf(ball.centre + glm::angleAxis(angle, toLight) * u * ball.radius, *ground);
    };
    for (int slice = 0; slice < slices; ++slice) {
        drawing[Layer::groundShadows].push_back(
            triangle(shadowOf(ball.centre, *ground), rim(slice), rim(slice + 1), shadowColor));
    }
}

void drawPlane(const Collider& collider, const QColor& color, bool selected, Drawing& drawing) {
    const glm::vec4 tint = vectorOf(selected ? color.lighter(135) : color);
    drawing[Layer::planes].push_back(
        isLevelPlane(collider) ? levelPlane(collider.centre.y, tint)
                               : plane(collider.centre, collider.axes[0], collider.axes[2], tint));
}

}  // namespace

void drawObstacles(const Document& document, Drawing& drawing) {
    const Scene& scene = document.scene();
    std::optional<double> ground;
    for (const Collider& collider : visibleColliders(scene)) {
        if (isLevelPlane(collider)) {
            ground = std::max(collider.centre.y, ground.value_or(collider.centre.y));
        }
    }
    drawing[Layer::backdrop] = {
        {.a = glm::dvec4(ground ? 0.0 : 1.0)}};  // whether it has a grid of its own

    for (const Obstacle& obstacle : scene.obstacles) {
        if (obstacle.hidden) continue;
        const Collider collider = visibleCollider(scene.world, obstacle);
        const bool selected = document.isSelected(obstacle);
        switch (obstacle.shape) {
            case Shape::plane: drawPlane(collider, colorOf(obstacle), selected, drawing); break;
            case Shape::box: drawBox(collider, colorOf(obstacle), selected, ground, drawing); break;
            case Shape::sphere:
                drawSphere(collider, colorOf(obstacle), selected, ground, drawing);
                break;
            case Shape::mesh:
                if (selected) drawEdges(boxAround(collider), faded(theme::text, 0.7), 1.3, drawing);
                break;
        }
    }
    drawing[Layer::planeSections] = drawing[Layer::planes];  // each shows in one layer or the other
}

DrawnLevels::DrawnLevels(const Scene& scene)
    : dimensions(isPlanar(scene.world) ? Dimensions::two : Dimensions::three) {
    std::ranges::copy_if(
        scene.obstacles, std::back_inserter(obstacles), [](const Obstacle& obstacle) {
            return obstacle.shape == Shape::mesh && obstacle.mesh && !obstacle.hidden;
        });
}

std::vector<Primitive> DrawnLevels::triangles() const {
    World world;
    world.dimensions = dimensions;
    std::vector<Primitive> drawn;
    for (const Obstacle& obstacle : obstacles) {
        const Collider collider = colliderOf(world, obstacle);
        const glm::vec4 color = vectorOf(colorOf(obstacle));
        const std::array<glm::dvec3, 8> corners = cornersOf(collider);
        const auto [lowest, highest] =
            std::ranges::minmax(corners, {}, [](const glm::dvec3& corner) { return corner.y; });
        drawn.reserve(drawn.size() + obstacle.mesh->triangles().size());
        for (std::uint32_t index = 0; index < obstacle.mesh->triangles().size(); ++index) {
            const Triangle face = triangleOf(collider, index);
            const double facing =
                glm::dot(normalToward(face, face[0] + toLight).value_or(toLight), toLight);
            // Higher is lighter, or a roof would be lost against the floor behind it. The top
            // corner decides, which the two halves of a wall share.
            const double height = (std::max({face[0].y, face[1].y, face[2].y}) - lowest.y) /
                                  (highest.y - lowest.y + 1e-9);
            const auto light = static_cast<float>((0.42 + 0.5 * facing) *
                                                  (0.6 + 0.55 * std::sqrt(std::max(0.0, height))));
            drawn.push_back(
                triangle(face[0], face[1], face[2], color * glm::vec4(light, light, light, 1.0F)));
        }
    }
    return drawn;
}

Collider visibleCollider(const World& world, const Obstacle& obstacle) {
    Collider collider = colliderOf(world, obstacle);
    if (obstacle.shape == Shape::box) collider.halfSize.z = obstacle.size.z / 2.0;
    collider.isSliced = false;
    return collider;
}

std::vector<Collider> visibleColliders(const Scene& scene) {
    std::vector<Collider> colliders;
    for (const Obstacle& obstacle : scene.obstacles) {
        if (!obstacle.hidden) colliders.push_back(visibleCollider(scene.world, obstacle));
    }
    return colliders;
}

std::array<glm::dvec3, 8> cornersOf(const Collider& collider) {
    if (collider.shape == Shape::mesh) return cornersOf(boxAround(collider));
    std::array<glm::dvec3, 8> corners{};
    for (unsigned index = 0; index < corners.size(); ++index) {
        const glm::dvec3 side = glm::dvec3(index & 1U, index >> 1U & 1U, index >> 2U) * 2.0 - 1.0;
        corners[index] =
            collider.centre + collider.axes * (side * (collider.halfSize + collider.radius));
    }
    return corners;
}

}  // namespace arcwright::ui
