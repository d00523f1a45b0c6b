#include "tuning/aim.h"

#include "scene/launch.h"
#include "scene/world.h"
#include "simulation/simulate.h"
#include "support/expect.h"
#include "support/real_engines.h"
#include "support/scenes.h"
#include "support/units.h"
#include "tuning/free_path.h"
#include "tuning/range_table.h"

namespace arcwright::test {
namespace {

using testing::HasSubstr;

Scene windy(Engine engine, Random& random) {
    Body body = ball(random.vector(10), random.vector(10));
    body.mass = random.between(0.1, 10);
    body.linearDamping = random.chance(0.2) ? 0 : random.between(0, 0.6);
    body.gravityScale = random.between(0.7, 2);
    body.constantForce = random.vector(1) * body.mass;
    body.launch = {random.vector(5), random.vector(5), random.vector(50)};
    Scene scene = sceneOf(engine, body);
    scene.world.timestep = 1.0 / random.between(30, 120);
    scene.world.wind = random.vector(2);
    return scene;
}

Track flightWith(Scene scene, const Shot& shot) {
    apply(shot, scene.bodies[0]);
    scene.world.duration = shot.time + 0.1;
    return simulate(scene).tracks[0];
}

// A target that some shot of the body does reach, and each way of asking for that shot.
struct Challenge {
    TargetPath target;
    std::vector<AimRequest> requests;
};

Challenge challengeIn(const Scene& scene, Random& random) {
    const Aim aim{random.between(15, 45), random.between(25, 70),
                  isPlanar(scene.world) ? 90 : random.between(-180, 180)};
    const double rise = ClosedForm(scene.world, scene.bodies[0]).peakTime(velocityOf(aim));
    const Shot known{velocityOf(aim), scene.bodies[0].gravityScale,
                     rise * random.between(1.3, 2.2)};
    const Track track = flightWith(scene, known);
    const double apex = measureShot(track).apex;
    const glm::dvec3 drift =
        random.chance(0.5) ? inWorld(scene.world, random.vector(3)) : glm::dvec3(0);
    return {steadyTarget(sampleAt(track, known.time).position - drift * known.time, drift),
            {{.speed = aim.speed * 1.02},
             {.speed = aim.speed * 1.02, .arc = Arc::high},
             {.by = AimBy::angle, .angle = aim.elevation},
             {.by = AimBy::time, .time = known.time},
             {.by = AimBy::apex, .apex = apex},
             {.by = AimBy::apexAndTime, .time = known.time, .apex = apex + 2}}};
}

class AimIn : public testing::TestWithParam<Engine> {};

TEST_P(AimIn, EveryKindOfRequestArrivesWithinACentimetre) {
    Random random(11);
    for (int trial = 0; trial < 12; ++trial) {
        const Scene scene = windy(GetParam(), random);
        const auto [target, requests] = challengeIn(scene, random);
        for (const AimRequest& request : requests) {
            SCOPED_TRACE(testing::Message()
                         << "trial " << trial << " by " << static_cast<int>(request.by));
            const AimResult result = aim(scene, scene.bodies[0], target, request);
            ASSERT_TRUE(result.arrives()) << result.problem;
            const Shot& shot = *result.shot;
            const Track track = flightWith(scene, shot);
            EXPECT_TRUE(isNear(sampleAt(track, shot.time).position, target.at(shot.time), 0.003));
            const Aim got = aimOf(shot.velocity);
            switch (request.by) {
                case AimBy::speed: EXPECT_NEAR(got.speed, request.speed, 1e-4); break;
                case AimBy::angle: EXPECT_NEAR(got.elevation, request.angle, 1e-4); break;
                case AimBy::apexAndTime:
                    EXPECT_NEAR(measureShot(track).apex, request.apex, 0.005);
                    [[fallthrough]];
                case AimBy::nothing:
                case AimBy::time: EXPECT_EQ(shot.time, request.time); break;
                case AimBy::apex: EXPECT_NEAR(measureShot(track).apex, request.apex, 0.003); break;
            }
        }
    }
}

TEST_P(AimIn, ArtilleryRangesAreMetDespiteFloat32) {
    Random random(3);
    for (int trial = 0; trial < 6; ++trial) {
        const Scene scene = sceneOf(GetParam(), ball({0, 2, 0}, {}));
        const glm::dvec3 point =
            inWorld(scene.world,
                    {random.between(400, 700), random.between(-50, 50), random.between(-400, 400)});
        const AimResult result = aim(scene, scene.bodies[0], steadyTarget(point),
                                     {.speed = 95, .arc = trial % 2 ? Arc::high : Arc::low});
        ASSERT_TRUE(result.arrives()) << result.problem;
        EXPECT_TRUE(isNear(sampleAt(flightWith(scene, *result.shot), result.shot->time).position,
                           point, 0.01));
    }
}

INSTANTIATE_TEST_SUITE_P(Engines, AimIn, testing::ValuesIn(allEngines));

TEST(Aim, SolvedShotsArriveInTheRealBox2dAndBullet) {
    Random random(29);
    for (int trial = 0; trial < 40; ++trial) {
        Scene scene = windy(trial % 2 ? Engine::box2d : Engine::bullet, random);
        scene.bodies[0].position = inWorld(scene.world, scene.bodies[0].position);
        const auto [target, requests] = challengeIn(scene, random);
        for (const AimRequest& request : requests) {
            const AimResult result = aim(scene, scene.bodies[0], target, request);
            ASSERT_TRUE(result.arrives()) << result.problem;
            Scene solved = scene;
            apply(*result.shot, solved.bodies[0]);
            const double steps = result.shot->time / scene.world.timestep;
            const std::vector<native::Row> rows =
                realWorldOf(solved, static_cast<int>(steps) + 1)->shoot();
            const auto at = [](const native::Row& row) {
                return glm::dvec3(row.position[0], row.position[1], row.position[2]);
            };
            const glm::dvec3 arrival =
                glm::mix(at(rows[rows.size() - 2]), at(rows.back()), steps - std::floor(steps));
            EXPECT_TRUE(isNear(arrival, target.at(result.shot->time), 0.01)) << trial;
        }
    }
}

class AimOverGround : public testing::Test {
protected:
    AimResult at(const glm::dvec3& point, const AimRequest& request) {
        return aim(scene, scene.bodies[0], steadyTarget(point), request);
    }

