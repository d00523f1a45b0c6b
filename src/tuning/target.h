// Where a body's target is at any time.
#pragma once

#include "collision/collider.h"
#include "scene/scene.h"
#include "simulation/simulate.h"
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
    bool isOnSurface =
        true;  // then a shot has to land on it, and otherwise only to pass through it
    std::optional<Collider> trigger{};     // then distances are to this, and `at` is its middle
    std::optional<Collider> staticBody{};  // that it is; to end on that is a hit too
    // A target that moves is no obstacle to a shot, though it stops one that comes within `reach`.
    struct Contact {
        double reach = 0.0;
        double blastDistance = 0.0;  // from its centre
    };
    std::optional<Contact> contact{};
};

// From a body's centre, at that time.
double distanceTo(const TargetPath& target, const glm::dvec3& position, double time);

// From where a step ends. An engine looks at its triggers only there, so a shot can jump a thin
// one.
double distanceToTrigger(const Collider& trigger, const glm::dvec3& position);

TargetPath steadyTarget(const glm::dvec3& position, const glm::dvec3& velocity = glm::dvec3(0.0));

// On the clock of a shot that is launched at that time.
TargetPath afterLaunch(TargetPath target, double launchTime);

// Nothing, if the body has no target or its track isn't there. A simulated track is followed for as
// long as a shot is, and as if this body never touched it.
std::optional<TargetPath> targetOf(const Scene& scene, const Body& body,
                                   const FindRecorded& findRecorded = {});

// The same in a run of the scene as it is, of `options.steps`.
std::optional<TargetPath> targetIn(const Scene& scene, const Body& body,
                                   const FindRecorded& findRecorded, const RunOptions& options);

bool hasTarget(const Scene& scene, const Body& body, const FindRecorded& findRecorded);

}  // namespace arcwright
