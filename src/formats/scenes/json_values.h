// Parameter values to and from JSON.
#pragma once

#include "scene/parameter.h"

#include <nlohmann/json_fwd.hpp>

namespace arcwright {

// Throws a FileError that says what `path` must be, and what it is. `allowed` is translated
// already.
[[noreturn]] void refuseValue(const std::string& path, const std::string& allowed,
                              const nlohmann::json& found);

// A value of the same type as `like`.
Value valueFromJson(const nlohmann::json& json, const ParameterInfo& info, const Value& like,
                    const std::string& path);

nlohmann::ordered_json valueToJson(const Value& value, const ParameterInfo& info);

// From 0 to `most`. It may be written as 3.0.
bool isWholeNumber(const nlohmann::json& json, double most);

}  // namespace arcwright
