// What can't be known. A bounce magnifies a small error, so copies of a shot that start as far
// apart as our measured error show where the game's own may go.
#pragma once

#include "scene/scene.h"

#include <functional>
#include <optional>
#include <vector>

namespace arcwright {

// Calls `visit` with the scene, and the body in it, moved by the error in each of a few dozen
// directions. A long run or a crowd gets fewer. `visit` returns whether to go on.
void forEachNudge(const Scene& scene, const Body& body, std::int64_t steps,
                  const std::function<bool(const Scene&, const Body&)>& visit);

// At the end of the scene's duration.
struct Uncertainty {
    glm::dvec3 end{0.0};                           // of the body itself
    double radius = 0.0;                           // around that, within which every copy is
    bool allStop = false;                          // every one rests, or has ended
    std::optional<double> partsAt{};               // when a copy is first far enough off to matter
    std::vector<std::vector<glm::dvec3>> paths{};  // of the copies from then on, thinned
};

Uncertainty uncertaintyOf(
    const Scene& scene, const Body& body,
    const std::function<bool()>& proceed = [] { return true; });

}  // namespace arcwright
