// The meshes of Unity's own cube, sphere, capsule, cylinder, plane and quad.
#pragma once

#include "collision/mesh.h"

#include <string_view>

namespace arcwright {

inline constexpr std::string_view builtInGuid = "0000000000000000e000000000000000";
inline constexpr std::int64_t builtInCube = 10202;

// Null for any other id.
std::shared_ptr<const Mesh> builtInMesh(std::int64_t id);

}  // namespace arcwright
