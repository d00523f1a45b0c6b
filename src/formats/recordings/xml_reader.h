// XML as a stream of elements, through Expat. Entities are refused, so nothing outside the file is
// ever read.
#pragma once

#include "formats/recordings/text_stream.h"

#include <cstring>
#include <span>

namespace arcwright {

// An element and those round it, by their names without a prefix.
class XmlPath {
public:
    explicit XmlPath(std::span<const std::string> names) : m_names(names) {}

    // Whether it ends in these names.
    template <typename... Names>
    bool is(const Names&... names) const {
        if (m_names.size() < sizeof...(names)) return false;
        auto name = m_names.end() - sizeof...(names);
        return (equal(*name++, names) && ...);
    }

private:
    // With a literal's length the compiler compares whole words, where == would call memcmp.
    static bool equal(std::string_view name, std::string_view literal) {
        return name.size() == literal.size() &&
               std::memcmp(name.data(), literal.data(), literal.size()) == 0;
    }

    std::span<const std::string> m_names;
};

class XmlAttributes {
public:
    explicit XmlAttributes(const char** pairs) : m_pairs(pairs) {}

    std::string_view operator[](std::string_view name) const;  // empty if it is missing

private:
    const char** m_pairs;
};

// Its functions may throw Malformed.
class XmlHandler {
public:
    virtual ~XmlHandler() = default;

    virtual void open(XmlPath path, XmlAttributes attributes) = 0;
    // `text` is trimmed, and is whole only in an element that has no children.
    virtual void close(XmlPath path, std::string_view text) = 0;
};

// A file that was cut off gives a warning.
void readXml(TextStream& stream, XmlHandler& handler, std::vector<std::string>& warnings);

// Whether the text starts as XML does, and has an element of that name.
bool isXmlWith(std::string_view head, std::string_view element);

}  // namespace arcwright
