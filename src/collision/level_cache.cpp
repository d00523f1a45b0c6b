#include "collision/collision_world.h"
#include "scene/objects.h"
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
        for (const glm::dvec2& point : obstacle.points) {
            add(std::bit_cast<std::uint64_t>(point.x));
            add(std::bit_cast<std::uint64_t>(point.y));
        }
    }
    for (const GameLevel& level : scene.levels) {
        add(std::hash<const LevelContents*>()(level.contents.get()));
        for (const std::string& path : absentPaths(scene, level))
            add(std::hash<std::string>()(path));
    }
    return hash;
}

// A mesh and a game's level are known by their address, which no other may get while the level
// lives.
struct SharedLevel {
    explicit SharedLevel(const Scene& scene) : level(scene) {
        for (const Obstacle& obstacle : scene.obstacles) {
            if (obstacle.mesh) assets.push_back(obstacle.mesh);
        }
        for (const GameLevel& each : scene.levels) assets.push_back(each.contents);
    }

    CollisionWorld level;
    std::vector<std::shared_ptr<const void>> assets;
};

std::shared_ptr<const CollisionWorld> sharedLevelOf(const Scene& scene, std::uint64_t fingerprint) {
    static std::mutex mutex;
    static std::map<std::uint64_t, std::weak_ptr<const CollisionWorld>> alive;
    const std::scoped_lock lock(mutex);
    std::erase_if(alive, [](const auto& entry) { return entry.second.expired(); });
    std::shared_ptr<const CollisionWorld> level = alive[fingerprint].lock();
    if (!level) {
        const auto shared = std::make_shared<SharedLevel>(scene);
        alive[fingerprint] = level = {shared, &shared->level};
    }
    return level;
}

}  // namespace

std::shared_ptr<const CollisionWorld> levelOf(const Scene& scene) {
    const bool isQuickToBuild = scene.obstacles.size() <= smallLevel && scene.levels.empty() &&
                                std::ranges::none_of(scene.obstacles, hasPoints);
    if (isQuickToBuild) return std::make_shared<CollisionWorld>(scene);
    return sharedLevelOf(scene, fingerprintOf(scene));
}

const CollisionWorld& keptLevelOf(const Scene& scene) {
    thread_local std::shared_ptr<const CollisionWorld> kept;
    thread_local std::uint64_t keptFingerprint = 0;
    const std::uint64_t fingerprint = fingerprintOf(scene);
    if (!kept || fingerprint != keptFingerprint) kept = sharedLevelOf(scene, fingerprint);
    keptFingerprint = fingerprint;
    return *kept;
}

}  // namespace arcwright
