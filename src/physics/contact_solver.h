// One engine family's collision detection, contact solver and sleeping, for bodies of any shape.
#pragma once

#include "collision/collision_world.h"
#include "physics/rigid_body.h"
#include "physics/solver_tuning.h"

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace arcwright {

// The broad phase pairs all that may come this near during a step's free flight. A larger contact
// offset adds to it: see `pairMarginOf`.
inline constexpr double pairMargin = 0.1;  // m

// A body and either an obstacle or a later body. Of two bodies at least one is dynamic.
struct CollisionPair {
    RigidBody* body = nullptr;
    RigidBody* other = nullptr;  // null for an obstacle
    std::uint32_t obstacle = 0;
    double restitution = 0.0;  // both materials combined
    double friction = 0.0;

    // The same in every step, so a solver can keep a pair's contacts under it. It orders the pairs:
    // by body, and for each the obstacles before the other bodies.
    std::uint64_t key() const {
        return std::uint64_t{body->id} << 32U | (other ? other->id | 1U << 31U : obstacle);
    }
};

// A pair that pushed, or was stopped by a continuous sweep, during a step.
struct PairContact {
    std::size_t pair = 0;  // its place among the step's pairs
    glm::dvec3 normal;     // toward the pair's `body`
};

struct SolverSettings {
    const CollisionWorld& level;
    const World& world;
    double timestep;         // rounded to float32
    double bounceThreshold;  // m/s
    double maxAngularSpeed;  // rad/s
    SolverTuning tuning;
};

class ContactSolver {
public:
    virtual ~ContactSolver() = default;

    // Takes each body's `state` through one step. One that nothing pushes must get the bits of its
    // `freeFlight`, unless it sleeps. Bodies come in order of id and pairs in order of key. A body
    // may be missing from any step, and moved meanwhile, unless it can sleep.
    virtual void step(std::span<RigidBody* const> bodies, std::span<const CollisionPair> pairs,
                      std::vector<PairContact>& contacts) = 0;
};

// What the settings refer to outlives the solver.
std::unique_ptr<ContactSolver> makePhysxSolver(const SolverSettings& settings);
std::unique_ptr<ContactSolver> makeJoltSolver(const SolverSettings& settings);
std::unique_ptr<ContactSolver> makeGodotSolver(const SolverSettings& settings);
std::unique_ptr<ContactSolver> makeBox2dSolver(const SolverSettings& settings);  // every 2D world

}  // namespace arcwright
