// JSON as people keep it in version control.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>
#include <string_view>

namespace arcwright {

// Throws a FileError that names the line or key. Besides broken JSON it refuses a repeated key,
// which would silently hide a value, and absurd nesting or counts.
nlohmann::json parseJson(std::string_view text);

// One value to a line, except that a list or object of numbers stays together. Numbers are as short
// as they can be and still read back the same.
std::string printJson(const nlohmann::ordered_json& json);

}  // namespace arcwright
