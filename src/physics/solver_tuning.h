// The four settings of a contact solver that a game's project can change.
#pragma once

namespace arcwright {

// What each means differs by engine: see docs/engine-rules.md.
struct SolverTuning {
    double contactOffset = 0.0;  // m
    int positionIterations = 0;
    int velocityIterations = 0;
    double sleepThreshold = 0.0;  // J/kg in PhysX, and m/s in the others
};

inline constexpr SolverTuning physxTuning{0.01, 6, 1, 0.005};  // as in Unity
inline constexpr SolverTuning box2dTuning{0.01, 3, 8, 0.01};

// Beyond this, every step would meet too much of a level.
inline constexpr double maxContactOffset = 1.0;  // m

}  // namespace arcwright
