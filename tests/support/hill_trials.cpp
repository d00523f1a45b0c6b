#include "support/hill_trials.h"

#include "simulation/aircraft_run.h"
#include "support/hills.h"
#include "support/scenes.h"

#include <algorithm>

namespace arcwright::test {

std::vector<NamedAirframe> hillAirframes() {
    return {{"fighter",
             {.takeoffSpeed = 38,
              .cruiseSpeed = 80,
              .maxSpeed = 220,
              .acceleration = 32,
              .turnRate = 60,
              .pitchRate = 55,
              .maxBank = 70,
              .maxPitch = 80}},
            {"prop plane",
             {.takeoffSpeed = 35,
              .cruiseSpeed = 90,
              .maxSpeed = 150,
              .acceleration = 4,
              .turnRate = 24,
              .pitchRate = 30,
              .maxBank = 60,
              .maxPitch = 89}},
            {"jet",
             {.takeoffSpeed = 70,
              .cruiseSpeed = 200,
              .maxSpeed = 500,
              .acceleration = 25,
              .turnRate = 28,
              .pitchRate = 40,
              .maxBank = 80,
              .maxPitch = 80}},
            {"bomber",
             {.takeoffSpeed = 80,
              .cruiseSpeed = 160,
              .maxSpeed = 250,
              .acceleration = 4,
              .turnRate = 6,
              .pitchRate = 6,
              .maxBank = 30,
              .maxPitch = 15}}};
}

std::vector<NamedAirframe> energyAirframes() {
    return {{"prop-plane",
             {.takeoffSpeed = 28,
              .cruiseSpeed = 60,
              .maxSpeed = 110,
              .acceleration = 9,
              .turnRate = 36,
              .pitchRate = 38,
              .maxBank = 65,
              .maxPitch = 60,
              .energy = {1, 5, 75},
              .rollRate = 120}},
            {"armed-fighter",
             {.takeoffSpeed = 38,
              .cruiseSpeed = 80,
              .maxSpeed = 170,
              .acceleration = 20,
              .turnRate = 40,
              .pitchRate = 45,
              .maxBank = 75,
              .maxPitch = 70,
              .energy = {1, 8, 105},
              .rollRate = 200,
              .brake = 25}},
            {"armed-bomber",
             {.takeoffSpeed = 42,
              .cruiseSpeed = 62,
              .maxSpeed = 100,
              .acceleration = 6,
              .turnRate = 12,
              .pitchRate = 9,
              .maxBank = 25,
              .maxPitch = 15,
              .gearHeight = 2,
              .energy = {1, 2, 0},
              .rollRate = 30}}};
}

Scene hillFlight(const Airframe& airframe, std::vector<glm::dvec3> waypoints) {
    waypoints.emplace_back(0, 0, 300);
    Scene scene =
        flightOf(piloted(jet({0, airframe.gearHeight, -800}, 0), std::move(waypoints), true), 1500);
    scene.world.timestep = 0.02;
    scene.aircraft[0].airframe = airframe;
    scene.obstacles = {hillsAroundARunway()};
    return scene;
}

std::vector<glm::dvec3> hillRoute(unsigned seed) {
    Random random(seed);
    std::vector<glm::dvec3> waypoints(3 + seed % 3);
    for (glm::dvec3& waypoint : waypoints) {
        waypoint = random.vector(4500);
        waypoint.y = hillHeight(waypoint.x, waypoint.z) + random.between(60, 200);
    }
    return waypoints;
}

std::vector<Event> eventsUntilDown(const Scene& scene) {
    const CollisionWorld level(scene);
    AircraftRun run(scene.world, level, scene.aircraft[0]);
    std::vector<Event> events;
    while (run.sample().time < scene.world.duration && !run.isDown() &&
           std::ranges::count(events, EventKind::landed, &Event::kind) == 0) {
        for (int step = 0; step < 500; ++step) run.advance();
        events = run.log().events(scene);
    }
    return events;
}

HillScore runHillTrials(const Airframe& airframe, int count) {
    HillScore score{.routes = count};
    for (int seed = 0; seed < count; ++seed) {
        const std::vector<glm::dvec3> route = hillRoute(static_cast<unsigned>(seed));
        score.waypoints += static_cast<int>(route.size());
        for (const Event& event : eventsUntilDown(hillFlight(airframe, route))) {
            score.landings += event.kind == EventKind::landed ? 1 : 0;
            score.crashes += event.kind == EventKind::crash ? 1 : 0;
            score.skipped += event.kind == EventKind::waypointSkipped ? 1 : 0;
        }
    }
    return score;
}

}  // namespace arcwright::test
