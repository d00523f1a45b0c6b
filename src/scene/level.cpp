#include "scene/level.h"

#include "scene/objects.h"

namespace arcwright {
namespace {

bool isAtOrUnder(const std::set<std::string>& paths, std::string_view path) {
    if (paths.empty()) return false;
    for (std::size_t end = path.size(); end != std::string_view::npos; end = path.rfind('/')) {
        path = path.substr(0, end);
        if (paths.contains(std::string(path))) return true;
    }
    return false;
}

// The level of the obstacle with that number, or null, and its place among the parts.
std::pair<const GameLevel*, std::size_t> locate(const Scene& scene, std::size_t index) {
    std::size_t first = scene.obstacles.size();
    for (const GameLevel& level : scene.levels) {
        if (index >= first && index - first < partsOf(level).size()) return {&level, index - first};
        first += partsOf(level).size();
    }
    return {nullptr, index};
}

}  // namespace

std::span<const LevelPart> partsOf(const GameLevel& level) {
    return level.contents ? level.contents->parts : std::span<const LevelPart>();
}

bool isSwitchedOff(const GameLevel& level, std::string_view path) {
    return isAtOrUnder(level.switchedOff, path);
}

std::set<std::string> absentPaths(const Scene& scene, const GameLevel& level) {
    std::set<std::string> absent = level.switchedOff;
    for (const Body& body : scene.bodies) {
        if (body.source.file == level.file) absent.insert(body.source.object);
    }
    return absent;
}

std::vector<bool> presentParts(const Scene& scene, const GameLevel& level) {
    const std::set<std::string> absent = absentPaths(scene, level);
    std::vector<bool> present;
    present.reserve(partsOf(level).size());
    for (const LevelPart& part : partsOf(level)) present.push_back(!isAtOrUnder(absent, part.name));
    return present;
}

LayerFilter layerFilterOf(const Body& body) {
    return {body.layer ? 1U << static_cast<unsigned>(*body.layer) : 0U, body.collisionMask.bits,
            body.includeLayers.bits};
}

std::size_t obstacleCount(const Scene& scene) {
    std::size_t count = scene.obstacles.size();
    for (const GameLevel& level : scene.levels) count += partsOf(level).size();
    return count;
}

const Obstacle& obstacleAt(const Scene& scene, std::size_t index) {
    const auto [level, place] = locate(scene, index);
    return level ? partsOf(*level)[place] : scene.obstacles.at(place);
}

std::string obstacleNameAt(const Scene& scene, std::size_t index) {
    const GameLevel* level = locate(scene, index).first;
    const std::string& name = obstacleAt(scene, index).name;
    return level ? trackName(level->name, name) : name;
}

bool isObstacleHidden(const Scene& scene, std::size_t index) {
    const GameLevel* level = locate(scene, index).first;
    return level ? level->hidden : scene.obstacles.at(index).hidden;
}

const Obstacle* findObstacle(const Scene& scene, std::string_view name) {
    const Obstacle* own = findNamed(scene.obstacles, name);
    return own ? own : findPart(scene, name);
}

const LevelPart* findPart(const Scene& scene, std::string_view name) {
    const GameLevel* level = levelHolding(scene, name);
    if (!level || name == level->name) return nullptr;
    const std::string_view path = name.substr(level->name.size() + 1);
    const std::span<const LevelPart> parts = partsOf(*level);
    const auto found = std::ranges::lower_bound(parts, path, {}, &Object::name);
    return found != parts.end() && found->name == path ? &*found : nullptr;
}

const GameLevel* levelHolding(const Scene& scene, std::string_view name) {
    const GameLevel* found = nullptr;  // "a/b" is meant before "a"
    for (const GameLevel& level : scene.levels) {
        if (belongsTo(name, level.name) && (!found || level.name.size() > found->name.size()))
            found = &level;
    }
    return found;
}

}  // namespace arcwright
