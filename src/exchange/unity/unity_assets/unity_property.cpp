#include "exchange/unity/unity_assets/unity_property.h"

#include "scene/from_chars.h"
#include "scene/translation.h"

#include <algorithm>
#include <cmath>

namespace arcwright {
namespace {

std::string_view keyAt(const PropertyOverride& each, std::size_t start) {
    const std::string_view rest = each.path.substr(std::min(start, each.path.size()));
    return rest.substr(0, rest.find('.'));
}

// "m_Center.x", or for a whole object its type.
std::string propertyPathOf(const YamlNode& node) {
    const YamlNode& parent = *(&node - node.toParent);
    const bool isInObject = (&parent - parent.toParent)->toParent == 0;
    const std::string above = isInObject ? "" : propertyPathOf(parent);
    return above + (above.empty() || node.key.empty() ? "" : ".") + std::string(node.key);
}

template <typename Number>
std::optional<Number> parsed(std::string_view text) {
    Number number{};
    const char* const last = std::to_address(text.end());
    const auto [end, error] = fromChars(std::to_address(text.begin()), last, number);
    return error == std::errc() && end == last ? std::optional(number) : std::nullopt;
}

}  // namespace

void sortOverrides(std::vector<PropertyOverride>& overrides) {
    std::ranges::stable_sort(overrides, {}, &PropertyOverride::path);
}

Property Property::operator[](std::string_view key) const {
    Property member(nullptr, m_file);
    if (m_saved) {
        for (const YamlNode& child : *m_saved) {
            if (child.key != key) continue;
            if (member.m_saved) refuse(Property(&child, m_file).field(), tr("is there twice"));
            member.m_saved = &child;
        }
    }
    if (m_overrides.empty()) return member;
    member.m_overrides = std::ranges::equal_range(
        m_overrides, key, {}, [this](const auto& each) { return keyAt(each, m_pathLength); });
    member.m_pathLength = m_pathLength + key.size() + 1;
    return member;
}

Property Property::anyOf(std::initializer_list<std::string_view> keys) const {
    // An override may have the name of another version than the prefab has.
    Property found;
    for (const std::string_view key : keys) {
        const Property member = (*this)[key];
        if (!member.m_overrides.empty()) return member;
        if (!found) found = member;
    }
    return found;
}

std::vector<std::string_view> Property::keys() const {
    std::vector<std::string_view> keys;
    if (m_saved && m_saved->kind == YamlNode::Kind::map) {
        for (const YamlNode& child : *m_saved) keys.push_back(child.key);
    }
    for (const PropertyOverride& each : m_overrides) {
        const std::string_view key = keyAt(each, m_pathLength);
        if (!key.empty() && std::ranges::find(keys, key) == keys.end()) keys.push_back(key);
    }
    return keys;
}

std::vector<Property> Property::items() const {
    std::vector<Property> items;
    if (m_saved) {
        for (const YamlNode& child : *m_saved) items.emplace_back(&child, m_file);
    }
    if (m_overrides.empty()) return items;

    const Property array = (*this)["Array"];
    constexpr std::int64_t mostUnset = 1000;  // new items that no override gives a value
    const std::int64_t size = array["size"].integer(std::ssize(items));
    if (size < 0 || size > std::ssize(items) + std::ssize(m_overrides) + mostUnset)
        refuse(array["size"].field(), tr("is not the size of this list"));
    // Unity fills a list that grows with copies of its last item.
    items.resize(static_cast<std::size_t>(size), items.empty() ? Property() : items.back());
    for (std::size_t index = 0; Property & item : items) {
        const YamlNode* saved = item.m_saved;
        item = array["data[" + std::to_string(index++) + ']'];
        item.m_saved = saved;
    }
    return items;
}

Property Property::effective(std::string_view part) const {
    const PropertyOverride* last = nullptr;
    for (const PropertyOverride& each : m_overrides) {
        if (each.path.size() >= m_pathLength) break;
        last = &each;
    }
    return last ? Property(last->entry, last->file)[part] : Property(m_saved, m_file);
}

std::string_view Property::raw() const {
    const YamlNode* node = effective("value").m_saved;
    return node ? node->raw : std::string_view();
}

std::string Property::text() const {
    const YamlNode* node = effective("value").m_saved;
    return node ? scalarOf(*node) : std::string();
}

double Property::number(double otherwise) const {
    if (!*this) return otherwise;
    const std::optional<double> number = parsed<double>(raw());
    return number && std::isfinite(*number) ? *number : numberOf(field());
}

std::int64_t Property::integer(std::int64_t otherwise) const {
    if (!*this) return otherwise;
    if (const auto number = parsed<std::int64_t>(raw())) return *number;
    // Some tools write an id without its sign.
    if (const auto number = parsed<std::uint64_t>(raw())) return static_cast<std::int64_t>(*number);
    refuse(field(), tr("must be a whole number"));
}

glm::dvec3 Property::vector(const glm::dvec3& otherwise) const {
    if (m_saved) {
        if (m_saved->kind != YamlNode::Kind::map)
            refuse(field(), tr("must be a vector, such as {x: 0, y: 1, z: 0}"));
        // In {x: 0, y: -9,81}, YAML sees a key "81".
        for (const YamlNode& part : *m_saved) {
            if (part.key.size() == 1 && part.key.front() >= 'w') continue;
            refuse(Property(&part, m_file).field(),
                   tr("is no part of a vector; is a comma used as a decimal mark?"));
        }
    }
    return {(*this)["x"].number(otherwise.x), (*this)["y"].number(otherwise.y),
            (*this)["z"].number(otherwise.z)};
}

UnityReference Property::reference() const {
    const Property value = effective("objectReference");
    return {value["fileID"].integer(), value["guid"].raw()};
}

PropertyOverride Property::asOverride() const {
    return {(*this)["propertyPath"].raw(), m_saved, m_file};
}

Field Property::field() const {
    if (m_overrides.empty()) {
        return m_saved ? Field{propertyPathOf(*m_saved), scalarOf(*m_saved), *m_file, m_saved->line}
                       : Field{};
    }
    // A whole object stands where it is saved, and a vector where its last part is overridden.
    if (m_saved && m_pathLength == 0) return Property(m_saved, m_file).field();
    const PropertyOverride& last = m_overrides.back();
    const YamlNode* value = Property(last.entry, last.file)["value"].m_saved;
    return {std::string(last.path.substr(0, m_pathLength - 1)), text(), *last.file,
            (value ? value : last.entry)->line};
}

}  // namespace arcwright
