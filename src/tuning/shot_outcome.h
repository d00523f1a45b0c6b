// All that one run of a body shows, and which of its figures that decides.
#pragma once

#include "collision/collision_world.h"
#include "simulation/simulate.h"
#include "track/measures.h"
#include "tuning/free_path.h"
#include "tuning/target.h"

#include <limits>

namespace arcwright {

// A figure's value, or why it has none.
struct Measurement {
    std::optional<double> value{};
    std::string problem{};  // "is still climbing after 120 s"
    // What is known of it even so.
    double atLeast = -std::numeric_limits<double>::infinity();
    double atMost = std::numeric_limits<double>::infinity();
};

struct ShotOutcome {
    ShotMeasures measures;  // so far
    glm::dvec3 start{0.0};
    Sample last;
    bool isLaunched = false;
    std::optional<Sample> stop;    // where it ends or, if it is judged at rest, comes to rest
    bool isJudgedAtStop = false;   // then its approach to its target is from there
    std::optional<double> damage;  // to its target, once that is decided
    double apexTime = 0.0;
    double lastBounceTime = 0.0;
    bool hasStopped = false;  // it rests, or has ended
    bool isRising = false;    // toward a new apex
    bool willLand = false;    // it is in the air, with an obstacle below or ahead
    bool endsBehindStart = false;
    std::optional<Event> tunnelling;
    std::optional<Approach> approach;  // the closest to its target
    std::optional<double> hitTime;
    bool isClosingIn = false;
    // Whether it was followed as long as any shot is. Then what has stopped changing is taken as
    // final.
    bool isFullLength = false;
};

// The steps that a shot is followed for when the duration doesn't decide a figure.
std::int64_t fullLengthSteps(const Scene& scene);

struct FollowedShot {
    const Body* body;
    std::optional<TargetPath> target;
};

// In one run, of which it keeps no samples.
std::vector<ShotOutcome> followShots(const Scene& scene, std::span<const FollowedShot> shots,
                                     RunOptions options);

// From a run that has been kept, taken as final.
ShotOutcome outcomeOf(const Scene& scene, const CollisionWorld& level, const Body& body,
                      const Track& track);

// Whether a bounce or a roll comes before the moment that decides the figure.
bool dependsOnBounces(const ShotOutcome& outcome, Figure figure);

// For the figures from `range` to `damage`. Times count from the launch.
Measurement measure(const ShotOutcome& outcome, Figure figure);

// Where the body is at that kind of outcome, if it has had it.
std::optional<glm::dvec3> placeOf(const ShotOutcome& outcome, OutcomeKind kind);

}  // namespace arcwright
