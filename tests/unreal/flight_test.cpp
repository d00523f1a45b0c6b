#include "simulation/predict.h"
#include "support/exports.h"
#include "support/fights.h"
#include "unreal/game.h"

namespace arcwright::test {
namespace {

using FlightEvents = std::vector<std::pair<EventKind, double>>;

// Its events as the editor names them, with their times.
void watchEvents(Game& game, UArcwrightAircraftComponent& aircraft, FlightEvents& events) {
    aircraft.OnFlightEvent.AddLambda([&](EArcwrightFlightEvent event) {
        using enum EventKind;
        constexpr std::array kinds{takeoff,         touchdown, stall, waypoint,
                                   waypointSkipped, landed,    crash, destroyed};
        events.emplace_back(kinds.at(static_cast<std::size_t>(event)), game.world.GetTimeSeconds());
    });
}

// Returns the greatest distance of any aircraft or missile from its track, until it is destroyed or
// decoyed. Rounds and flares tick with the frame, so those moments may be a step off.
double expectSameEvents(const Scene& scene, double seconds) {
    Game game(scene);
    game.startAll();
    std::map<std::string, FlightEvents> events;
    for (UArcwrightAircraftComponent* each : TObjectRange<UArcwrightAircraftComponent>())
        watchEvents(game, *each,
                    events[StandInUtf8(*each->Design.GetRow<FArcwrightRow>(L"")->DisplayName)]);
    game.play(scene.world.duration);
    double greatest = 0;
    for (const Track& track : simulate(scene).tracks) {
        if (!findNamed(scene.aircraft, track.name) && !findNamed(scene.missiles, track.name))
            continue;
        const auto parting = std::ranges::find_if(track.events, [](const Event& event) {
            return event.kind == EventKind::decoyed || event.kind == EventKind::destroyed;
        });
        const std::int64_t lastStep = parting == track.events.end() ? 1'000'000 : parting->step - 1;
        if (!track.samples.empty())
            greatest = std::max(greatest, game.greatestDistance(track, lastStep));
        if (!events.contains(track.name)) continue;
        const FlightEvents& found = events[track.name];
        EXPECT_EQ(found.size(), track.events.size()) << track.name;
        for (std::size_t index = 0; index < std::min(found.size(), track.events.size()); ++index) {
            EXPECT_EQ(found[index].first, track.events[index].kind) << track.name;
            EXPECT_NEAR(found[index].second, track.events[index].time, seconds) << track.name;
        }
    }
    return greatest;
}

TEST(UnrealFlight, RoutesStuntsAndMissilesAreTheEditors) {
    for (const char* name : {"circuit-and-landing", "stunt-display", "lead-against-pursuit"})
        EXPECT_LT(expectSameEvents(example(name), 0.04), 0.005) << name;
}

TEST(UnrealFlight, TheNavigatorGoesRoundATowerAndTheClassicPilotDrawsItsOwnThrottle) {
    Scene scene = flightOf(piloted(jet({0, 100, 0}, 40), {{0, 100, 900}}), 25);
    scene.obstacles.push_back(box("tower", {5, 200, 450}, {60, 400, 60}));
    Aircraft& classic =
        scene.aircraft.emplace_back(piloted(jet({900, 100, 0}, 40), {{1200, 200, 300}}));
    classic.name = "classic";
    classic.pilot.kind = PilotKind::classic;
    EXPECT_LT(expectSameEvents(scene, 0.04), 0.005);
}

TEST(UnrealFlight, TheNavigatorClimbsOverAMesh) {
    Scene scene = flightOf(piloted(jet({0, 60, 0}, 40), {{0, 80, 1400}}), 40);
    scene.aircraft[0].airframe.maxPitch = 20;
    Obstacle& ridge = scene.obstacles.emplace_back();
    ridge.name = "ridge";
    ridge.shape = Shape::mesh;
    ridge.mesh = makeMesh({{-3000, 0, 300},
                           {3000, 0, 300},
                           {-3000, 150, 700},
                           {3000, 150, 700},
                           {-3000, 0, 1100},
                           {3000, 0, 1100}},
                          {{0, 2, 1}, {1, 2, 3}, {2, 4, 3}, {3, 4, 5}});
    EXPECT_LT(expectSameEvents(scene, 0.04), 0.005);
}

TEST(UnrealFlight, FightsEndAsInTheEditor) {
    for (const Scene& scene :
         {example("dogfight-with-guns"), example("fighter-against-a-bomber"), furball(4, 25)})
        EXPECT_LT(expectSameEvents(scene, 0.04), 0.005);
}

TEST(UnrealFlight, IsFlownByHandAndTakesANewPoseAndRoute) {
    Scene scene = flightOf(jet({0, 300, 0}, 40), 3);
    Game game(scene);
    UArcwrightAircraftComponent& aircraft = game.aircraft("jet");
    aircraft.bAutopilot = false;
    aircraft.Controls.Throttle = 0.5;
    aircraft.Controls.Stunt = EArcwrightStunt::BreakLeft;
    game.play(3);
    scene.aircraft[0].inputs.emplace_back().throttle = 0.5;
    scene.aircraft[0].inputs[0].stunt = Stunt::breakLeft;
    EXPECT_LT(game.greatestDistance(simulate(scene).tracks[0]), 0.001);

    aircraft.bStartsAtDesign = false;
    aircraft.bAutopilot = true;
    aircraft.GetOwner()->SetActorLocationAndRotation(inUnreal({900, 200, 0}),
                                                     FQuat(FVector::UpVector, glm::radians(-90.0)));
    aircraft.Launch();
    game.play(1);
    EXPECT_TRUE(isNear(inScene(aircraft.GetOwner()->GetActorLocation()), {860, 200, 0}, 0.5));
    aircraft.SetRoute({inUnreal({600, 250, 200})}, false);
    game.play(15);
    EXPECT_EQ(aircraft.GetWaypointsPassed(), 1);
}

TEST(UnrealFlight, AMissileChasesAnyActorAndFliesOnWhenThatIsGone) {
    Scene scene = flightOf(jet({0, 300, -50}, 40));
    scene.missiles = {seeker({0, 300, 0}, {0, 0, 100})};
    scene.missiles[0].damage = 45;
    Game game(scene);
    game.aircraft("jet");
    AActor& tank = game.ball({150, 250, 300}, 3);
    const std::string& name = scene.missiles[0].name;
    game.missile(name).Target = &tank;
    game.play(5);
    EXPECT_EQ(game.damageTo(tank), 45);

    UArcwrightMissileComponent& second = game.missile(name);
    second.Target = &tank;
    game.play(0.2);
    tank.Destroy();
    game.play(0.1);
    const FVector velocity = second.GetVelocity();
    game.play(2);
    EXPECT_LT(FVector::Dist(second.GetVelocity(), velocity), 1e-6);
}

TEST(UnrealFlight, FlaresDecoyTheSameMissilesAsInTheEditor) {
    int decoyed = 0;
    for (int seed = 1; seed <= 8; ++seed) {
        Scene scene = flightOf(jet({0, 500, 0}, 40), 6);
        scene.aircraft[0].inputs.emplace_back().flare = 1;
        scene.bodies = {flaresOn("jet")};
        scene.bodies[0].burst = {3, 0.3};
        scene.missiles = {seeker({100, 500, -500}, {0, 0, 200})};
        scene.missiles[0].seeker = {60, 0, 0.25, static_cast<double>(seed)};
        scene.missiles[0].damage = 30;
        Game game(scene);
        UArcwrightAircraftComponent& aircraft = game.aircraft("jet");
        bool isDecoyed = false;
        game.missile(scene.missiles[0].name)
            .OnMissileEvent.AddLambda([&](EArcwrightMissileEvent event) {
                isDecoyed |= event == EArcwrightMissileEvent::Decoyed;
            });
        game.play(6);
        const Track track = simulate(scene).tracks.back();
        EXPECT_EQ(isDecoyed, firstEvent(track, EventKind::decoyed) != nullptr) << seed;
        EXPECT_EQ(aircraft.GetHealth(), firstEvent(track, EventKind::hit) ? 70 : 100) << seed;
        decoyed += isDecoyed ? 1 : 0;
    }
    EXPECT_THAT(decoyed, testing::AllOf(testing::Gt(0), testing::Lt(8)));
}

}  // namespace
}  // namespace arcwright::test
