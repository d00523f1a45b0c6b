// Recovers a body's launch, damping, gravity scale and drag from a recording of it in the game.
#pragma once

#include "scene/scene.h"
#include "simulation/muzzle.h"
#include "track/placed_track.h"

#include <span>

namespace arcwright {

// The best fit under one engine and timestep.
struct Candidate {
    Engine engine = Engine::physx;
    double timestep = 0.0;
    glm::dvec3 velocity{0.0};  // the whole launch
    double linearDamping = 0.0;
    double gravityScale = 1.0;
    glm::dvec3 start{0.0};    // where the recording shows it launched...
    double launchTime = 0.0;  // ...and when
    double residual = 0.0;    // m, the root mean square distance from the recording
    double worst = 0.0;       // m
    bool isAsGood = false;    // as the best, for all that the noise lets one tell
    Aerodynamics air{};
};

struct Fit {
    Candidate own;                   // under the scene's engine and timestep
    std::vector<Candidate> ranking;  // under each engine and common timestep, the best first
    std::size_t samples = 0;         // those of the free flight
    TimeSpan span;
    std::vector<std::string> findings;  // how the game differs from the design, in sentences
    std::vector<Candidate>
        throws{};          // as `own`, for each throw in the recording, if it has several
    bool isUsable = true;  // `own` is near enough to the recording to give the body its values
};

struct FitResult {
    std::optional<Fit> fit{};
    std::string problem{};  // why there is none
};

// The gravity scale is fitted if that is asked for, or if the recording clearly has another.
// The tracks are of one object. Of the throws in them, that of the index is fitted.
FitResult fitToRecording(const World& world, const Body& body,
                         std::span<const PlacedTrack> recorded, bool fitsGravityScale,
                         std::size_t throwIndex = 0);

inline FitResult fitToRecording(const World& world, const Body& body, const PlacedTrack& recorded,
                                bool fitsGravityScale) {
    return fitToRecording(world, body, {&recorded, 1}, fitsGravityScale);
}

// The body was fitted as it is fired from that muzzle.
void apply(const Candidate& candidate, Body& body, const Muzzle& muzzle = {});

// "50 Hz"
std::string rateText(double timestep);

}  // namespace arcwright
