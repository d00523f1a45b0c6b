#include "collision/casts.h"
#include "collision/collision_world.h"
#include "support/expect.h"
#include "support/scenes.h"

namespace arcwright::test {
namespace {

Collider crate() { return colliderOf({}, box("crate", {0, 1, 0}, {2, 2, 4})); }

TEST(NearestSurface, FindsABoxsFaceEdgeAndInside) {
    const auto expectSurface = [](const glm::dvec3& point, double distance,
                                  const glm::dvec3& normal) {
        const Surface surface = nearestSurface(crate(), point);
        EXPECT_NEAR(surface.distance, distance, 1e-12);
        EXPECT_TRUE(isNear(surface.normal, normal, 1e-12));
    };
    expectSurface({0.5, 5, 1}, 3, {0, 1, 0});
    expectSurface({4, 6, 0}, 5, {0.6, 0.8, 0});
    expectSurface({-0.75, 1, 0}, -0.25, {-1, 0, 0});
}

TEST(NearestSurface, RoundsEdgesButNotFaces) {
    const Collider rounded = withRoundedEdges(crate(), 0.5);
    EXPECT_NEAR(nearestSurface(rounded, {0, 3, 0}).distance, 1, 1e-12);
    EXPECT_NEAR(nearestSurface(rounded, {1, 2, 0}).distance, std::sqrt(0.5) - 0.5, 1e-12);
}

TEST(Orientation, RollsThenPitchesThenYaws) {
    EXPECT_TRUE(isNear(orientationOf({0, 0, 90}) * glm::dvec3(1, 0, 0), {0, 1, 0}, 1e-12));
    EXPECT_TRUE(isNear(orientationOf({90, 90, 90}) * glm::dvec3(1, 0, 0), {1, 0, 0}, 1e-12));
}

TEST(CastRay, EndsOnTheSurfaceOfEveryShape) {
    Random random(1);
    int hits = 0;
    for (int trial = 0; trial < 600; ++trial) {
        Obstacle obstacle = box("any", random.vector(2), glm::abs(random.vector(3)) + 0.5);
        obstacle.shape = static_cast<Shape>(trial % 3);
        obstacle.rotation = random.vector(180);
        obstacle.radius = 2;
        const Collider collider = colliderOf({}, obstacle);
        const glm::dvec3 origin = random.vector(10);
        const Ray ray{origin, glm::normalize(random.vector(2) - origin)};
        const auto distance = castRay(collider, ray);
        const auto swept = sweep(collider, origin, origin + ray.direction * 1e4, 0, 1e-9);
        ASSERT_EQ(distance.has_value(), swept.has_value()) << trial;
        if (!distance || !swept) continue;
        ++hits;
        EXPECT_NEAR(nearestSurface(collider, origin + ray.direction * *distance).distance, 0, 1e-9);
        EXPECT_NEAR(*swept * 1e4, *distance, 1e-6);
    }
    EXPECT_GT(hits, 150);
}

}  // namespace
}  // namespace arcwright::test
