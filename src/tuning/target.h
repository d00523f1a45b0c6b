// Where a body's target is at any time.
#pragma once

#include "scene/scene.h"
#include "track/placed_track.h"

#include <functional>
#include <span>

namespace arcwright {

// The recorded track of that name. The caller keeps it alive.
using FindRecorded = std::function<std::optional<PlacedTrack>(const std::string& name)>;

struct TargetPath {
    std::function<glm::dvec3(double time)> at;
    TimeSpan life{0.0, 1e30};
    std::string name{};  // of a track
    double radius = 1.0;
};

TargetPath steadyTarget(const glm::dvec3& position, const glm::dvec3& velocity = glm::dvec3(0.0));

// Nothing, if the body has no target or its track isn't there. A simulated track is followed for as
// long as a shot is, and as if this body never touched it.
std::optional<TargetPath> targetOf(const Scene& scene, const Body& body,
                                   const FindRecorded& findRecorded = {});

// The same, from tracks that have been simulated already. The caller keeps them alive.
std::optional<TargetPath> targetAmong(const World& world, std::span<const Track> tracks,
                                      const Body& body, const FindRecorded& findRecorded);

struct Approach {
    double distance = 0.0;
    double time = 0.0;
};

// How near a track comes to a target, if the two are ever there at once.
std::optional<Approach> closestApproach(const Track& track, const TargetPath& target);

}  // namespace arcwright
