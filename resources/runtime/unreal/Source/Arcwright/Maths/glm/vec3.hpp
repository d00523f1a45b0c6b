// The few vector functions that Arcwright's maths takes from GLM, so that a game needs no library.
// They lie inside Arcwright's namespace, and so can't clash with a GLM that the game has.
#pragma once

#include <cmath>
#include <numbers>

namespace arcwright::glm {

struct dvec3 {
    constexpr dvec3() = default;
    constexpr explicit dvec3(double all) : x(all), y(all), z(all) {}
    constexpr dvec3(double x, double y, double z) : x(x), y(y), z(z) {}

    bool operator==(const dvec3&) const = default;

    double x = 0.0;
    double y = 0.0;
    double z = 0.0;
};

inline dvec3 operator-(const dvec3& v) { return {-v.x, -v.y, -v.z}; }
inline dvec3 operator+(const dvec3& a, const dvec3& b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
inline dvec3 operator-(const dvec3& a, const dvec3& b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
inline dvec3 operator*(const dvec3& a, const dvec3& b) { return {a.x * b.x, a.y * b.y, a.z * b.z}; }
inline dvec3 operator*(const dvec3& v, double by) { return {v.x * by, v.y * by, v.z * by}; }
inline dvec3 operator/(const dvec3& v, double by) { return {v.x / by, v.y / by, v.z / by}; }
inline dvec3& operator+=(dvec3& a, const dvec3& b) { return a = a + b; }

inline double dot(const dvec3& a, const dvec3& b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
inline dvec3 cross(const dvec3& a, const dvec3& b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
inline double length(const dvec3& v) { return std::sqrt(dot(v, v)); }
inline double distance(const dvec3& a, const dvec3& b) { return length(b - a); }
inline dvec3 normalize(const dvec3& v) { return v * (1.0 / length(v)); }

template <typename Value>
Value mix(const Value& from, const Value& to, double fraction) {
    return from * (1.0 - fraction) + to * fraction;
}

constexpr double radians(double angle) { return angle * (std::numbers::pi / 180.0); }
constexpr double degrees(double angle) { return angle * (180.0 / std::numbers::pi); }

}  // namespace arcwright::glm
