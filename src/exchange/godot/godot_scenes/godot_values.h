// Values as Godot's text format writes them. One of the wrong form is refused with its line.
#pragma once

#include "exchange/import/record.h"
#include "scene/scene.h"

#include <glm/mat4x4.hpp>

#include <vector>

namespace arcwright {

// Without its quotes and escapes.
std::string unquoted(std::string_view text);
// Empty if there is no such key.
std::string stringAt(const Record& record, std::string_view key);
bool flagOf(const Field& field);
bool flagAt(const Record& record, std::string_view key, bool otherwise = false);
int integerAt(const Record& record, std::string_view key, int otherwise, int least, int most);
// A collision layer or mask. Left out, it is the first layer.
Flags layersAt(const Record& record, std::string_view key);
// Null if there is no such key, or its value is null.
const Field* referenceAt(const Record& record, std::string_view key);

// What is between the parentheses of "Vector3(1, 2, 3)" or "SubResource("1")".
std::string argumentsOf(const Field& field);
// There must be `count` of them, unless that is 0.
std::vector<double> numbersOf(const Field& field, std::size_t count);
// Of a packed array, whose length must be a multiple of `group`.
std::vector<double> groupedNumbersOf(const Field& field, std::size_t group);
// Of a PackedByteArray, in base64 or as a list.
std::string bytesOf(const Field& field);
// Of an array, or the arguments of "Type(...)".
std::vector<Field> itemsOf(const Field& field);
// Of a dictionary.
Record entriesOf(const Field& field);

// A Vector3, or a Vector2 with the z of `otherwise`, as it is written.
glm::dvec3 vectorAt(const Record& record, std::string_view key, const glm::dvec3& otherwise);
// A Transform3D or a Transform2D, in Godot's axes.
glm::dmat4 matrixOf(const Field& field);

}  // namespace arcwright
