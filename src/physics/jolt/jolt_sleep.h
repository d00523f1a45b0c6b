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
    struct Sphere {
        glm::dvec3 centre{0.0};
        double radius = 0.0;
    };
    struct Watch {
        std::array<glm::dvec3, 3> points{};  // in the body's axes
        std::array<Sphere, 3> spheres;       // around where each has been
        float seconds = 0.0F;
        bool isStarted = false;
    };

    static void restart(Watch& watch, const RigidBody& body);
    bool hasSettled(const RigidBody& body);
    std::size_t islandOf(std::size_t slot);

    double m_handedness;
    bool m_canAnySleep = false;
    std::vector<Watch> m_watches;        // by id
    std::vector<std::size_t> m_parents;  // by slot, a union-find forest
    std::vector<bool> m_isRestless;      // by island
};

}  // namespace arcwright::jolt
