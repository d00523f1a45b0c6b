// An island sleeps when three points of each of its bodies have all stayed put for half a second.
#pragma once

#include "physics/jolt/jolt_contact_cache.h"

namespace arcwright::jolt {

class SleepTracker {
public:
    explicit SleepTracker(double handedness) : m_handedness(handedness) {}

    // Starts the clock of each new body, from where the step finds it.
    void begin(std::span<SolverBody* const> bodies);

    // After the bodies' states have been written.
    void putIslandsToSleep(std::span<SolverBody* const> bodies, std::span<const CachedPair> pairs);

private:
    std::size_t islandOf(std::size_t slot);

    double m_handedness;
    bool m_canAnySleep = false;
    std::vector<std::size_t> m_parents;  // by slot, a union-find forest
    std::vector<bool> m_isRestless;      // by island
};

}  // namespace arcwright::jolt
