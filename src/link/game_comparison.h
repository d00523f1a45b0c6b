// Laying what a game did beside what the editor would have shown.
#pragma once

#include "link/game_flights.h"
#include "tuning/fit.h"

namespace arcwright {

// The design as the game launched it: from its real muzzle, at its real velocity, at time 0. A
// missile chases `target`, which is placed in the flight's own time.
Scene sceneOfFlight(const FlightStart& start, std::shared_ptr<const PlacedTrack> target = {});

// Of that scene, for at least that long unless the flight ends sooner.
Track predictFlight(const Scene& scene, const std::string& name, double seconds,
                    const std::function<bool()>& proceed);

// The distance between a track that is still growing and its prediction.
struct Divergence {
    std::vector<float> distances;   // at each of the game's samples so far
    double greatest = 0.0;          // m
    std::optional<double> partsAt;  // the first moment beyond the tolerance
};

// Takes in the game's new samples, up to that time.
void extend(Divergence& divergence, const Track& game, const Track& predicted, double until,
            double tolerance);

// Sentences, each on a setting in which the game differs from the scene.
std::vector<std::string> mismatchesOf(const World& world, const GameSettings& game);
// Whether the engine and the timestep are the same.
bool stepsAsGameDoes(const World& world, const GameSettings& game);
// Nothing for an engine that has no profile.
std::optional<Engine> engineOf(const GameSettings& game);

// Of a body's flight, under the world's engine and timestep.
FitResult fitToFlight(const World& world, const Body& design, const GameFlight& flight);
// The design keeps its place and its direction, which are the game's to choose. It takes the game's
// speed too, unless a launcher, a charge or a spread has had a part in that.
void applyToDesign(const Candidate& candidate, const World& world, Body& design);

}  // namespace arcwright
