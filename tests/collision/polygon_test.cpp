#include "collision/polygon.h"
#include "collision/polygon_tracing.h"
#include "support/expect.h"
#include "support/scenes.h"

#include <numbers>

namespace arcwright::test {
namespace {

double areaOfTriangles(const std::vector<glm::dvec2>& polygon) {
    double area = 0.0;
    for (const glm::uvec3& corners : triangulate(polygon)) {
        const double part =
            signedAreaOf(std::array{polygon[corners.x], polygon[corners.y], polygon[corners.z]});
        EXPECT_GT(part, 0.0);
        area += part;
    }
    return area;
}

// From a signed distance in pixels, which is negative inside. Its edges are soft.
AlphaMask maskFrom(const std::function<double(const glm::dvec2&)>& distance) {
    AlphaMask mask{200, 100, {}};
    for (int row = 99; row >= 0; --row) {
        for (int column = 0; column < 200; ++column)
            mask.alpha.push_back(static_cast<std::uint8_t>(
                255.0 * std::clamp(0.5 - distance({column + 0.5, row + 0.5}) / 2.0, 0.0, 1.0)));
    }
    return mask;
}

TEST(Polygons, AreFilledExactlyWhicheverWayTheyRun) {
    for (unsigned seed = 0; seed < 100; ++seed) {
        Random random(seed);
        std::vector<glm::dvec2> star;
        for (int degrees = 0; degrees < 360; degrees += 12)
            star.push_back(random.between(0.2, 3) *
                           glm::dvec2(std::cos(glm::radians(1.0 * degrees)),
                                      std::sin(glm::radians(1.0 * degrees))));
        if (seed % 2 == 0) std::ranges::reverse(star);
        EXPECT_NEAR(areaOfTriangles(star), std::abs(signedAreaOf(star)), 1e-9) << seed;
    }
}

TEST(Polygons, FaceOutwardOnceExtruded) {
    std::vector<glm::dvec2> square{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    for (int turn = 0; turn < 2; ++turn) {
        const auto mesh = extrudePolygon(square, 2.0);
        EXPECT_EQ(mesh->triangles().size(), 12U);
        for (const glm::uvec3& corners : mesh->triangles()) {
            const glm::vec3 a = mesh->vertices()[corners.x];
            EXPECT_GT(glm::dot(glm::cross(mesh->vertices()[corners.y] - a,
                                          mesh->vertices()[corners.z] - a),
                               a),
                      0.0F);
        }
        std::ranges::reverse(square);
    }
}

TEST(Polygons, ThatCrossThemselvesOrHaveNoAreaStillMakeAMesh) {
    EXPECT_GE(extrudePolygon(std::vector<glm::dvec2>{{0, 0}, {2, 2}, {2, 0}, {0, 2}}, 1.0)
                  ->triangles()
                  .size(),
              8U);
    EXPECT_EQ(extrudePolygon(std::vector<glm::dvec2>(3, {1, 1}), 1.0)->triangles().size(), 6U);
}

TEST(Tracing, KeepsWithinTheToleranceOfTheEdge) {
    const auto hills = [](const glm::dvec2& at) {
        return at.y - 40.0 - 15.0 * std::sin(at.x / 20.0);
    };
    const auto islands = tracePolygons(maskFrom(hills), 0.5);
    ASSERT_EQ(islands.size(), 1U);
    EXPECT_LT(islands[0].size(), 50U);
    for (glm::dvec2 from = islands[0].back(); const glm::dvec2& to : islands[0]) {
        const glm::dvec2 middle = (std::exchange(from, to) + to) / 2.0;
        if (middle.x > 2 && middle.x < 198 && middle.y > 2) {
            EXPECT_LT(std::abs(hills(middle)), 0.7);
        }
    }
}

TEST(Tracing, KeepsCavesAndIslandsAndDropsSpecks) {
    const auto islands =
        tracePolygons(maskFrom([](const glm::dvec2& at) {
                          const auto disc = [&](double x, double y, double radius) {
                              return glm::distance(at, {x, y}) - radius;
                          };
                          const double withCaves =
                              std::max({disc(50, 50, 45), -disc(35, 50, 10), -disc(65, 52, 12)});
                          return std::min({withCaves, disc(150, 50, 20), disc(190, 90, 0.6)});
                      }),
                      0.25);
    ASSERT_EQ(islands.size(), 2U);
    constexpr double pi = std::numbers::pi;
    EXPECT_NEAR(areaOfTriangles(islands[0]), pi * (45 * 45 - 10 * 10 - 12 * 12), 40);
    EXPECT_NEAR(areaOfTriangles(islands[1]), pi * 20 * 20, 25);

    // No wall runs along the slits that lead to the caves.
    const auto mesh = extrudePolygon(islands[0], 1.0);
    const std::uint32_t below = mesh->firstOnRay({15, 58, 0}, {0, -1, 0}).value_or(0);
    EXPECT_LT(mesh->vertices()[mesh->triangles()[below].x].y, 35.0F);
}

}  // namespace
}  // namespace arcwright::test
