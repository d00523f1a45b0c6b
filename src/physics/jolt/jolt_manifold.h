// From the nearest points of two shapes to Jolt's contact points. Ten solver passes don't converge,
// so the points' order shows in the motion, and this keeps Jolt's.
#pragma once

#include "physics/jolt/jolt_shapes.h"

#include <vector>

namespace arcwright::jolt {

// Adds the corners of where the two supporting faces overlap, if they are under `maxGap` apart.
// Without any, it adds the nearest points.
void addContactPoints(const Convex& a, const Convex& b, const Separation& gap, double maxGap,
                      double handedness, PointPairs& points);

struct Manifold {
    glm::dvec3 normal;  // toward a
    glm::dvec3 firstNormal;
    double distance = 0.0;
    std::uint32_t part = 0;  // of a mesh, the first triangle that added to it
    PointPairs points;
};

// Merges one pair's contacts of nearly the same normal.
class ManifoldBuilder {
public:
    explicit ManifoldBuilder(double handedness) : m_handedness(handedness) {}

    void clear() { m_manifolds.clear(); }
    void add(const Convex& a, const Convex& b, const Separation& gap, std::uint32_t part);

    // Each has at most four points.
    std::span<const Manifold> finish(const Convex& a);

private:
    Manifold* manifoldFor(const Separation& gap, std::uint32_t part);

    double m_handedness;
    std::vector<Manifold> m_manifolds;
};

}  // namespace arcwright::jolt
