// Constructive solid geometry: unions, intersections and cuts of closed solids with flat faces.
#pragma once

#include "collision/aabb.h"

#include <optional>
#include <vector>

namespace arcwright {

// A convex polygon of a solid's surface.
struct CsgFace {
    std::vector<glm::dvec3> corners;  // in order: (b - a) x (c - a) points out of the solid
    glm::dvec3 normal;
    Aabb bounds;
    bool isMarked = false;  // for the caller; its pieces keep it
};

using CsgSolid = std::vector<CsgFace>;

enum class CsgOperation { unite, intersect, subtract };

// Nothing if it has no area.
std::optional<CsgFace> csgFaceOf(std::vector<glm::dvec3> corners, bool isMarked = false);
void turnOver(CsgFace& face);

// Negative if its faces point inward.
double volumeOf(const CsgSolid& solid);

// Faces within 0.01 mm of each other count as touching.
CsgSolid combined(CsgSolid first, const CsgSolid& second, CsgOperation operation);

}  // namespace arcwright
