// What a game's level holds, and the obstacles of a scene with its levels.
#pragma once

#include "scene/scene.h"

#include <array>
#include <span>
#include <string_view>

namespace arcwright {

// A placeholder marks something solid that could not be read. Only a solid stops anything.
enum class PartRole { solid, trigger, placeholder };

// Its name is its path within the level, such as "Yard/Wall".
struct LevelPart : Obstacle {
    PartRole role = PartRole::solid;
    Flags layers{1};
    Flags collidesWith = allLayers;  // its row of Unity's collision matrix
};

// A rigid body in a level. Its colliders are parts too, which stand still.
struct LevelBody {
    std::string path;
    bool isDynamic = true;  // or it is one of our exports, of any type
};

// It never changes, so scenes share it.
struct LevelContents {
    std::string file;  // that it was read from, and at what scale
    double pixelsPerMetre = 100.0;
    std::vector<LevelPart> parts;  // in order of name
    std::vector<LevelBody> bodies;
    std::array<std::string, 32> layerNames;
    std::vector<std::string> warnings;    // sentences, each of which counts all of its kind
    std::vector<std::string> files;       // all that went into it, or that it misses
    std::vector<std::size_t> fileStamps;  // of each of those, as it was then
    bool is2d = false;
    bool hasPixels = false;     // so its scale counts
    bool isProjectile = false;  // the file is one thing that is thrown, and no level
};

// Empty until it has been read.
std::span<const LevelPart> partsOf(const GameLevel& level);
// Whether the user has switched that path off, or one above it.
bool isSwitchedOff(const GameLevel& level, std::string_view path);
// Those that are switched off, or whose place one of the scene's bodies has taken.
std::set<std::string> absentPaths(const Scene& scene, const GameLevel& level);
// For each part, whether it is at or under none of those.
std::vector<bool> presentParts(const Scene& scene, const GameLevel& level);

// Which parts stop a body.
struct LayerFilter {
    std::uint32_t layer = 0;  // one bit; with none, the collision matrix doesn't apply
    std::uint32_t mask = allLayers.bits;
    std::uint32_t include = 0;

    bool isStoppedBy(Flags layers, Flags collidesWith) const {
        return (layers.bits & mask) != 0 &&
               (layer == 0 || (collidesWith.bits & layer) != 0 || (layers.bits & include) != 0);
    }
    auto operator<=>(const LayerFilter&) const = default;
};

LayerFilter layerFilterOf(const Body& body);

// A scene's obstacles are numbered: its own, and then every part of each level.
std::size_t obstacleCount(const Scene& scene);
const Obstacle& obstacleAt(const Scene& scene, std::size_t index);
// A part's is its level's and its path: "Range/Yard/Wall".
std::string obstacleNameAt(const Scene& scene, std::size_t index);
bool isObstacleHidden(const Scene& scene, std::size_t index);
// By such a name, or null.
const Obstacle* findObstacle(const Scene& scene, std::string_view name);
const LevelPart* findPart(const Scene& scene, std::string_view name);
// The level that the name is of, or within. Null if there is none.
const GameLevel* levelHolding(const Scene& scene, std::string_view name);

}  // namespace arcwright
