// Seeded random scenes, run through the real Box2D and Bullet libraries and through our profiles.
#include "simulation/predict.h"
#include "simulation/simulate.h"
#include "support/expect.h"
#include "support/real_engines.h"
#include "support/scenes.h"

namespace arcwright::test {
namespace {

glm::vec3 inSpace(const Scene& scene, const native::Vector& v) {
    return {v[0], v[1], scene.world.engine == Engine::box2d ? 0.0F : v[2]};
}

Scene randomThrow(Engine engine, Random& random) {
    const double combined = random.between(0.5, 0.8);
    const double restitution = engine == Engine::bullet ? std::sqrt(combined) : combined;
    const double friction = random.chance(0.5) ? random.between(0.1, 0.8) : 0.0;
    Body body = ball({0, random.between(1, 4), 0},
                     {random.between(1, 8), random.between(2, 7), random.between(-3, 3)});
    body.radius = random.between(0.25, 0.6);
    body.mass = random.between(0.2, 5);
    body.linearDamping = random.between(0, 0.2);
    body.angularDamping = random.between(0, 0.2);
    body.restitution = restitution;
    body.friction = friction;
    Scene scene = sceneOf(engine, body, {groundBox(restitution, friction)});
    scene.world.timestep = random.chance(0.5) ? 0.02 : 1.0 / 60.0;
    return scene;
}

// The largest distance from the real engine, up to the step of the third contact.
double errorToThirdContact(const Scene& scene) {
    constexpr int steps = 400;
    const Track track = simulate(scene, {.steps = steps}).tracks.front();
    std::int64_t through = steps;
    int contacts = 0;
    for (const Event& event : track.events) {
        if (event.kind == EventKind::contact && ++contacts == 3) through = event.step;
    }
    EXPECT_GT(contacts, 0);
    const std::vector<native::Row> rows = realWorldOf(scene, static_cast<int>(through))->shoot();
    double worst = 0.0;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const glm::dvec3 real = inSpace(scene, rows[index].position);
        worst = std::max(worst, glm::distance(track.samples[index + 1].position, real));
    }
    return worst;
}

// Now and then a contact falls on a threshold and lands on another step, so contacts are judged by
// how many of 200 scenes stay within the tolerance of the engine's recorded cases.
template <typename MakeScene>
void expectNineteenInTwentyWithin(double tolerance, MakeScene makeScene) {
    std::vector<double> errors;
    for (unsigned seed = 0; seed < 200; ++seed) {
        Random random(seed);
        errors.push_back(errorToThirdContact(makeScene(random)));
    }
    std::ranges::sort(errors);
    EXPECT_LT(errors[errors.size() / 2], tolerance / 10);
    EXPECT_LT(errors[errors.size() * 19 / 20], tolerance);
}

class RealEngine : public testing::TestWithParam<Engine> {};

TEST_P(RealEngine, FliesTheSameBits) {
    constexpr int steps = 500;
    for (unsigned seed = 0; seed < 200; ++seed) {
        Random random(seed);
        const Scene scene = randomFlight(GetParam(), random);
        const auto points = predict(scene, scene.bodies[0], steps + 1);
        const auto rows = realWorldOf(scene, steps)->shoot();
        for (std::size_t step = 1; step <= steps; ++step) {
            ASSERT_EQ(points[step].position, inSpace(scene, rows[step - 1].position))
                << "seed " << seed << ", step " << step;
            ASSERT_EQ(points[step].velocity, inSpace(scene, rows[step - 1].velocity))
                << "seed " << seed << ", step " << step;
        }
    }
}

TEST_P(RealEngine, BouncesAlikeOnFlatGround) {
    expectNineteenInTwentyWithin(GetParam() == Engine::box2d ? 0.01 : 0.1,
                                 [](Random& random) { return randomThrow(GetParam(), random); });
}

TEST_P(RealEngine, BouncesAlikeOffTiltedBoxesAndSpheres) {
    expectNineteenInTwentyWithin(GetParam() == Engine::box2d ? 0.01 : 0.1, [](Random& random) {
        Scene scene = randomThrow(GetParam(), random);
        Body& body = scene.bodies[0];
        body.position = {random.between(-1, 1), 7, 0};
        body.velocity = random.vector(1);
        Obstacle target = box("target", {0, 3, 0}, {4, 1, 4});
        target.shape = random.chance(0.5) ? Shape::box : Shape::sphere;
        target.rotation = {0, 0, random.between(-40, 40)};
        target.radius = random.between(1, 2);
        target.restitution = body.restitution;
        target.friction = body.friction;
        scene.obstacles.push_back(target);
        return scene;
    });
}

INSTANTIATE_TEST_SUITE_P(Libraries, RealEngine, testing::Values(Engine::box2d, Engine::bullet),
                         [](const auto& info) {
                             return info.param == Engine::box2d ? "Box2D" : "Bullet";
                         });

}  // namespace
}  // namespace arcwright::test
