// From the nearest points of two shapes to Jolt's contact points. Ten solver passes don't converge,
// so the points' order shows in the motion, and this keeps Jolt's.
#pragma once

#include "physics/jolt/jolt_compound.h"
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
    // The first parts that added to it. A mesh's are its triangles.
    std::uint32_t partOfA = 0;
    std::uint32_t partOfB = 0;
    PointPairs points;
};

// Merges one pair's contacts of nearly the same normal.
class ManifoldBuilder {
public:
    explicit ManifoldBuilder(const Variant& variant)
        : m_handedness(variant.handedness),
          m_maxGap(variant.speculativeDistance + manifoldTolerance) {}

    void beginPair(const glm::dvec3& centreOfA) {
        m_manifolds.clear();
        m_centreOfA = centreOfA;
    }
    void beginPartOfA(std::uint32_t part) { m_partOfA = part; }
    void add(const Convex& a, const Convex& b, const Separation& gap, std::uint32_t partOfB);

    // Each has at most four points.
    std::span<const Manifold> finish();

private:
    Manifold* manifoldFor(const Separation& gap, std::uint32_t partOfB);

    double m_handedness;
    double m_maxGap;
    glm::dvec3 m_centreOfA{0.0};  // of mass
    std::uint32_t m_partOfA = wholeShape;
    std::vector<Manifold> m_manifolds;
};

}  // namespace arcwright::jolt
