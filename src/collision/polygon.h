// Polygons and polylines, as solids.
#pragma once

#include "collision/mesh.h"

#include <glm/vec2.hpp>

namespace arcwright {

// Positive if the points run counter-clockwise, with x right and y up.
double signedAreaOf(std::span<const glm::dvec2> polygon);
bool isConvex(std::span<const glm::dvec2> polygon);

// For the edge from each point to the next, whether it is one side of a slit that leads to a hole.
// Nothing collides with those.
std::vector<bool> slitsOf(std::span<const glm::dvec2> polygon);

// Counter-clockwise triangles that fill it. One that crosses itself is filled only in part.
std::vector<glm::uvec3> triangulate(std::span<const glm::dvec2> polygon);

// Pulled out along z to that depth, about z = 0. A polygon faces outward and has its two caps. A
// polyline is a sheet that faces left of its direction, and right as well if it is two-sided.
std::shared_ptr<const Mesh> extrudePolygon(std::span<const glm::dvec2> points, double depth);
std::shared_ptr<const Mesh> extrudePolyline(std::span<const glm::dvec2> points, double depth,
                                            bool isTwoSided);

}  // namespace arcwright
