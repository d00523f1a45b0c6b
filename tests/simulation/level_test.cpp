#include "collision/mesh_queries.h"
#include "physics/profile.h"
#include "scene/world.h"
#include "simulation/simulate.h"
#include "support/expect.h"
#include "support/levels.h"
#include "support/scenes.h"
#include "track/measures.h"

namespace arcwright::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

Obstacle flat(int cells) {
    return terrain(cells, 120, [](double, double) { return 0.0; });
}

class MeshIn : public testing::TestWithParam<Engine> {};

Track throwOver(Engine engine, Obstacle floor) {
    Body body = ball({0.1, 2, 0.2}, {6, 4, 1});
    body.restitution = body.friction = floor.restitution = floor.friction = 0.5;
    return simulate(sceneOf(engine, body, {floor}), {.steps = 300}).tracks[0];
}

TEST(FlatMesh, IsLikeAPlaneInTheEnginesWhoseTrianglesWereNotMeasured) {
    for (const Engine engine : allEngines) {
        if (solvesBallsOnMeshes(sceneOf(engine, Body{}).world)) continue;
        const Track expected = throwOver(engine, ground());
        for (const int cells : {1, 301}) {
            SCOPED_TRACE(std::string(profileOf(engine).label) + ' ' + std::to_string(cells));
            const Track track = throwOver(engine, flat(cells));
            EXPECT_TRUE(
                isNear(track.samples.back().position, expected.samples.back().position, 0.02));
            EXPECT_EQ(measureShot(track).bounces, measureShot(expected).bounces);
        }
    }
}

// The ends were recorded in the real engines. In PhysX a mesh differs from a plane by 8 cm, and in
// Godot Physics the seams of a fine mesh throw the ball 22 m off.
TEST(FlatMesh, IsAsInTheEnginesWhoseTrianglesWereMeasured) {
    const Obstacle fine = terrain(151, 60, [](double, double) { return 0.0; });
    for (const auto& [engine, floor, end] : std::vector<std::tuple<Engine, Obstacle, glm::dvec3>>{
             {Engine::physx, ground(), {24.3443184, 0.5, 4.24071836}},
             {Engine::physx, flat(1), {24.4263401, 0.5, 4.25439167}},
             {Engine::godot4, flat(1), {27.6657219, 2.99320173, 4.79428768}},
             {Engine::godot4, fine, {5.92617989, 0.622440815, 0.606027901}},
             {Engine::godot4Jolt, flat(1), {27.242939, 3.0716393, 4.72382927}},
             {Engine::godot4Jolt, fine, {27.242939, 3.0716393, 4.72382927}}}) {
        EXPECT_TRUE(isNear(throwOver(engine, floor).samples.back().position, end, 0.02))
            << profileOf(engine).label;
    }
}

TEST_P(MeshIn, ASmallFastBallStaysAboveTheFloorOrIsSeenToFallThrough) {
    Random random(4);
    const Obstacle level =
        terrain(40, 400, [](double x, double z) { return std::sin(x / 9) + std::cos(z / 7); });
    for (int trial = 0; trial < 8; ++trial) {
        Body body = ball({0, 8, 0}, random.vector(8) - glm::dvec3(0, 25, 0));
        body.radius = 0.05;
        body.restitution = 0.4;
        Scene scene = sceneOf(GetParam(), body, {level});
        scene.world.duration = 3;
        const Track track = simulate(scene).tracks[0];
        const bool fallsThrough = track.samples.back().position.y < -2.1;
        // In the engines whose triangles were measured, they have only a front.
        EXPECT_TRUE(!fallsThrough || solvesBallsOnMeshes(scene.world)) << trial;
        EXPECT_EQ(fallsThrough, firstEvent(track, EventKind::tunnel) != nullptr) << trial;
    }
}

TEST_P(MeshIn, ABallSettlesInACrease) {
    Body body = ball({1.5, 3, 0}, {});
    body.linearDamping = 0.8;
    body.friction = 0.1;
    const Scene scene =
        sceneOf(GetParam(), body, {terrain(8, 16, [](double x, double) { return std::abs(x); })});
    EXPECT_TRUE(isNear(simulate(scene).tracks[0].samples.back().position,
                       {0, 0.5 * std::sqrt(2), 0}, 0.04));
}

