// A level's triangles, in its own axes, with Embree's hierarchy of bounding boxes over them.
#pragma once

#include "collision/hull.h"

#include <glm/vec3.hpp>

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

struct RTCSceneTy;

namespace arcwright {

// It never changes, so any thread may query it.
class Mesh {
public:
    // There is at least one triangle, and every index is that of a vertex. A triangle's front is
    // the side of (b - a) x (c - a).
    Mesh(std::vector<glm::vec3> vertices, std::vector<glm::uvec3> triangles);

    std::span<const glm::vec3> vertices() const { return m_vertices; }
    std::span<const glm::uvec3> triangles() const { return m_triangles; }
    const glm::vec3& low() const { return m_low; }
    const glm::vec3& high() const { return m_high; }

    // Visits at least the triangles within `radius` of the point, the nearer ones sooner. `visit`
    // returns the radius that still matters.
    using Visit = std::function<double(std::uint32_t triangle)>;
    void visitNear(const glm::dvec3& point, double radius, const Visit& visit) const;

    // The first triangle on a ray, from either side.
    std::optional<std::uint32_t> firstOnRay(const glm::dvec3& origin,
                                            const glm::dvec3& direction) const;

    // The triangle beyond each edge: from corner 0 to 1, 1 to 2, and 2 to 0. Vertices at one place
    // count as one. The table is made on first use.
    static constexpr std::uint32_t noTriangle = ~0U;
    const std::array<std::uint32_t, 3>& adjacentTo(std::uint32_t triangle) const;

    // Around all the vertices, or around their outline in x and y. Null if they have no volume, or
    // no area. Each is made on first use.
    const Hull* hull() const;
    const Hull* outline() const;

private:
    std::vector<glm::vec3> m_vertices;
    std::vector<glm::uvec3> m_triangles;
    glm::vec3 m_low;
    glm::vec3 m_high;
    std::unique_ptr<RTCSceneTy, void (*)(RTCSceneTy*)> m_hierarchy;

    template <typename Value>
    struct Lazy {
        std::once_flag made;
        Value value;
    };
    mutable Lazy<std::vector<std::array<std::uint32_t, 3>>> m_adjacency;
    mutable Lazy<std::optional<Hull>> m_hull;
    mutable Lazy<std::optional<Hull>> m_outline;
};

}  // namespace arcwright
