// The exported C# of bodies and weapons, held to the core.
#include "collision/collider.h"
#include "exchange/game_object.h"
#include "exchange/unity_player.h"
#include "exchange/weapon_cases.h"
#include "formats/files.h"
#include "scene/launch.h"
#include "scene/shots.h"
#include "scene/text.h"
#include "scene/world.h"
#include "simulation/damage.h"
#include "simulation/muzzle.h"
#include "simulation/predict.h"
#include "simulation/simulate.h"
#include "support/expect.h"
#include "support/recordings.h"
#include "support/scenes.h"
#include "tuning/free_path.h"

#include <nlohmann/json.hpp>

namespace arcwright::test {
namespace {

// One that is lopsided, and turned.
Body withShape(Body body, BodyShape shape) {
    const std::vector<glm::dvec3> wedge{
        {-0.3, -0.2, -0.1}, {0.4, -0.2, -0.2}, {0, 0.3, 0}, {0.1, -0.1, 0.4}, {0.2, 0.2, 0.1}};
    body.shape = shape;
    body.radius = 0.15;
    body.rotation = {20, 35, 50};
    if (shape == BodyShape::capsule) body.height = 0.9;
    if (shape == BodyShape::box) body.size = {0.3, 0.5, 0.2};
    if (shape == BodyShape::hull) {
        body.mesh = makeMesh({wedge.begin(), wedge.end()}, {{0, 1, 2}, {2, 3, 4}});
    } else if (shape == BodyShape::compound) {
        body.colliders = {{.position = {0.4, 0, 0}, .radius = 0.2},
                          {BodyShape::box, {-0.3, 0.1, 0}, {0, 0, 30}, 0.5, 2, {0.4, 0.2, 0.3}},
                          {.shape = BodyShape::hull, .position = {0, -0.3, 0}, .points = wedge}};
    }
    return body;
}

TEST_F(CSharp, FreeFlightHasTheCoresBits) {
    std::vector<Scene> scenes;
    Random random(6);
    for (const Engine engine : {Engine::physx, Engine::unity2d}) {
        for (const QFileInfo& file :
             QDir(sourcePath("tests/engines/cases/physx")).entryInfoList({"*.json"})) {
            const auto recorded = nlohmann::json::parse(readFile(file.filePath(), 10));
            if (recorded.at("kind") == "flight")
                scenes.emplace_back(readScene(recorded.at("scene").dump()).scene).world.engine =
                    engine;
        }
        for (int count = 0; count < 8; ++count) {
            // The core sums these as doubles, which an asset gives back only for a typed number.
            Scene& scene = scenes.emplace_back(randomFlight(engine, random));
            Body& body = scene.bodies[0];
            for (double* each : {&body.mass, &body.windResponse})
                *each = std::round(*each * 1e3) / 1e3;
            for (glm::dvec3* each : {&body.constantForce, &scene.world.wind})
                *each = glm::round(*each * 1e3) / 1e3;
        }
    }
    ASSERT_GT(scenes.size(), 40);
    for (const Scene& scene : scenes) ask(scene, {"flight 500"});
    for (std::size_t index = 0; const CSharpRows& rows : answers()) {
        const Track track = simulate(scenes[index++], {.steps = 500}).tracks[0];
        for (std::size_t step = 1; step <= 500; ++step) {
            ASSERT_EQ(glm::vec3(vectorAt(rows.at(step), 1)),
                      glm::vec3(track.samples[step].position))
                << "scene " << index << ", step " << step;
            ASSERT_EQ(glm::vec3(vectorAt(rows.at(step), 4)),
                      glm::vec3(track.samples[step].velocity));
        }
    }
}

TEST_F(CSharp, AirMotorsAndScriptMotionFlyAsInTheCore) {
    std::vector<Scene> scenes;
    for (const Engine engine : {Engine::physx, Engine::unity2d}) {
        for (const char* name : {"air", "scripted"}) {
            const Scene all = weaponCases(name, engine, engine == Engine::unity2d);
            for (const Body& body : all.bodies) scenes.emplace_back(all).bodies = {body};
        }
    }
    const auto pathOf = [](const CSharpRows& rows, std::size_t column) {
        std::vector<glm::dvec3> path;
        path.reserve(rows.size());
        for (const std::vector<double>& row : rows) path.push_back(vectorAt(row, column));
        return path;
    };
    for (const UnityBuild build : {UnityBuild::current, UnityBuild::old}) {
        for (const Scene& scene : scenes) {
            const QString steps = QString::number(stepCount(scene.world));
            ask(scene,
                {"flight " + steps, "run " + steps,
                 "line " + QString::number(scene.world.duration)},
                build);
        }
        const std::vector<CSharpRows> jobs = answers(build);
        for (std::size_t job = 0; Scene scene : scenes) {
            SCOPED_TRACE(scene.bodies[0].name + (isPlanar(scene.world) ? " in 2D" : " in 3D"));
            const Track track = simulate(scene).tracks[0];
            const double flight = deviationOf(jobs.at(job + 1), scene).greatest;
            EXPECT_LE(flight, 0.002);
            EXPECT_LE(lineError(pathOf(jobs.at(job + 2), 1), track), 0.002);
            RecordProperty(track.name + (isPlanar(scene.world) ? " in 2D" : " in 3D"),
                           quantityText(1000 * flight, "mm"));
            // The maths alone has the core's bits, and knows of no obstacle and no end.
            scene.obstacles.clear();
            scene.bodies[0].ending = {};
            const Track free = simulate(scene).tracks[0];
            for (std::size_t step = 0; const glm::dvec3& place : pathOf(jobs.at(job), 1)) {
                ASSERT_EQ(glm::vec3(place), glm::vec3(free.samples.at(step).position)) << step;
                ++step;
            }
            job += 3;
        }
    }
}

TEST_F(CSharp, AimingFollowsScriptMotionAndRefusesAirAndMotors) {
    const glm::dvec3 target(12, 4, 3);
    Scene scene = weaponCases("scripted", Engine::physx, false);
    const std::vector<Body> bodies = scene.bodies;
    for (const Body& body : std::span(bodies).first(2)) {
        scene.bodies = {body};
        ask(scene, {"aim high 40" + wordsOf(target) + wordsOf({})});
    }
    for (std::size_t index = 0; const CSharpRows& shot : answers()) {
        Body body = bodies[index++];
        const double time = shot.at(0).at(3);
        setLaunch(body, vectorAt(shot[0], 0));
        EXPECT_TRUE(isNear(FreePath(scene.world, body, time + 1).at(time), target, 0.01));
    }
    scene.bodies[0].air.model = DragModel::constant;
    ask(scene, {"aim high 40" + wordsOf(target) + wordsOf({})});
    EXPECT_THAT([&] { answers(); }, testing::ThrowsMessage<std::runtime_error>(
                                        testing::HasSubstr("air, a motor or a speed cap")));
}

TEST_F(CSharp, EveryShapeIsSweptAndEndsAtItsHitAsInTheCore) {
    std::vector<Scene> scenes;
    for (const Engine engine : {Engine::physx, Engine::unity2d}) {
        for (const BodyShape shape : {BodyShape::sphere, BodyShape::capsule, BodyShape::box,
                                      BodyShape::hull, BodyShape::compound}) {
            Body body = withShape(ball({0, 2, 0}, {14, 3, 1}), shape);
            Scene& falling = scenes.emplace_back(sceneOf(engine, body, {groundBox(0, 0)}));
            falling.world.duration = 2;
            falling.bodies[0].ending.atFirstHit = true;

            Scene bouncing = falling;
            bouncing.bodies[0] = body;
            bouncing.bodies[0].motion = MotionKind::velocityFirst;
            bouncing.bodies[0].restitution = 0.5;
            bouncing.obstacles.push_back(box("thin wall", {6, 5, 0}, {0.02, 10, 20}));
            scenes.push_back(bouncing);
        }
    }
    for (const Scene& scene : scenes) ask(scene, {"run 100", "line 2"});
    const std::vector<CSharpRows> jobs = answers();
    double worst = 0.0;
    for (std::size_t job = 0; const Scene& scene : scenes) {
        SCOPED_TRACE("scene " + std::to_string(job / 2));
        const double greatest = deviationOf(jobs.at(job++), scene).greatest;
        EXPECT_LE(greatest, 0.002);
        worst = std::max(worst, greatest);
        const Track track = simulate(scene).tracks[0];
        EXPECT_TRUE(isNear(vectorAt(jobs.at(job++).back(), 1),
                           placeOf(*firstEvent(track, EventKind::contact)), 0.002));
    }
    RecordProperty("greatest", quantityText(1000 * worst, "mm"));
}

TEST_F(CSharp, BurstsDelaysAndCuesLaunchAsInTheCore) {
    std::vector scenes{example("cluster-bomb-over-a-camp"), example("bomb-run-on-a-runway")};
    for (Scene& scene : scenes) scene.obstacles.resize(2);
    for (const Engine engine : {Engine::physx, Engine::unity2d}) {
        Body shell = ball({0, 2, 0}, {9, 9, 2});
        shell.motion = MotionKind::velocityFirst;
        shell.restitution = 0.5;
        shell.launchDelay = 0.3;
        shell.launch.impulse = {1, 2, 0};
        shell.burst = {2, 0.25, 4'000'000'000};
        shell.spread = {6, 0.1};
        shell.ending.fuse = 3.2;
        Scene& scene = scenes.emplace_back(sceneOf(engine, shell, {groundBox(0, 0)}));
        scene.world.duration = 4.5;
        for (const LaunchCue cue :
             {LaunchCue::time, LaunchCue::apex, LaunchCue::contact, LaunchCue::end}) {
            Body& spark = scene.bodies.emplace_back(ball({0, 0.3, 0}, {-1, 6, 1}));
            spark.name = "spark " + std::to_string(scene.bodies.size());
            spark.launcher = {shell.name, cue, 0.5};
            spark.launchDelay = cue == LaunchCue::time ? 0.4 : 0;
            spark.burst = {3, 0.06, 7};
            spark.spread.angle = 10;
            spark.ending.fuse = 0.3;
            spark.ignoresBodies = true;
        }
        scene.missiles = {seeker({0, 1, 0}, {-20, 30, 0})};
        scene.missiles[0].target.clear();
        scene.missiles[0].lifetime = 1;
        scene.missiles[0].launchDelay = 0.5;
        scenes.emplace_back(sceneOf(engine, elaborateBody())).world.gravity = {0, -14, 0};
        scenes.back().world.wind = {2, 0, -1};
        scenes.back().world.duration = 3;
    }
    for (const Scene& scene : scenes) askForRun(scene);
    for (std::size_t index = 0; const CSharpRows& rows : answers()) {
        SCOPED_TRACE("scene " + std::to_string(index));
        const Scene& scene = scenes[index++];
        const Deviation deviation = deviationOf(rows, scene);
        EXPECT_LE(deviation.greatest, 0.002);
        EXPECT_EQ(deviation.launched, trackCount(scene));
        RecordProperty("scene " + std::to_string(index),
                       quantityText(1000 * deviation.greatest, "mm"));
    }
}

TEST_F(CSharp, EachKindLeavesAlongItsMuzzle) {
    std::vector<Scene> scenes;
    for (const Engine engine : {Engine::physx, Engine::unity2d}) {
        scenes.push_back(sceneOf(engine, withShape(elaborateBody(), BodyShape::capsule)));
        scenes.emplace_back().world.engine = engine;
        scenes.back().missiles = {seeker({1, 2, 3}, {-30, 40, 0})};
    }
    scenes.push_back(flightOf(jet({0, 100, 0}, 40)));
    for (const Scene& scene : scenes) ask(scene, {"play FromAMuzzle"});
    for (std::size_t index = 0; const CSharpRows& rows : answers()) {
        Scene scene = scenes[index++];
        const World& world = scene.world;
        const glm::dvec3 place(5, 20, 0);
        const glm::dquat aim =
            orientationOf(isPlanar(world) ? glm::dvec3(0, 0, 110) : glm::dvec3(-20, 70, 0));
        for (Body& body : scene.bodies) {
            const GameBody own = gameObjectOf(world, body);
            body.position = place;
            body.velocity = aim * own.velocity;
            body.launch = {aim * own.launch.velocityChange, aim * own.launch.impulse,
                           aim * own.launch.force};
        }
        for (Missile& missile : scene.missiles) {
            missile.velocity = aim * gameObjectOf(world, missile).velocity;
            missile.position = place;
        }
        ASSERT_EQ(rows.size(), 3);
        for (const std::vector<double>& row : rows) {
            const glm::dvec3 there = vectorAt(row, 0);
            if (scene.aircraft.empty()) {
                EXPECT_TRUE(isNear(there, simulate(scene).tracks[0].samples[50].position, 0.002))
                    << index;
                continue;
            }
            // It levels off by itself.
            EXPECT_NEAR(aimOf(there - place).heading, 70, 0.01);
            EXPECT_NEAR(aimOf(there - place).elevation, 9, 1);
            EXPECT_NEAR(glm::distance(there, place), 40, 0.5);
        }
    }
}

TEST_F(CSharp, AWeaponGoesOnInItsSequenceWithChargeAndPassesThroughItsShooter) {
    Body pellet = ball({0, 5, 0}, {20, 4, 6});
    pellet.radius = 0.1;
    pellet.gravityScale = 0;
    pellet.launchDelay = 0.1;
    pellet.burst = {3, 0.04, 9};
    pellet.spread = {3, 0.05};
    pellet.charge = {1, {0.2, 0.7, 1}};
    pellet.launcher.inheritVelocity = 0.5;
    const Scene scene = sceneOf(Engine::physx, pellet);
    ask(scene, {"play TwoVolleys"});
    const CSharpRows rows = answers().at(0);
    ASSERT_EQ(rows.size(), 7);
    for (std::size_t shot = 0; shot < 6; ++shot) {
        const double charge = shot < 3 ? 1 : chargeAfter(pellet.charge, 0.3);
        EXPECT_EQ(rows[shot][0], shot);
        EXPECT_EQ(rows[shot][1], (shot < 3 ? 5 : 24) + 2 * (shot % 3));
        EXPECT_TRUE(isNear(
            vectorAt(rows[shot], 2),
            withDrawnSpread(scene.world, pellet, shot).velocity * charge + glm::dvec3(1.5, 0, 0),
            1e-4));
    }
    EXPECT_EQ(rows[6][0], 0) << "collisions";
}

TEST_F(CSharp, BlastsAndHitsHurtTheGamesOwnObjects) {
    Body grenade = ball({0, 3, 0}, {});
    grenade.radius = 0.1;
    grenade.gravityScale = 0;
    grenade.ending = {.fuse = 0.5, .blastRadius = 6};
    grenade.damage = {80, 2.5, 2};
    Body bullet = ball({12, 1, 0}, {-90, 0, 0});
    bullet.gravityScale = 0;
    bullet.radius = 0.02;
    bullet.motion = MotionKind::velocityFirst;
    bullet.ending.atFirstHit = true;
    bullet.damage.amount = 25;
    for (const Engine engine : {Engine::physx, Engine::unity2d}) {
        for (const Body& body : {grenade, bullet})
            ask(sceneOf(engine, body, {box("wall", {-1.5, 2, 0}, {0.2, 4, 4})}),
                {"play AmongDummies"});
    }
    const auto blastAt = [&](double x) {
        return testing::DoubleNear(blastDamageAt(grenade, std::hypot(x, 2.0)), 1e-4);
    };
    const std::vector<CSharpRows> plays = answers();
    for (const std::size_t first : {0U, 2U}) {
        EXPECT_THAT(plays.at(first).at(0), testing::ElementsAre(blastAt(2), blastAt(4), 0, 80, 0));
        EXPECT_THAT(plays.at(first + 1).at(0), testing::ElementsAre(0, 0, 0, 0, 25));
    }
}

TEST_F(CSharp, ALookFacesTheVelocityAndATriggerEndsAtItsHit) {
    Body arrow = ball({0, 2, 0}, {12, 6, 3});
    arrow.facesVelocity = true;
    arrow.ending.atFirstHit = true;
    ask(sceneOf(Engine::unity2d, arrow), {"play Facing"});
    const Scene scene = sceneOf(Engine::physx, arrow, {ground()});
    ask(scene, {"play Facing", "play AsATrigger"});
    const std::vector<CSharpRows> plays = answers();
    for (const CSharpRows& rows : std::span(plays).first(2))
        EXPECT_TRUE(isNear(vectorAt(rows.at(0), 0), glm::normalize(vectorAt(rows.at(1), 0)), 1e-5));
    EXPECT_TRUE(isNear(vectorAt(plays[2].at(0), 0),
                       simulate(scene).tracks[0].samples.back().position, 0.002));
    EXPECT_EQ(plays[2].at(1)[0], 0) << "it is removed after its end";
}

TEST_F(CSharp, TheAimingLineEndsAtTheFirstHit) {
    const Scene scene = example("grenade-round-a-wall");
    ask(scene, {"line 10"});
    const CSharpRows line = answers().at(0);
    const Track track = simulate(scene).tracks[0];
    EXPECT_TRUE(
        isNear(vectorAt(line.back(), 1), measureShot(track).landing.value().position, 0.001));
    EXPECT_TRUE(isNear(vectorAt(line.at(20), 1), track.samples[20].position, 1e-5));
}

TEST_F(CSharp, AimedShotsArrive) {
    Scene scene = sceneOf(Engine::physx, elaborateBody());
    scene.world.wind = {-1, 0, 2};
    const glm::dvec3 target(25, 4, 10);
    const glm::dvec3 motion(1, 0, -2);
    for (const char* way : {"time 1.37", "low 40", "high 40", "angle 50", "apex 15", "low 3"})
        ask(scene, {QString("aim ") + way + wordsOf(target) + wordsOf(motion)});
    const std::vector<CSharpRows> shots = answers();
    for (const CSharpRows& shot : std::span(shots).first(5)) {
        const double time = shot.at(0).at(3);
        setLaunch(scene.bodies[0], vectorAt(shot[0], 0));
        EXPECT_TRUE(isNear(FreePath(scene.world, scene.bodies[0], time + 1).at(time),
                           target + motion * time, 0.01));
    }
    EXPECT_NEAR(shots[0][0][3], 1.37, 1e-6);
    EXPECT_NEAR(glm::length(vectorAt(shots[1][0], 0)), 40, 1e-3);
    EXPECT_GT(shots[2][0][3], shots[1][0][3] + 1);
    EXPECT_NEAR(aimOf(vectorAt(shots[3][0], 0)).elevation, 50, 1e-3);
    EXPECT_NEAR(FreePath(scene.world, scene.bodies[0], 5).highest(), 15, 0.01);
    EXPECT_THAT(shots.at(5), testing::IsEmpty());
}

TEST_F(CSharp, AProjectileKeepsWhatTheGamesObjectHasAndBuildsWhatItLacks) {
    Scene scene = sceneOf(Engine::physx, withShape(elaborateBody(), BodyShape::compound));
    scene.bodies[0].angularVelocity = {};
    scene.bodies[0].layer = 4;
    ask(scene, {"play OnOwnObjects"});
    scene.world.maxAngularSpeed = 20;
    scene.bodies[0].continuous = false;
    scene.bodies[0].canSleep = true;
    ask(scene, {"play OnOwnObjects"});
    const std::vector<CSharpRows> plays = answers();
    EXPECT_THAT(plays[0].at(0), testing::ElementsAre(1, 1, 0, 1, 50, 9, 0));
    EXPECT_THAT(plays[1].at(0), testing::ElementsAre(1, 1, 0, 0, 20, 9, testing::Gt(0)));
    EXPECT_THAT(plays[0].at(1), testing::ElementsAre(3));
    EXPECT_TRUE(
        isNear(vectorAt(plays[0].at(2), 0), simulate(scene).tracks[0].samples[50].position, 0.002));
}

TEST_F(CSharp, TheLogOpens) {
    Scene scene = example("stunt-display");
    scene.aircraft[0].name = "=\"Ace\", one";
    ask(scene, {"log 300 " + path("log.csv")});
    answers();
    const Track logged = runOf(read("log.csv")).tracks.at(0);
    EXPECT_EQ(logged.name, scene.aircraft[0].name);
    EXPECT_TRUE(hasSameSamples(logged, simulate(scene, {.steps = 300}).tracks[0]));
}

}  // namespace
}  // namespace arcwright::test
