// The call that a game makes: where will this body be?
#pragma once

#include "scene/scene.h"

namespace arcwright {

struct PredictedPoint {
    glm::vec3 position{0.0F};
    glm::vec3 velocity{0.0F};
};

// Steps `body` through the scene's world and obstacles; it need not be one of the scene's bodies,
// and doesn't meet them.
// Point i is its state after i * stepsPerSample steps, so point 0 is its own, before the launch.
// Throws std::invalid_argument if `samples` is negative or `stepsPerSample` is below 1.
std::vector<PredictedPoint> predict(const Scene& scene, const Body& body, int samples,
                                    int stepsPerSample = 1);

}  // namespace arcwright
