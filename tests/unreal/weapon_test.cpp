#include "scene/launch.h"
#include "scene/shots.h"
#include "simulation/damage.h"
#include "support/exports.h"
#include "support/fights.h"
#include "unreal/game.h"

namespace arcwright::test {
namespace {

// Every shot that the editor has, at 60 frames a second, until its first contact.
void expectSameShots(const Scene& scene) {
    Game game(scene);
    game.startAll();
    game.play(scene.world.duration);
    for (const Track& track : simulate(scene).tracks) {
        ASSERT_NE(game.actorOf(track.name), nullptr) << track.name;
        if (findNamed(scene.aircraft, track.name)) continue;
        const Body& body = *findNamed(scene.bodies, withoutShotNumber(track.name));
        if (body.ending.atFirstHit && firstEvent(track, EventKind::end)) {
            EXPECT_TRUE(isNear(inScene(game.actorOf(track.name)->GetActorLocation()),
                               track.samples.back().position, 0.002))
                << track.name;
        }
        // One that lands within a few frames has no step in common with them.
        if (stepsInFreeFlight(track) >
            std::llround(track.samples[0].time / scene.world.timestep) + 5) {
            EXPECT_LT(game.greatestDistance(track, stepsInFreeFlight(track)), 0.002) << track.name;
        }
    }
}

TEST(UnrealWeapon, FiresTheEditorsOwnPelletsAndBomblets) {
    for (const char* name : {"shotgun", "cluster-bomb", "bomb-run"}) expectSameShots(preset(name));
    expectSameShots(example("shotgun-through-a-doorway"));
}

TEST(UnrealWeapon, KeepsDelaysIntervalsAndEveryCue) {
    Body shell = ball({0, 2, 0}, {9, 12, 3});
    shell.name = "shell";
    shell.motion = MotionKind::velocityFirst;
    shell.restitution = 0.5;
    shell.ignoresBodies = true;
    shell.launchDelay = 0.13;
    shell.burst = {2, 0.5, 9};
    shell.spread = {3, 0.05};
    shell.ending.fuse = 3.5;
    Scene scene = sceneOf(Engine::physx, shell, {ground()});
    for (const LaunchCue cue :
         {LaunchCue::time, LaunchCue::apex, LaunchCue::contact, LaunchCue::end}) {
        Body& spark = scene.bodies.emplace_back(shell);
        spark.name = "spark " + std::to_string(scene.bodies.size());
        spark.velocity = {0, 8, 0};
        spark.launcher = {"shell", cue, 0.5};
        spark.launchDelay = cue == LaunchCue::time ? 0.0 : 0.1;
        spark.burst = {2, 0.06, 4};
    }
    scene.world.duration = 5.5;
    expectSameShots(scene);
}

TEST(UnrealWeapon, LaterShotsGoOnInTheSpreadsSequence) {
    Scene scene = sceneOf(Engine::physx, ball({0, 2, 0}, {20, 5, 0}));
    scene.bodies[0].spread = {5, 0.1};
    Game game(scene);
    UArcwrightWeaponComponent& weapon = game.weapon("ball");
    weapon.Fire();
    weapon.Fire();
    game.play(1);
    scene.bodies[0].burst.count = 2;
    for (const Track& track : simulate(scene).tracks)
        EXPECT_LT(game.greatestDistance(track), 0.001);
}

TEST(UnrealWeapon, ChargesByTheCurveAndCanInheritItsOwnersVelocity) {
    Scene scene = preset("charged-bow");
    Body& arrow = scene.bodies[0];
    arrow.spread = {};
    arrow.charge = {2, {0.2, 0.3, 0.9, 1}};
    Game game(scene);
    UArcwrightWeaponComponent& weapon = game.weapon(arrow.name);
    weapon.ComponentVelocity = inUnreal({0, 1, 3});
    weapon.bInheritsOwnerVelocity = true;
    weapon.FireCharged(0.9);
    game.play(0.3);
    arrow.velocity = arrow.velocity * chargeAfter(arrow.charge, 0.9) + glm::dvec3(0, 1, 3);
    EXPECT_LT(game.greatestDistance(simulate(scene).tracks[0]), 0.001);
}

TEST(UnrealWeapon, ATriggerKeepsItsRateAndRunsOutOfRounds) {
    Scene scene = flightOf(jet({0, 500, 0}, 40));
    scene.bodies = {gunOn("jet")};
    scene.bodies[0].burst.count = 15;
    Game game(scene);
    UArcwrightWeaponComponent& gun =
        game.weapon("jet's gun", FTransform(FQuat::Identity, {0, 0, 5000}));
    gun.SetTriggerHeld(true);
    game.play(1, 4);
    gun.SetTriggerHeld(false);
    EXPECT_EQ(gun.GetAmmunition(), 4);
    game.play(1);
    gun.Fire();
    gun.Fire();
    EXPECT_EQ(gun.GetAmmunition(), 3);
    gun.SetTriggerHeld(true);
    game.play(1);
    EXPECT_EQ(gun.GetAmmunition(), 0);
    gun.SetTriggerHeld(false);
    gun.Reload();
    EXPECT_EQ(gun.GetAmmunition(), 15);
}

TEST(UnrealWeapon, TakesShotsFromAPool) {
    Game game(preset("bazooka-in-wind"));
    UArcwrightProjectileMovement& pooled = game.projectile("bazooka in wind");
    pooled.bAutoLaunch = pooled.bDestroysOwnerAtEnd = false;
    std::vector<glm::dvec3> ends;
    pooled.OnEnded.AddLambda(
        [&](const FVector& location, const FHitResult&) { ends.push_back(inScene(location)); });
    UArcwrightWeaponComponent& weapon = game.weapon("bazooka in wind");
    weapon.TakeShot.StandInHandler = [&] { return pooled.GetOwner(); };
    for (int shot = 0; shot < 2; ++shot) {
        game.play(5);
        weapon.Fire();
    }
    game.play(5);
    EXPECT_EQ(game.actorOf("bazooka in wind#2"), nullptr);
    ASSERT_EQ(ends.size(), 2);
    EXPECT_TRUE(isNear(ends[1], ends[0], 0.001));
}

TEST(UnrealWeapon, AShotPassesItsShooterAndHurtsWhatItHits) {
    Body bullet = ball({0, 1, 0}, {0, 0, 80});
    bullet.radius = 0.02;
    bullet.damage.amount = 30;
    bullet.ending.atFirstHit = true;
    Game game(sceneOf(Engine::physx, bullet));
    AActor& shooter = game.ball({0, 1, 0.3}, 0.5);
    const AActor& victim = game.ball({0, 1, 10}, 0.5);
    auto& weapon = *NewObject<UArcwrightWeaponComponent>(&shooter);
    weapon.Design = game.design("ball");
    weapon.SetWorldLocation(inUnreal(bullet.position));
    weapon.RegisterComponent();
    weapon.Fire();
    game.play(1);
    EXPECT_EQ(game.damageTo(shooter), 0);
    EXPECT_EQ(game.damageTo(victim), 30);
}

TEST(UnrealWeapon, ABlastFallsOffAsInTheEditorAndWallsShield) {
    Body mine = ball({0, 1, 0}, {0, 0, 0});
    mine.radius = 0.1;
    mine.gravityScale = 0;
    mine.damage = {80, 1.5, 2};
    mine.ending = {false, 0.5, 6};
    Game game(sceneOf(Engine::physx, mine, {ground(), box("wall", {-2, 1, 0}, {0.2, 4, 2})}));
    const std::vector<glm::dvec3> places{{1, 1, 0}, {0, 0, 3}, {4, 2, 1}, {6.2, 1, 0}, {-3, 1, 0}};
    std::vector<const AActor*> victims;
    victims.reserve(places.size());
    for (const glm::dvec3& place : places) victims.push_back(&game.ball(place, 0.4));
    game.startAll();
    game.play(1);
    for (std::size_t index = 0; index < places.size(); ++index) {
        const double expected =
            blastDamageAt(*levelOf(game.scene), mine, mine.position, places[index]);
        EXPECT_EQ(expected > 0, index < 3);
        EXPECT_NEAR(game.damageTo(*victims[index]), expected, 1e-3) << index;
    }
}

}  // namespace
}  // namespace arcwright::test
