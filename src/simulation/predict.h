// The call that a game makes: where will this body be?
#pragma once

#include "scene/scene.h"

namespace arcwright {

struct PredictedPoint {
    glm::vec3 position{0.0F};
    glm::vec3 velocity{0.0F};
};

// Steps `body` through the scene's world and obstacles; it need not be one of the scene's bodies,
// and doesn't collide with them. It starts at once, from its own position, whatever its launcher.
// Point i is its state after i * stepsPerSample steps, so point 0 is its own, before the launch.
// Throws std::invalid_argument if `samples` is negative or `stepsPerSample` is below 1.
std::vector<PredictedPoint> predict(const Scene& scene, const Body& body, int samples,
                                    int stepsPerSample = 1);

// For the `mesh` of an obstacle whose shape is a mesh or a hull, or of a body whose shape is a
// hull. A triangle is three indices of vertices, and its front is the side of (b - a) x (c - a).
// Throws std::invalid_argument if there is no triangle, an index is out of range, or a vertex is
// not within 1e9 of the origin.
std::shared_ptr<const Mesh> makeMesh(std::vector<glm::vec3> vertices,
                                     std::vector<glm::uvec3> triangles);

}  // namespace arcwright
