// What makes an export a package: the scripts that it needs, its manifest and its README.
#pragma once

#include "exchange/unity/unity_writing/unity_folder.h"

namespace arcwright {

void addUnityPackage(UnityFolder& folder, const std::string& linkPrefab);

}  // namespace arcwright
