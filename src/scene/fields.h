// The single values of a body, an aircraft or a missile, whatever its kind: what a table has a
// column for, and what the solver may change. A vector is three of them.
#pragma once

#include "scene/parameter.h"

#include <functional>

namespace arcwright {

struct ObjectField {
    std::string key;     // "mass", "position.y", or a launch's "speed", "angle" and "heading"
    std::string label;   // in English, as a table's title may be: "Motor: thrust"
    ParameterInfo info;  // of its parameter, but with its own unit, range and limit
    // The object must be of the field's kind.
    std::function<Value(const World&, const Object&)> get;
    std::function<void(const World&, Object&, const Value&)> set;
    std::function<bool(const World&, const Object&)> matters;
    bool isNumber = false;  // and never left out
    Value usual{};          // its default, which also shows its type

    std::string translatedLabel() const;
    double numberIn(const World& world, const Object& object) const {
        return std::get<double>(get(world, object));
    }
};

enum class MoverKind { body, aircraft, missile };

// Nothing, unless something of that name moves.
std::optional<MoverKind> kindOf(const Scene& scene, std::string_view object);
std::vector<const Object*> moversOf(const Scene& scene, MoverKind kind);

template <typename Mover>
std::span<const ObjectField> fieldsOf();
std::span<const ObjectField> fieldsOf(MoverKind kind);

// None, unless the name is that of a body, an aircraft or a missile.
std::span<const ObjectField> fieldsOf(const Scene& scene, std::string_view object);

// In any letter case. Null if there is none.
const ObjectField* findField(std::span<const ObjectField> fields, std::string_view key);

// The same, or those of a vector. "velocity" gives the launch's speed, angle and heading.
std::vector<const ObjectField*> findFields(std::span<const ObjectField> fields,
                                           std::string_view key);

}  // namespace arcwright
