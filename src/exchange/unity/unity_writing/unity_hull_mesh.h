// A hull as a Mesh object, for a convex MeshCollider and for its look.
#pragma once

#include "collision/hull.h"

#include <string>

namespace arcwright {

// In 2D it is their outline in x and y, pulled out along z. Nothing if they have no inside.
std::optional<Hull> unityHullOf(std::span<const glm::dvec3> points, bool is2d);

// Of a 2D hull, counter-clockwise.
std::vector<glm::dvec2> outlineOfPrism(const Hull& prism);

// With flat faces.
std::string meshObjectOf(const Hull& hull, std::int64_t id, const std::string& name);

}  // namespace arcwright
