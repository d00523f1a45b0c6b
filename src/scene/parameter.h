// How a parameter is described. Reading, writing, validation, the inspector and the reference page
// all work from these descriptions.
#pragma once

#include "scene/scene.h"

#include <algorithm>
#include <span>
#include <string_view>
#include <type_traits>
#include <variant>

namespace arcwright {

// An enumerator, as its place among the parameter's options.
struct Choice {
    std::size_t index = 0;

    bool operator==(const Choice&) const = default;
};

// A string is the name of another object, or of a file. Flags are a set of the parameter's options,
// or without any a set of layers.
using Value = std::variant<double, std::optional<double>, glm::dvec3, bool, std::optional<bool>,
                           Choice, Color, std::string, Flags>;

enum class Limit {
    none,
    aboveZero,
    notNegative,
    acuteAngle,
    control,
    seed,
    latitude,
    timeShift,
    layer,
    iterations,
    burstCount,
    fraction,
    coneAngle
};

// Decides which components of a vector count in a 2D world.
enum class VectorKind { linear, angular, extent };

struct Range {
    double low = 0.0;
    double high = 1.0;
};

struct Option {
    std::string_view id;
    std::string_view label;
};

struct ParameterInfo {
    std::string_view key{};    // in scene files; a dot steps into a nested object
    std::string_view group{};  // in the inspector; one without a group is not shown there
    std::string_view label{};
    std::string_view unit{};
    Range range{};  // of the slider: a convenience, not a limit
    Limit limit = Limit::none;
    VectorKind vectorKind = VectorKind::linear;
    std::vector<Option> options{};
    bool alwaysWritten = false;
    std::string_view help{};
};

template <typename Owner>
struct Access {
    Value (*get)(const Owner&);
    void (*set)(Owner&, const Value&);
};

template <typename Owner>
struct Parameter {
    ParameterInfo info;
    Access<Owner> access;
    bool (*matters)(const Owner&) = [](const Owner&) { return true; };

    Value get(const Owner& owner) const { return access.get(owner); }
    void set(Owner& owner, const Value& value) const { access.set(owner, value); }
    Value defaultValue() const {
        static const Owner defaults;
        return get(defaults);
    }
};

// Access to a member, or to a member's member: field<Body, &Body::launch, &Launch::force>().
template <typename Owner, auto... members>
Access<Owner> field() {
    using Type = std::remove_cvref_t<decltype((std::declval<Owner>().*....*members))>;
    if constexpr (std::is_enum_v<Type>) {
        return {[](const Owner& owner) -> Value {
                    return Choice{static_cast<std::size_t>((owner.*....*members))};
                },
                [](Owner& owner, const Value& value) {
                    (owner.*....*members) = static_cast<Type>(std::get<Choice>(value).index);
                }};
    } else {
        return {[](const Owner& owner) -> Value { return (owner.*....*members); },
                [](Owner& owner, const Value& value) {
                    (owner.*....*members) = std::get<Type>(value);
                }};
    }
}

// The stored parameters of each part of a scene, in the order of the file and the inspector.
template <typename Owner>
std::span<const Parameter<Owner>> parametersOf();
template <>
std::span<const Parameter<World>> parametersOf();
template <>
std::span<const Parameter<Body>> parametersOf();
template <>
std::span<const Parameter<Obstacle>> parametersOf();
template <>
std::span<const Parameter<BodyCollider>> parametersOf();
template <>
std::span<const Parameter<GameLevel>> parametersOf();
template <>
std::span<const Parameter<Aircraft>> parametersOf();
template <>
std::span<const Parameter<Input>> parametersOf();
template <>
std::span<const Parameter<Missile>> parametersOf();
template <>
std::span<const Parameter<Recording>> parametersOf();
template <>
std::span<const Parameter<Comparison>> parametersOf();
template <>
std::span<const Parameter<Goal>> parametersOf();
template <>
std::span<const Parameter<Bookmark>> parametersOf();
template <>
std::span<const Parameter<Trim>> parametersOf();

// The key must be one of the owner's.
template <typename Owner>
const Parameter<Owner>& parameterOf(std::string_view key) {
    return *std::ranges::find(parametersOf<Owner>(), key,
                              [](const Parameter<Owner>& each) { return each.info.key; });
}

constexpr bool countsInPlane(VectorKind kind, int axis) {
    return (axis == 2) == (kind == VectorKind::angular);
}

}  // namespace arcwright
