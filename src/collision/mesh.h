// A level's triangles, in its own axes, with Embree's hierarchy of bounding boxes over them.
#pragma once

#include <glm/vec3.hpp>

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

struct RTCSceneTy;

namespace arcwright {

// It never changes, so any thread may query it.
class Mesh {
public:
    // There is at least one triangle, and every index is that of a vertex.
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

private:
    std::vector<glm::vec3> m_vertices;
    std::vector<glm::uvec3> m_triangles;
    glm::vec3 m_low;
    glm::vec3 m_high;
    std::unique_ptr<RTCSceneTy, void (*)(RTCSceneTy*)> m_hierarchy;
};

}  // namespace arcwright
