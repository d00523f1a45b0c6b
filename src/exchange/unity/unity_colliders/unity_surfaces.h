// What a collider is made of, and which layers it meets.
#pragma once

#include "exchange/unity/unity_colliders/unity_shapes.h"

namespace arcwright {

// The fields of a physics material, under the names of any version of Unity.
struct UnityMaterial {
    Property friction;
    Property staticFriction;
    Property bounciness;
    Property frictionCombine;
    Property bounceCombine;
};

constexpr double defaultFriction(bool is2d) { return is2d ? 0.4 : 0.6; }

// The reference that holds: the collider's, its Rigidbody2D's or the project's. It may be to none.
Property materialReferenceOf(UnityProject& project, const UnityComponent& collider);
// It throws UnreadAsset.
UnityMaterial materialAt(UnityProject& project, const Property& reference);

// Between a material's numbers and our modes. Average in 3D and Mean in 2D are the engine's
// default.
CombineMode combineModeOf(const Property& number, bool is2d);
std::optional<int> combineNumberOf(CombineMode mode, bool is2d);

// A collider's and its rigid body's, together.
struct LayerOverrides {
    std::uint32_t include = 0;
    std::uint32_t exclude = 0;
};

LayerOverrides layerOverridesIn(const Property& component);
LayerOverrides layerOverridesOf(const UnityComponent& collider);

// Bit j of word i lets layers i and j collide.
std::array<std::uint32_t, 32> collisionMatrixOf(UnityProject& project, bool is2d);
std::array<std::string, 32> layerNamesOf(UnityProject& project);

}  // namespace arcwright
