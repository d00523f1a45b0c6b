// A body's physics material, and the values of its Rigidbody or Rigidbody2D.
#pragma once

#include "exchange/unity/unity_writing/unity_folder.h"

namespace arcwright {

// Returns a reference to it.
std::string addUnityMaterial(UnityFolder& folder, const Body& body, const std::string& name);

void addUnityPreset(UnityFolder& folder, const Body& body, const std::string& name,
                    const std::string& material);

// Those of the component in a prefab, after its game object.
std::string rigidbodyFields(const UnityFolder& folder, const Body& body, bool is2d,
                            const std::string& material);

}  // namespace arcwright
