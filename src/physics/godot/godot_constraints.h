// The sequential impulses of GodotPhysics.
#pragma once

#include "physics/contact_solver.h"
#include "physics/godot/godot_manifold.h"

namespace arcwright::godot_physics {

// What differs between Godot 3 and 4.
struct VersionRules {
    int passes;
    double pushOutFraction;    // of the overlap, in one step
    bool bouncesBeforeForces;  // reverses the velocity that the step began with
    bool keepsPushOutTotals;
    bool hasBackFaces;
};

struct Twist {
    glm::dvec3 linear{0.0};
    glm::dvec3 spin{0.0};

    glm::dvec3 at(const glm::dvec3& lever) const { return linear + glm::cross(spin, lever); }
};

// A body or an obstacle during one step.
struct SolverBody {
    double inverseMass = 0.0;
    glm::dmat3 inverseInertia{0.0};
    Twist velocity;
    Twist incoming;  // what a bounce reverses
    Twist pushOut;   // moves it in this step, and is then forgotten
    bool isObstacle = true;
    bool isPushed = false;
};

SolverBody solverBodyOf(const RigidBody& body, const VersionRules& rules);

// One point of a manifold during one step. Its impulses act on b, and their opposites on a.
struct ContactConstraint {
    struct End {
        SolverBody* body;
        glm::dvec3 lever;
        glm::dvec3 moment;          // lever x normal
        glm::dvec3 spinPerImpulse;  // of an impulse along the normal
    };
    End a;
    End b;
    glm::dvec3 normal;
    double mass;  // kg, that an impulse along the normal meets
    double friction;
    double bounceSpeed;
    double pushOutSpeed;
    Impulses* totals;
    bool isActive = true;
};

// One object of a pair.
struct Partner {
    Solid solid;
    SolverBody& body;
};

class ConstraintSolver {
public:
    ConstraintSolver(const SolverSettings& settings, const VersionRules& rules)
        : m_timestep(settings.timestep),
          m_bounceThreshold(settings.bounceThreshold),
          m_rules(rules) {}

    // Takes the points that overlap, and warm-starts them.
    void add(const CollisionPair& pair, const Partner& a, const Partner& b, Manifold& manifold);

    // Solves what was added, in that order, and forgets it.
    void solve();

private:
    double m_timestep;
    double m_bounceThreshold;
    VersionRules m_rules;
    std::vector<ContactConstraint> m_constraints;
};

}  // namespace arcwright::godot_physics
