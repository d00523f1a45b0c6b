// Vector arithmetic for the flight rules. It is written over a number type, so that one rule can
// step one body or a register full of them, and it fixes the order in which sums are rounded.
#pragma once

#include <glm/vec3.hpp>

#include <cmath>

namespace arcwright {

template <typename Number>
struct Vec3 {
    Number x{};
    Number y{};
    Number z{};

    bool operator==(const Vec3&) const = default;
};

template <typename Number>
Vec3(Number, Number, Number) -> Vec3<Number>;

using Float3 = Vec3<float>;

template <typename A, typename B>
auto operator+(const Vec3<A>& a, const Vec3<B>& b) {
    return Vec3{a.x + b.x, a.y + b.y, a.z + b.z};
}

template <typename A, typename B>
auto operator-(const Vec3<A>& a, const Vec3<B>& b) {
    return Vec3{a.x - b.x, a.y - b.y, a.z - b.z};
}

template <typename Number, typename Factor>
auto operator*(const Vec3<Number>& v, const Factor& factor) {
    return Vec3{v.x * factor, v.y * factor, v.z * factor};
}

template <typename Number>
Number dot(const Vec3<Number>& a, const Vec3<Number>& b) {
    return (a.x * b.x + a.y * b.y) + a.z * b.z;
}

template <typename Number>
Number lengthSquared(const Vec3<Number>& v) {
    return dot(v, v);
}

template <typename A, typename B>
auto cross(const Vec3<A>& a, const Vec3<B>& b) {
    return Vec3{a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

// What a rule uses in place of a branch. A vector number type brings its own overloads.
inline bool anyOf(bool condition) { return condition; }
inline float select(bool condition, float ifTrue, float ifFalse) {
    return condition ? ifTrue : ifFalse;
}
using std::sqrt;

// Scales `v` by what would shorten `measured` to `limit`, if that is longer.
template <typename Number>
inline Vec3<Number> capBy(const Vec3<Number>& v, const Vec3<Number>& measured, float limit) {
    const Number squared = lengthSquared(measured);
    const auto isOver = squared > limit * limit;
    if (!anyOf(isOver)) [[likely]]
        return v;
    return v * select(isOver, limit / sqrt(squared), Number{1});
}

template <typename Number>
inline Vec3<Number> cap(const Vec3<Number>& v, float limit) {
    return capBy(v, v, limit);
}

inline Float3 toFloat(const glm::dvec3& v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
}

inline glm::dvec3 toDouble(const Float3& v) { return {v.x, v.y, v.z}; }

}  // namespace arcwright
