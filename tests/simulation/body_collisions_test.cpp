#include "scene/objects.h"
#include "scene/world.h"
#include "simulation/predict.h"
#include "simulation/simulate.h"
#include "support/box2d_crowd.h"
#include "support/expect.h"
#include "support/scenes.h"

namespace arcwright::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

// "ball" flies along x at "other", 3 m away, with no gravity.
Scene duel(Engine engine, BodyType first = BodyType::dynamic, BodyType second = BodyType::dynamic) {
    Scene scene = sceneOf(engine, ball({0, 0, 0}, {4, 0, 0}));
    scene.world.gravity = {0, 0, 0};
    scene.world.duration = 2;
    scene.bodies.push_back(ball({3.01, 0, 0}, {}));
    scene.bodies[1].name = "other";
    scene.bodies[0].type = first;
    scene.bodies[1].type = second;
    return scene;
}

std::ptrdiff_t contactsOf(const Track& track) {
    return std::ranges::count(track.events, EventKind::contact, &Event::kind);
}

class BodiesIn : public testing::TestWithParam<Engine> {};

TEST_P(BodiesIn, ElasticBallsKeepMomentumAndEnergy) {
    Scene scene = duel(GetParam());
    scene.bodies[0].restitution = scene.bodies[1].restitution = 1;
    scene.bodies[1].mass = 3;
    const auto tracks = simulate(scene).tracks;
    EXPECT_TRUE(isNear(tracks[0].samples.back().velocity, {-2, 0, 0}, 1e-3));
    EXPECT_TRUE(isNear(tracks[1].samples.back().velocity, {2, 0, 0}, 1e-3));
    for (const Track& track : tracks) {
        ASSERT_EQ(contactsOf(track), 1);
        EXPECT_NEAR(momentOf(*firstEvent(track, EventKind::contact)), 2.01 / 4, 1e-4);
    }
}

TEST_P(BodiesIn, AKinematicBodyPushesAndAStaticOneStands) {
    const auto pushed = simulate(duel(GetParam(), BodyType::kinematic)).tracks;
    EXPECT_TRUE(isNear(pushed[0].samples.back().position, {8, 0, 0}, 1e-4));
    EXPECT_GT(pushed[1].samples.back().position.x, 8.95);
    const auto stopped = simulate(duel(GetParam(), BodyType::dynamic, BodyType::stationary)).tracks;
    EXPECT_NEAR(stopped[0].samples.back().position.x, 2.01, 0.02);
    EXPECT_EQ(stopped[1].samples.back().position, stopped[1].samples[0].position);
}

TEST_P(BodiesIn, AStackStandsOnTheGround) {
    Scene scene = sceneOf(GetParam(), ball({0, 0.5, 0}, {}), {ground()});
    scene.world.duration = 4;
    scene.bodies.push_back(ball({0, 1.7, 0}, {}));
    scene.bodies[1].name = "top";
    const auto tracks = simulate(scene).tracks;
    EXPECT_NEAR(tracks[0].samples.back().position.y, 0.5, 0.025);
    EXPECT_NEAR(tracks[1].samples.back().position.y, 1.5, 0.04);
}

TEST_P(BodiesIn, ABodyThatTouchesNoOtherKeepsItsBits) {
    Scene scene = volley(2, 4);
    scene.world.engine = GetParam();
    const Track alone = simulate(scene).tracks[0];
    scene.bodies[1].position.x = -50;
    for (Body& body : scene.bodies) body.ignoresBodies = false;
    EXPECT_EQ(simulate(scene).tracks[0].samples.back().position, alone.samples.back().position);
}

INSTANTIATE_TEST_SUITE_P(Engines, BodiesIn, testing::ValuesIn(allEngines));

TEST(Bodies, KinematicContactsAreReportedOnlyIfAskedForIn2d) {
    for (const BodyType second : {BodyType::kinematic, BodyType::stationary}) {
        for (const auto& [engine, asks, contacts] : {std::tuple(Engine::box2d, -1, 0),
                                                     {Engine::box2d, 0, 1},
                                                     {Engine::box2d, 1, 1},
                                                     {Engine::physx, 0, 0}}) {
            Scene scene = duel(engine, BodyType::kinematic, second);
            if (asks >= 0)
                scene.bodies[static_cast<std::size_t>(asks)].fullKinematicContacts = true;
            const auto tracks = simulate(scene).tracks;
            EXPECT_EQ(contactsOf(tracks[0]), contacts);
            EXPECT_EQ(contactsOf(tracks[1]), contacts);
            EXPECT_TRUE(isNear(tracks[0].samples.back().position, {8, 0, 0}, 1e-4));
            EXPECT_EQ(tracks[1].samples.back().position, tracks[1].samples[0].position);
        }
    }
}

TEST(Bodies, ADuplicateIgnoresOtherBodiesAndATwinIsWarnedOf) {
    Scene scene = sceneOf(Engine::physx, ball({0, 0, 0}, {4, 0, 0}));
    duplicateObjects(scene, {"ball"});
    EXPECT_TRUE(scene.bodies[1].ignoresBodies);
    EXPECT_THAT(simulate(scene).warnings, testing::IsEmpty());
    scene.bodies[1].ignoresBodies = false;
    EXPECT_THAT(simulate(scene).warnings, Contains(HasSubstr("set one to ignore other bodies")));
}

