// Convex polyhedra.
#pragma once

#include <glm/mat3x3.hpp>
#include <glm/vec3.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace arcwright {

struct Hull {
    struct Face {
        glm::dvec3 normal;                    // outward
        double offset;                        // dot(normal, point) for any point of the face
        std::vector<std::uint32_t> vertices;  // in order: (b - a) x (c - a) is along the normal
    };
    struct Edge {
        std::array<std::uint32_t, 2> vertices;
        std::array<std::uint32_t, 2> faces;
    };

    std::vector<glm::dvec3> vertices;
    std::vector<Face> faces;
    std::vector<Edge> edges;
};

// PhysX keeps no more, and other engines about as many.
inline constexpr int maxHullVertices = 255;

// Faces in one plane are merged. Points that all lie in one plane have no hull.
std::optional<Hull> convexHullOf(std::span<const glm::dvec3> points);

// Scaled about the origin, and then moved.
Hull transformed(Hull hull, double scale, const glm::dvec3& shift);

// Of a solid of uniform density.
struct MassProperties {
    glm::dvec3 centre{0.0};
    glm::dmat3 inertiaPerMass{0.0};  // about the centre, in m²
    double volume = 0.0;
};

MassProperties massPropertiesOf(const Hull& hull);

}  // namespace arcwright
