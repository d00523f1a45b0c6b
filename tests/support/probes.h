// Rays straight down through a game's level, and what they should hit.
#pragma once

#include "scene/level.h"

#include <QString>

namespace arcwright::test {

// A scene of only that level, read from its file, in a world of its dimensions.
Scene sceneOfLevel(const QString& path, double pixelsPerMetre = 100.0);

// The first surface on a ray that would stop the body.
struct ProbeHit {
    glm::dvec3 position;
    std::string part;
};
std::optional<ProbeHit> probe(const Scene& scene, const glm::dvec3& from,
                              const glm::dvec3& direction = {0, -1, 0}, const Body& body = {});

// Says of each probe in a list of the JSON file that is over 1 cm out, by how much. One without a
// "hit" must hit nothing, and one without a "direction" points down.
std::vector<std::string> missedProbes(const Scene& scene, const QString& file,
                                      const char* list = "probes", const Body& body = {});

}  // namespace arcwright::test
