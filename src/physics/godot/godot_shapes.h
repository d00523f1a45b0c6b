// Shapes as GodotPhysics sees them: how far they reach, and what they touch with.
#pragma once

#include "collision/face_clipping.h"
#include "physics/godot/godot_basis.h"

namespace arcwright::godot_physics {

using Corners = std::array<glm::vec3, 3>;

// A point, an edge, or the corners of a face in order.
using Feature = FixedList<glm::vec3, 2 * maxFaceCorners>;

// A collider in a pair's frame, whose origin is the centre of the pair's first object.
struct Solid {
    const Collider& collider;
    glm::vec3 centre;
    glm::mat3 axes;
    glm::vec3 halfSize{collider.halfSize};
    float radius = static_cast<float>(collider.radius);

    glm::vec3 toLocal(const glm::vec3& point) const { return (point - centre) * axes; }
    glm::vec3 toPair(const glm::vec3& local) const { return centre + axes * local; }
    // From a capsule's centre to that of its upper cap.
    glm::vec3 halfSegment() const { return axes[1] * halfSize.y; }
};

// Half the length of a sphere, a capsule or a box along a unit direction.
inline float halfLengthAlong(const Solid& solid, const glm::vec3& direction) {
    if (solid.collider.shape == Shape::box)
        return glm::dot(glm::abs(direction * solid.axes), solid.halfSize);
    return std::abs(glm::dot(direction, solid.axes[1])) * solid.halfSize.y + solid.radius;
}

// The box around a body's shape, in its own axes.
Aabb localBoxOf(const Collider& shape);

// The farthest point in a unit direction. Only what is very nearly square to the direction counts
// as an edge or a face.
Feature supportingFeature(const Solid& convex, const glm::vec3& direction);
Feature supportingFeature(const Corners& triangle, const glm::vec3& normal,
                          const glm::vec3& direction);

}  // namespace arcwright::godot_physics
