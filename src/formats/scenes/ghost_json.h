// A scene's ghosts to and from JSON.
#pragma once

#include "scene/scene.h"

#include <nlohmann/json_fwd.hpp>

namespace arcwright {

// It throws a FileError that names the key, beneath `path`.
Ghost ghostFromJson(const nlohmann::json& json, const std::string& path);
nlohmann::ordered_json ghostToJson(const Ghost& ghost);

}  // namespace arcwright
