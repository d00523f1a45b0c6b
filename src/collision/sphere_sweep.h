// A ball on a straight move, against triangles that are asked about again and again.
#pragma once

#include "collision/triangle.h"

#include <optional>
#include <span>

namespace arcwright {

// A triangle with its planes worked out.
struct PreparedTriangle {
    Triangle corners;
    glm::dvec3 normal;
    std::array<glm::dvec3, 3> outward;  // from each edge, in its plane
};

// A triangle without area has none.
std::optional<PreparedTriangle> prepared(const Triangle& corners);

// The fraction of the move at which the ball first runs into one of them, from either side. A face
// counts only if the move closes on it. Their order makes no difference.
std::optional<double> firstTouch(std::span<const PreparedTriangle* const> triangles,
                                 const glm::dvec3& from, const glm::dvec3& to, double radius);

}  // namespace arcwright
