// Where a ball's centre may go without a look at any obstacle.
#pragma once

#include "physics/vec3.h"

namespace arcwright {

// A sphere, less what lies behind a plane. The plane lets it hug the ground, where a whole sphere
// would be left within a step or two. It is convex, so it holds a step if it holds both ends.
struct FreeRegion {
    Float3 centre;
    float radiusSquared = -1.0F;
    Float3 normal{};
    float floor = -1.0F;  // the plane's height over the centre

    bool isEmpty() const { return radiusSquared < 0.0F; }
    bool contains(const Float3& position) const {
        const Float3 offset = position - centre;
        return lengthSquared(offset) < radiusSquared && dot(offset, normal) > floor;
    }
};

}  // namespace arcwright
