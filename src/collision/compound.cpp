#include "collision/compound.h"

#include "collision/mesh.h"
#include "scene/world.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <numbers>
#include <tuple>

namespace arcwright {
namespace {

// Points, as a mesh that keeps the hull around them.
struct PointCloud {
    std::shared_ptr<const Mesh> mesh;
    bool isFlat = false;
};

std::shared_ptr<const Mesh> meshOfPoints(std::vector<glm::vec3> points) {
    return std::make_shared<const Mesh>(std::move(points), std::vector{glm::uvec3(0U)});
}

PointCloud wrapped(std::span<const glm::dvec3> points, bool isPlanar) {
    const auto mesh = meshOfPoints({points.begin(), points.end()});
    if (isPlanar ? mesh->outline() : mesh->hull()) return {mesh};

    const double extent = glm::distance(glm::dvec3(mesh->low()), glm::dvec3(mesh->high()));
    const double half = std::max(flatHullThickness / 2.0, 1e-4 * extent);
    std::vector<glm::vec3> corners;
    for (const glm::dvec3& point : points) {
        for (const double x : {-half, half}) {
            for (const double y : {-half, half}) {
                for (const double z : {-half, half})
                    corners.emplace_back(point + glm::dvec3(x, y, z));
            }
        }
    }
    return {meshOfPoints(std::move(corners)), true};
}

// Qhull is slow, and every run and every frame asks for a body's collider, so clouds are kept.
PointCloud cloudOf(const World& world, const std::vector<glm::dvec3>& points) {
    struct Order {
        bool operator()(const std::vector<glm::dvec3>& a, const std::vector<glm::dvec3>& b) const {
            const auto numbers = [](const glm::dvec3& v) { return std::tuple(v.x, v.y, v.z); };
            return std::ranges::lexicographical_compare(a, b, {}, numbers, numbers);
        }
    };
    constexpr std::size_t mostKept = 2000;
    static std::mutex mutex;
    static std::map<bool, std::map<std::vector<glm::dvec3>, PointCloud, Order>> byDimensions;

    const std::scoped_lock lock(mutex);
    auto& kept = byDimensions[isPlanar(world)];
    if (const auto found = kept.find(points); found != kept.end()) return found->second;
    if (kept.size() >= mostKept) kept.clear();
    return kept[points] = wrapped(points, isPlanar(world));
}

bool weighsAsGodot(const World& world) {
    return world.engine == Engine::godot || world.engine == Engine::godot4 ||
           (world.engine == Engine::godot4Jolt && isPlanar(world));
}

// In a 2D world, its area.
double volumeOf(const Collider& convex, bool isPlanar) {
    constexpr double pi = std::numbers::pi;
    const glm::dvec3 size = 2.0 * convex.halfSize;
    const double radius = convex.radius;
    if (convex.shape == Shape::box) return size.x * size.y * (isPlanar ? 1.0 : size.z);
    if (convex.shape == Shape::hull) {
        const double volume = massPropertiesOf(*convex.hull).volume;
        return isPlanar ? volume / (2.0 * supportOf(convex, {0.0, 0.0, 1.0}).z) : volume;
    }
    return isPlanar ? radius * (pi * radius + 2.0 * size.y)
                    : pi * radius * radius * (4.0 / 3.0 * radius + size.y);
}

// Godot weighs a hull by the box around it, and in 2D every shape.
double weightOf(const World& world, Collider convex) {
    const bool isBoxed = weighsAsGodot(world) && (isPlanar(world) || convex.hull);
    if (!isBoxed) return volumeOf(convex, isPlanar(world));
    if (!isPlanar(world)) convex.axes = glm::dmat3(1.0);
    const auto [low, high] = aabbOf(convex);
    const glm::dvec3 size = high - low;
    return size.x * size.y * (isPlanar(world) ? 1.0 : size.z);
}

}  // namespace

Compound compoundOf(const World& world, const Body& body) {
    constexpr double leastWeight = 1e-150;  // so that there is always something to share by
    Compound compound;
    double total = 0.0;
    for (const BodyCollider& collider : body.colliders) {
        const Collider shape = colliderOf(world, bodyLike(world, collider));
        const double weight = std::fmax(weightOf(world, shape), leastWeight);
        const glm::dvec3 origin(glm::vec3(inWorld(world, collider.position)));
        compound.parts.push_back({shape, weight, weighsAsGodot(world) ? origin : shape.centre});
        total += weight;
    }
    for (Compound::Part& part : compound.parts) {
        part.share /= total;
        compound.centreOfMass += part.massCentre * part.share;
    }
    compound.innerRadius = innerRadiusOf(compound.parts.front().shape);
    for (auto& [shape, share, massCentre] : compound.parts) {
        shape.centre -= compound.centreOfMass;
        massCentre -= compound.centreOfMass;
        compound.bounds = merged(compound.bounds, aabbOf(shape));
        compound.outerRadius =
            std::max(compound.outerRadius, glm::length(shape.centre) + outerRadiusOf(shape));
        compound.innerRadius = std::min(compound.innerRadius, innerRadiusOf(shape));
    }
    return compound;
}

Collider placedIn(const Collider& body, Collider part) {
    part.centre = body.centre + body.axes * part.centre;
    part.axes = body.axes * part.axes;
    return part;
}

Body bodyLike(const World& world, const BodyCollider& collider) {
    Body body;
    body.shape = collider.shape;
    body.radius = collider.radius;
    body.height = collider.height;
    body.size = collider.size;
    if (collider.shape != BodyShape::sphere) body.rotation = turnInWorld(world, collider.rotation);
    if (collider.shape == BodyShape::hull && !collider.points.empty())
        body.mesh = cloudOf(world, collider.points).mesh;
    body.position = inWorld(
        world, collider.position + orientationOf(body.rotation) * centreOfMassInModel(world, body));
    return body;
}

bool isFlatHull(const World& world, const BodyCollider& collider) {
    return collider.shape == BodyShape::hull &&
           (collider.points.empty() || cloudOf(world, collider.points).isFlat);
}

}  // namespace arcwright
