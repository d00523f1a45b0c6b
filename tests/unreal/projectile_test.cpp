#include "ArcwrightSubsystem.h"
#include "Projectiles/ArcwrightProjectile.h"
#include "Projectiles/ArcwrightShapeComponent.h"
#include "scene/launch.h"
#include "scene/world.h"
#include "support/exports.h"
#include "unreal/game.h"

namespace arcwright::test {
namespace {

glm::dvec3 placeOf(const UActorComponent& component) {
    return inScene(component.GetOwner()->GetActorLocation());
}

FTransform poseAt(const glm::dvec3& position, double yaw, double pitch = 0) {
    return {FQuat(FVector::UpVector, glm::radians(yaw)) *
                FQuat(FVector::RightVector, -glm::radians(pitch)),
            inUnreal(position)};
}

// Where it first touches anything.
void watchLanding(UProjectileMovementComponent& movement, std::optional<glm::dvec3>& landing) {
    const auto note = [&landing](const FHitResult& hit, auto...) {
        landing = landing.value_or(inScene(hit.Location));
    };
    movement.OnProjectileBounce.AddLambda(note);
    movement.OnProjectileStop.AddLambda(note);
}

// Unreal's own component, on a ball of the row's radius.
UProjectileMovementComponent& stockProjectile(Game& game, const Body& body) {
    auto& movement =
        *NewObject<UProjectileMovementComponent>(&game.ball(body.position, body.radius));
    movement.RegisterComponent();
    game.design(body.name).GetRow<FArcwrightProjectileRow>(L"")->ApplyTo(movement);
    return movement;
}

double distanceInWholeRun(const Scene& scene, double hertz, bool pullsBack) {
    Game game(scene);
    game.world.bStandInPullsBackHits = pullsBack;
    game.startAll();
    game.play(scene.world.duration, hertz);
    return game.greatestDistance(simulate(scene).tracks[0]);
}

TEST(UnrealProjectile, TheGrenadeAndTheBazookaLandAsInTheEditorAtAnyFrameRate) {
    for (const auto& [name, missOfStock] : {std::pair("grenade", 2.0), {"bazooka-in-wind", 20.0}}) {
        const Scene scene = preset(name);
        const glm::dvec3 expected =
            firstEvent(simulate(scene).tracks[0], EventKind::contact)->impact->position;
        for (const double hertz : {10, 30, 60, 144}) {
            Game game(scene);
            std::optional<glm::dvec3> landing;
            watchLanding(game.projectile(scene.bodies[0].name), landing);
            game.play(4.5, hertz);
            EXPECT_TRUE(isNear(landing.value(), expected, 0.001)) << name << hertz;
        }
        Game game(scene);
        std::optional<glm::dvec3> landing;
        watchLanding(stockProjectile(game, scene.bodies[0]), landing);
        game.play(4.5);
        EXPECT_FALSE(isNear(landing.value(), expected, missOfStock)) << name;
    }
}

TEST(UnrealProjectile, FliesByTheStepOfEveryEngineWithAirLiftAndMotor) {
    for (const Engine engine : allEngines) {
        Scene scene = sceneOf(engine, elaborateBody());
        scene.world.wind = {-2, 0.5, 1};
        scene.world.air = {1.1, {3, -0.5, 2}, 330};
        const auto variant = [&](const char* name) -> Body& {
            Body& body = scene.bodies.emplace_back(elaborateBody());
            body.name = name;
            return body;
        };
        variant("ball").air = {DragModel::constant, 0.3, 0, 0.4, 0.8};
        scene.bodies.back().angularVelocity = {300, -900, 4000};
        variant("rocket").motor = {120.5, 0.25, 1.5};
        scene.bodies.back().maxSpeed = 30;
        variant("bullet").air = {DragModel::g7, 0.3, 0.02, 0.25};
        setLaunch(scene.bodies.back(), {700, 20, 0});
        variant("arrow").motion = MotionKind::moveFirst;
        scene.bodies.back().air = {DragModel::g1, 0.3, 0.02, 0.01, 0.5};
        variant("bolt").motion = MotionKind::velocityFirst;
        variant("lift").type = BodyType::kinematic;
        scene.bodies.back().position.y = 30;
        variant("bead").constraints = {1U << 1};
        variant("wall").type = BodyType::stationary;
        scene.bodies.back().position.y = -50;

        scene.world.duration = 2;
        Game game(scene);
        game.startAll();
        game.play(2, 144);
        for (const Track& track : simulate(scene).tracks) {
            // Havok rounds the mass by up to 0.4%.
            EXPECT_LT(game.greatestDistance(track), engine == Engine::havok ? 0.1 : 0.002)
                << idOf(engine) << ' ' << track.name;
        }
    }
}

// The profile and the stand-in's component are written apart, from the same description.
TEST(UnrealProjectile, BouncesAndSlidesAsTheUnrealProfileDoes) {
    Random random(3);
    for (int trial = 0; trial < 12; ++trial) {
        Body body = ball({0, random.between(1, 3), 0},
                         {random.between(8, 20), random.between(0, 8), random.between(-2, 2)});
        body.restitution = random.between(0, 0.6);
        body.friction = random.between(0.05, 0.3);
        Scene scene = sceneOf(Engine::unreal, body, {ground()});
        if (trial % 2 == 1) scene.obstacles.push_back(box("wall", {20, 0, 0}, {1, 20, 40}));
        scene.world.timestep = 1.0 / 60;
        scene.world.duration = 8;
        EXPECT_LT(distanceInWholeRun(scene, trial % 3 == 0 ? 144 : 60, false), 0.005) << trial;
    }
}

TEST(UnrealProjectile, ScriptMotionBouncesAsInTheEditorAtAnyFrameRate) {
    for (const MotionKind motion : {MotionKind::velocityFirst, MotionKind::moveFirst}) {
        Scene scene = preset("grenade");
        scene.obstacles.push_back(box("wall", {15, 0, 0}, {0.02, 20, 40}));
        Body& body = scene.bodies[0];
        body.motion = motion;
        body.restitution = 0.5;
        body.friction = 0.2;
        body.ending = {};
        for (const double hertz : {30, 50, 144}) {
            EXPECT_LT(distanceInWholeRun(scene, hertz, true), 0.002) << hertz;
        }
    }
}

TEST(UnrealProjectile, LaunchesAlongItsOwnForwardFromWhereItIsPut) {
    Scene scene = preset("grenade");
    Game game(scene);
    UArcwrightProjectileMovement& shot = game.projectile("grenade", FTransform::Identity);
    const FTransform muzzle = poseAt({7, 30, -4}, 125, 20);
    shot.GetOwner()->SetActorLocationAndRotation(muzzle.GetLocation(), muzzle.GetRotation());
    game.play(1);
    scene.bodies[0].position = {7, 30, -4};
    scene.bodies[0].velocity = velocityOf({glm::length(scene.bodies[0].velocity), 20, 125});
    EXPECT_LT(game.greatestDistance(simulate(scene).tracks[0]), 0.001);
}

TEST(UnrealProjectile, ALevelYawOfMinus90PutsASideViewAlongX) {
    Scene scene = preset("bazooka-in-wind");
    scene.world.engine = Engine::box2d;
    scene.bodies[0].velocity.x *= -1;
    Game game(scene);
    game.world.GetSubsystem<UArcwrightSubsystem>()->LevelYaw = -90;
    const AActor& actor = *game.projectile(scene.bodies[0].name).GetOwner();
    game.play(2);
    const glm::dvec3 expected = simulate(scene).tracks[0].samples[100].position;
    EXPECT_LT(FVector::Dist(actor.GetActorLocation(), FVector(expected.x, 0, expected.y) * 100),
              0.1);
    EXPECT_GT(actor.GetActorQuat().RotateVector(FVector::UpVector).Z, 0);
}

TEST(UnrealProjectile, HasItsDesignsShape) {
    Body hammer = ball({0, 3, 0}, {6, 4, 2});
    hammer.shape = BodyShape::compound;
    hammer.colliders = {{.shape = BodyShape::capsule, .radius = 0.04, .height = 1.2},
                        {.shape = BodyShape::box,
                         .position = {0, 0.6, 0},
                         .rotation = {0, 25, 0},
                         .size = {0.5, 0.1, 0.2}}};
    hammer.rotation = {10, 40, 130};
    hammer.ending.atFirstHit = true;
    const Scene scene = sceneOf(Engine::physx, hammer, {ground()});
    Game game(scene);
    const UArcwrightProjectileMovement& shot = game.projectile("ball");
    game.play(2);
    EXPECT_TRUE(isNear(placeOf(shot), simulate(scene).tracks[0].samples.back().position, 0.002));
    EXPECT_FALSE(IsValid(shot.GetOwner()));
}

TEST(UnrealProjectile, FliesAgainAfterItHasStoppedAndEnded) {
    Scene scene = preset("grenade");
    scene.bodies[0].ending.fuse = 6;
    Game game(scene);
    UArcwrightProjectileMovement& shot = game.projectile("grenade");
    shot.bDestroysOwnerAtEnd = false;
    std::vector<double> endTimes;
    shot.OnEnded.AddLambda([&](auto...) { endTimes.push_back(game.world.GetTimeSeconds()); });
    game.play(5.5, 50);
    EXPECT_TRUE(shot.HasStoppedSimulation());
    EXPECT_FALSE(shot.IsSpent());
    game.play(1.5, 50);
    EXPECT_TRUE(shot.IsSpent());
    EXPECT_FALSE(shot.IsComponentTickEnabled());

    const glm::dvec3 rest = placeOf(shot);
    shot.Launch();
    game.play(7, 50);
    EXPECT_TRUE(isNear(placeOf(shot), rest, 1e-6));
    EXPECT_THAT(endTimes, testing::Pointwise(testing::DoubleNear(1e-4), {6.0, 13.0}));
}

TEST(UnrealProjectile, CanBeLaunchedAgainFromItsOwnEnd) {
    Game game(preset("bazooka-in-wind"));
    UArcwrightProjectileMovement& shot = game.projectile("bazooka in wind");
    std::vector<glm::dvec3> ends;
    shot.OnEnded.AddLambda([&](const FVector& location, const FHitResult&) {
        ends.push_back(inScene(location));
        shot.Launch();
    });
    game.play(8);
    ASSERT_EQ(ends.size(), 2);
    EXPECT_TRUE(isNear(ends[1], ends[0], 0.001));
    EXPECT_FALSE(shot.GetOwner()->IsHidden());
}

TEST(UnrealProjectile, ApplyToRelaunchesUnrealsOwnComponentAfterAStop) {
    Game game(preset("bazooka-in-wind"));
    UProjectileMovementComponent& movement = stockProjectile(game, game.scene.bodies[0]);
    game.play(5);
    ASSERT_TRUE(movement.HasStoppedSimulation());
    game.design("bazooka in wind").GetRow<FArcwrightProjectileRow>(L"")->ApplyTo(movement);
    game.play(1);
    EXPECT_GT(placeOf(movement).y, 13);
}

TEST(UnrealProjectile, TakesTheGamesOwnVelocityAndForce) {
    Game game(sceneOf(Engine::unreal, ball({0, 0, 0}, {5, 0, 0})));
    UArcwrightProjectileMovement& shot = game.projectile("ball");
    shot.LaunchWithVelocity({100, 0, 0});
    shot.ProjectileGravityScale = 0;
    for (int frame = 0; frame < 20; ++frame) {
        shot.AddForce({0, 0, 200});
        game.play(0.05, 20);
    }
    EXPECT_TRUE(isNear(placeOf(shot), {0, 1, 1}, 1e-4));
}

}  // namespace
}  // namespace arcwright::test
