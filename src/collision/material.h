// What a surface does in a collision.
#pragma once

#include "scene/scene.h"

namespace arcwright {

struct Material {
    float restitution = 0.0F;
    float friction = 0.0F;
    CombineMode restitutionCombine = CombineMode::engineDefault;
    CombineMode frictionCombine = CombineMode::engineDefault;
};

// Of a body or an obstacle.
template <typename Solid>
Material materialOf(const Solid& solid) {
    return {static_cast<float>(solid.restitution), static_cast<float>(solid.friction),
            solid.restitutionCombine, solid.frictionCombine};
}

}  // namespace arcwright
