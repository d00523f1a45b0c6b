// The launch that takes a body's centre through a target or, if it is judged after bounces, that
// has it end or rest there. It is found in the engine's own steps.
#pragma once

#include "tuning/target.h"

namespace arcwright {

inline constexpr double aimTolerance = 0.01;  // m
inline constexpr double endTolerance = 0.25;  // m, for where it stops after bounces

// What is given; the rest is solved for. With both an apex and a time, so is the gravity scale.
// For a shot that bounces on, the time is that of its first impact, and nothing need be given.
enum class AimBy { speed, angle, time, apex, apexAndTime, nothing };
enum class Arc { low, high };

struct AimRequest {
    AimBy by = AimBy::speed;
    double speed = 0.0;
    Arc arc = Arc::low;
    double angle = 0.0;  // degrees above the horizon
    double time = 0.0;
    double apex = 0.0;  // a world height
    int effort = 4000;  // the trial shots of a ball, after which a search through bounces gives up
};

struct Shot {
    glm::dvec3 velocity{0.0};  // the whole launch, as its design has it
    double gravityScale = 1.0;
    double time = 0.0;        // from the launch to its arrival
    std::string blockedBy{};  // what it hits on the way
    double launchTime = 0.0;
};

struct AimResult {
    std::optional<Shot> shot{};
    std::optional<Shot> otherArc{};  // offered if the shot is blocked and this is not
    std::string problem{};           // why there is no shot, or why it won't arrive
    std::string remark{};            // about one that is as good as can be

    bool arrives() const { return shot && problem.empty(); }
};

// Through the target, with nothing in the way and whatever its launcher.
AimResult aimInFreeFlight(const World& world, const Body& body, const TargetPath& target,
                          const AimRequest& request);

// Also fires the shot in the scene, of which `body` is one, to see whether it gets there.
AimResult aim(
    const Scene& scene, const Body& body, const TargetPath& target, const AimRequest& request,
    const std::function<bool()>& proceed = [] { return true; });

void apply(const Shot& shot, Body& body);

}  // namespace arcwright
