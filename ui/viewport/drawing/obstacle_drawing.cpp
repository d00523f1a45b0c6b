#include "viewport/drawing/obstacle_drawing.h"

#include "collision/mesh.h"
#include "collision/mesh_queries.h"
#include "collision/polygon.h"
#include "collision/triangle.h"
#include "document/editing/level_edits.h"
#include "document/editing/outline_edits.h"
#include "document/palette.h"
#include "scene/objects.h"
#include "scene/world.h"
#include "widgets/theme.h"

#include <ranges>

namespace arcwright::ui {
namespace {

// Past these, a frame without a GPU would take too long.
constexpr std::size_t maxOutlined = 1'000;
constexpr std::size_t maxShadows = 5'000;
constexpr std::size_t maxFineRoundSolids = 500;

// An obstacle or a level's part that is in view.
struct Shown {
    const Obstacle* obstacle;
    QColor color;
    bool isSelected = false;
    PartRole role = PartRole::solid;
};

std::vector<Shown> shownIn(const Scene& scene, std::span<const GameLevel> levels,
                           const Names& selected) {
    std::vector<Shown> shown;
    for (const Obstacle& obstacle : scene.obstacles) {
        if (!obstacle.hidden)
            shown.push_back({&obstacle, colorOf(obstacle), selected.contains(obstacle.name)});
    }
    for (const GameLevel& level : levels) {
        for (const LevelPart& part : partsOf(level)) {
            if (!isSwitchedOff(level, part.name))
                shown.push_back({&part, colorOf(part),
                                 !selected.empty() && isPartAmong(selected, level, part),
                                 part.role});
        }
    }
    return shown;
}

bool isMadeOfTriangles(const Obstacle& obstacle) {
    return hasFile(obstacle) || hasPoints(obstacle);
}

bool isLevelPlane(const Collider& collider) {
    return collider.shape == Shape::plane && collider.axes[1].y > 0.9999;
}

std::optional<double> groundOf(const World& world, std::span<const Shown> all) {
    std::optional<double> ground;
    for (const Shown& shown : all) {
        if (shown.obstacle->shape != Shape::plane || shown.role != PartRole::solid) continue;
        const Collider collider = visibleCollider(world, *shown.obstacle);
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
void drawSolid(const World& world, const Shown& shown, std::optional<double> ground,
               Drawing& drawing) {
    const Obstacle& obstacle = *shown.obstacle;
    const glm::dvec3 centre = inWorld(world, obstacle.position);
    const glm::dquat orientation = orientationOf(turnInWorld(world, obstacle.rotation));
    const glm::vec4 color = vectorOf(shown.color);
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
            sphere(centre, obstacle.radius, orientation, color, {.selected = shown.isSelected}));
    } else {
        drawing[Layer::roundSolids].push_back(solid);
    }
}

// It stops nothing, so it is only a frame. A placeholder is also crossed out.
void drawFrame(const World& world, const Shown& shown, Drawing& drawing) {
    if (shown.obstacle->shape == Shape::plane) return;
    const Collider collider = visibleCollider(world, *shown.obstacle);
    const bool isPlaceholder = shown.role == PartRole::placeholder;
    const glm::vec4 color =
        shown.isSelected ? vectorOf(theme::text) : faded(shown.color, isPlaceholder ? 1.0 : 0.55);
    std::vector<Primitive>& lines = drawing[Layer::obstacleEdges];
    addWireframe(lines, collider, color, shown.isSelected || isPlaceholder ? 2.0 : 1.2);
    const std::array<glm::dvec3, 8> corners = cornersOf(collider);
    for (std::size_t corner = 0; corner < 4 && isPlaceholder; ++corner)
        lines.push_back(line(corners[corner], corners[7 - corner], color, 2.0));
}

void drawEdges(const World& world, const Shown& shown, std::vector<Primitive>& lines) {
    const Obstacle& obstacle = *shown.obstacle;
    const bool isBold = shown.isSelected && obstacle.shape == Shape::box;
    const glm::vec4 color = shown.isSelected ? faded(theme::text, isBold ? 1.0 : 0.7)
                                             : vectorOf(shown.color.lighter(125));
    addWireframe(lines, visibleCollider(world, obstacle), color, isBold ? 2.0 : 1.3);
}

void drawSolids(const World& world, std::span<const Shown> all, Drawing& drawing) {
    for (int layer = static_cast<int>(Layer::planes);
         layer <= static_cast<int>(Layer::planeSections); ++layer)
        drawing[static_cast<Layer>(layer)].clear();
    const std::optional<double> ground = groundOf(world, all);
    drawing[Layer::backdrop] = {
        {.a = glm::dvec4(ground ? 0.0 : 1.0)}};  // whether it has a grid of its own

    for (std::size_t outlined = 0, framed = 0; const Shown& shown : all) {
        const Obstacle& obstacle = *shown.obstacle;
        if (shown.role != PartRole::solid) {
            if (shown.role == PartRole::placeholder || ++framed <= maxOutlined)
                drawFrame(world, shown, drawing);
            continue;
        }
        if (obstacle.shape == Shape::plane) {
            drawPlane(visibleCollider(world, obstacle), shown.color, shown.isSelected, drawing);
            continue;
        }
        if (!isMadeOfTriangles(obstacle))
            drawSolid(world, shown, all.size() <= maxShadows ? ground : std::nullopt, drawing);
        const bool hasEdges = shown.isSelected
                                  ? obstacle.shape != Shape::sphere
                                  : obstacle.shape == Shape::box && all.size() <= maxOutlined;
        if (hasEdges && ++outlined <= maxOutlined)
            drawEdges(world, shown, drawing[Layer::obstacleEdges]);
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

// The outline that a body in the plane z = 0 meets. A polyline in a 3D world has one too, as it may
// be seen edge-on.
void addSection(std::vector<Primitive>& lines, const Collider& collider, const glm::vec4& color) {
    constexpr double width = 2.2;
    if (collider.hull) {
        const auto placed = [&](std::uint32_t vertex) {
            return collider.centre + collider.axes * collider.hull->vertices[vertex];
        };
        for (const auto& [from, to] :
             collider.hull->edges | std::views::transform(&Hull::Edge::vertices)) {
            if (placed(from).z < 0.0 && placed(to).z < 0.0)
                lines.push_back(line(placed(from) * glm::dvec3(1, 1, 0),
                                     placed(to) * glm::dvec3(1, 1, 0), color, width));
        }
    }
    for (std::uint32_t index = 0; collider.mesh && index < collider.mesh->triangles().size();
         ++index) {
        const std::optional<Triangle> slice = sliceOf(triangleOf(collider, index));
        for (std::size_t corner = 0; slice && corner < 2; ++corner) {
            if ((*slice)[corner] != (*slice)[corner + 1])
                lines.push_back(line((*slice)[corner], (*slice)[corner + 1], color, width));
        }
    }
}

// A polygon is flat, so it has one colour.
void addPolygonFace(std::vector<Primitive>& triangles, const World& world, const Obstacle& polygon,
                    const glm::vec4& color) {
    const auto placed = [&](unsigned point) {
        return placeOfPoint(world, polygon, polygon.points[point]);
    };
    for (const glm::uvec3& corners : triangulate(polygon.points))
        triangles.push_back(triangle(placed(corners.x), placed(corners.y), placed(corners.z),
                                     color * glm::vec4(0.55, 0.55, 0.55, 1.0)));
}

void drawMeshes(const World& world, std::span<const Shown> all, Drawing& drawing) {
    std::vector<Primitive>& triangles = drawing[Layer::level];
    std::vector<Primitive>& sections = drawing[Layer::meshSections];
    for (const auto& [obstacle, color, isSelected, role] : all) {
        if (role != PartRole::solid || !isMadeOfTriangles(*obstacle)) continue;
        if (isPlanar(world))
            addSection(sections, colliderOf(world, *obstacle), vectorOf(color.lighter(150)));
        if (isPlanar(world) && hasPoints(*obstacle)) {
            if (obstacle->shape == Shape::polygon)
                addPolygonFace(triangles, world, *obstacle, vectorOf(color));
            continue;
        }
        const Collider collider = visibleCollider(world, *obstacle);
        if (collider.hull) addHullFaces(triangles, collider, vectorOf(color));
        if (collider.mesh) addMeshFaces(triangles, collider, vectorOf(color));
        if (obstacle->shape == Shape::polyline)
            addSection(sections, collider, vectorOf(color.lighter(150)));
    }
}

}  // namespace

void ObstacleDrawing::update(const Document& document, Drawing& drawing) {
    const std::shared_ptr<const Scene> old = std::exchange(m_scene, document.snapshot());
    const Scene& scene = *m_scene;
    std::vector<GameLevel> levels;
    for (const GameLevel& level : scene.levels) {
        if (!level.hidden) levels.emplace_back(level).switchedOff = absentPaths(scene, level);
    }
    Names selected = document.selection();
    forEachMover(scene, [&](const Object& mover) { selected.erase(mover.name); });

    const bool isAllNew = std::exchange(m_levels, levels) != levels || !old ||
                          isPlanar(old->world) != isPlanar(scene.world);
    const bool hasChanged = isAllNew || (old != m_scene && old->obstacles != scene.obstacles);
    if (std::exchange(m_selected, selected) == selected && !hasChanged) return;
    const std::vector<Shown> shown = shownIn(scene, levels, selected);
    drawSolids(scene.world, shown, drawing);
    m_roundSolids = std::exchange(drawing[Layer::roundSolids], {});
    m_finestAround.reset();
    if (!hasChanged) return;

    std::vector<Obstacle> meshes;
    std::ranges::copy_if(scene.obstacles, std::back_inserter(meshes), isMadeOfTriangles);
    if (std::exchange(m_meshes, meshes) != meshes || isAllNew)
        drawMeshes(scene.world, shown, drawing);
}

void ObstacleDrawing::followCamera(const Camera& camera, Drawing& drawing) {
    const bool areAllFine = m_roundSolids.size() <= maxFineRoundSolids;
    if (m_finestAround &&
        (areAllFine || glm::distance(*m_finestAround, camera.target) < camera.distance / 4.0))
        return;
    m_finestAround = camera.target;
    const auto firstCoarse =
        areAllFine ? m_roundSolids.end() : m_roundSolids.begin() + maxFineRoundSolids;
    std::ranges::nth_element(m_roundSolids, firstCoarse, {}, [&](const Primitive& solid) {
        return glm::distance(glm::dvec3(solid.a), camera.target);
    });
    drawing[Layer::roundSolids].assign(m_roundSolids.begin(), firstCoarse);
    drawing[Layer::distantRoundSolids].assign(firstCoarse, m_roundSolids.end());
}

}  // namespace arcwright::ui
