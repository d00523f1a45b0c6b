#pragma once

#include "physics/physx/physx_triangle_contacts.h"

#include <vector>

namespace arcwright::physx {

// One shape's persistent contacts with a mesh: a manifold for each of a few normals.
class MeshManifold {
public:
    explicit MeshManifold(double contactReach) : m_contactReach(contactReach) {}

    void collide(const PosedShape& body, const Collider& mesh, ContactPatches& patches);

private:
    // The points of consecutive triangles with much the same normal, as a range of `m_points`.
    struct Run {
        glm::dvec3 normal;
        double distance;  // of the deepest
        std::size_t begin;
        std::size_t end;
    };

    void findTriangles(const Collider& shape, const Collider& mesh);
    void findPoints(const Collider& shape);
    void addToRuns(Candidates& points);
    void makeManifolds(const Collider& shape, const Collider& mesh);

    double m_contactReach;
    FixedList<ManifoldPoints, maxPatches> m_manifolds;
    std::optional<PairPose> m_madeAt;

    // One search of the mesh serves until the shape has moved by `m_range`.
    std::vector<MeshTriangle> m_nearby;
    glm::dvec3 m_searchedAt{0.0};
    double m_range = -1.0;

    std::size_t m_pointsPerManifold = 0;
    double m_sameSpot = 0.0;  // m: points nearer than this are one

    // These are members only to keep their memory.
    std::vector<std::uint32_t> m_indices;
    std::vector<const MeshTriangle*> m_triangles;
    std::vector<ManifoldPoint> m_points;
    std::vector<Run> m_runs;
};

}  // namespace arcwright::physx
