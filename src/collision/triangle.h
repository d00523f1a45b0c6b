// One triangle. Two or three of its corners may coincide.
#pragma once

#include <glm/vec3.hpp>

#include <array>
#include <optional>

namespace arcwright {

using Triangle = std::array<glm::dvec3, 3>;

// Of length 1, on the side of `point`. A triangle without area has none.
std::optional<glm::dvec3> normalToward(const Triangle& triangle, const glm::dvec3& point);

glm::dvec3 nearestPointOf(const Triangle& triangle, const glm::dvec3& point);

// What of it lies in the plane z = 0: usually a segment.
std::optional<Triangle> sliceOf(const Triangle& triangle);

}  // namespace arcwright
