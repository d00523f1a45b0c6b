#include "viewport/drawing/obstacle_drawing.h"

#include "collision/mesh.h"
#include "collision/mesh_queries.h"
#include "collision/triangle.h"
#include "document/palette.h"
#include "scene/objects.h"
#include "scene/world.h"
#include "widgets/theme.h"

namespace arcwright::ui {
namespace {

// Past these, a frame without a GPU would take too long.
constexpr std::size_t maxOutlined = 1'000;
constexpr std::size_t maxShadows = 5'000;

bool isLevelPlane(const Collider& collider) {
    return collider.shape == Shape::plane && collider.axes[1].y > 0.9999;
}

std::optional<double> groundOf(const Scene& scene) {
    std::optional<double> ground;
    for (const Obstacle& obstacle : scene.obstacles) {
        if (obstacle.shape != Shape::plane || obstacle.hidden) continue;
        const Collider collider = visibleCollider(scene.world, obstacle);
        if (isLevelPlane(collider))
            ground = std::max(collider.centre.y, ground.value_or(collider.centre.y));
    }
    return ground;
}

void drawPlane(const Collider& collider, const QColor& color, bool selected, Drawing& drawing) {
    const glm::vec4 tint = vectorOf(selected ? color.lighter(135) : color);
    drawing[Layer::planes].push_back(
        isLevelPlane(collider) ? levelPlane(collider.centre.y, tint)
                               : plane(collider.centre, collider.axes[0], collider.axes[2], tint));
}

// One instance for each, and one for its shadow.
void drawSolid(const World& world, const Obstacle& obstacle, bool selected,
               std::optional<double> ground, Drawing& drawing) {
    const glm::dvec3 centre = inWorld(world, obstacle.position);
    const glm::dquat orientation = orientationOf(turnInWorld(world, obstacle.rotation));
    const glm::vec4 color = vectorOf(colorOf(obstacle));
    if (obstacle.shape == Shape::box) {
        const Primitive& solid = drawing[Layer::boxes].emplace_back(
            box(centre, orientation, obstacle.size / 2.0, color));
        if (ground) drawing[Layer::boxShadows].push_back(shadowOf(solid, *ground));
        return;
    }
    const bool isSphere = obstacle.shape == Shape::sphere;
    const double cap = obstacle.shape == Shape::cylinder ? 0.0 : obstacle.radius;
    const Primitive solid =
        roundSolid(centre, orientation,
                   {obstacle.radius, isSphere ? 0.0 : obstacle.height / 2.0 - cap, cap}, color);
    if (ground) drawing[Layer::roundShadows].push_back(shadowOf(solid, *ground));
    if (isSphere) {
        drawing[Layer::solidSpheres].push_back(
            sphere(centre, obstacle.radius, orientation, color, {.selected = selected}));
    } else {
        drawing[Layer::roundSolids].push_back(solid);
    }
}

void drawSolids(const Scene& scene, const std::vector<bool>& selection, Drawing& drawing) {
    for (int layer = static_cast<int>(Layer::planes);
         layer <= static_cast<int>(Layer::planeSections); ++layer)
        drawing[static_cast<Layer>(layer)].clear();
    const std::optional<double> ground = groundOf(scene);
    drawing[Layer::backdrop] = {
        {.a = glm::dvec4(ground ? 0.0 : 1.0)}};  // whether it has a grid of its own

    const std::size_t count = scene.obstacles.size();
    for (std::size_t index = 0, outlined = 0; index < count; ++index) {
        const Obstacle& obstacle = scene.obstacles[index];
        const bool selected = selection[index];
        if (obstacle.hidden) continue;
        if (obstacle.shape == Shape::plane) {
            drawPlane(visibleCollider(scene.world, obstacle), colorOf(obstacle), selected, drawing);
            continue;
        }
        if (!hasFile(obstacle))
            drawSolid(scene.world, obstacle, selected, count <= maxShadows ? ground : std::nullopt,
                      drawing);
        const bool hasEdges = selected ? obstacle.shape != Shape::sphere
                                       : obstacle.shape == Shape::box && count <= maxOutlined;
        if (!hasEdges || ++outlined > maxOutlined) continue;
        const glm::vec4 color = selected
                                    ? faded(theme::text, obstacle.shape == Shape::box ? 1.0 : 0.7)
                                    : vectorOf(colorOf(obstacle).lighter(125));
        addWireframe(drawing[Layer::obstacleEdges], visibleCollider(scene.world, obstacle), color,
                     selected && obstacle.shape == Shape::box ? 2.0 : 1.3);
    }
    drawing[Layer::planeSections] = drawing[Layer::planes];  // each shows in one layer or the other
}

void addMeshFaces(std::vector<Primitive>& triangles, const Collider& mesh, const glm::vec4& color) {
    const Aabb bounds = aabbOf(mesh);
    for (std::uint32_t index = 0; index < mesh.mesh->triangles().size(); ++index) {
        const Triangle face = triangleOf(mesh, index);
        // Higher is lighter, or a roof would be lost against the floor behind it. The top corner
        // decides, which the two halves of a wall share.
        const double height = (std::max({face[0].y, face[1].y, face[2].y}) - bounds.low.y) /
                              (bounds.high.y - bounds.low.y + 1e-9);
        triangles.push_back(
            shadedTriangle(face, color, 0.6 + 0.55 * std::sqrt(std::max(0.0, height))));
    }
}

}  // namespace

void ObstacleDrawing::update(const Document& document, Drawing& drawing) {
    const std::shared_ptr<const Scene> old = std::exchange(m_scene, document.snapshot());
    const Scene& scene = *m_scene;
    std::vector<bool> selected;
    selected.reserve(scene.obstacles.size());
    for (const Obstacle& obstacle : scene.obstacles)
        selected.push_back(document.isSelected(obstacle));

    const bool isNewWorld = !old || isPlanar(old->world) != isPlanar(scene.world);
    const bool isNewLevel = isNewWorld || (old != m_scene && old->obstacles != scene.obstacles);
    if (std::exchange(m_selected, selected) != selected || isNewLevel)
        drawSolids(scene, selected, drawing);
    if (!isNewLevel) return;

    std::vector<Obstacle> meshes;
    std::ranges::copy_if(scene.obstacles, std::back_inserter(meshes), [](const Obstacle& obstacle) {
        return hasFile(obstacle) && obstacle.mesh && !obstacle.hidden;
    });
    if (std::exchange(m_meshes, meshes) == meshes && !isNewWorld) return;
    std::vector<Primitive>& triangles = drawing[Layer::level];
    for (const Obstacle& obstacle : meshes) {
        const Collider collider = visibleCollider(scene.world, obstacle);
        if (collider.hull) addHullFaces(triangles, collider, vectorOf(colorOf(obstacle)));
        if (collider.mesh) addMeshFaces(triangles, collider, vectorOf(colorOf(obstacle)));
    }
}

}  // namespace arcwright::ui
