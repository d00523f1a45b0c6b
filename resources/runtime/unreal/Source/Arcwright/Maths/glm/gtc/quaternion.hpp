// The same for rotations.
#pragma once

#include <glm/vec3.hpp>

#include <array>

namespace arcwright::glm {

// Always of length 1.
struct dquat {
    double w = 1.0;
    double x = 0.0;
    double y = 0.0;
    double z = 0.0;
};

using dmat3 = std::array<dvec3, 3>;  // columns

inline dquat angleAxis(double angle, const dvec3& axis) {
    const dvec3 v = axis * std::sin(0.5 * angle);
    return {std::cos(0.5 * angle), v.x, v.y, v.z};
}

inline dquat conjugate(const dquat& q) { return {q.w, -q.x, -q.y, -q.z}; }

inline dquat normalize(const dquat& q) {
    const double scale = 1.0 / std::sqrt((q.w * q.w + q.x * q.x) + (q.y * q.y + q.z * q.z));
    return {q.w * scale, q.x * scale, q.y * scale, q.z * scale};
}

inline dquat operator*(const dquat& a, const dquat& b) {
    return {a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z,
            a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y,
            a.w * b.y + a.y * b.w + a.z * b.x - a.x * b.z,
            a.w * b.z + a.z * b.w + a.x * b.y - a.y * b.x};
}

inline dvec3 operator*(const dquat& q, const dvec3& v) {
    const dvec3 axis(q.x, q.y, q.z);
    const dvec3 across = cross(axis, v);
    return v + (across * q.w + cross(axis, across)) * 2.0;
}

// The vector in the rotation's own axes.
inline dvec3 operator*(const dvec3& v, const dquat& q) { return conjugate(q) * v; }

inline dmat3 mat3_cast(const dquat& q) {
    return {q * dvec3(1.0, 0.0, 0.0), q * dvec3(0.0, 1.0, 0.0), q * dvec3(0.0, 0.0, 1.0)};
}

}  // namespace arcwright::glm
