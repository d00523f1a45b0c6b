#include "scene/launch.h"
#include "scene/world.h"
#include "support/expect.h"
#include "support/scenes.h"
#include "tuning/charge.h"
#include "tuning/drop_table.h"
#include "tuning/engine_comparison.h"
#include "tuning/fit.h"
#include "tuning/goals.h"
#include "tuning/port.h"
#include "tuning/release_point.h"

namespace arcwright::test {
namespace {

Scene grenadeThrow() {
    Body grenade = ball({0, 1.6, 0}, {9, 6, 0});
    grenade.radius = 0.15;
    grenade.restitution = 0.5;
    grenade.friction = 0.6;
    grenade.angularDamping = 2;
    grenade.ending = {false, 3, 4};
    return sceneOf(Engine::physx, grenade, {ground(0.5, 0.6)});
}

Scene bombRun() {
    Scene scene = flightOf(jet({0, 120, 0}, 60), 15);
    Body& bomb = scene.bodies.emplace_back(ball({0, -1, 0}, {}));
    bomb.mass = 100;
    bomb.launcher.object = "jet";
    bomb.air.model = DragModel::constant;
    bomb.ending = {true, 0, 10};
    bomb.target = {TargetKind::point, {0, 0.5, 500}, {}, "", 2};
    return scene;
}

glm::dvec3 endOf(const Scene& scene) { return simulate(scene).tracks[0].samples.back().position; }

double figureOf(const Scene& scene, Figure figure) {
    return FigureEvaluator(scene).measure("ball", figure).value.value();
}

TEST(AimInAir, EveryKindOfRequestArrives) {
    Random random(7);
    for (int trial = 0; trial < 12; ++trial) {
        Body body = ball({0, 1, 0}, velocityOf({random.between(25, 70), random.between(25, 55),
                                                random.between(-180, 180)}));
        body.radius = 0.1;
        body.air = {.model = trial % 3 == 0 ? DragModel::g7 : DragModel::constant,
                    .ballisticCoefficient = 0.02,
                    .magnus = 1.0 * (trial % 2)};
        body.angularVelocity = random.vector(200);
        if (trial % 4 == 1) body.motor = {10, 0.2, 0.5};
        Scene scene = sceneOf(trial % 2 == 0 ? Engine::physx : Engine::godot4, body);
        scene.world.air.velocity = {random.between(-5, 5), 0, random.between(-5, 5)};
        const Track known = simulate(scene).tracks[0];
        const Event& apex = *firstEvent(known, EventKind::apex);
        const double time = 1.7 * apex.time;
        const glm::dvec3 point = sampleAt(known, time).position;
        const Aim own = aimOf(body.velocity);
        std::vector<double> angles;
        for (const AimRequest& request : std::vector<AimRequest>{
                 {.speed = 1.1 * own.speed},
                 {.speed = 1.1 * own.speed, .arc = Arc::high},
                 {.by = AimBy::angle, .angle = own.elevation},
                 {.by = AimBy::time, .time = time},
                 {.by = AimBy::apex, .apex = apex.position.y},
                 {.by = AimBy::apexAndTime, .time = time, .apex = apex.position.y + 2}}) {
            const AimResult result = aim(scene, body, steadyTarget(point), request);
            ASSERT_TRUE(result.arrives())
                << trial << " by " << static_cast<int>(request.by) << ": " << result.problem;
            Scene aimed = scene;
            aimed.world.duration = 30;
            apply(*result.shot, aimed.bodies[0]);
            EXPECT_TRUE(isNear(sampleAt(simulate(aimed).tracks[0], result.shot->time).position,
                               point, 0.01));
            angles.push_back(aimOf(result.shot->velocity).elevation);
        }
        EXPECT_GT(angles[1], angles[0] + 5);
        EXPECT_NEAR(angles[2], own.elevation, 1e-3);
        EXPECT_THAT(aim(scene, body, steadyTarget(point * 9.0), {.speed = own.speed}).problem,
                    testing::HasSubstr("more speed"));
    }
}

TEST(Outcome, AGrenadeIsAimedByItsExplosionEvenBehindAWall) {
    Scene scene = grenadeThrow();
    const glm::dvec3 point(12, 0.15, 0);
    for (const AimRequest& request :
         std::vector<AimRequest>{{.by = AimBy::angle, .angle = 30}, {.speed = 11}}) {
        apply(aim(scene, scene.bodies[0], steadyTarget(point), request).shot.value(),
              scene.bodies[0]);
        EXPECT_TRUE(isNear(endOf(scene), point, 0.05));
    }
    scene.obstacles.push_back(box("wall", {7, 20, -8}, {1, 40, 19}));
    scene.obstacles.push_back(box("bank", {10, 20, 5}, {40, 40, 1}));
    scene.obstacles.back().restitution = 0.9;
    apply(aim(scene, scene.bodies[0], steadyTarget(point), {.by = AimBy::nothing}).shot.value(),
          scene.bodies[0]);
    EXPECT_TRUE(isNear(endOf(scene), point, 0.25));
    EXPECT_THAT(simulate(scene).tracks[0].events,
                testing::Contains(testing::Field(&Event::other, "bank")));
}

TEST(Outcome, SpreadCompareAndGoalsFollowIt) {
    Scene scene = grenadeThrow();
    Body& body = scene.bodies[0];
    const glm::dvec3 end = endOf(scene);
    const glm::dvec3 impact = measureShot(simulate(scene).tracks[0]).landing.value().position;
    const auto meanOf = [&] {
        Scatter scatter(scene, body, {});
        scatter.fireUntil(100);
        return scatter.summary({}).mean;
    };
    EXPECT_TRUE(isNear(meanOf(), end, 1e-4));
    const Variant inGodot = compareEngines(scene, body, std::array{Engine::godot4})[0];
    EXPECT_EQ(inGodot.miss, inGodot.finalMiss);

    body.target = {TargetKind::point, impact, {}, "", 1};
    scene.goals = {{"ball", Figure::hitsTarget, {}, {}, {}},
                   {"ball", Figure::hitsTarget, {}, {}, {}, OutcomeKind::impact},
                   {"ball", Figure::range, impact.x - 0.01, impact.x + 0.01, {}},
                   {"ball", Figure::range, end.x - 0.1, end.x + 0.1, {}, OutcomeKind::end}};
    FigureEvaluator evaluator(scene);
    const auto isMet = [](bool wanted) { return testing::Field(&Verdict::isMet, wanted); };
    EXPECT_THAT(checkGoals(scene, evaluator),
                testing::ElementsAre(isMet(false), isMet(true), isMet(true), isMet(true)));

    body.outcome = OutcomeKind::impact;
    EXPECT_TRUE(isNear(meanOf(), impact, 1e-3));
    body.outcome = OutcomeKind::rest;
    body.ending = {};
    scene.world.duration = 30;
    EXPECT_TRUE(isNear(meanOf(), endOf(scene), 0.02));
}

TEST(Damage, FallsOffAndIsBlockedByObstacles) {
    Scene scene = grenadeThrow();
    Body& body = scene.bodies[0];
    body.damage = {100, 1, 1};
    body.target = {TargetKind::point, endOf(scene) + glm::dvec3(0, 0, 2.5), {}, "", 1};
    EXPECT_NEAR(figureOf(scene, Figure::damage), 50, 1e-3);
    body.damage.falloff = 2;
    body.burst.count = 3;
    EXPECT_NEAR(figureOf(scene, Figure::damage), 25, 1e-3);
    EXPECT_NEAR(figureOf(scene, Figure::expectedDamage), 75, 1e-2);
    body.spread = {0, 0.1};
    EXPECT_THAT(figureOf(scene, Figure::expectedDamage),
                testing::AllOf(testing::Gt(5), testing::Lt(50)));
    scene.obstacles.push_back(box("cover", {20, 1, 1.5}, {40, 2, 0.2}));
    EXPECT_EQ(figureOf(scene, Figure::damage), 0);
    EXPECT_EQ(figureOf(scene, Figure::expectedDamage), 0);
}

TEST(Damage, IsExpectedOfAShotThatStrikesAnotherBody) {
    Body round = ball({0, 5, 0}, {20, 0, 0});
    round.radius = 0.1;
    round.gravityScale = 0;
    round.spread.angle = 0.01;
    round.ending.atFirstHit = true;
    round.damage.amount = 30;
    round.target = {TargetKind::track, {}, {}, "drum", 0.2};
    Scene scene = sceneOf(Engine::physx, round, {ground()});
    Body& drum = scene.bodies.emplace_back(ball({10, 5, 0}, {}));
    drum.name = "drum";
    drum.radius = 1;
    drum.type = BodyType::stationary;
    EXPECT_NEAR(figureOf(scene, Figure::hitShare), 100, 1e-9);
    EXPECT_NEAR(figureOf(scene, Figure::expectedDamage), 30, 1e-9);
}

TEST(Launcher, PassesItsOwnSpreadOnToItsShots) {
    Scene scene = sceneOf(Engine::physx, ball({}, {}), {ground()});
    scene.bodies[0].launcher = {.object = "shell", .on = LaunchCue::apex};
    Body& shell = scene.bodies.emplace_back(ball({0, 1, 0}, {20, 20, 0}));
    shell.name = "shell";
    shell.ignoresBodies = true;
    EXPECT_NEAR(figureOf(scene, Figure::radius50), 0, 1e-6);
    shell.spread.angle = 3;
    EXPECT_GT(figureOf(scene, Figure::radius50), 1);
}

TEST(BombRun, PortSaysThatAStickLeavesOnOtherSteps) {
    Scene scene = bombRun();
    scene.bodies[0].burst = {.count = 4, .interval = 0.02};
    EXPECT_THAT(portScene(scene, Engine::godot4, 1.0 / 30, false).unmatched,
                testing::Contains(testing::HasSubstr("a launch falls on a step")));
}

TEST(BombRun, TheReleasePointHitsAndAStickDoesTheDamageOfEachBomb) {
    Scene scene = bombRun();
    Body& bomb = scene.bodies[0];
    bomb.launchDelay = releasePointOf(scene, bomb, targetOf(scene, bomb).value()).value().delay;
    EXPECT_TRUE(isNear(endOf(scene), bomb.target.position, 0.7));
    EXPECT_NEAR(figureOf(scene, Figure::flightTime), 5.1, 0.2);

    bomb.burst = {5, 0.5};
    bomb.damage = {100, 10};
    bomb.launchDelay = releasePointOf(scene, bomb, targetOf(scene, bomb).value()).value().delay;
    EXPECT_EQ(figureOf(scene, Figure::expectedDamage), 100);
}

TEST(BombRun, AShotFromAnAircraftIsAimedInItsAxes) {
    Scene scene = bombRun();
    scene.aircraft[0].heading = 30;
    Body& shot = scene.bodies[0];
    shot.launchDelay = 2;
    const AimResult result =
        aim(scene, shot, steadyTarget({200, 20, 300}, {5, 0, 0}), {.speed = 150});
    apply(result.shot.value(), shot);
    EXPECT_NEAR(glm::length(shot.velocity), 150, 1e-3);
    const double arrival = 2 + result.shot->time;
    EXPECT_TRUE(isNear(sampleAt(simulate(scene).tracks[0], arrival).position,
                       {200 + 5 * arrival, 20, 300}, 0.01));
}

TEST(Rifle, IsZeroedAndItsTableIsInEachUnit) {
    Body rifle = ball({0, 1.5, 0}, {0, 0, 808});
    rifle.air = {.model = DragModel::g1, .ballisticCoefficient = 0.462};
    World world;
    world.timestep = 0.001;
    world.air.velocity = {4, 0, 0};
    const Sight sight{0.05, 3};
    apply(zeroAt(world, rifle, sight, 100).shot.value(), rifle);
    const std::vector<DropRow> rows = dropTable(world, rifle, sight, std::array{100.0, 500.0, 1e5});
    ASSERT_EQ(rows.size(), 2);
    EXPECT_NEAR(rows[0].drop, 0, 1e-3);
    EXPECT_NEAR(rows[1].drop, 2.552 + 0.05 - 5 * (0.0794 + 0.05), 0.02);
    EXPECT_NEAR(rows[1].drift, 4 * (0.77516 - 500.0 / 808), 0.01);  // Didion's lag rule
    EXPECT_NEAR(rows[1].lead, 3 * 0.77516, 0.01);
    EXPECT_NEAR(inUnit(0.1, 100, DropUnit::mils), 1, 1e-6);
    EXPECT_NEAR(inUnit(0.0290888, 100, DropUnit::moa), 1, 1e-5);
}

TEST(ChargeCurve, IsSolvedSoThatRangeIsEvenInHoldTime) {
    Scene scene = sceneOf(Engine::physx, ball({0, 1.5, 0}, {40, 20, 0}), {ground()});
    Body& bow = scene.bodies[0];
    bow.air = {.model = DragModel::constant, .area = 0.01};
    bow.charge.time = 2;
    EXPECT_EQ(chargeAfter(bow.charge, 1), 0.625);
    bow.charge.curve = evenChargeCurve(scene, bow).curve;
    const std::vector<ChargeRow> rows = chargeTable(scene, bow, 8);
    const double shortest = rows.front().flight.landing.value().range;
    const double longest = rows.back().flight.landing.value().range;
    for (const auto& [hold, flight] : rows)
        EXPECT_NEAR(flight.landing.value().range, std::lerp(shortest, longest, hold / 2),
                    0.01 * longest);
}

TEST(FitInAir, FindsTheDragThatTheDesignLacks) {
    const Scene design = sceneOf(Engine::physx, ball({0, 2, 0}, {30, 25, 0}), {ground(0.5)});
    Scene game = design;
    game.bodies[0].radius = 0.5;
    game.bodies[0].air = {.model = DragModel::constant, .dragCoefficient = 0.04};
    game.bodies[0].gravityScale = 1.4;
    for (const double noise : {0.0, 0.01}) {
        Track log = simulate(game).tracks[0];
        Random random(3);
        for (Sample& sample : log.samples) sample.position += random.vector(noise);
        const Fit fit = fitToRecording(design.world, design.bodies[0], {&log}, false).fit.value();
        EXPECT_THAT(fit.findings.front(),
                    testing::StartsWith("This log has drag that the design lacks"));
        EXPECT_EQ(fit.own.air.model, DragModel::constant);
        EXPECT_NEAR(fit.own.air.dragCoefficient, 0.04, 0.001);
        EXPECT_NEAR(fit.own.gravityScale, 1.4, 0.01);
        EXPECT_EQ(fit.own.linearDamping, 0);
        EXPECT_NEAR(fit.span.to, measureShot(log).landing.value().time, 0.06);
    }
}

TEST(FitInAir, TellsOneDragTableFromAnother) {
    Scene design = sceneOf(Engine::physx, ball({0, 2, 0}, {900, 20, 0}));
    design.world.duration = 2;
    design.bodies[0].air.model = DragModel::g1;
    Scene game = design;
    game.bodies[0].air = {.model = DragModel::g7, .ballisticCoefficient = 0.15};
    const Track log = simulate(game).tracks[0];
    apply(fitToRecording(design.world, design.bodies[0], {&log}, false).fit.value().own,
          design.bodies[0]);
    EXPECT_EQ(design.bodies[0].air.model, DragModel::g7);
    EXPECT_NEAR(design.bodies[0].air.ballisticCoefficient, 0.15, 0.001);
}

TEST(PortInAir, KeepsAFlightWithDragAndSaysWhatIsLeftOfARockets) {
    Scene scene = sceneOf(Engine::physx, ball({0, 2, 0}, {20, 10, 0}), {ground()});
    scene.bodies[0].air = {.model = DragModel::constant, .area = 0.03};
    EXPECT_TRUE(portScene(scene, Engine::rapier, 0.01).flightsMatch());
    scene.bodies[0].motor = {30, 0.2, 0.6};
    const Port port = portScene(scene, Engine::rapier, 0.02);
    EXPECT_LT(port.bodies[0].missAfter, port.bodies[0].missBefore / 3);
    EXPECT_THAT(port.unmatched, testing::Contains(testing::HasSubstr("in free flight")));
}

}  // namespace
}  // namespace arcwright::test
