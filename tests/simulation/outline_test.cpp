// Polygons and polylines as the ground of a 2D world.
#include "collision/collision_world.h"
#include "simulation/simulate.h"
#include "support/expect.h"
#include "support/scenes.h"
#include "tuning/spread.h"

namespace arcwright::test {
namespace {

// Level at y = 0, in edges of 0.3 m, in each direction and both open and closed.
std::vector<Obstacle> levelOutlines() {
    Obstacle line = ground();
    line.shape = Shape::polyline;
    for (int index = -50; index <= 50; ++index) line.points.emplace_back(0.3 * index, 0);
    Obstacle polygon = line;
    polygon.shape = Shape::polygon;
    polygon.points.insert(polygon.points.end(), {{15, -4}, {-15, -4}});
    std::vector outlines{line, polygon, line, polygon};
    for (Obstacle& outline : std::span(outlines).last(2)) std::ranges::reverse(outline.points);
    return outlines;
}

// Each is 0.2 m high as it lies.
std::vector<Body> smallShots(const glm::dvec3& position, const glm::dvec3& velocity) {
    std::vector<Body> bodies;
    for (const BodyShape shape :
         {BodyShape::sphere, BodyShape::sphere, BodyShape::capsule, BodyShape::box}) {
        Body& body = bodies.emplace_back(ball(position, velocity));
        body.shape = shape;
        body.radius = 0.1;
        body.height = 0.5;
        body.size = {0.2, 0.5, 0.2};
        body.rotation.z = 90;
    }
    bodies[1].canSleep = true;  // which takes it from the rule for a ball to the solver
    return bodies;
}

Scene onOutline(Engine engine, const Body& body, const Obstacle& outline) {
    Scene scene = sceneOf(engine, body, {outline});
    scene.world.dimensions = Dimensions::two;
    scene.world.duration = 2;
    return scene;
}

class OutlinesIn : public testing::TestWithParam<Engine> {};

TEST_P(OutlinesIn, NothingTripsOnASeam) {
    for (const Obstacle& outline : levelOutlines()) {
        for (const Body& body : smallShots({-5, 0.12, 0}, {5, 0, 0})) {
            const Track track = simulate(onOutline(GetParam(), body, outline)).tracks[0];
            for (const Sample& sample : track.samples) ASSERT_NEAR(sample.position.y, 0.1, 0.025);
            EXPECT_NEAR(track.samples.back().velocity.x, 5, 0.01);
        }
    }
}

TEST_P(OutlinesIn, AFastShotIsPushedOutOfAPolygon) {
    for (const Obstacle& outline : levelOutlines()) {
        if (outline.shape != Shape::polygon) continue;
        for (const Body& body : smallShots({0.1, 2.13, 0}, {0, -40, 0})) {
            const Track track = simulate(onOutline(GetParam(), body, outline)).tracks[0];
            EXPECT_NEAR(track.samples.back().position.y, 0.1, 0.025);
            EXPECT_FALSE(std::ranges::count(track.events, EventKind::tunnel, &Event::kind));
        }
    }
}

TEST_P(OutlinesIn, APolylineStopsWhatComesFromBelowOrAtItsEnd) {
    for (const Obstacle& outline : levelOutlines()) {
        if (outline.shape != Shape::polyline) continue;
        for (Body body : smallShots({0.1, -0.3, 0}, {})) {
            body.gravityScale = -1;
            EXPECT_NEAR(
                simulate(onOutline(GetParam(), body, outline)).tracks[0].samples.back().position.y,
                -0.1, 0.025);
        }
        Body crate = smallShots({-16, 0.02, 0}, {2, 0, 0}).back();
        crate.gravityScale = 0;
        crate.freezeRotation = true;
        EXPECT_LT(
            simulate(onOutline(GetParam(), crate, outline)).tracks[0].samples.back().position.x,
            -15.2);
    }
}

INSTANTIATE_TEST_SUITE_P(Engines, OutlinesIn,
                         testing::Values(Engine::box2d, Engine::unity2d, Engine::box2d3,
                                         Engine::godot4));

TEST(Outlines, AConvexPolygonIsASolidPrism) {
    Obstacle wedge = ground();
    wedge.shape = Shape::polygon;
    wedge.points = {{0, 0}, {0, 0}, {0, 3}, {3, 0}, {1, 0}};  // with two that are no corners
    for (int turn = 0; turn < 2; ++turn) {
        const Collider prism = colliderOf({}, wedge);
        EXPECT_EQ(prism.hull->faces.size(), 5);
        EXPECT_EQ(prism.hull->edges.size(), 9);
        EXPECT_NEAR(massPropertiesOf(*prism.hull).volume, 4.5, 1e-9);
        EXPECT_NEAR(nearestSurface(prism, {0.25, 1, 0}).distance, -0.25, 1e-9);
        std::ranges::reverse(wedge.points);
    }
}

TEST(Outlines, StopRaysAndSpread) {
    for (const Obstacle& outline : levelOutlines()) {
        for (Body body : smallShots({-5, 2, 0}, {5, 5, 0})) {
            body.spread = {5, 0.1};
            const Scene scene = onOutline(Engine::unity2d, body, outline);
            EXPECT_NEAR(levelOf(scene)->groundUnder({0.3, 2, 0}).value(), 0, 1e-9);
            Scatter scatter(scene, body, {});
            scatter.fireUntil(50);
            EXPECT_EQ(scatter.summary({}).landed, 50);
            EXPECT_NEAR(scatter.summary({}).mean.y, 0.1, 1e-3);
        }
    }
}

}  // namespace
}  // namespace arcwright::test
