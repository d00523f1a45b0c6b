#pragma once

#include "collision/collider.h"
#include "document/document.h"
#include "viewport/primitives.h"

#include <array>

namespace arcwright::ui {

// The sky, the grid and the visible obstacles with their shadows.
void drawObstacles(const Document& document, Drawing& drawing);

// The mesh obstacles, whose triangles are too many to draw again after every edit.
struct DrawnLevels {
    explicit DrawnLevels(const Scene& scene = {});
    bool operator==(const DrawnLevels&) const = default;

    std::vector<Primitive> triangles() const;

    Dimensions dimensions;
    std::vector<Obstacle> obstacles;
};

// An obstacle as it is drawn: a box in a 2D world has its own depth, though it is endless, and a
// mesh there is whole, though only its slice is touched.
Collider visibleCollider(const World& world, const Obstacle& obstacle);
std::vector<Collider> visibleColliders(const Scene& scene);

// Of the box around a collider. Bits 0, 1 and 2 of the index choose the side along x, y and z.
std::array<glm::dvec3, 8> cornersOf(const Collider& collider);

}  // namespace arcwright::ui
