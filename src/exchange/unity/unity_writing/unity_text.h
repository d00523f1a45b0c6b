// Values and objects as Unity's YAML has them.
#pragma once

#include <glm/gtc/quaternion.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace arcwright {

inline constexpr const char* unityFileHeader = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n";
inline constexpr const char* noReference = "{fileID: 0}";

// In quotes, unless YAML would read it as it is.
std::string yamlText(const std::string& text);
std::string yamlFlag(bool isOn);
std::string yamlVector(const glm::dvec2& vector);
std::string yamlVector(const glm::dvec3& vector);
std::string yamlRotation(const glm::dquat& rotation);

// Each is a whole field of an object, with its line ends. A key that starts with spaces is nested.
std::string yamlField(std::string_view key, const std::string& value);
std::string yamlList(std::string_view key, const std::vector<std::string>& items);
std::string yamlLayers(std::string_view key, std::uint32_t bits);

// To an object in the same file, or in the asset with that GUID. A script or a prefab is imported,
// and any other asset is Unity's own.
std::string localReference(std::int64_t id);
std::string assetReference(std::int64_t id, const std::string& guid, bool isImported = false);

// Its heading, the fields that every object has, and then its own.
std::string unityObject(int classId, std::string_view type, std::int64_t id,
                        const std::string& fields);

}  // namespace arcwright
