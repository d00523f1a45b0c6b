#include "physics/godot/godot_continuous.h"

#include "collision/mesh.h"
#include "collision/mesh_queries.h"

namespace arcwright::godot_physics {
namespace {

constexpr double fastMove = 0.3;       // of the body's length along the move
constexpr double arrivalDepth = 0.01;  // of that length
constexpr double rayRunUp = 0.1;       // of the move, behind the leading point

std::optional<Crossing> firstFaceOn(const Collider& mesh, const Ray& ray, bool hasBackFaces) {
    constexpr int mostBackFaces = 16;
    constexpr double stepBeyond = 1e-4;  // m
    double travelled = 0.0;
    for (int face = 0; mesh.mesh && face < mostBackFaces; ++face) {
        const glm::dvec3 from = ray.origin + ray.direction * travelled;
        const auto index = mesh.mesh->firstOnRay((from - mesh.centre) * mesh.axes / mesh.scale,
                                                 ray.direction * mesh.axes);
        if (!index) break;
        const auto [a, b, c] = triangleOf(mesh, *index);
        const glm::dvec3 front = normalOf({a, b, c});
        const double slope = glm::dot(front, ray.direction);
        if (slope == 0.0) break;
        travelled += std::max(0.0, glm::dot(a - from, front) / slope);
        if (slope < 0.0 || hasBackFaces) return Crossing{travelled, slope < 0.0 ? front : -front};
        travelled += stepBeyond;
    }
    return std::nullopt;
}

// A ray that starts inside a box hits it at once, which slows a body that has just bounced off it.
std::optional<Crossing> firstHitOn(const Collider& target, const Ray& ray, bool hasBackFaces) {
    if (target.shape == Shape::mesh) return firstFaceOn(target, ray, hasBackFaces);
    if (target.shape == Shape::box || target.shape == Shape::plane) {
        const Surface start = nearestSurface(target, ray.origin);
        if (start.distance <= 0.0) return Crossing{0.0, start.normal};
    }
    const std::optional<double> distance = castRay(target, ray);
    if (!distance) return std::nullopt;
    return Crossing{*distance,
                    nearestSurface(target, ray.origin + ray.direction * *distance).normal};
}

double lengthAlong(const Collider& convex, const glm::dvec3& direction) {
    return glm::dot(supportOf(convex, direction) - supportOf(convex, -direction), direction) +
           2.0 * convex.radius;
}

}  // namespace

std::optional<glm::dvec3> slowBeforeImpact(const Partner& mover, const Partner& target,
                                           double timestep, bool hasBackFaces) {
    const glm::dvec3 velocity = mover.body.velocity.linear;
    const double move = glm::length(velocity) * timestep;
    if (!(move > 1e-5) || !std::isfinite(move)) return std::nullopt;
    const glm::dvec3 direction = glm::normalize(velocity);
    const double length = lengthAlong(mover.solid.collider, direction);
    if (!(move > fastMove * length)) return std::nullopt;

    // The target is taken where it will be after the step.
    const double runUp = rayRunUp * move;
    const glm::dvec3 toRayOrigin = mover.solid.collider.centre - glm::dvec3(mover.solid.centre) -
                                   glm::dvec3(target.body.velocity.linear) * timestep -
                                   direction * runUp;
    std::optional<Crossing> first;
    for (const glm::vec3& point : supportingFeature(mover.solid, direction)) {
        const auto hit = firstHitOn(target.solid.collider,
                                    {glm::dvec3(point) + toRayOrigin, direction}, hasBackFaces);
        if (hit && hit->distance <= (first ? first->distance : runUp + move)) first = hit;
    }
    if (!first) return std::nullopt;
    const double slowedMove = std::abs(first->distance - runUp) + arrivalDepth * length;
    mover.body.velocity.linear = direction * (slowedMove / timestep);
    mover.body.isPushed = true;
    return first->normal;
}

}  // namespace arcwright::godot_physics
