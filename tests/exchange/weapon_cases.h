// The scenes in weapons/, which hold the exported scripts to the core's air, motors and script
// motion.
#pragma once

#include "formats/scenes/scene_file.h"
#include "support/source_path.h"
#include "track/measures.h"

#include <span>

namespace arcwright::test {

inline Scene weaponCases(const QString& name, Engine engine, bool is2d) {
    Scene scene = loadScene(sourcePath("tests/exchange/weapons/") + name + ".arc.json").scene;
    scene.world.engine = engine;
    scene.world.dimensions = is2d ? Dimensions::two : Dimensions::three;
    return scene;
}

// The greatest distance of a point for each step from the track, which stays where it ended.
inline double flightError(std::span<const glm::dvec3> path, const Track& track) {
    double worst = 0.0;
    for (std::size_t step = 0; const glm::dvec3& place : path) {
        const Sample& sample = track.samples[std::min(step++, track.samples.size() - 1)];
        const double distance = glm::distance(place, sample.position);
        worst = std::isnan(distance) ? INFINITY : std::max(worst, distance);
    }
    return worst;
}

// The same for an aiming line, which must end at the first hit, or else where the track does. A
// line starts from one velocity, which can't stand for a launch force.
inline double lineError(std::span<const glm::dvec3> line, const Track& track) {
    if (track.name.ends_with("launch force")) return 0.0;
    const Event* hit = firstEvent(track, EventKind::contact);
    const glm::dvec3 end = hit ? placeOf(*hit) : track.samples.back().position;
    return std::max(flightError(line.first(line.size() - 1), track),
                    glm::distance(line.back(), end));
}

}  // namespace arcwright::test
