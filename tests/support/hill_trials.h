// The navigator's trials in hills: a take-off, a few low waypoints, and a landing.
#pragma once

#include "scene/scene.h"
#include "track/track.h"

namespace arcwright::test {

struct NamedAirframe {
    const char* name;
    Airframe airframe;
};

// A fighter, a prop plane, a jet, and a bomber that turns in 1.5 km.
std::vector<NamedAirframe> hillAirframes();
// As in the presets: with energy, a roll rate or a brake.
std::vector<NamedAirframe> energyAirframes();

// From the runway, by those waypoints, to a landing on it.
Scene hillFlight(const Airframe& airframe, std::vector<glm::dvec3> waypoints);
// 3 to 5 waypoints, 60 to 200 m above the ground.
std::vector<glm::dvec3> hillRoute(unsigned seed);
// Of its one aircraft, until that has landed or crashed, or the time is up.
std::vector<Event> eventsUntilDown(const Scene& scene);

struct HillScore {
    int routes = 0;
    int landings = 0;
    int crashes = 0;
    int waypoints = 0;  // without the landings
    int skipped = 0;
};

// On the routes with seeds 0, 1, 2...
HillScore runHillTrials(const Airframe& airframe, int count);

}  // namespace arcwright::test
