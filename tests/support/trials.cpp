#include "support/trials.h"

#include "simulation/aircraft_run.h"

#include <algorithm>

namespace arcwright::test {
namespace {

// Landings start in the air and on the ground by turns.
Scene trialScene(PilotKind pilot, Trial trial, unsigned seed, bool randomAirframes) {
    Random random(seed);
    const Airframe airframe = randomAirframes ? randomAirframe(random) : Airframe{};
    const bool lands = trial == Trial::landing;
    const bool inAir = lands ? seed % 2 == 0 : trial == Trial::fromAir;
    Aircraft aircraft = jet({0, inAir ? random.between(100, 500) : airframe.gearHeight, 0},
                            inAir ? airframe.cruiseSpeed : 0.0);
    aircraft.airframe = airframe;
    aircraft.heading = random.between(-180, 180);
    aircraft.randomState = seed;
    glm::dvec3 target = noseOf(random.between(-180, 180), 0);
    target *= random.between(300, 3000);
    target.y = lands ? 0.0 : random.between(50, 800);
    aircraft = piloted(aircraft, {target}, lands);
    aircraft.pilot.kind = pilot;
    return flightOf(aircraft, randomAirframes ? 180 : 120);
}

}  // namespace

Airframe randomAirframe(Random& random) {
    Airframe airframe;
    airframe.takeoffSpeed = random.between(18, 40);
    airframe.cruiseSpeed = airframe.takeoffSpeed * random.between(1.4, 2);
    airframe.maxSpeed = airframe.cruiseSpeed * random.between(2, 3.5);
    airframe.acceleration = random.between(12, 30);
    airframe.turnRate = random.between(24, 45);
    airframe.pitchRate = random.between(24, 40);
    return airframe;
}

TrialScore runTrials(PilotKind pilot, Trial trial, int count, bool randomAirframes) {
    TrialScore score{.trials = count};
    const EventKind goal = trial == Trial::landing ? EventKind::landed : EventKind::waypoint;
    for (int seed = 0; seed < count; ++seed) {
        const Scene scene = trialScene(pilot, trial, static_cast<unsigned>(seed), randomAirframes);
        const CollisionWorld level(scene);
        AircraftRun run(scene.world, level, scene.aircraft[0]);
        const auto has = [&](EventKind kind) {
            return std::ranges::count(run.log().events({}), kind, &Event::kind) > 0;
        };
        // It flies on for up to ten seconds after its goal, in which it must not crash either.
        while (run.sample().time < scene.world.duration && !has(goal)) {
            for (int step = 0; step < 500; ++step) run.advance();
        }
        score.successes += has(goal) ? 1 : 0;
        score.crashes += has(EventKind::crash) ? 1 : 0;
    }
    return score;
}

}  // namespace arcwright::test
