// A body's orientation as Godot holds it. Which points hold up a resting box, and which of them a
// blow finds at rest, are decided by the last bit. So this solver works in float32, and the order
// of its sums is Godot's.
#pragma once

#include <glm/gtc/quaternion.hpp>

namespace arcwright::godot_physics {

// It is 0 for a vector without length.
inline glm::vec3 unitOf(const glm::vec3& vector) {
    const float length = glm::length(vector);
    return length > 0.0F ? vector / length : glm::vec3(0.0F);
}

// Godot has the scene with z mirrored, so a basis here has its third axis reversed. That gives the
// corners of a box Godot's order.
glm::mat3 basisOf(const glm::dquat& orientation);
glm::mat3 basisOf(const glm::dmat3& axes);
glm::dquat orientationOfBasis(const glm::mat3& basis);

glm::mat3 turnedBasis(const glm::mat3& basis, const glm::vec3& spin, float timestep);

}  // namespace arcwright::godot_physics
