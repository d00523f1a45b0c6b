#include "collision/collision_world.h"

#include "collision/mesh_queries.h"
#include "collision/sweep_and_prune.h"
#include "scene/parameter.h"
#include "support/expect.h"
#include "support/levels.h"
#include "support/scenes.h"

namespace arcwright::test {
namespace {

Scene clutter(Random& random, int count) {
    Scene scene;
    scene.obstacles = {ground()};
    for (int index = 0; index < count; ++index) {
        Obstacle obstacle =
            box(std::to_string(index), random.vector(40), glm::abs(random.vector(3)) + 0.1);
        obstacle.rotation = random.vector(180);
        if (index % 6 > 3) obstacle = asMesh(obstacle);
        obstacle.shape = std::array{Shape::box,      Shape::sphere, Shape::capsule,
                                    Shape::cylinder, Shape::hull,   Shape::mesh}
                             .at(static_cast<std::size_t>(index % 6));
        scene.obstacles.push_back(obstacle);
    }
    return scene;
}

TEST(CollisionWorld, FindsWhatLookingAtEveryObstacleDoes) {
    Random random(3);
    const CollisionWorld level(clutter(random, 300));
    std::vector<std::uint32_t> found;
    for (int trial = 0; trial < 200; ++trial) {
        const Ray ray{random.vector(trial % 10 == 0 ? 900 : 50), glm::normalize(random.vector(1))};
        const double radius = random.between(0, 12);
        level.findOverlaps(sweptAabb(ray.origin, ray.origin, radius), found);
        const CollisionWorld::Neighbourhood near = level.neighbourhoodOf(ray.origin, radius);
        EXPECT_GE(near.radius, radius);
        double first = 1e300;
        for (std::uint32_t index = 0; const Collider& collider : level.colliders()) {
            const double distance = nearestSurface(collider, ray.origin).distance;
            EXPECT_TRUE(distance > radius || std::ranges::binary_search(found, index));
            EXPECT_TRUE(distance >= near.radius ||
                        std::ranges::binary_search(near.obstacles, index));
            EXPECT_LE(level.clearanceAt(ray.origin), distance);
            first = std::min(first, castRay(collider, ray).value_or(first));
            ++index;
        }
        EXPECT_EQ(level.castRay(ray).value_or(RayHit{0, 1e300}).distance, first);
    }
}

TEST(CollisionWorld, TheGroundIsTheFirstSurfaceBelow) {
    const CollisionWorld level({}, std::array{ground(), box("crate", {0, 1, 0}, {2, 2, 2})});
    EXPECT_EQ(level.groundUnder({0, 5, 0}), 2);
    EXPECT_EQ(level.groundUnder({3, 5, 0}), 0);
    EXPECT_EQ(level.groundUnder({3, -1, 0}), std::nullopt);
}

TEST(CollisionWorld, IsSharedUntilAnObstacleChanges) {
    Random random(5);
    Scene scene = clutter(random, 20);
    const auto level = levelOf(scene);
    scene.bodies.emplace_back();
    scene.obstacles[3].hidden = true;
    EXPECT_EQ(levelOf(scene), level);
    for (const Parameter<Obstacle>& parameter : parametersOf<Obstacle>()) {
        Scene changed = scene;
        Value value = parameter.get(changed.obstacles[1]);
        if (auto* number = std::get_if<double>(&value)) *number += 0.25;
        if (auto* vector = std::get_if<glm::dvec3>(&value)) vector->z += 0.25;
        if (auto* choice = std::get_if<Choice>(&value)) ++choice->index;
        parameter.set(changed.obstacles[1], value);
        EXPECT_EQ(levelOf(changed) == level, changed == scene) << parameter.info.key;
    }
}

TEST(Hull, OfABoxIsThatBox) {
    Random random(7);
    Obstacle solid = box("box", {1, 2, 3}, {2, 3, 4});
    solid.rotation = {20, 30, 40};
    Obstacle wrapped = asMesh(solid);
    wrapped.shape = Shape::hull;
    const Collider expected = colliderOf({}, solid);
    const Collider hull = colliderOf({}, wrapped);
    EXPECT_EQ(
        std::tuple(hull.hull->vertices.size(), hull.hull->faces.size(), hull.hull->edges.size()),
        std::tuple(8, 6, 12));
    const glm::dmat3 inertia = massPropertiesOf(*hull.hull).inertiaPerMass;
    EXPECT_TRUE(
        isNear({inertia[0][0], inertia[1][1], inertia[2][2]}, glm::dvec3(25, 20, 13) / 12.0, 1e-9));
    for (int trial = 0; trial < 200; ++trial) {
        const glm::dvec3 from = random.vector(6);
        EXPECT_NEAR(nearestSurface(hull, from).distance, nearestSurface(expected, from).distance,
                    1e-9);
        EXPECT_NEAR(entryOf(hull, from, {1, 2, 3}).value_or(2),
                    entryOf(expected, from, {1, 2, 3}).value_or(2), 1e-9);
    }
}

TEST(Hull, NeedsAVolumeAndKeepsFewVertices) {
    Random random(9);
    std::vector<glm::dvec3> points(3000);
    for (glm::dvec3& point : points) point = glm::normalize(random.vector(1));
    const Hull ball = convexHullOf(points).value();
    EXPECT_LE(ball.vertices.size(), maxHullVertices);
    EXPECT_EQ(ball.vertices.size() + ball.faces.size(), ball.edges.size() + 2);
    EXPECT_NEAR(massPropertiesOf(ball).inertiaPerMass[0][0], 0.4, 0.02);
    for (glm::dvec3& point : points) point.y = point.x;
    EXPECT_FALSE(convexHullOf(points));
}

TEST(SweepAndPrune, FindsWhatComparingEveryPairDoes) {
    Random random(2);
    std::vector<Aabb> boxes(203);
    for (Aabb& each : boxes) {
        each.low = random.vector(10);
        each.high = each.low + glm::abs(random.vector(4));
    }
    boxes[7] = {};
    std::vector<IndexPair> expected;
    for (std::uint32_t a = 0; a < boxes.size(); ++a) {
        for (std::uint32_t b = a + 1; b < boxes.size(); ++b) {
            if (overlap(boxes[a], boxes[b])) expected.emplace_back(a, b);
        }
    }
    EXPECT_EQ(overlappingPairs(boxes, 100'000), expected);
}

}  // namespace
}  // namespace arcwright::test
