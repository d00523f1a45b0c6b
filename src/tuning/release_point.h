// When a bomb has to leave its launcher to hit its target.
#pragma once

#include "scene/objects.h"
#include "tuning/target.h"

namespace arcwright {

struct ReleasePoint {
    double delay = 0.0;        // the launch delay that releases it there
    glm::dvec3 position{0.0};  // the bomb's
    double miss = 0.0;         // m, by which it then passes the target
    double arrival = 0.0;      // the time at which it does
};

inline bool hasReleasePoint(const Body& body) {
    return moves(body) && hasLauncher(body) && body.launcher.on == LaunchCue::time;
}

// The best step of the scene's duration, in free flight. Of a burst, it is the first that hits.
std::optional<ReleasePoint> releasePointOf(
    const Scene& scene, const Body& body, const TargetPath& target,
    const std::function<bool()>& proceed = [] { return true; });

}  // namespace arcwright
