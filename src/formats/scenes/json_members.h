// One JSON object of a scene. Its keys are taken out as they are understood, so what is left is
// unknown. What is wrong with it throws a FileError.
#pragma once

#include "scene/scene.h"

#include <nlohmann/json.hpp>

namespace arcwright {

class Members {
public:
    Members(nlohmann::json json, const std::string& path, std::vector<std::string>& warnings);

    std::string pathOf(std::string_view key) const { return m_prefix + std::string(key); }
    std::size_t size() const { return m_json.size(); }

    // Whether keys have been looked for in a nested object of that name.
    bool hasNested(const std::string& key) const { return m_nested.contains(key); }

    // A dot in the key steps into a nested object.
    std::optional<nlohmann::json> take(std::string_view key);

    // With a warning for each.
    void keepTheRest(UnknownKeys& kept, const std::vector<std::string>& outer = {}) const;

private:
    std::optional<nlohmann::json> takeOwn(std::string_view key);

    nlohmann::json m_json;
    std::string m_prefix;
    std::vector<std::string>& m_warnings;
    std::map<std::string, Members> m_nested;
};

}  // namespace arcwright
