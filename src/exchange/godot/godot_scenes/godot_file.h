// Godot's text format, which scenes, resources and project.godot share: headings in brackets, each
// followed by "key = value" lines.
#pragma once

#include "exchange/import/record.h"

#include <vector>

namespace arcwright {

struct Section {
    Field heading;  // its text is the tag, such as "node"
    Record attributes;
    Record fields;  // their values are kept as they are written
};

// Keys before any heading are in a first section with no tag. It throws a FileError.
std::vector<Section> readGodotFile(const QString& path, std::size_t& valuesSpent);

// A string without its quotes and escapes. Empty if there is no such key.
std::string stringAt(const Record& record, std::string_view key);
bool flagOf(const Field& field);
bool flagAt(const Record& record, std::string_view key, bool otherwise = false);

// What is between the parentheses of "Vector3(1, 2, 3)" or "SubResource("1")".
std::string argumentsOf(const Field& field);
// There must be `count` of them, unless that is 0.
std::vector<double> numbersOf(const Field& field, std::size_t count);

}  // namespace arcwright
