#include "viewport/handles/picking.h"

#include "viewport/drawing/body_drawing.h"
#include "viewport/drawing/models.h"
#include "viewport/drawing/obstacle_drawing.h"
#include "viewport/drawing/recording_drawing.h"

namespace arcwright::ui {
namespace {

constexpr double reach = 6.0;  // px

std::optional<Pick> pickBody(const Workspace& workspace, const Camera& camera,
                             const glm::dvec2& pixel) {
    const Prediction& prediction = workspace.predictor.prediction();
    const Projection project(camera);
    std::optional<Pick> best;
    double nearest = reach;
    for (std::size_t index = 0; index < prediction.paths.size(); ++index) {
        const std::vector<glm::dvec3>& points = prediction.paths[index];
        if (points.empty()) continue;
        const Body* body = prediction.as<Body>(index);
        const auto consider = [&](double distance, bool canBeDragged) {
            if (distance >= nearest) return;
            nearest = distance;
            best = {prediction.objectAt(index).name, canBeDragged};
        };
        const auto considerBall = [&](const glm::dvec3& centre, bool canBeDragged) {
            const double radius =
                (body ? drawnRadius(visibleCollider(prediction.scene->world, *body), centre, camera)
                      : wingSpan / 3.0 * magnificationAt(centre, camera)) /
                camera.metresPerPixel(centre);
            if (const auto at = project(centre)) {
                consider(glm::distance(*at, pixel) - radius, canBeDragged);
            }
        };
        considerBall(points.front(), !body || !hasLauncher(*body));
        considerBall(sampleAt(prediction.run.tracks[index], workspace.playhead.time()).position,
                     false);
        for (std::size_t point = 1; point < points.size(); ++point) {
            const auto from = project(points[point - 1]);
            const auto to = project(points[point]);
            if (from && to) consider(distanceToSegment(pixel, *from, *to), false);
        }
    }
    return best;
}

std::optional<Pick> pickRecorded(const Workspace& workspace, const Camera& camera,
                                 const glm::dvec2& pixel) {
    constexpr double objectRadius = 12.0;  // px
    const Projection project(camera);
    std::optional<Pick> best;
    double nearest = reach;
    const auto consider = [&](const Actor& actor, double distance) {
        if (distance >= nearest) return;
        nearest = distance;
        best = {actor.name};
    };
    for (const Actor* actor : presentActors(workspace)) {
        if (const auto at = project(actor->track.at(workspace.playhead.time()).position)) {
            consider(*actor, glm::distance(*at, pixel) - objectRadius);
        }
    }
    if (camera.isRiding()) return best;
    for (const auto& [actor, path] : wholePaths(workspace)) {
        for (std::size_t point = 1; point < path.size(); ++point) {
            const auto from = project(path[point - 1].position);
            const auto to = project(path[point].position);
            if (from && to && path[point].isJoined)
                consider(*actor, distanceToSegment(pixel, *from, *to));
        }
    }
    return best;
}

// A sheet that is seen edge-on is only a line, which no ray hits.
std::optional<Pick> pickSection(const Workspace& workspace, const Camera& camera,
                                const glm::dvec2& pixel) {
    const Scene& scene = workspace.document.scene();
    const auto point = camera.crossing(camera.rayThrough(pixel), glm::dvec3(0.0), {0.0, 0.0, 1.0});
    if (!point || !(isPlanar(scene.world) || camera.view == View::side)) return std::nullopt;
    const std::shared_ptr<const CollisionWorld> level = workspace.visibleLevel();
    const double radius = reach * camera.metresPerPixel(*point);
    std::vector<std::uint32_t> near;
    level->findOverlaps(sweptAabb(*point, *point, radius), near);
    for (const std::uint32_t index : near) {
        const Collider& collider = level->collider(index);
        if (collider.mesh && !isObstacleHidden(scene, index) &&
            nearestSurface(collider, *point).distance <= radius)
            return Pick{obstacleNameAt(scene, index)};
    }
    return std::nullopt;
}

std::optional<Pick> pickObstacle(const Workspace& workspace, const Camera& camera,
                                 const glm::dvec2& pixel) {
    const Scene& scene = workspace.document.scene();
    const std::shared_ptr<const CollisionWorld> level = workspace.visibleLevel();
    const Ray ray = camera.rayThrough(pixel);
    if (const auto hit = level->castRay(
            ray, 1e300, [&](std::uint32_t index) { return !isObstacleHidden(scene, index); })) {
        const Obstacle& obstacle = obstacleAt(scene, hit->obstacle);
        const bool isGround =
            obstacle.shape == Shape::plane || obstacle.shape == Shape::mesh || hasPoints(obstacle);
        return Pick{obstacleNameAt(scene, hit->obstacle),
                    !isGround && hit->obstacle < scene.obstacles.size()};
    }
    if (!camera.isOrthographic()) return std::nullopt;

    // Seen edge-on, a plane is the filled area beneath it, behind all else.
    std::vector<std::uint32_t> around;
    level->findOverlaps({ray.origin, ray.origin}, around);
    for (const std::uint32_t index : around) {
        const Collider& collider = level->collider(index);
        const bool isEdgeOn = collider.shape == Shape::plane &&
                              std::abs(glm::dot(collider.axes[1], ray.direction)) < 1e-4;
        if (isEdgeOn && !isObstacleHidden(scene, index)) return Pick{obstacleNameAt(scene, index)};
    }
    return std::nullopt;
}

}  // namespace

std::optional<Pick> pick(const Workspace& workspace, const Camera& camera,
                         const glm::dvec2& pixel) {
    if (auto body = pickBody(workspace, camera, pixel)) return body;
    if (auto recorded = pickRecorded(workspace, camera, pixel)) return recorded;
    if (auto section = pickSection(workspace, camera, pixel)) return section;
    return pickObstacle(workspace, camera, pixel);
}

std::optional<Pick> pickDraggable(const Workspace& workspace, const Camera& camera,
                                  const glm::dvec2& pixel) {
    std::optional<Pick> picked = pickBody(workspace, camera, pixel);
    if (!picked) picked = pickObstacle(workspace, camera, pixel);
    return picked && picked->canBeDragged ? picked : std::nullopt;
}

double distanceToSegment(const glm::dvec2& point, const glm::dvec2& from, const glm::dvec2& to) {
    const glm::dvec2 segment = to - from;
    const double fraction = std::clamp(
        glm::dot(point - from, segment) / std::max(glm::dot(segment, segment), 1e-9), 0.0, 1.0);
    return glm::distance(point, from + segment * fraction);
}

}  // namespace arcwright::ui
