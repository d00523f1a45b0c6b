// A value of a Unity object, as the overrides of prefab instances leave it.
#pragma once

#include "exchange/import/record.h"
#include "exchange/unity/unity_assets/unity_yaml.h"

#include <glm/vec3.hpp>

#include <optional>
#include <span>

namespace arcwright {

// An entry of an instance's m_Modifications, or of a preset's m_Properties.
struct PropertyOverride {
    std::string_view path;  // "m_Size.x", "m_Points.Array.data[2].y"
    const YamlNode* entry;
    const QString* file;
};

// Into the order that a Property needs. Of two for one path, the later one holds.
void sortOverrides(std::vector<PropertyOverride>& overrides);

struct UnityReference {
    std::int64_t id = 0;    // 0 is none
    std::string_view guid;  // empty within its own file
};

// It is cheap to copy, and refers to the file and the overrides. One that is not there is false,
// and so is all beneath it. A value of the wrong form is refused with a FileError.
class Property {
public:
    Property() = default;
    Property(const YamlNode* saved, const QString* file,
             std::span<const PropertyOverride> overrides = {})
        : m_saved(saved), m_file(file), m_overrides(overrides) {}

    explicit operator bool() const { return m_saved != nullptr || !m_overrides.empty(); }

    Property operator[](std::string_view key) const;
    // Under whichever of its names this version of Unity has it.
    Property anyOf(std::initializer_list<std::string_view> keys) const;
    std::vector<std::string_view> keys() const;
    std::vector<Property> items() const;

    std::string_view raw() const;
    std::string text() const;
    double number(double otherwise = 0.0) const;
    std::int64_t integer(std::int64_t otherwise = 0) const;
    bool flag(bool otherwise = false) const { return number(otherwise ? 1.0 : 0.0) != 0.0; }
    glm::dvec3 vector(const glm::dvec3& otherwise = glm::dvec3(0.0)) const;
    UnityReference reference() const;
    // If it is an entry of a list of overrides.
    PropertyOverride asOverride() const;

    const YamlNode* saved() const { return m_saved; }
    // Where its value stands.
    Field field() const;

private:
    // The override of just this value, or else what is saved.
    Property effective(std::string_view part) const;

    const YamlNode* m_saved = nullptr;
    const QString* m_file = nullptr;
    std::span<const PropertyOverride> m_overrides;  // of it, and of all beneath it
    std::size_t m_pathLength = 0;                   // of their paths, up to it and with a dot
};

}  // namespace arcwright
