// What GJK and EPA share: points of the Minkowski difference of two cores.
#pragma once

#include "collision/gjk.h"

#include <array>

namespace arcwright {

struct SupportPoint {
    glm::dvec3 point;  // a's minus b's
    glm::dvec3 onA;
};

inline SupportPoint differenceSupportOf(const ConvexView& a, const ConvexView& b,
                                        const glm::dvec3& direction) {
    const glm::dvec3 onA = coreSupportOf(a, direction);
    return {onA - coreSupportOf(b, -direction), onA};
}

// A point, a segment, a triangle or a tetrahedron, and its nearest point to the origin.
struct Simplex {
    std::array<SupportPoint, 4> corners;
    std::array<double, 4> weights;  // barycentric, of `nearest`
    std::size_t size = 0;
    glm::dvec3 nearest;

    glm::dvec3 nearestOnA() const {
        glm::dvec3 sum(0.0);
        for (std::size_t corner = 0; corner < size; ++corner)
            sum += corners[corner].onA * weights[corner];
        return sum;
    }
};

// Only the corners that the nearest point needs are kept.
Simplex simplexOf(const SupportPoint& a, const SupportPoint& b, const SupportPoint& c);

// Of the cores, from a simplex that holds the origin to within `tolerance`.
Separation penetrationOf(const ConvexView& a, const ConvexView& b, Simplex simplex,
                         double tolerance);

}  // namespace arcwright
