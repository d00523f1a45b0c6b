#include "formats/scenes/json_members.h"

#include "formats/file_error.h"
#include "formats/scenes/json_values.h"
#include "scene/text.h"
#include "scene/translation.h"

namespace arcwright {

Members::Members(nlohmann::json json, const std::string& path, std::vector<std::string>& warnings)
    : m_json(std::move(json)), m_prefix(path.empty() ? "" : path + '.'), m_warnings(warnings) {
    if (!m_json.is_object()) {
        refuseValue(path.empty() ? tr("line %1", 1) : path, tr("an object, { ... }"), m_json);
    }
}

std::optional<nlohmann::json> Members::take(std::string_view key) {
    const std::size_t dot = key.find('.');
    if (dot == std::string_view::npos) return takeOwn(key);
    const std::string outer(key.substr(0, dot));
    if (auto json = takeOwn(outer)) {
        m_nested.try_emplace(outer, std::move(*json), pathOf(outer), m_warnings);
    }
    const auto nested = m_nested.find(outer);
    return nested == m_nested.end() ? std::nullopt : nested->second.take(key.substr(dot + 1));
}

void Members::keepTheRest(UnknownKeys& kept, const std::vector<std::string>& outer) const {
    const auto extended = [&](const std::string& key) {
        std::vector<std::string> path = outer;
        path.push_back(key);
        return path;
    };
    for (const auto& [key, nested] : m_nested) nested.keepTheRest(kept, extended(key));
    for (const auto& [key, value] : m_json.items()) {
        kept[extended(key)] = value.dump();
        m_warnings.push_back(pathOf(key) + ": " + tr("unknown key; it has no effect"));
    }
}

std::optional<nlohmann::json> Members::takeOwn(std::string_view key) {
    std::optional<nlohmann::json> taken;
    for (auto member = m_json.begin(); member != m_json.end();) {
        if (!equalButForCase(member.key(), key)) {
            ++member;
            continue;
        }
        if (taken) {
            throw FileError(pathOf(key) + ": " +
                            tr("this key is given twice, in different letter case; keep one"));
        }
        if (member.key() != key) {
            m_warnings.push_back(pathOf(member.key()) + ": " + tr("read as %1", inQuotes(key)));
        }
        taken.emplace(std::move(*member));
        member = m_json.erase(member);
    }
    return taken;
}

}  // namespace arcwright
