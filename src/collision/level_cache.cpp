#include "collision/collision_world.h"
#include "scene/world.h"

#include <bit>
#include <map>
#include <mutex>

namespace arcwright {
namespace {

// Of all that a level is built from: not names, colours or whether an obstacle is hidden.
std::uint64_t fingerprintOf(const Scene& scene) {
    std::uint64_t hash = isPlanar(scene.world) ? 2 : 3;
    const auto add = [&](std::uint64_t word) {
        hash = (hash ^ word) * 0x9e3779b97f4a7c15U;
        hash ^= hash >> 32U;
    };
    for (const Obstacle& obstacle : scene.obstacles) {
        const auto& [position, rotation, size] =
            std::tie(obstacle.position, obstacle.rotation, obstacle.size);
        for (const double number :
             {position.x, position.y, position.z, rotation.x, rotation.y, rotation.z, size.x,
              size.y, size.z, obstacle.radius, obstacle.height, obstacle.scale,
              obstacle.restitution, obstacle.friction}) {
            add(std::bit_cast<std::uint64_t>(number));
        }
        for (const int choice : {static_cast<int>(obstacle.shape), static_cast<int>(obstacle.up),
                                 static_cast<int>(obstacle.restitutionCombine),
                                 static_cast<int>(obstacle.frictionCombine)}) {
            add(static_cast<std::uint64_t>(choice));
        }
        add(std::hash<const Mesh*>()(obstacle.mesh.get()));
    }
    return hash;
}

// A mesh is known by its address, which no other may get while the level lives.
struct SharedLevel {
    explicit SharedLevel(const Scene& scene) : level(scene) {
        for (const Obstacle& obstacle : scene.obstacles) {
            if (obstacle.mesh) meshes.push_back(obstacle.mesh);
        }
    }

    CollisionWorld level;
    std::vector<std::shared_ptr<const Mesh>> meshes;
};

}  // namespace

std::shared_ptr<const CollisionWorld> levelOf(const Scene& scene) {
    if (scene.obstacles.size() <= smallLevel) return std::make_shared<CollisionWorld>(scene);

    static std::mutex mutex;
    static std::map<std::uint64_t, std::weak_ptr<const CollisionWorld>> alive;
    const std::uint64_t fingerprint = fingerprintOf(scene);
    const std::scoped_lock lock(mutex);
    std::erase_if(alive, [](const auto& entry) { return entry.second.expired(); });
    std::shared_ptr<const CollisionWorld> level = alive[fingerprint].lock();
    if (!level) {
        const auto shared = std::make_shared<SharedLevel>(scene);
        alive[fingerprint] = level = {shared, &shared->level};
    }
    return level;
}

}  // namespace arcwright
