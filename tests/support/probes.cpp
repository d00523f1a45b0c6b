#include "support/probes.h"

#include "collision/collision_world.h"
#include "exchange/levels/level_file.h"
#include "formats/files.h"
#include "scene/text.h"

#include <nlohmann/json.hpp>

namespace arcwright::test {

Scene sceneOfLevel(const QString& path, double pixelsPerMetre) {
    Scene scene;
    GameLevel& level = scene.levels.emplace_back();
    level.name = "level";
    level.file = path.toStdString();
    level.pixelsPerMetre = pixelsPerMetre;
    level.contents = loadLevel(path, pixelsPerMetre);
    if (level.contents->is2d) scene.world.dimensions = Dimensions::two;
    return scene;
}

std::optional<ProbeHit> probe(const Scene& scene, const glm::dvec3& from,
                              const glm::dvec3& direction, const Body& body) {
    const std::optional<RayHit> hit = levelOf(scene)->seenBy(body).castRay({from, direction});
    if (!hit) return std::nullopt;
    return ProbeHit{from + direction * hit->distance, obstacleAt(scene, hit->obstacle).name};
}

std::vector<std::string> missedProbes(const Scene& scene, const QString& file, const char* list,
                                      const Body& body) {
    const std::shared_ptr<const CollisionWorld> level = levelOf(scene);  // for every ray
    const auto json = nlohmann::json::parse(readFile(file, 64));
    const auto vectorOf = [](const nlohmann::json& parts) {
        return glm::dvec3(parts.at(0).get<double>(), parts.at(1).get<double>(),
                          parts.at(2).get<double>());
    };
    std::vector<std::string> misses;
    for (const nlohmann::json& each : json.at(list)) {
        const std::optional<ProbeHit> hit = probe(
            scene, vectorOf(each.at("from")),
            each.contains("direction") ? vectorOf(each["direction"]) : glm::dvec3(0, -1, 0), body);
        const std::string name = each.value("name", each["from"].dump());
        if (hit && each.contains("hit")) {
            const double error = glm::distance(hit->position, vectorOf(each["hit"]));
            if (error > 0.01)
                misses.push_back(name + ": " + quantityText(error, "m") + " out, on " + hit->part);
        } else if (hit || each.contains("hit")) {
            misses.push_back(name + ": hits " + (hit ? hit->part : "nothing"));
        }
    }
    return misses;
}

}  // namespace arcwright::test
