// A body is a design. With a burst, or a launcher that has several shots, it has several itself.
#pragma once

#include "scene/objects.h"

namespace arcwright {

// For each body, its burst's count times its launcher's shots. It saturates above any limit.
std::vector<std::size_t> shotCountsOf(const Scene& scene);
std::size_t shotCountOf(const Scene& scene, const Body& body);

// "pellet#3" for the index 2, or the body's own name if it has one shot.
std::string shotName(const std::string& body, std::size_t index, std::size_t count);
// "pellet" for "pellet#3". Any other name stays as it is.
std::string_view withoutShotNumber(std::string_view name);

// Calls `visit` with the mover and the name of each of a run's tracks, in their order.
template <typename Visit>
void forEachTrack(const Scene& scene, Visit visit) {
    const std::vector<std::size_t> counts = shotCountsOf(scene);
    for (auto count = counts.begin(); const Body& body : scene.bodies) {
        for (std::size_t index = 0; index < *count; ++index)
            visit(body, shotName(body.name, index, *count));
        ++count;
    }
    for (const Aircraft& aircraft : scene.aircraft) visit(aircraft, aircraft.name);
    for (const Missile& missile : scene.missiles) visit(missile, missile.name);
}

std::size_t trackCount(const Scene& scene);

// At most, in a run of its duration. A shot from a trigger has none once it has ended.
std::int64_t sampleCountOf(const Scene& scene);
// Whether any body has several shots.
bool hasBursts(const Scene& scene);
// Each body then has one shot, without spread. That is the shot that its figures are about.
Scene withoutBursts(Scene scene);

// For each body, the index of the body that it names, or its own if that is none.
std::vector<std::size_t> launcherIndices(const Scene& scene);
std::vector<std::size_t> baseIndices(const Scene& scene);

// The indices, each after the one that it links to, and otherwise in order. Any that lead into a
// cycle are left out.
std::vector<std::size_t> inOrderOfLinks(const std::vector<std::size_t>& links);

}  // namespace arcwright
