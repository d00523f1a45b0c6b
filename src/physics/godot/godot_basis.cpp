#include "physics/godot/godot_basis.h"

#include <cmath>

namespace arcwright::godot_physics {
namespace {

constexpr float leastTurnRate = 1e-5F;  // rad/s

template <typename Matrix>
Matrix withThirdAxisReversed(const Matrix& axes) {
    return {axes[0], axes[1], -axes[2]};
}

// Gram-Schmidt.
glm::mat3 orthonormalised(const glm::mat3& axes) {
    const glm::vec3 x = unitOf(axes[0]);
    const glm::vec3 y = unitOf(axes[1] - x * glm::dot(x, axes[1]));
    return {x, y, unitOf(axes[2] - x * glm::dot(x, axes[2]) - y * glm::dot(y, axes[2]))};
}

// A rotation from its diagonal, and the symmetric and skew parts of the rest. Element i of each
// part is the one in neither row i nor column i.
glm::mat3 rotationFromParts(const glm::vec3& diagonal, const glm::vec3& even,
                            const glm::vec3& odd) {
    return {{diagonal.x, even.z + odd.z, even.y - odd.y},
            {even.z - odd.z, diagonal.y, even.x + odd.x},
            {even.y + odd.y, even.x - odd.x, diagonal.z}};
}

}  // namespace

glm::mat3 basisOf(const glm::dquat& orientation) {
    const glm::vec3 v(glm::dvec3(orientation.x, orientation.y, orientation.z));
    const auto w = static_cast<float>(orientation.w);
    const glm::vec3 scaled = v * (2.0F / (glm::dot(v, v) + w * w));
    const glm::vec3 squares = v * scaled;
    const glm::vec3 diagonal =
        1.0F - glm::vec3(squares.y + squares.z, squares.x + squares.z, squares.x + squares.y);
    return withThirdAxisReversed(orthonormalised(
        rotationFromParts(diagonal, {v.y * scaled.z, v.x * scaled.z, v.x * scaled.y}, scaled * w)));
}

glm::mat3 basisOf(const glm::dmat3& axes) { return withThirdAxisReversed(glm::mat3(axes)); }

glm::dquat orientationOfBasis(const glm::mat3& basis) {
    return glm::normalize(glm::quat_cast(withThirdAxisReversed(glm::dmat3(basis))));
}

// Rodrigues' formula.
glm::mat3 turnedBasis(const glm::mat3& basis, const glm::vec3& spin, float timestep) {
    const float rate = glm::length(spin);
    if (rate < leastTurnRate) return basis;
    const glm::vec3 axis = spin / rate;
    const double angle = rate * timestep;
    const auto cosine = static_cast<float>(std::cos(angle));
    const auto sine = static_cast<float>(std::sin(angle));
    const glm::vec3 squares = axis * axis;
    const glm::vec3 products(axis.y * axis.z, axis.x * axis.z, axis.x * axis.y);
    return orthonormalised(rotationFromParts(squares + cosine * (1.0F - squares),
                                             products * (1.0F - cosine), axis * sine) *
                           basis);
}

}  // namespace arcwright::godot_physics
