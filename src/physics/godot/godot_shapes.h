// Shapes as GodotPhysics sees them: how far they reach, and what they touch with.
#pragma once

#include "collision/face_clipping.h"

namespace arcwright::godot_physics {

// A collider in a pair's frame, whose origin is the centre of the pair's first object. Godot has
// the scene with z mirrored, so the third axis is reversed, which gives corners Godot's order.
struct Solid {
    const Collider& collider;
    glm::dvec3 centre;
    glm::dmat3 axes;

    glm::dvec3 toLocal(const glm::dvec3& point) const { return (point - centre) * axes; }
    glm::dvec3 toPair(const glm::dvec3& local) const { return centre + axes * local; }
    // From a capsule's centre to that of its upper cap.
    glm::dvec3 halfSegment() const { return axes[1] * collider.halfSize.y; }
};

Solid solidOf(const Collider& collider, const glm::dvec3& origin);

// Half the length of a sphere, a capsule or a box along a unit direction.
inline double halfLengthAlong(const Solid& solid, const glm::dvec3& direction) {
    const Collider& shape = solid.collider;
    if (shape.shape == Shape::box)
        return glm::dot(glm::abs(direction * solid.axes), shape.halfSize);
    return std::abs(glm::dot(direction, solid.axes[1])) * shape.halfSize.y + shape.radius;
}

// The box around a body's shape, in its own axes.
Aabb localBoxOf(const Collider& shape);

// The farthest point in a unit direction. Only what is very nearly square to the direction counts
// as an edge or a face.
Polygon supportingFeature(const Solid& convex, const glm::dvec3& direction);
Polygon supportingFeature(const Triangle& triangle, const glm::dvec3& normal,
                          const glm::dvec3& direction);

}  // namespace arcwright::godot_physics
