// What a scene may hold.
#pragma once

#include "scene/parameter.h"

namespace arcwright {

namespace limits {
inline constexpr std::int64_t steps = 10'000'000;       // of one body
inline constexpr std::int64_t bodySteps = 200'000'000;  // of all that move, together
inline constexpr std::size_t bodies = 100'000;          // and as many aircraft, and missiles
inline constexpr std::size_t waypoints = 10'000;        // of one aircraft
inline constexpr std::size_t obstacles = 200'000;       // and as many in each level
inline constexpr std::size_t outlinePoints = 10'000;    // of a polygon, a polyline or a body's hull
inline constexpr std::size_t bodyColliders = 100;       // of one compound
inline constexpr std::size_t burst = 1000;              // shots; all of a scene's count as bodies
inline constexpr std::size_t chargePoints = 100;
inline constexpr std::size_t levels = 100;
inline constexpr std::size_t recordings = 1000;
inline constexpr std::size_t goals = 1000;
inline constexpr std::size_t bookmarks = 10'000;
inline constexpr std::size_t ghosts = 200;
inline constexpr std::size_t ghostSamples = 2000;
inline constexpr std::size_t nameBytes = 1000;
}  // namespace limits

struct Problem {
    std::string key;    // such as bodies[2].mass
    std::string cause;  // says what is allowed
};

// The least and the most that a limit allows.
Range boundsOf(Limit limit);

constexpr bool isWhole(Limit limit) {
    return limit == Limit::seed || limit == Limit::layer || limit == Limit::iterations ||
           limit == Limit::burstCount;
}

// Each function gives the reason for a refusal, or nothing if all is well.
std::optional<std::string> checkNumber(double number, Limit limit);
std::optional<std::string> checkValue(const Value& value, Limit limit);
std::optional<std::string> checkSteps(double steps, std::size_t moverCount);
std::optional<Problem> checkScene(const Scene& scene);
// Whether the values of a body, an aircraft or a missile go together.
template <typename Mover>
bool isValid(const Mover& mover);
// The part of `checkScene` which is about launchers, targets, bursts and variants.
std::optional<Problem> checkLinks(const Scene& scene);

}  // namespace arcwright
