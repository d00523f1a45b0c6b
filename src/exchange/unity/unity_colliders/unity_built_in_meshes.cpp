#include "exchange/unity/unity_colliders/unity_built_in_meshes.h"

#include <glm/vec2.hpp>

#include <cmath>
#include <numbers>

namespace arcwright {
namespace {

// A profile of radii and heights, from the bottom up, turned about y.
std::shared_ptr<const Mesh> latheOf(const std::vector<glm::dvec2>& profile, unsigned sides,
                                    double firstAngle = 0.0) {
    std::vector<glm::vec3> vertices;
    std::vector<glm::uvec3> triangles;
    for (unsigned ring = 0; ring < profile.size(); ++ring) {
        const glm::dvec2& point = profile[ring];
        for (unsigned side = 0; side < sides; ++side) {
            const double angle = firstAngle + 2.0 * std::numbers::pi * side / sides;
            vertices.emplace_back(point.x * std::cos(angle), point.y, point.x * std::sin(angle));
            if (ring == 0) continue;
            const unsigned here = ring * sides + side;
            const unsigned next = ring * sides + (side + 1) % sides;
            if (point.x > 0.0) triangles.emplace_back(here - sides, here, next);
            if (profile[ring - 1].x > 0.0) triangles.emplace_back(here - sides, next, next - sides);
        }
    }
    return std::make_shared<const Mesh>(std::move(vertices), std::move(triangles));
}

std::shared_ptr<const Mesh> prismOf(double radius, double height, unsigned sides,
                                    double firstAngle) {
    const double top = height / 2.0;
    return latheOf({{0, -top}, {radius, -top}, {radius, top}, {0, top}}, sides, firstAngle);
}

// Two half balls of radius 0.5, that far apart.
std::shared_ptr<const Mesh> pillOf(double gap) {
    constexpr int rings = 8;  // of each half
    constexpr unsigned sides = 24;
    std::vector<glm::dvec2> profile;
    for (int ring = -rings; ring <= rings; ++ring) {
        const double latitude = std::numbers::pi / 2.0 * ring / rings;
        const double radius = std::abs(ring) == rings ? 0.0 : 0.5 * std::cos(latitude);
        if (ring <= 0) profile.emplace_back(radius, 0.5 * std::sin(latitude) - gap / 2.0);
        if (ring > 0 || (ring == 0 && gap > 0.0))
            profile.emplace_back(radius, 0.5 * std::sin(latitude) + gap / 2.0);
    }
    return latheOf(profile, sides);
}

// It faces along u x v, and reaches as far as each of them both ways.
std::shared_ptr<const Mesh> sheetOf(const glm::vec3& u, const glm::vec3& v) {
    return std::make_shared<const Mesh>(std::vector{-u - v, u - v, u + v, v - u},
                                        std::vector<glm::uvec3>{{0, 1, 2}, {0, 2, 3}});
}

}  // namespace

std::shared_ptr<const Mesh> builtInMesh(std::int64_t id) {
    switch (id) {
        case builtInCube: return prismOf(std::sqrt(0.5), 1.0, 4, std::numbers::pi / 4.0);
        case 10206: return prismOf(0.5, 2.0, 20, 0.0);         // cylinder
        case 10207: return pillOf(0.0);                        // sphere
        case 10208: return pillOf(1.0);                        // capsule
        case 10209: return sheetOf({0, 0, 5}, {5, 0, 0});      // plane
        case 10210: return sheetOf({0, 0.5, 0}, {0.5, 0, 0});  // quad
        default: return nullptr;
    }
}

}  // namespace arcwright
