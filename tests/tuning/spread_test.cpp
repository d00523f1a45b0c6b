#include "tuning/spread.h"

#include "scene/world.h"
#include "simulation/simulate.h"
#include "support/expect.h"
#include "support/levels.h"
#include "support/scenes.h"
#include "track/measures.h"

#include <hwy/targets.h>

namespace arcwright::test {
namespace {

std::vector<Arrival> arrivalsOf(const Scene& scene, std::size_t shots,
                                const SpreadOptions& options) {
    Scatter scatter(scene, scene.bodies[0], options);
    scatter.fireUntil(shots);
    std::vector<Arrival> all;
    for (const std::vector<Arrival>& batch : scatter.batches())
        all.insert(all.end(), batch.begin(), batch.end());
    return all;
}

SpreadSummary summaryOf(const Scene& scene, std::size_t shots, const SpreadOptions& options = {}) {
    Scatter scatter(scene, scene.bodies[0], options);
    scatter.fireUntil(shots);
    return scatter.summary(targetOf(scene, scene.bodies[0]));
}

Scene yard(Engine engine, Random& random) {
    Scene scene = randomFlight(engine, random);
    Body& body = scene.bodies[0];
    body.type = BodyType::dynamic;
    body.position.y = random.between(0, 10);
    body.spread = {random.between(0, 25), random.between(0, 0.3)};
    body.ending.fuse = 3;
    body.outcome = OutcomeKind::impact;
    scene.obstacles = {ground(), terrain(12, 40, [](double x, double z) {
                           return 2 * std::sin(x / 3) * std::cos(z / 4);
                       })};
    scene.obstacles[0].rotation = random.vector(10);
    for (int index = 0; index < 6; ++index) {
        Obstacle& obstacle = scene.obstacles.emplace_back(
            box("box", random.vector(25), glm::abs(random.vector(15)) + 0.05));
        obstacle.rotation = random.vector(90);
        obstacle.radius = random.between(0.5, 6);
        if (index % 2) obstacle.shape = Shape::sphere;
    }
    return scene;
}

class SpreadIn : public testing::TestWithParam<Engine> {
protected:
    ~SpreadIn() override { hwy::SetSupportedTargetsForTest(0); }
};

TEST_P(SpreadIn, EveryVectorTargetGivesTheScalarBits) {
    Random random(7);
    for (int trial = 0; trial < 8; ++trial) {
        const Scene scene = yard(GetParam(), random);
        const std::vector<Arrival> scalar =
            arrivalsOf(scene, 300, {.threads = 1, .fire = fireOneByOne});
        hwy::SetSupportedTargetsForTest(0);
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            EXPECT_TRUE(arrivalsOf(scene, 300, {.threads = 1}) == scalar)
                << hwy::TargetName(target) << ", trial " << trial;
        }
    }
}

TEST_P(SpreadIn, WithNoSpreadEveryShotLandsWhereThePredictionDoes) {
    Body body = ball({0, 2, 0}, {8, 9, 3});
    body.linearDamping = 0.2;
    body.launch.impulse = {2, 1, 0};
    const Scene scene = sceneOf(GetParam(), body, {ground()});
    const SpreadSummary summary = summaryOf(scene, 100);
    EXPECT_TRUE(isNear(summary.mean,
                       measureShot(simulate(scene).tracks[0]).landing.value().position, 0.002));
    EXPECT_EQ(summary.radius95, 0);
}

// Each batch lands sooner than the last, where those before it flew on without a look.
TEST_P(SpreadIn, ABatchMayLandWhereEarlierOnesFoundNothing) {
    const Scene scene = sceneOf(GetParam(), ball({0, 2, 0}, {}), {ground()});
    const Volley volley = volleyOf(scene, scene.bodies[0], 10);
    std::vector<Float3> velocities;
    for (const float climb : {30.0F, 29.0F, 17.0F, 6.0F})
        velocities.insert(velocities.end(), ShotBatch::size, Float3{5, climb, 0});
    std::vector<Arrival> scalar(velocities.size());
    std::vector<Arrival> batched(velocities.size());
    fireOneByOne(volley, velocities, scalar);
    fireInBatches(volley, velocities, batched);
    EXPECT_TRUE(scalar.front().happens());
    EXPECT_TRUE(batched == scalar);
}

TEST(Spread, ShotsThatHoverCanBeGivenUpInFlight) {
    Scene scene = sceneOf(Engine::physx, ball({0, 1.0005, 0}, {0.001, 0, 0}), {ground()});
    scene.bodies[0].radius = 1;
    scene.bodies[0].gravityScale = 0;
    scene.bodies[0].ending.fuse = 100;
    for (const bool isGivenUp : {false, true}) {
        Scatter scatter(scene, scene.bodies[0], {.threads = 1});
        int questions = 0;  // the first comes before any shot
        scatter.fireUntil(100, [&] { return ++questions == 1 || !isGivenUp; });
        EXPECT_EQ(scatter.summary({}).landed, isGivenUp ? 0 : 100);
    }
}

INSTANTIATE_TEST_SUITE_P(Engines, SpreadIn, testing::ValuesIn(allEngines));

// A straight shot at a wall 100 m away.
Scene firingRange() {
    Body body = ball({0, 0, 0}, {50, 0, 0});
    body.gravityScale = 0;
    body.spread = {0.5, 0.05};
    return sceneOf(Engine::physx, body, {box("wall", {101, 0, 0}, {1, 100, 100})});
}

TEST(Spread, RadiiAndShareFollowRayleighsDistribution) {
    Scene scene = firingRange();
    const double sigma = 100 * glm::radians(0.5);
    scene.bodies[0].target = {
        .kind = TargetKind::point, .position = {100, 0, 0}, .track = {}, .radius = sigma};
    const SpreadSummary summary = summaryOf(scene, 100'000);
    EXPECT_TRUE(isNear(summary.mean, {100, 0, 0}, 0.01));
    EXPECT_NEAR(summary.radius50.value() / sigma, std::sqrt(-2 * std::log(0.5)), 0.01);
    EXPECT_NEAR(summary.radius95.value() / sigma, std::sqrt(-2 * std::log(0.05)), 0.02);
    EXPECT_NEAR(summary.hitShare.value(), 1 - std::exp(-0.5), 0.005);
}

TEST(Spread, RadiiAreTheExactPercentiles) {
    const Scene scene = firingRange();
    const SpreadSummary summary = summaryOf(scene, 5000);
    std::vector<double> distances;
    std::ranges::transform(arrivalsOf(scene, 5000, {}), std::back_inserter(distances),
                           [&](const Arrival& arrival) {
                               return glm::distance(toDouble(arrival.position), summary.mean);
                           });
    std::ranges::sort(distances);
    EXPECT_NEAR(summary.radius50.value(), distances[2499], 1e-5);
    EXPECT_NEAR(summary.radius95.value(), distances[4749], 1e-5);
}

TEST(Spread, DependsOnTheSeedButNotOnThreadsOrInstalments) {
    const Scene scene = firingRange();
    const SpreadSummary one = summaryOf(scene, 9000, {.threads = 1});
    EXPECT_EQ(summaryOf(scene, 9000, {.threads = 3}), one);
    EXPECT_NE(summaryOf(scene, 9000, {.seed = 2}), one);
    Scatter scatter(scene, scene.bodies[0], {});
    for (const std::size_t shots : {100U, 3000U, 9000U}) scatter.fireUntil(shots);
    EXPECT_EQ(scatter.summary({}), one);
}

TEST(Spread, StartingOnTheGroundIsNoImpactAndMissesAreCounted) {
    Scene scene = sceneOf(Engine::unreal, ball({0, 0.5, 0}, {9.81, 9.81, 0}), {ground()});
    EXPECT_TRUE(isNear(summaryOf(scene, 10).mean, {19.62, 0.5, 0}, 0.01));
    scene.obstacles.clear();
    EXPECT_EQ(summaryOf(scene, 10).landed, 0);
}

TEST(Spread, AStaticBodyStopsShotsAndToTouchItIsAHit) {
    Scene scene = firingRange();
    Body& dummy = scene.bodies.emplace_back(ball({10, 0, 0}, {}));
    dummy.name = "dummy";
    dummy.type = BodyType::stationary;
    scene.bodies[0].target = {.kind = TargetKind::track, .track = "dummy", .radius = 0.1};
    EXPECT_NEAR(summaryOf(scene, 500).mean.x, 9, 0.02);
    EXPECT_EQ(summaryOf(scene, 500).hitShare, 1);
}

TEST(Spread, TheHitMapHasBothArcs) {
    const Scene scene = sceneOf(Engine::unreal, ball({0, 0.5, 0}, {16, 12, 0}), {ground()});
    const HitMap map = hitMapOf(scene, scene.bodies[0],
                                steadyTarget({400 * std::sin(glm::radians(60.0)) / 9.81, 0.5, 0}));
    const auto at = [&](double angle) {
        return map.distances[HitMap::rows / 2 * HitMap::columns +
                             static_cast<std::size_t>(angle / 90 * HitMap::columns)];
    };
    EXPECT_LT(at(30), 0.5);
    EXPECT_LT(at(60), 0.5);
    EXPECT_GT(at(45), 5);
}

}  // namespace
}  // namespace arcwright::test
