// What bodies and obstacles have in common in the view.
#pragma once

#include "collision/collider.h"
#include "collision/triangle.h"
#include "scene/world.h"
#include "viewport/rendering/primitives.h"

namespace arcwright::ui {

// As it is drawn: in a 2D world a box has its own depth, though it is endless, and a mesh is whole,
// though only its slice is touched.
template <typename Solid>
Collider visibleCollider(const World& world, const Solid& solid) {
    if constexpr (std::is_same_v<Solid, Body>) {
        if (solid.shape == BodyShape::compound)
            return colliderOf(world, solid);  // for its centre of mass
    }
    return isPlanar(world) ? colliderOf(World{}, asDrawn(world, solid)) : colliderOf(world, solid);
}

// Of the box around a collider. Bits 0, 1 and 2 of the index choose the side along x, y and z.
std::array<glm::dvec3, 8> cornersOf(const Collider& collider);

// The edges of a box or a hull, the box around a mesh, or the outline of a capsule or a sphere.
void addWireframe(std::vector<Primitive>& lines, const Collider& collider, const glm::vec4& color,
                  double width);

// Lit from `toLight`, on whichever side faces it.
Primitive shadedTriangle(const Triangle& face, const glm::vec4& color, double brightness = 1.0);
void addHullFaces(std::vector<Primitive>& triangles, const Collider& hull, const glm::vec4& color);

}  // namespace arcwright::ui
