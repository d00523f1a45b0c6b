#include "collision/sphere_sweep.h"

#include "collision/casts.h"

#include <algorithm>
#include <vector>

namespace arcwright {
namespace {

constexpr double noTouch = 2.0;

struct BallMove {
    glm::dvec3 from;
    glm::dvec3 move;
    double radius;
    double rounding;  // what float32 can make of a move that is meant to run along a face
};

// No part of a triangle is touched before its plane is.
inline double touchOfPlane(const PreparedTriangle& triangle, const BallMove& ball) {
    const double height = glm::dot(triangle.normal, ball.from - triangle.corners[0]);
    const double closing = glm::dot(triangle.normal, ball.move) * std::copysign(1.0, -height);
    const double gap = std::abs(height) - ball.radius;
    if (gap > closing) return noTouch;
    return closing <= ball.rounding ? noTouch : std::max(0.0, gap / closing);
}

inline double beyondEdge(const PreparedTriangle& triangle, std::size_t edge,
                         const glm::dvec3& point) {
    return glm::dot(triangle.outward[edge], point - triangle.corners[edge]);
}

bool isOverFace(const PreparedTriangle& triangle, const glm::dvec3& point) {
    // The greatest, because three branches would be mispredicted.
    return std::max({beyondEdge(triangle, 0, point), beyondEdge(triangle, 1, point),
                     beyondEdge(triangle, 2, point)}) <= 0.0;
}

// Whether the ball stays clear of it between two points, as it is on the far side of an edge or
// too far above its plane for how far outside it is.
bool passesBy(const PreparedTriangle& triangle, const glm::dvec3& a, const glm::dvec3& b,
              double radius) {
    const double heightA = glm::dot(triangle.normal, a - triangle.corners[0]);
    const double heightB = glm::dot(triangle.normal, b - triangle.corners[0]);
    const double height =
        heightA * heightB <= 0.0 ? 0.0 : std::min(std::abs(heightA), std::abs(heightB));
    double outside = 0.0;
    for (std::size_t edge = 0; edge < 3; ++edge)
        outside = std::max(outside,
                           std::min(beyondEdge(triangle, edge, a), beyondEdge(triangle, edge, b)));
    return outside * outside + height * height > (radius + 2e-6) * (radius + 2e-6);
}

double touchOfRim(const PreparedTriangle& triangle, const BallMove& ball) {
    const auto nearest = [&](const glm::dvec3& point) -> Surface {
        const glm::dvec3 away = point - nearestPointOf(triangle.corners, point);
        const double distance = glm::length(away);
        return {distance, distance > 0.0 ? away / distance : triangle.normal};
    };
    if (glm::dot(nearest(ball.from).normal, ball.move) >= -ball.rounding) return noTouch;
    return sweepConvex(nearest, ball.from, ball.from + ball.move, ball.radius, 1e-6)
        .value_or(noTouch);
}

}  // namespace

std::optional<PreparedTriangle> prepared(const Triangle& corners) {
    const glm::dvec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
    if (!(glm::length(normal) > 0.0)) return std::nullopt;
    PreparedTriangle triangle{corners, glm::normalize(normal), {}};
    for (std::size_t edge = 0; edge < 3; ++edge)
        triangle.outward[edge] =
            glm::normalize(glm::cross(corners[(edge + 1) % 3] - corners[edge], triangle.normal));
    return triangle;
}

std::optional<double> firstTouch(std::span<const PreparedTriangle* const> triangles,
                                 const glm::dvec3& from, const glm::dvec3& to, double radius) {
    const BallMove ball{from, to - from, radius,
                        2e-7 * (std::abs(to.x) + std::abs(to.y) + std::abs(to.z))};
    // Faces first, since they are cheap and rule out most edges and corners.
    struct Rim {
        const PreparedTriangle* triangle;
        double fraction;
    };
    thread_local std::vector<Rim> rims;
    rims.clear();
    double earliest = noTouch;
    for (const PreparedTriangle* triangle : triangles) {
        const double fraction = touchOfPlane(*triangle, ball);
        if (fraction >= earliest) continue;
        if (isOverFace(*triangle, from + ball.move * fraction)) {
            earliest = fraction;
        } else {
            rims.push_back({triangle, fraction});
        }
    }
    const double onFace = earliest;
    const glm::dvec3 last = from + ball.move * std::min(onFace, 1.0);
    for (const auto& [triangle, fraction] : rims) {
        if (fraction < onFace && !passesBy(*triangle, from + ball.move * fraction, last, radius))
            earliest = std::min(earliest, std::max(fraction, touchOfRim(*triangle, ball)));
    }
    return earliest <= 1.0 ? std::optional(earliest) : std::nullopt;
}

}  // namespace arcwright
