// A scatter's impacts as tiles that lie on what they hit.
#pragma once

#include "collision/collision_world.h"
#include "tuning/spread.h"

namespace arcwright::ui {

struct HeatMap {
    struct Tile {
        std::array<glm::dvec3, 4> corners;  // as a strip of two triangles
        double heat = 0.0;                  // its shots, as a share of the fullest tile's
    };

    SpreadSummary summary;
    std::vector<Tile> tiles;
    // The mean, laid on the surface that is nearest to it.
    glm::dvec3 centre{0.0};
    glm::dvec3 normal{0.0, 1.0, 0.0};
};

// `radius` is the body's. In a 2D world the tiles get some depth, so that they can be seen.
HeatMap heatMapOf(const Scatter& scatter, const SpreadSummary& summary, const CollisionWorld& level,
                  double radius, bool isPlanar);

}  // namespace arcwright::ui
