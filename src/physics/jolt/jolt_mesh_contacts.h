// A convex shape against the front of a mesh's triangles, without bumps at their seams.
#pragma once

#include "physics/jolt/jolt_manifold.h"

namespace arcwright::jolt {

struct MeshFace {
    Triangle corners;   // in Jolt's order
    glm::dvec3 normal;  // of its front
    std::uint32_t index = 0;
};

// The triangles around a moving body, which serve for several steps.
class NearbyFaces {
public:
    // At least those within `radius` of the point, except any without area.
    std::span<const MeshFace> around(const Collider& mesh, const glm::dvec3& point, double radius,
                                     double handedness);

private:
    glm::dvec3 m_centre{0.0};
    double m_radius = -1.0;
    std::vector<std::uint32_t> m_indices;
    std::vector<MeshFace> m_faces;
};

// The face's own normal in place of `normal`, unless `point` is on a real edge or corner, or the
// face's would hinder the movement more.
glm::dvec3 smoothedNormal(const Collider& mesh, const MeshFace& face, const glm::dvec3& point,
                          const glm::dvec3& normal, const glm::dvec3& movement,
                          const Variant& variant);

class MeshCollider {
public:
    explicit MeshCollider(const Variant& variant) : m_variant(variant) {}

    void collide(const Convex& body, const glm::dvec3& velocity, const Collider& mesh,
                 std::span<const MeshFace> faces, ManifoldBuilder& manifolds);

private:
    struct EdgeHit {
        const MeshFace* face = nullptr;
        Separation gap;
    };
    void addUncoveredEdgeHits(const Convex& body, ManifoldBuilder& manifolds);
    bool isCovered(const glm::dvec3& corner) const;
    void cover(const MeshFace& face);

    Variant m_variant;
    std::vector<EdgeHit> m_edgeHits;
    std::vector<std::array<double, 3>> m_coveredCorners;  // sorted
};

}  // namespace arcwright::jolt
