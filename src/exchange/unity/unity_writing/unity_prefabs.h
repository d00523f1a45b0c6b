// The ready prefab of each object, and that of the live link.
#pragma once

#include "exchange/unity/unity_writing/unity_folder.h"

namespace arcwright {

// `design` and `material` are references.
void addUnityPrefab(UnityFolder& folder, const Body& body, const std::string& name,
                    const std::string& design, const std::string& material);
void addUnityPrefab(UnityFolder& folder, const Aircraft& aircraft, const std::string& name,
                    const std::string& design);
void addUnityPrefab(UnityFolder& folder, const Missile& missile, const std::string& name,
                    const std::string& design);

// Without its ending. Empty unless it is in this export, or in the folder already.
std::string prefabNameOf(const ExportJob& job, const std::string& object);

// It lists every prefab in the folder. Returns its name.
std::string addLinkPrefab(UnityFolder& folder);

}  // namespace arcwright
