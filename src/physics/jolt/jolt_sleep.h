// An island sleeps when three points of each of its bodies have all stayed put for half a second.
#pragma once

#include "physics/jolt/jolt_contact_cache.h"

namespace arcwright::jolt {

class SleepTracker {
public:
    // The points may stray as far as they would at `restingSpeed`, in m/s.
    SleepTracker(double handedness, double restingSpeed)
        : m_handedness(handedness), m_restingSpeed(restingSpeed) {}

    // Starts the clock of each new body, from where the step finds it.
    void begin(std::span<SolverBody* const> bodies);

    // After the bodies' states have been written.
    void putIslandsToSleep(std::span<SolverBody* const> bodies, std::span<const CachedPair> pairs);

private:
    std::size_t islandOf(std::size_t slot);

    double m_handedness;
    double m_restingSpeed;
    bool m_canAnySleep = false;
    std::vector<std::size_t> m_parents;  // by slot, a union-find forest
    std::vector<bool> m_isRestless;      // by island
};

}  // namespace arcwright::jolt
