#include "collision/collision_world.h"

#include "collision/embree_device.h"
#include "collision/mesh_queries.h"
#include "scene/world.h"

#include <algorithm>
#include <cmath>

namespace arcwright {
namespace {

constexpr double largestCoordinate = 1e12;  // well within what Embree takes
constexpr double planarHalfDepth = 1e3;     // of what is endless along z in a 2D world

const Collider emptyCollider{.shape = Shape::mesh};

double largestOf(const glm::dvec3& vector) {
    return std::max({std::abs(vector.x), std::abs(vector.y), std::abs(vector.z)});
}

bool fitsEmbree(const Aabb& box) {
    return largestOf(box.low) < largestCoordinate && largestOf(box.high) < largestCoordinate;
}

// More than rounding to float32 can move a point of this size.
double roundingAt(const glm::dvec3& point) { return 1e-6 * (1.0 + largestOf(point)); }

inline double distanceTo(const Aabb& box, const glm::dvec3& point) {
    const auto beyond = [&](int axis) {
        return std::max({box.low[axis] - point[axis], point[axis] - box.high[axis], 0.0});
    };
    return glm::length(glm::dvec3(beyond(0), beyond(1), beyond(2)));
}

void giveBounds(const RTCBoundsFunctionArguments* arguments) {
    Aabb box = static_cast<const Aabb*>(arguments->geometryUserPtr)[arguments->primID];
    if (!fitsEmbree(box)) box = {glm::dvec3(1.0), glm::dvec3(-1.0)};  // Embree skips an empty box
    const glm::vec3 low(box.low - roundingAt(box.low));
    const glm::vec3 high(box.high + roundingAt(box.high));
    *arguments->bounds_o = {low.x, low.y, low.z, 0.0F, high.x, high.y, high.z, 0.0F};
}

// Embree only finds candidates: `visit` casts the ray, and returns the distance that still matters.
struct RayQuery {
    RayContext context;
    const CollisionWorld::Visit* visit;
};

float reachOf(double distance) {
    return static_cast<float>(std::min(distance * 1.00001 + 1e-3, 1e30));
}

void visitOnRay(const RTCIntersectFunctionNArguments* arguments) {
    const auto* query = reinterpret_cast<const RayQuery*>(arguments->context);
    RTCRayN_tfar(RTCRayHitN_RayN(arguments->rayhit, 1), 1, 0) =
        reachOf((*query->visit)(arguments->primID));
}

}  // namespace

CollisionWorld::CollisionWorld(bool isPlanar)
    : m_isPlanar(isPlanar), m_hierarchy(nullptr, rtcReleaseScene) {}

CollisionWorld::CollisionWorld(const World& world, std::span<const Obstacle> obstacles)
    : CollisionWorld(isPlanar(world)) {
    for (const Obstacle& obstacle : obstacles)
        add(colliderOf(world, obstacle), materialOf(obstacle));
    buildHierarchy();
}

CollisionWorld::CollisionWorld(const Scene& scene) : CollisionWorld(isPlanar(scene.world)) {
    for (const Obstacle& obstacle : scene.obstacles)
        add(colliderOf(scene.world, obstacle), materialOf(obstacle));
    for (const GameLevel& level : scene.levels) {
        const std::vector<bool> present = presentParts(scene, level);
        for (std::size_t index = 0; const LevelPart& part : partsOf(level)) {
            const bool isSolid =
                present[index++] && part.role == PartRole::solid && part.layers.bits != 0;
            add(isSolid ? colliderOf(scene.world, part) : emptyCollider, materialOf(part));
            m_layers.push_back({part.layers, part.collidesWith});
        }
    }
    buildHierarchy();
}

const CollisionWorld& CollisionWorld::seenBy(const Body& body) const {
    const LayerFilter filter = layerFilterOf(body);
    if (m_layers.empty() || filter == LayerFilter{}) return *this;
    const std::scoped_lock lock(m_mutex);
    const auto [entry, isNew] = m_filtered.try_emplace(filter);
    const auto stops = [&](const Layers& layers) {
        return filter.isStoppedBy(layers.own, layers.collidesWith);
    };
    if (isNew && !std::ranges::all_of(m_layers, stops)) {
        std::unique_ptr<CollisionWorld> seen(new CollisionWorld(m_isPlanar));
        const std::size_t firstPart = m_colliders.size() - m_layers.size();
        for (std::size_t index = 0; index < m_colliders.size(); ++index) {
            const bool isSeen = index < firstPart || stops(m_layers[index - firstPart]);
            seen->add(isSeen ? m_colliders[index] : emptyCollider, m_materials[index]);
        }
        seen->buildHierarchy();
        entry->second = std::move(seen);
    }
    return entry->second ? *entry->second : *this;
}

void CollisionWorld::add(const Collider& collider, const Material& material) {
    Aabb& box = m_boxes.emplace_back(aabbOf(m_colliders.emplace_back(collider)));
    m_materials.push_back(material);
    m_hasMesh |= collider.mesh != nullptr;
    if (m_isPlanar && collider.shape == Shape::box) {
        box.low.z = -planarHalfDepth;
        box.high.z = planarHalfDepth;
    }
}

void CollisionWorld::buildHierarchy() {
    bool hasIndexed = false;
    for (std::uint32_t index = 0; index < m_colliders.size(); ++index) {
        if (m_colliders[index].shape == Shape::mesh && !m_colliders[index].mesh) continue;
        if (m_colliders.size() <= smallLevel || !fitsEmbree(m_boxes[index])) {
            m_unindexed.push_back(index);
        } else {
            m_indexedBox = merged(m_indexedBox, m_boxes[index]);
            hasIndexed = true;
        }
    }
    if (!hasIndexed) return;

    m_hierarchy.reset(rtcNewScene(embreeDevice()));
    const std::unique_ptr<RTCGeometryTy, void (*)(RTCGeometry)> geometry(
        rtcNewGeometry(embreeDevice(), RTC_GEOMETRY_TYPE_USER), rtcReleaseGeometry);
    checkEmbree();
    rtcSetGeometryUserPrimitiveCount(geometry.get(), static_cast<unsigned>(m_boxes.size()));
    rtcSetGeometryUserData(geometry.get(), m_boxes.data());
    rtcSetGeometryBoundsFunction(geometry.get(), giveBounds, nullptr);
    rtcSetGeometryIntersectFunction(geometry.get(), visitOnRay);
    rtcCommitGeometry(geometry.get());
    rtcAttachGeometry(m_hierarchy.get(), geometry.get());
    rtcSetSceneFlags(m_hierarchy.get(), RTC_SCENE_FLAG_ROBUST);
    rtcCommitScene(m_hierarchy.get());
    checkEmbree();
}

void CollisionWorld::visitNear(const glm::dvec3& point, double radius, const Visit& visit) const {
    for (const std::uint32_t obstacle : m_unindexed) radius = visit(obstacle);
    if (!m_hierarchy || !(distanceTo(m_indexedBox, point) <= std::max(radius, 0.0))) return;

    // The search is made from the nearest point of the box around them all. Every obstacle lies
    // beyond that at a right angle or more, so Pythagoras shortens the radius.
    const glm::dvec3 inBox = glm::clamp(point, m_indexedBox.low, m_indexedBox.high);
    struct Search {
        const Visit& visit;
        double outside;
        double rounding;
        float radiusFor(double wanted) const {
            const double whole = std::clamp(wanted * 1.000001, outside, outside + 1e15);
            return static_cast<float>(std::sqrt((whole - outside) * (whole + outside)) + rounding);
        }
    } search{visit, glm::distance(point, inBox), roundingAt(inBox)};
    const glm::vec3 centre(inBox);
    RTCPointQuery query{centre.x, centre.y, centre.z, 0.0F, search.radiusFor(radius)};
    RTCPointQueryContext context;
    rtcInitPointQueryContext(&context);
    const auto onObstacle = [](RTCPointQueryFunctionArguments* found) {
        const auto& state = *static_cast<const Search*>(found->userPtr);
        const float next = state.radiusFor(state.visit(found->primID));
        const bool shrinks = next < found->query->radius;
        if (shrinks) found->query->radius = next;
        return shrinks;
    };
    rtcPointQuery(m_hierarchy.get(), &query, &context, onObstacle, &search);
}

void CollisionWorld::findOverlaps(const Aabb& box, std::vector<std::uint32_t>& obstacles) const {
    obstacles.clear();
    const glm::dvec3 centre = (box.low + box.high) / 2.0;
    const glm::dvec3 half = (box.high - box.low) / 2.0;
    const double radius = glm::length(half);
    const auto note = [&](std::uint32_t obstacle) {
        const Collider& collider = m_colliders[obstacle];
        const glm::dvec3& normal = collider.axes[1];
        const bool overlaps =
            collider.shape == Shape::plane
                ? glm::dot(centre - collider.centre, normal) <= glm::dot(half, glm::abs(normal))
                : overlap(m_boxes[obstacle], box);
        if (overlaps) obstacles.push_back(obstacle);
        return radius;
    };
    if (overlap(box, m_indexedBox)) {
        visitNear(centre, radius, std::cref(note));
        std::ranges::sort(obstacles);
    } else {
        std::ranges::for_each(m_unindexed, note);
    }
}

CollisionWorld::Neighbourhood CollisionWorld::neighbourhoodOf(const glm::dvec3& point,
                                                              double minRadius) const {
    constexpr std::size_t spare = 2;  // obstacles beyond `minRadius`
    Neighbourhood near;
    std::vector<std::pair<double, std::uint32_t>> beyond;  // the nearest of those, in order
    const auto note = [&](std::uint32_t obstacle) {
        const double distance = m_hierarchy ? distanceTo(m_boxes[obstacle], point) : 0.0;
        if (!(distance > minRadius)) {
            near.obstacles.push_back(obstacle);
        } else if (distance < near.radius) {
            const std::pair entry(distance, obstacle);
            beyond.insert(std::ranges::upper_bound(beyond, entry), entry);
            if (beyond.size() > spare) {
                near.radius = beyond.back().first;
                beyond.pop_back();
            }
        }
        return near.radius;
    };
    visitNear(point, near.radius, std::cref(note));
    for (const auto& [distance, obstacle] : beyond) near.obstacles.push_back(obstacle);
    std::ranges::sort(near.obstacles);
    return near;
}

double CollisionWorld::clearanceAt(const glm::dvec3& point) const {
    double clearance = 1e18;  // its square is still a float32
    const auto measure = [&](std::uint32_t obstacle) {
        if (distanceTo(m_boxes[obstacle], point) > std::max(clearance, 0.0)) return clearance;
        return clearance = std::min(clearance, clearanceOf(m_colliders[obstacle], point));
    };
    visitNear(point, clearance, std::cref(measure));
    return clearance;
}

std::optional<RayHit> CollisionWorld::castRay(const Ray& ray, double maxDistance,
                                              const Filter& counts) const {
    std::optional<RayHit> first;
    const auto cast = [&](std::uint32_t obstacle) {
        if (counts && !counts(obstacle)) return maxDistance;
        const std::optional<double> distance = arcwright::castRay(m_colliders[obstacle], ray);
        if (!distance || *distance > maxDistance) return maxDistance;
        // Of two at one distance the earlier wins, in whatever order they are visited.
        if (!first || *distance < maxDistance || obstacle < first->obstacle)
            first = {obstacle, *distance};
        return maxDistance = *distance;
    };
    std::ranges::for_each(m_unindexed, cast);
    if (!m_hierarchy || !(glm::length(ray.origin) + glm::length(ray.direction) < largestCoordinate))
        return first;

    const Visit visit = std::cref(cast);
    RayQuery query{{}, &visit};
    const glm::vec3 from(ray.origin);
    const glm::vec3 along(ray.direction);
    RTCRayHit embreeRay{};
    embreeRay.ray = {
        from.x, from.y, from.z, 0.0F, along.x, along.y, along.z, 0.0F, reachOf(maxDistance),
        ~0U,    0,      0};
    traceRay(m_hierarchy.get(), embreeRay, query.context);
    return first;
}

std::optional<double> CollisionWorld::groundUnder(const glm::dvec3& point) const {
    const std::optional<RayHit> hit = castRay({.origin = point});
    return hit ? std::optional(point.y - hit->distance) : std::nullopt;
}

}  // namespace arcwright
