// The sequential impulses of GodotPhysics.
#pragma once

#include "physics/contact_solver.h"
#include "physics/godot/godot_manifold.h"

namespace arcwright::godot_physics {

// What differs between Godot 3 and 4.
struct VersionRules {
    float pushOutFraction;     // of the overlap, in one step
    bool bouncesBeforeForces;  // reverses the velocity that the step began with
    bool keepsPushOutTotals;
    bool hasBackFaces;
};

struct Twist {
    glm::vec3 linear{0.0F};
    glm::vec3 spin{0.0F};
};

// A body or an obstacle during one step.
struct SolverBody {
    float inverseMass = 0.0F;
    glm::mat3 inverseInertia{0.0F};
    Twist velocity;
    Twist incoming;  // what a bounce reverses
    Twist pushOut;   // moves it in this step, and is then forgotten
    bool isObstacle = true;
    bool isPushed = false;
};

SolverBody solverBodyOf(const RigidBody& body, const glm::mat3& basis, const VersionRules& rules);

// One point of a manifold during one step. Its impulses act on b, and their opposites on a.
struct ContactConstraint {
    struct End {
        SolverBody* body;
        glm::vec3 lever;
    };
    End a;
    End b;
    glm::vec3 normal;
    float mass;  // kg, that an impulse along the normal meets
    float friction;
    float bounceSpeed;
    float pushOutSpeed;
    Impulses* totals;
    bool isActive = true;
};

// One shape of a pair.
struct Partner {
    Solid solid;
    SolverBody& body;
    glm::vec3 centreOfMass = solid.centre;  // a compound's part is elsewhere
};

class ConstraintSolver {
public:
    ConstraintSolver(const SolverSettings& settings, const VersionRules& rules)
        : m_timestep(static_cast<float>(settings.timestep)),
          m_bounceThreshold(settings.bounceThreshold),
          m_passes(settings.tuning.velocityIterations),
          m_rules(rules) {}

    // Takes the points that overlap, and warm-starts them.
    void add(const CollisionPair& pair, const Partner& a, const Partner& b, Manifold& manifold);

    // Solves what was added, in that order, and forgets it.
    void solve();

private:
    float m_timestep;
    double m_bounceThreshold;
    int m_passes;
    VersionRules m_rules;
    std::vector<ContactConstraint> m_constraints;
};

}  // namespace arcwright::godot_physics
