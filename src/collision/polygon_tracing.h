// Polygons from a picture of 2D terrain.
#pragma once

#include <glm/vec2.hpp>

#include <cstdint>
#include <vector>

namespace arcwright {

// Row by row from the top. A pixel is solid from 128 up.
struct AlphaMask {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> alpha;
};

// One for each island, largest first, in pixels from the bottom left corner with y up. Each stays
// within `tolerance` of the true edge. A cave is joined to its island by a slit of no width, and
// specks are left out.
std::vector<std::vector<glm::dvec2>> tracePolygons(const AlphaMask& mask, double tolerance);

}  // namespace arcwright
