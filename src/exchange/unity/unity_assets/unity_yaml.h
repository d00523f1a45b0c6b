// The part of YAML that Unity writes: maps, lists and scalars, with no anchors, tags or blocks of
// text. A general parser takes many times as long over a large level, and refuses Unity's headings.
#pragma once

#include <QString>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace arcwright {

// The nodes of a tree lie in one array, each followed by all that is beneath it.
struct YamlNode {
    enum class Kind { plain, singleQuoted, doubleQuoted, map, list };

    std::string_view key;  // as it is written, without its quotes
    std::string_view raw;  // a scalar as it is written, without its quotes
    int line = 0;
    std::uint32_t size = 1;      // in nodes, with itself
    std::uint32_t toParent = 0;  // how many nodes back; 0 for the root
    Kind kind = Kind::plain;

    class Iterator {
    public:
        explicit Iterator(const YamlNode* node) : m_node(node) {}
        const YamlNode& operator*() const { return *m_node; }
        void operator++() { m_node += m_node->size; }
        bool operator==(const Iterator&) const = default;

    private:
        const YamlNode* m_node;
    };

    // Its children.
    Iterator begin() const { return Iterator(this + 1); }
    Iterator end() const { return Iterator(this + size); }
};

// The root comes first. The nodes refer to the text. It throws a FileError with the file and line.
std::vector<YamlNode> parseYaml(std::string_view text, const QString& file, int firstLine);

// With its escapes undone and its lines joined.
std::string scalarOf(const YamlNode& node);

}  // namespace arcwright
