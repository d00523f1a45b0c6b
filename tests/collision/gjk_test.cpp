#include "collision/gjk.h"

#include "support/expect.h"
#include "support/scenes.h"

namespace arcwright::test {
namespace {

// Points, segments, boxes, triangles and clouds, some of them rounded. On a grid they touch, line
// up and coincide exactly.
ConvexView randomConvex(Random& random, bool isOnGrid, std::vector<glm::dvec3>& vertices) {
    const auto vector = [&](double limit) {
        return isOnGrid ? glm::round(random.vector(limit) * 2.0) / 2.0 : random.vector(limit);
    };
    ConvexView shape;
    shape.centre = vector(1);
    if (!isOnGrid || random.chance(0.2)) shape.axes = glm::mat3_cast(orientationOf(vector(180)));
    if (random.chance(0.5)) shape.radius = 0.25;
    if (random.chance(0.4)) {
        vertices.resize(random.chance(0.5) ? 3 : 20);
        for (glm::dvec3& vertex : vertices) vertex = vector(1);
        shape.vertices = vertices;
    } else if (random.chance(0.8)) {
        shape.halfSize = glm::abs(vector(1.5));
        if (random.chance(0.3)) shape.halfSize *= glm::dvec3(0, 1, 0);
    }
    return shape;
}

double gapAlong(const glm::dvec3& normal, const ConvexView& a, const ConvexView& b) {
    return glm::dot(normal, coreSupportOf(a, -normal) - coreSupportOf(b, normal)) - a.radius -
           b.radius;
}

double distanceToConvex(const glm::dvec3& point, const ConvexView& shape) {
    ConvexView dot;
    dot.centre = point;
    return separationOf(dot, shape).distance;
}

TEST(Separation, IsTheWidestGapAlongAnyDirection) {
    Random random(1);
    std::vector<glm::dvec3> verticesOfA;
    std::vector<glm::dvec3> verticesOfB;
    int overlaps = 0;
    for (int trial = 0; trial < 4000; ++trial) {
        const ConvexView a = randomConvex(random, trial % 2 == 0, verticesOfA);
        const ConvexView b = randomConvex(random, trial % 2 == 0, verticesOfB);
        const Separation gap = separationOf(a, b);
        overlaps += int{gap.distance < 0};
        ASSERT_NEAR(glm::length(gap.normal), 1, 1e-9) << trial;
        ASSERT_NEAR(gapAlong(gap.normal, a, b), gap.distance, 1e-7) << trial;
        ASSERT_TRUE(isNear(gap.onB + gap.normal * gap.distance, gap.onA, 1e-7)) << trial;
        ASSERT_NEAR(distanceToConvex(gap.onA, a), 0, 1e-7) << trial;
        ASSERT_NEAR(distanceToConvex(gap.onB, b), 0, 1e-7) << trial;
        for (int other = 0; other < 20; ++other)
            ASSERT_LE(gapAlong(glm::normalize(random.vector(1)), a, b), gap.distance + 1e-7);
        ASSERT_EQ(separationOf(a, b, 0.123).distance > 0.123, gap.distance > 0.123) << trial;
    }
    EXPECT_GT(overlaps, 1000);
}

TEST(Separation, FindsASmallBoxOnAWideFloor) {
    const Collider floor{.shape = Shape::box, .centre = {0, -1, 0}, .halfSize = {1000, 1, 1000}};
    for (const double height : {1e-3, 1e-6, 0.0, -1e-6, -1e-3}) {
        const Collider die{
            .shape = Shape::box, .centre = {3, 0.01 + height, 7}, .halfSize = glm::dvec3(0.01)};
        const Separation gap = separationOf(die, floor);
        EXPECT_NEAR(gap.distance, height, 1e-6);
        EXPECT_TRUE(isNear(gap.normal, {0, 1, 0}, 1e-6));
    }
}

TEST(Separation, PartsCoincidentBallsUpward) {
    const Collider sphere{.shape = Shape::sphere, .radius = 1};
    const Separation gap = separationOf(sphere, sphere);
    EXPECT_EQ(gap.distance, -2);
    EXPECT_TRUE(isNear(gap.normal, {0, 1, 0}, 1e-12));
}

TEST(SweepShape, StopsAtTheFirstTouch) {
    Random random(2);
    std::vector<glm::dvec3> verticesOfA;
    std::vector<glm::dvec3> verticesOfB;
    int hits = 0;
    for (int trial = 0; trial < 600; ++trial) {
        ConvexView a = randomConvex(random, trial % 2 == 0, verticesOfA);
        const ConvexView b = randomConvex(random, trial % 2 == 0, verticesOfB);
        a.centre.x -= 8;
        const glm::dvec3 translation = glm::dvec3(12, 0, 0) + random.vector(2);
        const auto distanceAt = [&](double fraction) {
            ConvexView moved = a;
            moved.centre += translation * fraction;
            return separationOf(moved, b).distance;
        };
        const auto hit = sweepShape(a, translation, b);
        for (int sample = 0; sample < 20; ++sample)
            ASSERT_GT(distanceAt((hit ? hit->fraction : 1) * sample / 20), 0) << trial;
        if (!hit) continue;
        ++hits;
        EXPECT_NEAR(distanceAt(hit->fraction), 0, 2e-6) << trial;
        EXPECT_NEAR(distanceToConvex(hit->point, b), 0, 1e-7) << trial;
        EXPECT_LT(glm::dot(hit->normal, translation), 0) << trial;
    }
    EXPECT_GT(hits, 150);
}

}  // namespace
}  // namespace arcwright::test
