// Two aircraft, with their weapons and their pilots' skill, fought against each other many times.
#pragma once

#include "scene/scene.h"

#include <functional>

namespace arcwright {

inline constexpr std::size_t usualDuels = 200;
inline constexpr double longestDuel = 120.0;  // s, after which it is a draw

struct DuelOptions {
    std::size_t duels = usualDuels;
    std::uint64_t seed = 1;
    unsigned threads = 0;  // 0 is one for each core
};

struct DuelResult {
    struct Side {
        std::size_t wins = 0;
        std::optional<double> timeToKill{};  // the median of its wins

        bool operator==(const Side&) const = default;
    };

    std::size_t duels = 0;
    Side first;
    Side second;

    std::size_t draws() const { return duels - first.wins - second.wins; }
    double shareOf(std::size_t count) const {  // %
        return 100.0 * static_cast<double>(count) / static_cast<double>(duels);
    }
    bool operator==(const DuelResult&) const = default;
};

// The pilot's target, or else the scene's only other aircraft. Null if there is none.
const Aircraft* opponentOf(const Scene& scene, const Aircraft& aircraft);
// Whether anything that can do damage waits for its trigger.
bool isArmed(const Scene& scene, const Aircraft& aircraft);

// One of the duels as a scene: the two over level ground, each with what is on its triggers. Both
// chase, unless its pilot evades. Each start is used twice, with the places swapped.
Scene duelScene(const Scene& scene, const Aircraft& first, const Aircraft& second, std::size_t duel,
                std::uint64_t seed = 1);

// The one that is still flying when the other goes down wins.
DuelResult runDuels(const Scene& scene, const Aircraft& first, const Aircraft& second,
                    const DuelOptions& options = {}, const std::function<bool()>& proceed = {});

}  // namespace arcwright
