#include "flight/model.h"
#include "support/events.h"
#include "support/expect.h"
#include "support/scenes.h"

namespace arcwright::test {
namespace {

using testing::ElementsAre;

Scene chaseOf(const Missile& missile, const glm::dvec3& position, const glm::dvec3& velocity) {
    Body target = ball(position, velocity);
    target.name = "jet";
    target.type = BodyType::kinematic;
    Scene scene = sceneOf(Engine::physx, target);
    scene.world.duration = 60;
    scene.missiles = {missile};
    return scene;
}

Event lastEventOf(const Scene& scene) { return simulate(scene).tracks.back().events.back(); }

TEST(Lead, HitsACrossingTargetEveryTimeAndSoonerThanPursuit) {
    for (unsigned seed = 0; seed < 300; ++seed) {
        Random random(seed);
        const double speed = random.between(100, 300);
        const glm::dvec3 position(random.between(-200, 200), random.between(-200, 200),
                                  random.between(600, 2000));
        const glm::dvec3 crossing = glm::normalize(glm::cross(position, random.vector(1)));
        Scene scene = chaseOf(seeker({0, 0, 0}, {0, 0, speed}), position,
                              crossing * speed * random.between(0.2, 0.85));
        const Event lead = lastEventOf(scene);
        scene.missiles[0].guidance = Guidance::pursuit;
        const Event pursuit = lastEventOf(scene);
        ASSERT_EQ(lead.kind, EventKind::hit) << "seed " << seed;
        EXPECT_TRUE(pursuit.kind == EventKind::miss || lead.step < pursuit.step) << "seed " << seed;
    }
}

TEST(Lead, HitsASlowerTargetFromAnyStartHoweverClose) {
    for (unsigned seed = 0; seed < 500; ++seed) {
        Random random(seed);
        const glm::dvec3 position = random.vector(150);
        const glm::dvec3 direction = glm::normalize(random.vector(1));
        const Scene scene =
            chaseOf(seeker({0, 0, 0}, {0, 0, 100}), position, direction * random.between(0, 80));
        EXPECT_EQ(lastEventOf(scene).kind, EventKind::hit) << "seed " << seed;
    }
}

TEST(Missile, KeepsItsSpeedAndItsTurnRateEvenForATargetDeadAstern) {
    const Track track =
        simulate(chaseOf(seeker({0, 0, 0}, {0, 0, 100}), {0, 0, -900}, {0, 0, 0})).tracks.back();
    EXPECT_EQ(track.events.back().kind, EventKind::hit);
    for (std::size_t step = 1; step < track.samples.size(); ++step) {
        const Sample& sample = track.samples[step];
        ASSERT_NEAR(glm::length(sample.velocity), 100, 1e-9);
        ASSERT_LE(glm::distance(sample.velocity, track.samples[step - 1].velocity),
                  100 * glm::radians(60.0) * 0.02);
        ASSERT_TRUE(isNear(sample.orientation * glm::dvec3(0, 0, 100), sample.velocity, 1e-3));
    }
}

TEST(Missile, HitsBetweenStepsAndEndsThere) {
    Missile missile = seeker({0, 0, 0}, {0, 0, 1000});  // 20 m a step
    missile.hitRadius = 1;
    const Track track = simulate(chaseOf(missile, {0, 0, 110}, {0, 0, 0})).tracks.back();
    EXPECT_EQ(track.events.at(0).step, 6);
    EXPECT_EQ(track.events[0].other, "jet");
    EXPECT_TRUE(isNear(track.events[0].position, {0, 0, 109}, 1e-9));
    EXPECT_EQ(track.samples.size(), 7);
}

TEST(Missile, ReportsTheClosestApproachOfAMiss) {
    Missile missile = seeker({0, 0, 0}, {0, 0, 100});
    missile.turnRate = 0;
    missile.lifetime = 5;
    const Track track = simulate(chaseOf(missile, {12, 0, 101}, {0, 0, 0})).tracks.back();
    ASSERT_EQ(track.events.size(), 1);
    EXPECT_EQ(track.events[0].kind, EventKind::miss);
    EXPECT_NEAR(track.events[0].distance, 12, 1e-9);
    EXPECT_DOUBLE_EQ(track.samples.back().time, 5);
}

TEST(Missile, WaitsForItsLaunchAndChasesAnAircraftThatFliesOn) {
    Scene scene = flightOf(jet({0, 300, 0}, 40));
    scene.missiles = {seeker({500, 10, 0}, {0, 120, 0})};
    scene.missiles[0].launchDelay = 2;
    const auto run = simulate(scene);
    EXPECT_EQ(run.tracks[1].samples.front().time, 2);
    const Event& hit = run.tracks[1].events.at(0);
    EXPECT_EQ(hit.kind, EventKind::hit);
    EXPECT_TRUE(isNear(hit.position, sampleAt(run.tracks[0], hit.time).position, 5 + 0.8));
    EXPECT_NEAR(run.tracks[0].samples.back().position.z, 2400, 1e-6);
}

TEST(Missile, EndsAtAnObstacle) {
    Scene scene = chaseOf(seeker({0, 0, 0}, {0, 0, 100}), {0, 0, 500}, {0, 0, 0});
    scene.obstacles = {box("cliff", {0, 0, 200}, {100, 100, 1})};
    EXPECT_THAT(eventNames(scene), ElementsAre("miss", "crash"));
}

}  // namespace
}  // namespace arcwright::test