    Scene scene = sceneOf(Engine::unreal, ball({0, 1, 0}, {5, 5, 0}), {ground()});
};

TEST_F(AimOverGround, TheLimitWorksWhenItIsTypedInOtherUnits) {
    // 31.16 m/s is 102.2 ft/s, and 102 would fall short.
    const ChosenUnits feet(UnitSystem::imperial);
    EXPECT_EQ(at({99, 1, 0}, {.speed = 80 * 0.3048}).problem,
              "needs at least 103 ft/s, which is 23 ft/s more");
    EXPECT_TRUE(at({99, 1, 0}, {.speed = 103 * 0.3048}).arrives());
}

TEST_F(AimOverGround, SaysWhichLimitFailsAndTheFigureThenWorks) {
    // On the true parabola, 99 m takes sqrt(99 * 9.81) = 31.16 m/s.
    EXPECT_EQ(at({99, 1, 0}, {.speed = 20}).problem,
              "needs at least 31.2 m/s, which is 11.2 m/s more");
    EXPECT_TRUE(at({99, 1, 0}, {.speed = 31.2}).arrives());
    EXPECT_THAT(at({10, 11, 0}, {.by = AimBy::angle, .angle = 30}).problem,
                HasSubstr("at least 45.1°"));
    EXPECT_THAT(at({10, 8, 0}, {.by = AimBy::apex, .apex = 5}).problem,
                HasSubstr("apex of at least 8"));
    EXPECT_THAT(at({10, 8, 0}, {.by = AimBy::time, .time = 200}).problem, HasSubstr("to 120 s"));
    scene.world.engine = Engine::box2d;
    EXPECT_THAT(at({300, 1, 0}, {.by = AimBy::time, .time = 1}).problem,
                HasSubstr("caps speed at 100 m/s"));
    scene.world.engine = Engine::bullet;
    scene.bodies[0].linearDamping = 1;
    EXPECT_THAT(at({3, 1, 0}, {.speed = 20}).problem, HasSubstr("damping"));
}

TEST_F(AimOverGround, AimsThroughASpeedCap) {
    scene.world.engine = Engine::box2d;
    const AimResult result = at({300, 1, 0}, {.speed = 150});
    ASSERT_TRUE(result.arrives()) << result.problem;
    EXPECT_TRUE(isNear(sampleAt(flightWith(scene, *result.shot), result.shot->time).position,
                       {300, 1, 0}, 0.01));
}

TEST_F(AimOverGround, WithoutGravityTheShotIsStraight) {
    scene.bodies[0].gravityScale = 0;
    EXPECT_NEAR(at({30, 41, 0}, {.speed = 10}).shot.value().time, 5, 1e-3);
    EXPECT_THAT(at({30, 1, 0}, {.by = AimBy::apex, .apex = 5}).problem, HasSubstr("no apex"));
}

TEST_F(AimOverGround, StraightUp) {
    EXPECT_TRUE(at({0, 11, 0}, {.speed = 20}).arrives());
    EXPECT_TRUE(at({0, 11, 0}, {.by = AimBy::angle, .angle = 90}).arrives());
}

TEST_F(AimOverGround, ABlockedArcNamesTheObstacleAndOffersTheOther) {
    scene.obstacles.push_back(box("wall", {15, 4, 0}, {1, 8, 10}));
    const AimResult result = at({30, 1, 0}, {.speed = 22});
    EXPECT_EQ(result.shot.value().blockedBy, "wall");
    EXPECT_THAT(result.problem, HasSubstr("the high arc at that speed is clear"));
    EXPECT_EQ(result.otherArc.value().velocity,
              at({30, 1, 0}, {.speed = 22, .arc = Arc::high}).shot.value().velocity);
}

TEST_F(AimOverGround, ATargetOnTheGroundIsNotBlockedByIt) {
    const AimResult result = at({30, 0, 0}, {.speed = 22});
    EXPECT_TRUE(result.arrives()) << result.problem;
    EXPECT_THAT(result.remark, HasSubstr("radius"));
    EXPECT_EQ(at({30, -3, 0}, {.speed = 22}).shot.value().blockedBy, "ground");
}

TEST_F(AimOverGround, AllowsForBeingPushedOutOfWhatItStartsIn) {
    scene.world.engine = Engine::box2d;
    scene.bodies[0].position.y = 0.2;
    const AimResult result = at({20, 5, 0}, {.by = AimBy::time, .time = 1.4});
    ASSERT_TRUE(result.arrives()) << result.problem;
    EXPECT_TRUE(isNear(sampleAt(flightWith(scene, *result.shot), 1.4).position, {20, 5, 0}, 0.01));
}

TEST_F(AimOverGround, LeadsAnAircraftOnItsRoute) {
    scene.aircraft.push_back(piloted(jet({-100, 60, 50}, 40), {{200, 80, 200}}));
    scene.bodies[0].target = {.kind = TargetKind::track, .track = "jet"};
    const AimResult result =
        aim(scene, scene.bodies[0], targetOf(scene, scene.bodies[0]).value(), {.speed = 90});
    ASSERT_TRUE(result.arrives()) << result.problem;
    apply(*result.shot, scene.bodies[0]);
    const auto tracks = simulate(scene).tracks;
    EXPECT_TRUE(isNear(sampleAt(tracks[0], result.shot->time).position,
                       sampleAt(tracks[1], result.shot->time).position, 0.01));
}

TEST(RangeTable, FollowsTheParabolaWithOrWithoutGround) {
    Scene scene = sceneOf(Engine::unreal, ball({0, 0.5, 0}, {0, 0, 20}), {ground()});
    for (const char* surface : {"ground", ""}) {
        const auto rows = rangeTable(scene, scene.bodies[0], Varied::angle,
                                     usualValues(scene.world, scene.bodies[0], Varied::angle));
        ASSERT_EQ(rows.size(), 17);
        for (const RangeRow& row : rows) {
            const double angle = glm::radians(row.angle);
            EXPECT_NEAR(row.landing.value().range, 400 * std::sin(2 * angle) / 9.81, 0.01);
            EXPECT_NEAR(row.landing->time, 40 * std::sin(angle) / 9.81, 0.001);
            EXPECT_NEAR(row.apex, 0.5 + 200 * std::pow(std::sin(angle), 2) / 9.81, 0.001);
            EXPECT_EQ(row.landing->surface, surface);
        }
        scene.obstacles.clear();
    }
}

}  // namespace
}  // namespace arcwright::test
