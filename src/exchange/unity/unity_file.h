// Unity's YAML: a file is a list of objects, each with a class and an id.
#pragma once

#include "exchange/import/record.h"

#include <glm/vec3.hpp>

#include <optional>
#include <vector>

namespace arcwright {

// A Rigidbody's bits for no motion along z, and no turning about x or y.
inline constexpr int planarConstraints = 8 | 16 | 32;

struct UnityObject {
    std::int64_t id = 0;
    std::string type;         // "Rigidbody"
    bool isStripped = false;  // it only stands for an object of a nested prefab
    Field heading;
    Record fields;  // by property path, such as "m_Center.x" or "m_Properties.0.value"
};

// It throws a FileError. Of a type that has nothing to do with physics, only the owner is read.
std::vector<UnityObject> readUnityFile(const QString& path, std::size_t& valuesSpent);

// The file id of a reference, or 0.
std::int64_t idAt(const Record& record, const std::string& key);
glm::dvec3 vectorAt(const Record& record, const std::string& key,
                    glm::dvec3 otherwise = glm::dvec3(0.0));
// Stands for a whole vector in a finding. Nothing if none of its parts is there.
std::optional<Field> vectorField(const Record& record, const std::string& key);

// Applies an entry of a preset's or a prefab instance's list, such as "m_Properties.0".
void applyOverride(const Record& list, const std::string& entry, Record& to);

// The entries of a list: "inputs.0", "inputs.1"...
std::vector<std::string> entriesOf(const Record& record, const std::string& list);

// The GUID in the .meta file beside an asset. Empty if there is none.
std::string guidOf(const QString& asset);

}  // namespace arcwright