TEST(Bodies, APileInOneSpotIsCutShortAndSaysSo) {
    Scene scene = volley(300, 0.1);
    for (Body& body : scene.bodies) body.ignoresBodies = false;
    const arcwright::Run run = simulate(scene);
    EXPECT_THAT(run.warnings, Contains(HasSubstr("too many bodies")));
    std::int64_t contacts = 0;
    for (const Track& track : run.tracks) contacts += contactsOf(track);
    EXPECT_LT(contacts / 2, 300 * 32 + 2000) << "of 44,850 pairs";
}

// The greatest distance of any body from its twin in the real Box2D.
double gapToRealBox2d(const Scene& scene) {
    const auto ours = simulate(scene).tracks;
    const auto real = pathsInRealBox2d(scene, static_cast<int>(stepCount(scene.world)));
    EXPECT_GT(contactsOf(ours[1]), 0);
    double gap = 0;
    for (std::size_t body = 0; body < real.size(); ++body) {
        for (std::size_t step = 0; step < real[body].size(); ++step) {
            gap = std::max(gap,
                           glm::distance(real[body][step], ours[body].samples[step + 1].position));
        }
    }
    return gap;
}

Scene randomDuel(Random& random, BodyType second) {
    Scene scene = duel(Engine::box2d, BodyType::dynamic, second);
    scene.world.timestep = 1.0 / 60;
    scene.world.gravity.y = second == BodyType::dynamic ? -9.81 : -0.5;
    scene.bodies[0].velocity = {random.between(4, 15), 0, 0};
    scene.bodies[1].position.y = random.between(-0.5, 0.5);
    scene.bodies[1].velocity.x = random.between(-4, 0);
    for (Body& body : scene.bodies) {
        body.mass = random.between(0.3, 5);
        body.radius = random.between(0.35, 0.8);
        body.restitution = random.between(0.1, 0.9);
        body.friction = random.between(0, 0.8);
        body.linearDamping = random.between(0, 0.3);
        body.angularDamping = random.between(0, 0.5);
        body.angularVelocity.z = random.between(-400, 400);
    }
    return scene;
}

TEST(Bodies, FollowTheRealBox2d) {
    Random random(41);
    for (const BodyType second : {BodyType::dynamic, BodyType::kinematic, BodyType::stationary}) {
        const double tolerance = second == BodyType::kinematic ? 0.002 : 1e-4;
        for (int trial = 0; trial < 100; ++trial)
            EXPECT_LT(gapToRealBox2d(randomDuel(random, second)), tolerance);
    }
    std::vector<double> gaps(100);
    for (double& gap : gaps) {
        Scene scene = randomDuel(random, BodyType::dynamic);
        scene.obstacles = {groundBox(0, 0.4)};
        for (Body& body : scene.bodies) body.position.y = body.radius + 0.005;
        gap = gapToRealBox2d(scene);
    }
    std::ranges::sort(gaps);
    EXPECT_LT(gaps[94], 0.02);
    EXPECT_LT(gaps[99], 0.1);
}

TEST(Ending, AtTheFirstHitItStaysWhereItTouched) {
    Scene scene = sceneOf(Engine::physx, ball({0, 2, 0}, {6, 6, 0}), {ground(1, 0)});
    const Impact impact = firstEvent(simulate(scene).tracks[0], EventKind::contact)->impact.value();
    scene.bodies[0].ending.atFirstHit = true;
    const Track track = simulate(scene).tracks[0];
    EXPECT_EQ(track.samples.size(), 501);
    EXPECT_TRUE(isNear(track.samples.back().position, impact.position, 1e-6));
    EXPECT_EQ(track.samples.back().speed, 0);
    EXPECT_EQ(track.events.back().kind, EventKind::end);
    EXPECT_EQ(track.events.back().other, "ground");
    EXPECT_TRUE(
        isNear(predict(scene, scene.bodies[0], 500).back().position, impact.position, 1e-6));
}

TEST(Ending, AGrazeJustAfterTheApexIsAHit) {
    Random random(6);
    for (int trial = 0; trial < 50; ++trial) {
        Scene scene = sceneOf(Engine::physx, ball({0, 0.5, 0}, {20, random.between(0.2, 0.5), 0}),
                              {ground()});
        scene.bodies[0].ending.atFirstHit = true;
        EXPECT_LT(simulate(scene).tracks[0].samples.back().position.x, 3) << trial;
    }
}

TEST(Ending, AFuseEndsItAndThenItTouchesNothing) {
    Scene scene = duel(Engine::box2d);
    scene.world.timestep = 0.0166666;
    scene.bodies[1].ending.fuse = 0.25;
    const auto tracks = simulate(scene).tracks;
    EXPECT_EQ(tracks[1].events.back().step, 15);
    EXPECT_EQ(contactsOf(tracks[0]), 0);
}

TEST(Ending, ItStillGivesItsBlowToTheBodyThatItHits) {
    Scene scene = duel(Engine::box2d);
    scene.bodies[0].ending.atFirstHit = true;
    const auto tracks = simulate(scene).tracks;
    EXPECT_TRUE(isNear(tracks[0].samples.back().position, {2.01, 0, 0}, 1e-4));
    EXPECT_NEAR(tracks[1].samples.back().velocity.x, 2, 1e-4);
}

}  // namespace
}  // namespace arcwright::test