INSTANTIATE_TEST_SUITE_P(Engines, MeshIn, testing::ValuesIn(allEngines));

TEST(Mesh, AnswersAsTheBoxThatItIsMadeOf) {
    Random random(8);
    Obstacle solid = box("box", {1, 2, 3}, {2, 3, 4});
    solid.rotation = {20, 30, 40};
    const Collider expected = colliderOf({}, solid);
    solid.size /= 4.0;
    Obstacle scaled = asMesh(solid);
    scaled.scale = 4;
    const Collider mesh = colliderOf({}, scaled);
    for (int trial = 0; trial < 500; ++trial) {
        const glm::dvec3 from = random.vector(8);
        const glm::dvec3 to = random.vector(4);
        const Surface surface = nearestSurface(expected, from);
        EXPECT_NEAR(nearestSurface(mesh, from).distance, std::abs(surface.distance), 1e-5);
        EXPECT_LE(clearanceOf(mesh, from), std::abs(surface.distance));
        if (surface.distance < 0.3) continue;
        EXPECT_TRUE(isNear(nearestSurface(mesh, from).normal, surface.normal, 1e-4));
        EXPECT_NEAR(entryOf(mesh, from, to).value_or(2), entryOf(expected, from, to).value_or(2),
                    1e-5);
        EXPECT_NEAR(firstTouch(mesh, from, to, 0.3).value_or(2),
                    firstTouch(expected, from, to, 0.3).value_or(2), 1e-4);
        EXPECT_EQ(surfacesWithin(mesh, from, surface.distance + 1).size(), 1);
    }
}

TEST(Mesh, WarnsThatTheGameMayLetADeepBallThrough) {
    Body body = ball({0, 1.2, 0}, {0, -40, 0});
    body.radius = 0.05;
    EXPECT_THAT(simulate(sceneOf(Engine::bullet, body, {flat(2)})).warnings,
                Contains(HasSubstr("may fall through the mesh")));
}

TEST(Mesh, InA2dWorldItIsItsSlice) {
    const Obstacle slope = terrain(5, 40, [](double, double z) { return 2 + z; });
    const Track track = simulate(sceneOf(Engine::box2d, ball({0, 5, 0}, {}), {slope})).tracks[0];
    EXPECT_TRUE(isNear(track.samples.back().position, {0, 2.5, 0}, 0.02));
}

TEST(Mesh, AircraftTakeOffFromItAsFromAPlane) {
    Scene scene = flightOf(jet({0, 31, -40}, 0), 4);
    scene.aircraft[0].inputs = {{0, 1.0, {}, {}, 1.0, Stunt::none, {}}};
    scene.obstacles[0].position.y = 30;
    const Track expected = simulate(scene).tracks[0];
    scene.obstacles = {terrain(20, 2000, [](double, double) { return 30.0; })};
    const Track track = simulate(scene).tracks[0];
    EXPECT_TRUE(hasSameSamples(track, expected));
    EXPECT_TRUE(firstEvent(track, EventKind::takeoff));
}

TEST(Mesh, TheNavigatorClearsAMountainAndAPlainFlightHitsIt) {
    Scene scene = flightOf(jet({0, 60, -900}, 40), 70);
    scene.obstacles = {terrain(
        60, 4000, [](double x, double z) { return std::max(0.0, 200 - 2 * std::hypot(x, z)); })};
    EXPECT_TRUE(firstEvent(simulate(scene).tracks[0], EventKind::crash));
    scene.aircraft[0] = piloted(scene.aircraft[0], {{0, 60, 900}});
    const Track track = simulate(scene).tracks[0];
    EXPECT_FALSE(firstEvent(track, EventKind::crash));
    EXPECT_TRUE(firstEvent(track, EventKind::waypoint));
}

}  // namespace
}  // namespace arcwright::test
