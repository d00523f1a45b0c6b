// A body's shape against any collider.
#pragma once

#include "collision/collider.h"

#include <optional>

namespace arcwright {

struct Pose {
    glm::dvec3 position{0.0};
    glm::dquat orientation{1.0, 0.0, 0.0, 0.0};
};

Pose interpolated(const Pose& from, const Pose& to, double fraction);
Collider placedAt(Collider shape, const Pose& pose);

// The gap between their surfaces, which is negative if they overlap, with the normal toward the
// shape. Beyond `reach` it is only known to be beyond. In a 2D world it is the gap in the plane.
Surface gapBetween(const Collider& shape, const Collider& other, double reach);

// The fraction of a move, straight and steadily turning, at which the shape runs into the other.
// One that already touches it does so only if it moves further in.
std::optional<double> firstTouch(const Collider& shape, const Pose& from, const Pose& to,
                                 const Collider& other);

}  // namespace arcwright
